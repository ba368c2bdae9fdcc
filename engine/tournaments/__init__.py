"""Round-robin tournaments: who plays whom, and who stands where. No I/O but reading the packaged schedules.

Only the names in `__all__` are public.
"""

from engine.tournaments.ranking import Encounter, Standing, standings
from engine.tournaments.results import Result
from engine.tournaments.schedules import schedule

__all__ = ["Encounter", "Result", "Standing", "schedule", "standings"]
