"""The generator of the group schedules: `python -m engine.competitions.design` rewrites groups.json. Private."""

Rounds = list[list[list[int]]]  # round, table, seat -> player
