"""A table's life: lobby, seats, clocks, absence and rematch. No I/O; time and randomness are passed in.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
