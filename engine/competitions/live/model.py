"""A live event, as it is stored."""

from typing import ClassVar

from engine.competitions.model import Competition, CompetitionGame
from engine.tables import Policy, Table

MOST_CALLED = 5  # Telegram notifies only so many of the people whom a message mentions


class Round(CompetitionGame):
    """A table of a live event's round."""

    policy: ClassVar[Policy] = Policy(hints=False, stopping=False, rematch=False, needs_result=True)

    kind: str = "event"
    number: int


class Event(Competition):
    kind: ClassVar[str] = "event"
    not_on_the_board = {
        *Competition.not_on_the_board,
        "paused_at",
        "paused_until",
        "recalled",
        "invited",
        "reminded",
        "turns_at",
    }

    life_cycle: str = kind
    slot: float  # the start in the plan's calendar that this event stands for
    last_call: float = 0  # how much of the check-in, just before the start, the bot must have been there for
    own_start: float | None = None  # while Start now waits for anyone to come: the start that it had before
    false_start: bool = False  # nobody came, and it has gone back to that start
    moved_from: float | None = None  # the start that had been announced before the organiser changed it
    early: bool = False  # sign-up is open while it is still planned
    paused_at: float = 0
    paused_until: float = 0  # after a recall: until when the clocks wait for those in `recalled`
    recalled: list[int] = []  # who has not moved since
    halted_at: float | None = None  # after a long outage: since when it waits to be resumed or closed
    resumptions: int = 0
    invited: list[int] = []  # last time's players
    reminded: dict[int, tuple[int, int]] = {}  # by user id: their reminder's post count and checksum
    turns: int = 0  # made at this round's open tables, as the board last heard
    turns_at: float = 0

    def mentions(self) -> list[int | None]:
        return [*super().mentions(), *self.invited]

    @property
    def concerned(self) -> list[int]:
        """Also those who have been sent an invitation."""
        return list(dict.fromkeys([*super().concerned, *(self.invited if self.phase != "planned" else ())]))

    def is_listed(self, user_id: int) -> bool:
        return super().is_listed(user_id) or user_id in self.invited

    def uninvite(self, user_id: int) -> None:
        if (number := self.number_of(user_id)) is not None:
            self.entrants[number].invite_again = False
        self.invited = [each for each in self.invited if each != user_id]
        self.recalled = [each for each in self.recalled if each != user_id]

    def remind(self, user_id: int) -> bool:
        if has_reminder := not self.has_started and not self.is_dormant and self.is_listed(user_id):
            self.tell([user_id], "reminder")
        return has_reminder

    def note_ended(self, table: Table, now: float) -> None:
        """Stops waiting for the recalled players who have moved at this table, and for all once the wait is over."""
        back = {
            seat.user_id for seat in table.seats if not seat.paused_until and table.paused_until == self.paused_until
        }
        self.recalled = [each for each in self.recalled if each not in back and now < self.paused_until]

    @property
    def has_season(self) -> bool:
        return self.plan.repeats

    @property
    def is_announced(self) -> bool:
        return self.phase != "planned" or self.early

    @property
    def is_idle(self) -> bool:
        return self.is_dormant or (self.has_started and not self.people)  # computers alone race through their rounds

    @property
    def is_halted(self) -> bool:
        return self.halted_at is not None
