"""A tournament's screens. No I/O.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
