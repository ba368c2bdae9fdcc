"""The games and events in which a cheat is tried. Each is run twice for a seed: with the cheat, and behaving well."""

import asyncio
from functools import partial
from typing import NamedTuple

from engine.clock import DAY_SECONDS
from engine.people.model import Chat
from engine.ratings.model import FIRST_RATING, Stats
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
from tests.support.leagues import start_league
from tests.support.playing import start_game
from tests.support.tournaments import start_event

_NAMES = ("Ann", "Bob", "Cat", "Dan")  # Ann is the admin, and the one who is tried. The last is her friend
_TOURNAMENT_TURN = 20
_UNHURRIED = partial(Steady, pace=(0.4, 0.8))
_LEAGUE_PACE = (0.001, 0.05)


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

    async def run(self, sim, cheating):
        scene = Scene(sim, disasters=False, silences=(300, 2 * DAY_SECONDS))
        kinds = [self.cheat if cheating else self.honest, *self.rivals]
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
        gainers = [users[0], *users[-1:] * isinstance(people[0], Loser)]
        takings = [_takings(scene.history, user, group, self.game) for user in gainers]
        return Outcome(takings, people[0].tricks, [*stalls, *check_fairness(scene.history), *sim.errors])


def _takings(history, user, group, game):
    record = stats.records.get(game) if (stats := history.sim.get(Stats, user.id)) else None
    wins, rating = (record.won, record.rating - FIRST_RATING) if record else (0, 0)
    points = titles = 0
    for event in (changes[-1].after for changes in history.events()):
        rows = {row.player: float(row.points) for row in event.standings()}
        own = rows.pop(event.number_of(user.id), 0)
        points += own - sum(rows.values()) / max(len(rows), 1)
        podiums = (each for each in history.shown_in(group.id, 0) if "tfile:" in each.buttons)
        titles += any(f"🥇 {user.name}" in each.text for each in podiums)
    return Takings(wins, rating, points, titles)


async def _tournament(sim, group, users, game):
    await start_event(sim, group, users, f"{game} in 10m")


def _league(cheat, honest=Steady, rivals=3):
    """Its people play at different paces, so that their games end one by one."""
    cheat, honest, rival = (partial(kind, pace=_LEAGUE_PACE) for kind in (cheat, honest, Steady))
    return Trial(start_league, "geier", DAY_SECONDS, cheat, [rival] * rivals, honest)


TRIALS = {
    "hurries in a tournament": Trial(_tournament, "geier", _TOURNAMENT_TURN, Hurrier, [Distracted], _UNHURRIED),
    "hurries at a table": Trial(start_game, "geier", 30, Hurrier, [Distracted], _UNHURRIED),
    "stalls to a round's cap": Trial(
        _tournament, "jungo", _TOURNAMENT_TURN, Staller, [partial(Steady, pace=(0.5, 0.7))]
    ),
    "stalls to a league's end": Trial(start_league, "jungo", DAY_SECONDS, Staller, [partial(Steady, pace=(0.9, 0.95))]),
    "mutes the bot": Trial(start_game, "geier", 60, Muter, [partial(Steady, dm=False)]),
    "leaves a bad hand": Trial(start_game, "jungo", 60, Quitter, [Steady]),
    "withdraws for a friend": _league(Withdrawer, honest=Loser),
    "ends a league at once": _league(Ender),
    "ends a tournament at two thirds": Trial(_tournament, "geier", _TOURNAMENT_TURN, LateEnder, [Steady] * 3),
    "removes a rival": _league(Remover, rivals=2),
}
