"""The Telegram bot, its sandbox and the command line.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
