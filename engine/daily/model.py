"""The daily deal: its table, each person's tries and streak, and the day's tally. No I/O."""

from collections.abc import Iterable
from typing import ClassVar

from pydantic import BaseModel

from engine.clock import DAY_SECONDS, day_of, end_of
from engine.daily.streak import Streak
from engine.document import Document, new_id
from engine.games import GAMES, SPECS, Refusal
from engine.games.shuffle import derive_seed
from engine.people.model import User
from engine.tables import Fact, Origin, Policy, Seat, Surface, Table, Timing, conduct, gate, lobby

_SEATS = 3
_LEVEL = "medium"  # `hard` gives way to it on a busy machine, and so would not be the same for everyone


class Outcome(BaseModel):
    """How a try that was played to the end went. `costs` and `facts` are as in `Score`."""

    place: int
    seats: int
    costs: tuple[int, ...]
    facts: dict[str, int]
    drawn: bool = False

    @property
    def order(self) -> tuple[int, ...]:
        """The key by which outcomes are ranked. The lowest is the best."""
        return self.place, *self.costs


class DailyDeal(Origin):
    """A table of the daily deal. All fields but `day` are set as the game ends."""

    policy: ClassVar[Policy] = Policy(rated=False, hints=False, stopping=False, rematch=False)

    kind: str = "daily"
    day: int
    outcome: Outcome | None = None
    rank: tuple[int, int] | None = None  # among how many, at that moment; None once the day is over
    streak: int = 0
    rewound: bool = False  # and so not ranked

    def is_secret(self, now: float) -> bool:
        """Whether others can still play these cards."""
        return now < end_of(self.day)

    def require_public(self, now: float) -> None:
        if self.is_secret(now):
            raise Refusal("daily-secret", hours=int((end_of(self.day) - now) // 3600) + 1)


class Secret(Document):
    """The secret from which every day's seeds are derived, so that any backup brings back today's deal."""

    kind: ClassVar[str] = "daily-secret"

    id: int = 0
    value: str

    def seed(self, day: int, game: str, purpose: str) -> str:
        return derive_seed(self.value, day, game, purpose)[:32]


class Try(BaseModel):
    day: int
    game: str
    table_id: str
    menu_id: int | None = None  # the message whose button began it
    ended: bool = False
    outcome: Outcome | None = None  # only if it is in the day's tally


class DailyPlayer(Document):
    kind: ClassVar[str] = "daily-player"

    id: int
    tries: list[Try] = []  # of the last day played, and the day before it
    streak: Streak = Streak()
    best_streak: int = 0
    groups: list[int] = []  # whose `DailyGroup` they are in, the latest last

    def try_at(self, day: int, game: str) -> Try | None:
        return next((each for each in self.tries if (each.day, each.game) == (day, game)), None)

    def outcome_at(self, day: int, game: str) -> Outcome | None:
        return tried.outcome if (tried := self.try_at(day, game)) else None

    def count_game(self, began_at: float, now: float) -> None:
        self.streak.add(began_at, now)
        self.best_streak = max(self.best_streak, self.streak.days(now))


class Tally(Document):
    """How many people had each outcome of one deal. It names nobody, and does not grow with the number of players."""

    kind: ClassVar[str] = "daily-tally"

    id: str
    counts: list[tuple[tuple[int, ...], int]] = []  # by `Outcome.order`

    @property
    def players(self) -> int:
        return sum(count for _, count in self.counts)

    def add(self, outcome: Outcome, people: int = 1) -> None:
        counts = dict(self.counts)
        counts[outcome.order] = counts.get(outcome.order, 0) + people
        self.counts = sorted((order, count) for order, count in counts.items() if count > 0)

    def rank(self, outcome: Outcome) -> tuple[int, int]:
        """An outcome's rank, which equal outcomes share, and the number of all players."""
        return 1 + sum(count for order, count in self.counts if order < outcome.order), self.players


class DailyGroup(Document):
    """Those who have asked for the daily deal in a group, the latest last."""

    kind: ClassVar[str] = "daily-group"

    id: int
    players: list[int] = []


def rank_among(outcome: Outcome, outcomes: Iterable[Outcome]) -> int:
    return 1 + sum(other.order < outcome.order for other in outcomes)


def deal(secret: Secret, game: str, user: User, pace: float, now: float) -> tuple[Table, list[Fact]]:
    """Deals today's table. Like any private game it has no clock, so no stand-in ever moves in it."""
    day, counts = day_of(now), GAMES[game].player_counts
    table = Table(
        id=new_id(),
        game=game,
        rules=GAMES[game].rule_sets[0],
        level=_LEVEL,
        timing=Timing(turn=DAY_SECONDS, pace=pace),
        origin=DailyDeal(day=day),
        chat_id=user.id,
        opener_id=user.id,
        changed_at=now,
    )
    table.audience.surfaces.append(Surface(kind="panel", chat_id=user.id, home=True))
    seats = min(max(_SEATS, counts[0]), counts[-1])
    for _ in range(seats - 1):
        lobby.add_computer(table, now)
    table.seats.insert(int(secret.seed(day, game, "seat"), 16) % seats, Seat(name=user.name, user_id=user.id))
    return table, gate.deal(table, secret.seed(day, game, "cards"), secret.seed(day, game, "computers"), now)


def outcome_of(table: Table, number: int) -> Outcome | None:
    """How a try went. None unless the person played it to its end themselves, and only once."""
    seat = table.seats[number]
    if table.ending != "played" or table.rewound or conduct.has_forfeited(table, seat):
        return None
    assert table.position is not None and table.places is not None
    costs, facts = SPECS[table.game].score(table.position.public_view(), number, seat.turns)
    place, drawn = table.places[number], conduct.is_draw(table)
    return Outcome(place=place, seats=len(table.seats), costs=costs, facts=facts, drawn=drawn)
