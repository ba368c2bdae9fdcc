"""The only code that sends, edits or deletes messages.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
