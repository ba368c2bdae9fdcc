"""How often one person may tap or command."""

from typing import Literal

_BURST_SECONDS = 20  # so much of the allowance may be used at once
_MOST_REMEMBERED = 10_000


class RateLimit:
    """A token bucket for each person. With a rate of 0 there is no limit."""

    def __init__(self, per_minute: int) -> None:
        self._cost = 60 / per_minute if per_minute else 0.0
        self._paid_until: dict[int, float] = {}
        self._warned: set[int] = set()

    def judge(self, person: int, now: float) -> Literal["allow", "warn", "ignore"]:
        """Counts one request. Someone over the limit is warned once, and then ignored until they are under it."""
        if not self._cost:
            return "allow"
        paid_until = max(now, self._paid_until.get(person, now))
        if paid_until - now >= _BURST_SECONDS:
            warned = person in self._warned
            self._warned.add(person)
            return "ignore" if warned else "warn"
        if len(self._paid_until) >= _MOST_REMEMBERED:
            self._paid_until = {other: until for other, until in self._paid_until.items() if until > now}
            self._warned &= self._paid_until.keys()
        self._paid_until[person] = paid_until + self._cost
        self._warned.discard(person)
        return "allow"
