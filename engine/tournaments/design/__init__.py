"""The generator of the group schedules: `python -m engine.tournaments.design` rewrites groups.json.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []

Rounds = list[list[list[int]]]  # round, table, seat -> player
