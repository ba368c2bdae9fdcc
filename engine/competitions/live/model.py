"""A live event, as it is stored."""

from typing import ClassVar

from engine.competitions import roster
from engine.competitions.model import CompetitionGame
from engine.competitions.sitting.model import Sitting
from engine.tables import Policy


class Round(CompetitionGame):
    """A table of a live event's round."""

    policy: ClassVar[Policy] = Policy(hints=False, stopping=False, rematch=False, needs_result=True)

    kind: str = "event"
    number: int


class Event(Sitting):
    kind: ClassVar[str] = "event"
    reminder_kind = "reminder"
    not_on_the_board = Sitting.not_on_the_board | {"paused_at", "turns_at"}

    life_cycle: str = kind
    paused_at: float = 0
    halted_at: float | None = None  # after a long outage: since when it waits to be resumed or closed
    resumptions: int = 0
    turns: int = 0  # made at this round's open tables, as the board last heard
    turns_at: float = 0

    def settle_field(self, now: float) -> None:
        """Gives the places of those who have not checked in to the waiting list, and makes the draw."""
        if self.phase == "check-in":
            listed = self.entrants + self.waiting
            self.tell([each.user_id for each in listed if each.user_id and not each.checked_in], "late")
            self.waiting = [each for each in self.waiting if each.checked_in]
            self.entrants = [each for each in self.entrants if each.checked_in]
            roster.move_up(self)
        roster.draw(self)

    def rewind(self, now: float) -> None:
        super().rewind(now)
        self.paused_at = min(self.paused_at, now)
        self.attended_at = self.attended_at and min(self.attended_at, now)
        self.halted_at = self.halted_at and min(self.halted_at, now)

    @property
    def is_idle(self) -> bool:
        return self.is_dormant or (self.has_started and not self.people)  # computers alone race through their rounds

    @property
    def is_halted(self) -> bool:
        return self.halted_at is not None
