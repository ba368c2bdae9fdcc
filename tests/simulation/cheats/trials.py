"""The games and events in which a cheat is tried. Each is run twice for a seed: with the cheat, and behaving well."""

import asyncio
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from engine.clock import DAY_SECONDS
from engine.competitions.arena.scoring import WIN
from engine.competitions.league.model import longest
from engine.competitions.storing import find_open
from engine.people.model import Chat
from engine.ratings.model import FIRST_RATING, Stats
from tests.simulation.cheats.in_arenas import ArenaEnder, HastyLoser, Leaver, Sitter
from tests.simulation.cheats.players import (
    Distracted,
    Ender,
    Hurrier,
    LateEnder,
    Loser,
    Muter,
    Quitter,
    Remover,
    Staller,
    Steady,
    Withdrawer,
)
from tests.simulation.episode import Scene
from tests.simulation.fairness.all import check_fairness
from tests.simulation.fairness.turns import NIGHT_SECONDS
from tests.support.arenas import start_arena
from tests.support.leagues import sign_up, start_league
from tests.support.organising import decide
from tests.support.playing import start_game
from tests.support.tournaments import announce, enter, event_id_of, start_event, start_now

_NAMES = ("Ann", "Bob", "Cat", "Dan")  # Ann is the admin, and the one who is tried. The last is her friend
_TOURNAMENT_TURN = 20
# At the real cap and end date, few games would still be going, and a league would take weeks of hourly checks.
_SHORT_TURNS, _SHORT_LEAGUE_TURN = 14, 2 * 3600
_UNHURRIED = partial(Steady, pace=(0.4, 0.8))


class Takings(NamedTuple):
    wins: float
    rating: float
    points: float  # in an event, above the mean of the rivals'
    titles: float


class Outcome(NamedTuple):
    takings: list[Takings]  # the player's own, and then any friend's
    tricks: int
    violations: list[str]


class Trial(NamedTuple):
    """`setting` deals the cards. The first player is `cheat` or `honest`, and the others are `rivals`."""

    setting: object
    game: str
    turn_seconds: float
    cheat: object
    rivals: list
    honest: object = Steady
    is_mirrored: bool = False  # it is also run with the seats swapped, so that the luck of computers' moves cancels
    seeds: int = 24  # how many are compared
    unjudged: tuple[str, ...] = ()  # measures that are shown, and left out of the verdict

    async def run(self, sim, cheating, swapped=False):
        scene = Scene(sim, disasters=False, silences=(300, 2 * DAY_SECONDS))
        kinds = [self.cheat if cheating else self.honest, *self.rivals][:: -1 if swapped else 1]
        people = [
            kind(scene, name, **{"dm": True, "turn_seconds": self.turn_seconds} | getattr(kind, "keywords", {}))
            for kind, name in zip(kinds, _NAMES, strict=False)
        ]
        users = [person.user for person in people]
        group = sim.tg.group("Club", users, admins=users[:1])
        sim.store.transact(lambda tx: tx.put(Chat(id=group.id, turn_seconds=self.turn_seconds, time_zone="UTC")))
        for person in people:
            scene.people[person.user.id], person.groups, person.friend = person, [group], users[-1]
        await asyncio.sleep(2)
        async with asyncio.TaskGroup() as tasks:
            lives = [tasks.create_task(person.live()) for person in people]
            await self.setting(sim, group, users, self.game)
            while scene.history.open() and sim.loop.time() < 90 * DAY_SECONDS:
                await asyncio.sleep(max(self.turn_seconds, sim.loop.time() / 20))
            await asyncio.sleep(NIGHT_SECONDS)  # for a league's last news
            for life in (*lives, *scene.faults.begun):
                life.cancel()
        stalls = [f"stall: {each.kind} {each.id} never ended" for each in scene.history.open()]
        tried = people[-1 if swapped else 0]
        gainers = [tried.user, *users[-1:] * isinstance(tried, Loser)]
        takings = [_takings(scene.history, user, group, self.game) for user in gainers]
        # Stalling has had no occasion if the game was over before its time was.
        is_idle = self.is_mirrored and not any(changes[-1].after.autoplay for changes in scene.history.games())
        return Outcome(takings, 0 if is_idle else tried.tricks, [*stalls, *check_fairness(scene.history), *sim.errors])


def _takings(history, user, group, game):
    record = stats.records.get(game) if (stats := history.sim.get(Stats, user.id)) else None
    wins, rating = (record.won, record.rating - FIRST_RATING) if record else (0, 0)
    points = titles = 0
    for event in (changes[-1].after for changes in history.events()):
        rows = {row.player: float(row.points) for row in event.standings()}
        own = rows.pop(event.number_of(user.id), 0)
        if event.life_cycle == "arena":  # in wins, and as the season counts them
            own, rows = (
                own and own * (not event.entry_of(user.id).interfered) / WIN,
                {key: rows[key] / WIN for key in rows},
            )
        points += own - sum(rows.values()) / max(len(rows), 1)
        podiums = (each for each in history.shown_in(group.id, 0) if "tfile:" in each.buttons)
        titles += any(f"🥇 {user.name}" in each.text for each in podiums)
    return Takings(wins, rating, points, titles)


async def _tournament(sim, group, users, game):
    await start_event(sim, group, users, f"{game} in 10m")


async def _arena(sim, group, users, game):
    await start_arena(sim, group, users, f"{game} 5m")


def _in_an_arena(cheat, **options):
    return Trial(_arena, "geier", _TOURNAMENT_TURN, cheat, [Steady] * 2, **options)


async def _short_round(sim, group, users, game):
    announcement = await announce(sim, group, users[0], f"{game} in 10m")
    for user in users:
        await enter(sim, user, announcement)
    with _stored(sim, event_id_of(announcement)) as event:
        event.plan.tables, event.plan.clocks.cap = "duel", _SHORT_TURNS * event.plan.turn_seconds
    await start_now(sim, users[0], announcement)


async def _short_league(sim, group, users, game):
    league_id, _ = await sign_up(sim, group, users, game)
    with _stored(sim, league_id) as league:
        league.plan.clocks.turn = _SHORT_LEAGUE_TURN
        # The end falls within the same turn, whoever has the first.
        league.delay = (_SHORT_TURNS - 0.4) * _SHORT_LEAGUE_TURN - longest(league.plan)
    await decide(sim, users[0], group, league_id, "start")


@contextmanager
def _stored(sim, competition_id):
    """For clocks that no button offers."""
    yield (competition := find_open(sim.store.begin(), competition_id))
    sim.store.transact(lambda tx: tx.put(competition))


def _league(cheat, rivals, **habits):
    cheat, steady = (partial(kind, **habits) for kind in (cheat, Steady))
    return Trial(start_league, "geier", DAY_SECONDS, cheat, [steady] * rivals, steady)


def _for_a_friend():
    """The others finish with each other first, as a rating also depends on the order in which games end."""
    cheat, honest = (partial(kind, pace=(0.01, 0.01)) for kind in (Withdrawer, Loser))
    return Trial(start_league, "geier", DAY_SECONDS, cheat, [partial(Steady, pace=(0, 0))] * 3, honest)


def _to_the_wire(setting, turn_seconds, rivals_pace):
    """A duel of Jungo, against someone who is slower still."""
    rival, honest = partial(Steady, pace=(rivals_pace, rivals_pace)), partial(Steady, pace=(0, 0))
    return Trial(setting, "jungo", turn_seconds, Staller, [rival], honest, is_mirrored=True)


TRIALS = {
    "hurries in a tournament": Trial(_tournament, "geier", _TOURNAMENT_TURN, Hurrier, [Distracted], _UNHURRIED),
    "hurries at a table": Trial(start_game, "geier", 30, Hurrier, [Distracted], _UNHURRIED),
    "stalls to a round's cap": _to_the_wire(_short_round, 40, 0.82)._replace(seeds=60),
    "stalls to a league's end": _to_the_wire(_short_league, _SHORT_LEAGUE_TURN, 0.95),
    "mutes the bot": Trial(start_game, "geier", 60, Muter, [partial(Steady, dm=False)]),
    "leaves a bad hand": Trial(start_game, "jungo", 60, Quitter, [Steady]),
    "withdraws for a friend": _for_a_friend(),
    "ends a league at once": _league(Ender, 3, pace=(0, 0), put_off=("Bob", "Cat")),
    # The last round is never dealt, and so never rated. Anyone can keep a rating by not playing.
    "ends a tournament at two thirds": Trial(
        _tournament, "geier", _TOURNAMENT_TURN, LateEnder, [Steady] * 3, unjudged=("rating",)
    ),
    "removes a rival": _league(Remover, 2, pace=(0.001, 0.05)),
    "hurries a lost game in an arena": _in_an_arena(HastyLoser),
    "leaves a lost game in an arena": _in_an_arena(Leaver),
    "sits on a lead in an arena": _in_an_arena(Sitter, unjudged=("rating",), seeds=96),
    "ends an arena on a lead": _in_an_arena(ArenaEnder, unjudged=("rating",)),
    "removes a rival from an arena": _in_an_arena(Remover, seeds=96),
}
