"""A competition that is played in one sitting, as it is stored."""

from typing import ClassVar, TypeVar

from engine.competitions.model import Competition
from engine.tables import Table

MOST_CALLED = 5  # Telegram notifies only so many of the people whom a message mentions


class Sitting(Competition):
    reminder_kind: ClassVar[str]  # of the screen in each entrant's private chat
    not_on_the_board = Competition.not_on_the_board | {"paused_until", "recalled", "invited", "reminded"}

    slot: float  # the start in the plan's calendar that this event stands for
    last_call: float = 0  # how much of the check-in, just before the start, the bot must have been there for
    own_start: float | None = None  # while Start now waits for anyone to come: the start that it had before
    false_start: bool = False  # nobody came, and it has gone back to that start
    moved_from: float | None = None  # the start that had been announced before the organiser changed it
    early: bool = False  # sign-up is open while it is still planned
    paused_until: float = 0  # after a recall: until when the clocks wait for those in `recalled`
    recalled: list[int] = []  # who has not moved since
    invited: list[int] = []  # last time's players
    reminded: dict[int, tuple[int, int]] = {}  # by user id: their reminder's post count and checksum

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
        if has_reminder := self.reminder_of(user_id) is not None:
            self.tell([user_id], "reminder")
        return has_reminder

    def reminder_of(self, user_id: int) -> object | None:
        """All that a person's reminder shows, or None if they should have none."""
        if self.has_started or self.is_dormant or not self.is_listed(user_id):
            return None
        entrant = self.entry_of(user_id)
        place = self.waiting_ids.index(user_id) if user_id in self.waiting_ids else None
        return entrant and entrant.checked_in, place, self.phase == "check-in", self.starts_at

    def settle_field(self, now: float) -> None:
        """Decides who plays. It is called at the start, while the phase is still the one before."""
        raise NotImplementedError

    def rewind(self, now: float) -> None:
        """Moves to the present any of its past times that lie in the future, as after a clock was set back."""
        self.paused_until = min(self.paused_until, now + self.plan.clocks.short_check_in)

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


S = TypeVar("S", bound=Sitting)
