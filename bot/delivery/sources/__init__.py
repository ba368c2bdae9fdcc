"""Loads what a screen or notice is about, and has `bot.screens` draw it. Each module registers itself.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
