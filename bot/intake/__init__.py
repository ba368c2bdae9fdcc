"""Updates from Telegram, by polling or webhook. Each is confirmed only once it is committed or safely parked.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
