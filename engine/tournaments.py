"""Round-robin tournaments: who plays whom, and who stands where. No I/O but reading the packaged schedules.

Only the names in `__all__` are public.
"""

from engine.competitions.ranking import Encounter, Result, Standing, standings
from engine.competitions.schedules import schedule

__all__ = ["Encounter", "Result", "Standing", "schedule", "standings"]
