"""One seeded episode: people play through a storm, the storm ends, everything must finish, and all is checked."""

import asyncio
from collections import Counter
from dataclasses import dataclass

from engine.strangers import searches
from tests.chaos.ledger import Tap
from tests.simulation.checks import check_all
from tests.simulation.fairness.all import check_fairness
from tests.simulation.fairness.turns import NIGHT_SECONDS
from tests.simulation.faults import Faults
from tests.simulation.groupless import GROUPLESS
from tests.simulation.history import History
from tests.simulation.parties import ArenaClub, Club, LeagueClub, Party
from tests.simulation.watch import Watch

_MINUTE, _HOUR, _DAY = 60, 3600, 24 * 3600
_SETTLE_SECONDS = 90
PALS = ("group", "supergroup", "forum", "private", *GROUPLESS)


@dataclass
class Outcome:
    violations: list[str]
    faults: dict[str, Counter]
    endings: Counter
    seconds: float
    calls: list


class Scene:
    """What the people, the faults and the checks share."""

    def __init__(self, sim, disasters, cheat=None, silences=(20, 300)):
        """`cheat` joins every party that suits them. `silences` are the seconds for which a cheat may mute the bot."""
        self.sim, self.tg, self.history = sim, sim.tg, History(sim)
        self.cheat, self.silences = cheat, silences
        self.stormy, self.calm_at, self.violations = True, None, []
        self.over = asyncio.Event()
        self.faults, self.watch = Faults(self, disasters), Watch(self)
        self.parties, self.people = [], {}

    def add(self, party):
        self.parties.append(party)
        self.people |= {person.user.id: person for person in party.people}

    def count(self, family, kind):
        self.tg.ledger.count(family, kind)

    def report(self, violation):
        self.violations.append(f"{violation} [at {self.sim.loop.time():.1f} s]")
        self.over.set()

    def is_refusal(self, answer):
        return Tap(0, "", answers={answer.text}).refused

    def open_events(self, chat_id):
        return [each for each in self.watch.events.values() if each.plan.chat_id == chat_id and not each.ending]

    def is_playing_event(self, user_id):
        return any(
            each.has_started and not each.ending and user_id in each.people for each in self.watch.events.values()
        )

    def hindered(self, table, seat):
        return bool(self.faults.troubles[table.chat_id] or self.faults.troubles[seat.user_id])


async def episode(
    sim, minutes=30, games=("geier", "geier", "jungo"), largest_club=5, pals=PALS, disasters=False, cheat=None
):
    """One in five is of slow games or leagues, in which hours stand for the minutes. It ends at its first violation."""
    scene, rng = Scene(sim, disasters, cheat), sim.rng("episode")
    jitter = sim.rng("latency")
    sim.loop.latency = lambda: jitter.expovariate(1 / 0.004)
    slow = sim.seed % 5 == 0
    if sim.seed % 13 == 11:
        sim.leave_no_boards()
    if slow and sim.seed % 10 == 5:
        scene.add(Party(scene, "Post", "supergroup", rng.randint(2, 3), turn_seconds=_DAY))
        scene.add(Party(scene, "Hour", "group", 2, turn_seconds=8 * _HOUR))
    elif slow:
        scene.add(LeagueClub(scene, "League", rng.randint(3, 4), restless=rng.choice([0, 0.02, 0.15])))
    else:
        if largest_club:
            club = Club if sim.seed % 3 else ArenaClub
            scene.add(club(scene, "Club", rng.randint(2, largest_club), games, restless=rng.choice([0, 0.02, 0.15])))
        kind = rng.choice(pals) if pals else None
        size = 1 if kind == "private" else rng.randint(2, 4)
        if kind:
            scene.add(GROUPLESS[kind](scene, "Pals", size) if kind in GROUPLESS else Party(scene, "Pals", kind, size))
    scale = 300 if slow else 1
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each.live()) for each in (*scene.parties, *scene.people.values())]
        tasks.append(group.create_task(_storm_and_calm(scene, minutes, rng.choice([60, 150, 400]), scale)))
        await scene.over.wait()
        for task in tasks:
            task.cancel()
    for person in (each for each in scene.people.values() if each.app and not scene.violations):
        await person.app.check_window()
    if not scene.violations:
        await asyncio.sleep(max((each.timing.lobby for each in scene.watch.invitations()), default=0))
        await asyncio.sleep(NIGHT_SECONDS if slow else _SETTLE_SECONDS)
        sim.check_for_expiries()
        scene.violations += [*check_all(scene), *check_fairness(scene.history)]
    endings = Counter(f"{table.game} {table.ending}" for table in scene.watch.tables.values() if table.position)
    endings.update(f"{event.life_cycle} {event.reason}" for event in scene.watch.events.values())
    return Outcome(scene.violations, sim.tg.ledger.faults, endings, sim.loop.time(), list(sim.tg.calls))


async def _storm_and_calm(scene, minutes, gap, scale):
    await scene.faults.blow(minutes * _MINUTE * scale, gap * scale)
    scene.calm_at, quiet = scene.sim.loop.time(), 0
    # The last screens and ratings need a moment after the last game.
    while quiet < _SETTLE_SECONDS * scale:
        await asyncio.sleep(10 * scale)
        scene.watch.check_for_stalls()
        quiet = 0 if scene.watch.open() or _is_anyone_searching(scene) else quiet + 10 * scale
        # An organiser's stray taps can open a lobby of day-long turns, which stays for a day.
        lobbies = [each.timing.turn for each in scene.watch.tables.values() if each.position is None]
        if scene.sim.loop.time() > scene.calm_at + 12 * _HOUR * scale + max(lobbies, default=0):
            scene.report(f"stall: {[f'{each.kind} {each.id}' for each in scene.watch.open()]} never ended")
    scene.over.set()


def _is_anyone_searching(scene):
    return any(searches.running(scene.sim.store.begin(), user_id) for user_id in scene.people)
