"""Scheduling, entering and managing tournaments. Their buttons' verbs begin with t.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
