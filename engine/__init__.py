"""Everything that needs neither Telegram nor RQ.

Other programs may use the names in `__all__` of `engine.games`, `engine.opponents` and `engine.tournaments`.
The rest is private (see docs/python.md).
"""

__all__: list[str] = []
