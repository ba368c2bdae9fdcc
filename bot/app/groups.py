"""Which groups an onlooker is in, as they may watch those groups' tables."""

from bot.actions.performer import RateLimit
from bot.intake.access import Members
from engine.clock import Clock

QUESTIONS_PER_MINUTE = 15  # to Telegram about one person, through all their sockets
_TRUSTED_SECONDS = 600


class Groups:
    """Telegram's recent answers about the person at one page."""

    def __init__(self, user_id: int, members: Members, limit: RateLimit, clock: Clock) -> None:
        self._user_id, self._members, self._limit, self._now = user_id, members, limit, clock.monotonic
        self._answered_at: dict[int, float] = {}  # by group
        self.confirmed: frozenset[int] = frozenset()

    async def ask(self, group: int) -> bool:
        """Asks about a group, unless the answer is known or the limit is reached. Says whether it has confirmed it."""
        if group in self._answered_at or self._limit.judge(self._user_id, self._now()) != "allow":
            return False
        if (is_member := await self._members.is_in_group(group, self._user_id)) is not None:
            self._answered_at[group] = self._now()
        if is_member:
            self.confirmed |= {group}
        return bool(is_member)

    def drop_old_answers(self) -> None:
        for group in [each for each, at in self._answered_at.items() if self._now() - at > _TRUSTED_SECONDS]:
            del self._answered_at[group]
            self.confirmed -= {group}
