"""Redis: every key, script and format version.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
