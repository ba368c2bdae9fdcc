"""The RQ jobs, the sweep of what is due, and the pool that runs them.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
