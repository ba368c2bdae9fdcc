"""Who is seated when, and with whom. Times are by the arena's clock."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations, pairwise, product
from math import ceil

from engine.competitions.arena.model import REST_SECONDS, Arena
from engine.games.shuffle import shuffled

SMALLEST_TABLE, _USUAL_TABLE = 3, 4
GATHERING_SECONDS = 5  # for those who are about to be ready, so that there is a choice of rivals
PATIENCE_SECONDS = 35  # for another table that should end soon, before the same people play again
LONG_WAIT_SECONDS = 45  # then too few for a table get a practice game
_REPEATS_ALLOWED = 2
_LEAST_CHANCE = 0.2  # roughly, that another table ends while people wait for it
# What it costs to seat two people together, beside 1 for each time that they have met.
_JUST_MET, _FIRST_WITH_LAST = 3, 6


class Field:
    """The people who are in and not on a break, by what they are doing."""

    def __init__(self, arena: Arena, clock: float) -> None:
        self.arena, self.clock = arena, clock
        present = [player for player, each in enumerate(arena.entrants) if each.checked_in and not each.withdrawn]
        seated = {player for match in arena.scored if match.places is None for player in match.players}
        practising = {player for match in arena.practice if match.places is None for player in match.players}
        self.playing = [player for player in present if player in seated]
        self.practising = [player for player in present if player in practising]
        free = [player for player in present if player not in seated and player not in practising]
        self.ready = [player for player in free if arena.paces[player].ready_at <= clock]
        self.resting = [player for player in free if clock < arena.paces[player].ready_at <= clock + REST_SECONDS]
        # Two play for points only if nobody else is in, or friends could time their breaks to be left alone.
        self.least = SMALLEST_TABLE if len(present) >= SMALLEST_TABLE else 2
        self.waited = max((clock - arena.paces[player].ready_at for player in self.ready), default=0)

    @property
    def is_short(self) -> bool:
        """Whether too few are free for a table."""
        return len(self.ready) + len(self.resting) + len(self.practising) < self.least

    def tables(self) -> list[list[int]]:
        """The games for points to deal now."""
        if len(self.ready) < self.least or (self.resting and self._should_gather()) or self._should_wait_for_others():
            return []
        return seat(self.arena, self.ready)

    def practice(self) -> list[int]:
        """Who gets a practice game now."""
        return self.ready if self.is_short and self.waited >= LONG_WAIT_SECONDS else []

    def _should_gather(self) -> bool:
        return self.waited < GATHERING_SECONDS or self._is_one_table()

    def _is_one_table(self) -> bool:
        return set(self.ready) <= set(self.arena.paces[self.ready[0]].table)

    def _should_wait_for_others(self) -> bool:
        """Whether to keep the same people from playing again, so that tables mix."""
        if not (self.playing and self._is_one_table()):
            return False
        paces, durations = self.arena.paces, sorted(self.arena.durations) or [0]
        # Patience grows with repeats. Beside a single other table it does so at once, as two seldom meet by chance.
        allowed = _REPEATS_ALLOWED if len(self.playing) >= 2 * SMALLEST_TABLE else 0
        excess = max(0, *(paces[player].repeats - allowed for player in self.ready))
        patience, usual = PATIENCE_SECONDS * (1 + excess), durations[len(durations) // 2]
        next_end = min(paces[player].dealt_at for player in self.playing) + usual
        is_soon = max(next_end - self.clock, 0) + self.waited < patience
        # A long game that is due can still take minutes, so only one of many is likely to end in time.
        is_likely = patience * sum(match.places is None for match in self.arena.scored) >= _LEAST_CHANCE * usual
        return is_soon and is_likely and (excess > 0 or not any(paces[each].waited_in_vain for each in self.ready))


def seat(arena: Arena, players: list[int]) -> list[list[int]]:
    """Splits people into tables by their standing, and then swaps some between neighbouring tables to avoid repeats."""
    places = {row.player: row.place or 0 for row in arena.standings()}
    order = sorted(shuffled(players, arena.seed, f"order {arena.dealt}"), key=places.__getitem__)
    count = max(1, min(ceil(len(order) / _USUAL_TABLE), len(order) // SMALLEST_TABLE))
    tables = [order[len(order) * index // count : len(order) * (index + 1) // count] for index in range(count)]
    pool = set(players)
    met = Counter(pair for match in arena.scored for pair in combinations(sorted(pool.intersection(match.players)), 2))

    def cost(table: list[int]) -> float:
        return sum(
            met[one, other]
            + _JUST_MET * (other in arena.paces[one].table)
            + _FIRST_WITH_LAST * abs(places[one] - places[other]) / len(places)
            for one, other in combinations(sorted(table), 2)
        )

    for upper, lower in [*pairwise(tables)] * 2:
        _improve(upper, lower, cost)
    return [shuffled(table, arena.seed, f"seats {arena.dealt + index}") for index, table in enumerate(tables)]


def _improve(upper: list[int], lower: list[int], cost: Callable[[list[int]], float]) -> None:
    best = cost(upper) + cost(lower)
    for one, other in product(range(len(upper)), range(len(lower))):
        upper[one], lower[other] = lower[other], upper[one]
        if (swapped := cost(upper) + cost(lower)) < best:
            best = swapped
        else:
            upper[one], lower[other] = lower[other], upper[one]
