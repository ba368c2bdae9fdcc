"""Whole arenas: `python -m tests.simulation.arenas` runs those of 4, 14, 60 and 200 people. A violation exits with 1.

People differ in strength and in speed. Some come late, some take a break, and some check in and never play. The product
is killed twice. A wait runs from the end of a person's game until their panel or page shows their next game for points.
"""

import argparse
import asyncio
import json
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import combinations, pairwise
from statistics import correlation, fmean, quantiles

from tests.chaos.check_keys import check_keys
from tests.chaos.telegram import WRITES
from tests.simulation import reading
from tests.simulation.app.page import Page
from tests.simulation.app.playing import offered
from tests.simulation.app.port import ADDRESS
from tests.simulation.cheats import sizing_up
from tests.simulation.fairness.all import check_fairness
from tests.simulation.history import History
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis
from tests.support.arenas import start_arena
from tests.support.playing import press, verbs
from tests.support.tournaments import message_with, stored_event

MEDIAN_SECONDS, P95_SECONDS, TARGETS_FROM = 15, 60, 14
_KINDS = ("regular", "late", "resting", "regular", "regular", "regular", "no-show", "regular", "resting", "regular")
_OUTAGES = ((0.3, 40), (0.3, 300))  # after a share of the arena's length, for so many seconds
_LARGEST_WITH_HISTORY = 14  # it holds every version of the arena


class Player:
    """Plays on panels. Their `strength` is the chance that a move is a sensible one, and not a random one."""

    surface = "panel"

    def __init__(self, sim, user, group, kind, minutes):
        self.sim, self.user, self.group, self.kind, self.dm = sim, user, group, kind, sim.tg.dm(user)
        self.rng = rng = sim.rng(user.name)
        self.strength, self._pace = rng.random(), rng.uniform(2, 7)
        self._moment = sim.loop.time() + 60 * minutes * rng.uniform(0.15, 0.6)  # of their entry, or of their break
        self.shown, self.rested_after, self.breaks = {}, set(), 0  # when each game was first shown
        self._news = asyncio.Event()
        sim.tg.readers[user.id].append(self._hear)

    def _hear(self, chat):
        if chat is self.dm:
            self._news.set()
            if self.surface == "panel" and (
                game := reading.game_of(next(reading.recent(chat), None) or chat.messages[-1])
            ):
                self.shown.setdefault(game, self.sim.loop.time())

    async def live(self):
        if self.kind == "late":
            await asyncio.sleep(self._moment - self.sim.loop.time())
            await self._insist(self._join)
        while self.kind != "no-show":
            await self._insist(self._act)

    async def _insist(self, step):
        while True:
            with suppress(TimeoutError):
                return await step()
            self._news.set()

    async def _join(self):
        await press(self.sim, self.user, await message_with(self.sim, self.group, "tjoin"), "tjoin")

    async def _think(self):
        await asyncio.sleep(self._pace * self.rng.uniform(0.4, 1.6))

    def _wants_a_break(self):
        return self.kind == "resting" and not self.breaks and self.sim.loop.time() > self._moment

    async def _rest(self, game, tap):
        await asyncio.sleep(self.rng.uniform(2, 5))
        await tap("abreak")
        self.breaks, self.rested_after = 1, {game}
        await asyncio.sleep(self.rng.uniform(60, 240))
        await self._insist(self._join)

    def _card(self, pot, cards):
        wish = self.rng.gauss(min(2 * pot - 1, pot + 5) if pot > 0 else -2 * pot, 1.5)
        is_sensible = self.rng.random() < self.strength
        return min(cards, key=lambda card: abs(card - wish)) if is_sensible else self.rng.choice(cards)

    def _panel(self):
        return next((each for each in reading.recent(self.dm) if reading.game_of(each)), None)

    async def _act(self):
        await self._news.wait()
        self._news.clear()
        if (panel := self._panel()) and reading.is_over(panel) and self._wants_a_break():
            await self._rest(reading.game_of(panel), lambda verb: press(self.sim, self.user, panel, verb))
        elif panel and reading.asks(panel, self.user):
            await self._think()
            if reading.asks(panel := self._panel(), self.user):
                await self._move(panel)

    async def _move(self, panel):
        if reading.is_jungo(panel):
            # With more needless draws, a game has three times the turns of one between easy computers.
            drawing = self.rng.random() > 0.9 + 0.1 * self.strength and reading.button(panel, "jungo-draw")
            pressed = drawing or reading.next_step(panel, self.rng)
        else:
            cards = {int(each.text): each for each in reading.bids(panel)}
            pressed = cards[self._card(sizing_up.pot(panel), list(cards))]
        await self.sim.tg.tap(self.user, panel, data=pressed.data)
        self._news.clear()  # their own move shows, if at all, with the next round
        if self._panel() is not panel or reading.is_jungo(panel):
            self._news.set()


class PagePlayer(Player):
    """Plays Geier in the page. They open it from a panel, and from then on it leads them from game to game."""

    surface, _page = "page", None

    async def _act(self):
        if (page := self._page) is None:
            await self._news.wait()
            self._news.clear()
            self._page = (panel := self._panel()) and Page(self.sim, self.user, reading.game_of(panel))
            return
        await page.until(lambda: page.frame)
        self.shown.setdefault(page.table_id, self.sim.loop.time())
        await page.until(lambda: page.is_asked or page.phase == "ended")
        if page.phase != "ended":
            await self._think()
            if page.is_asked:
                cards = [int(each.split()[1]) for each in page.own["legal"]]
                await page.move(f"bid {self._card(sum(page.frame['cards']['pot']), cards)}")
        elif self._wants_a_break() and "abreak" in offered(page):
            await self._rest(page.table_id, lambda verb: page.tap(offered(page).get(verb, "")))
        else:
            await page.look((await page.until(lambda: page.frame["games"]))[0]["id"])


class Games:
    """Each game's last state, as it is written."""

    def __init__(self, sim):
        self.ended, self._now = [], sim.loop.time
        sim.listeners.append(self._read)
        self._seen = set()

    def _read(self, commands):
        for verb, key, *rest in commands:
            if verb == "SET" and key.split(":")[1] == "game" and key not in self._seen:
                self._seen.add(key)
                self.ended.append((self._now(), json.loads(rest[0])))


async def run_arena(sim, size, game="geier", minutes=45, in_page=0.0):
    """Returns the violations, and the figures. `in_page` is the share of the people who play there."""
    history, games, outages = History(sim) if size <= _LARGEST_WITH_HISTORY else None, Games(sim), []
    group, *users = sim.party(*(f"P{number}x" for number in range(size)), dm=True)
    await asyncio.sleep(30)
    kinds = [_KINDS[number % len(_KINDS)] for number in range(size)]
    players = [
        (PagePlayer if sim.rng(number).random() < in_page else Player)(sim, user, group, kinds[number], minutes)
        for number, user in enumerate(users)
    ]
    arena_id = await start_arena(
        sim, group, [each.user for each in players if each.kind != "late"], f"{game} {minutes}"
    )
    began = sim.loop.time()
    async with asyncio.TaskGroup() as tasks:
        lives = [tasks.create_task(player.live()) for player in players]
        for share, seconds in _OUTAGES:
            await asyncio.sleep(60 * minutes * share)
            outages.append([sim.loop.time(), sim.loop.time() + seconds])
            await sim.outage(seconds)
        while not (arena := stored_event(sim, arena_id)).ending and sim.loop.time() < began + 60 * minutes + 900:
            await asyncio.sleep(20)
        for life in lives:
            life.cancel()
    played = sim.loop.time() - began - sum(until - since for since, until in outages)
    await asyncio.sleep(120)
    if arena.ending != "played" or arena.cut_short:
        return [f"stall: the arena is {arena.reason}"], {}
    violations = [*_check(arena, players, games, group), *check_keys(sim.store), *sim.errors]
    if history:
        history.outages += outages
        violations += check_fairness(history)
    figures = _figures(sim, arena, players, games, group, began, played)
    for surface, waits in _waits(players, games, outages).items():
        cuts = quantiles(waits, n=20, method="inclusive")
        figures[f"wait on a {surface}, s"] = (
            f"median {cuts[9]:.1f}, p95 {cuts[18]:.1f}, most {max(waits):.0f}, of {len(waits)}"
        )
        if size >= TARGETS_FROM and not (cuts[9] < MEDIAN_SECONDS and cuts[18] < P95_SECONDS):
            violations.append(f"wait: too long on a {surface}")
    return violations, figures


def _waits(players, games, outages):
    """By surface. A practice game is part of a wait. One with a break or an outage in it is left out."""
    waits = defaultdict(list)
    for player in players:
        own = [(at, table) for at, table in games.ended if table["origin"]["standing"] and table["id"] in player.shown]
        for (ended, table), (_, following) in pairwise(own):
            shown = player.shown[following["id"]]
            is_down = any(since < shown and ended < until for since, until in outages)
            if table["id"] not in player.rested_after and not is_down:
                waits[player.surface].append(shown - ended)
    return waits


def _check(arena, players, games, group):
    rows = {arena.entrants[row.player].user_id: row for row in arena.standings()}
    for player in players:
        row, is_no_show = rows[player.user.id], player.kind == "no-show"
        if (row.forfeits, bool(row.played)) != (is_no_show, not is_no_show) and not (is_no_show and row.played == 1):
            yield f"result: {player.user.name}, a {player.kind}, played {row.played} games and forfeited {row.forfeits}"
        if not player.dm.find("In the arena: place"):
            yield f"screen: {player.user.name} was not told their place"
    no_shows = {player.user.id for player in players if player.kind == "no-show"}
    for _, table in (each for each in games.ended if not each[1]["autoplay"]):
        late = {table["seats"][table["moves"][step][0]]["user_id"] for step in table["stand_in_moves"]} - no_shows
        if late - {player.user.id for player in players if player.breaks}:
            yield f"clock: somebody lost a turn at {table['id']}"
    if sum("twatch" in verbs(each) for each in group.messages) or not any(each.photo for each in group.messages):
        yield "screen: the group has no podium, or a board that is still live"


def _ranks(values):
    ordered = sorted(values)
    return [ordered.index(each) + ordered.count(each) / 2 for each in values]


def _figures(sim, arena, players, games, group, began, seconds):
    calls = [each for each in sim.tg.calls if each.method in WRITES and each.time >= began]
    in_group = Counter(each.method == "editMessageText" for each in calls if each.chat_id == group.id)
    points = {arena.entrants[row.player].user_id: row.points for row in arena.standings()}
    regulars = [each for each in players if each.kind == "regular"]
    order = _ranks([each.strength for each in regulars]), _ranks([points[each.user.id] for each in regulars])
    meetings = Counter(pair for match in arena.matches for pair in combinations(sorted(match.players), 2))
    seats = sum(len(match.players) for match in arena.matches)
    return {
        "games": f"{len(arena.matches)}, {seats / len(players):.1f} a person",
        "cut short by the end": sum(table["autoplay"] for _, table in games.ended),
        "practice games": sum(not table["origin"]["standing"] for _, table in games.ended),
        "rivals met by a person": f"{2 * len(meetings) / len(players):.1f}, each {fmean(meetings.values()):.1f} times",
        "messages": f"{len(calls) / seconds:.1f} a second, {len(calls) / seats:.1f} a person and game",
        "in the group": f"{in_group[False]} sent, {in_group[True] / seconds * 60:.1f} edits a minute",
        "refused for flooding": sum(each.status == 429 for each in calls),
        "order against strength": f"{correlation(*order):.2f} among the {len(regulars)} who stayed throughout",
    }


def main(sizes, seed, **options):
    failed = False
    with scratch_redis() as url:
        for size in sizes:
            app_url = ADDRESS if options["in_page"] else None
            violations, figures = simulate(url, lambda sim, n=size: run_arena(sim, n, **options), seed, app_url=app_url)
            listed = (f"{name}: {value}" for name, value in figures.items())
            print(f"{size} people", *listed, f"Violations: {len(violations)}", *violations[:12], sep="\n  ", flush=True)
            failed |= bool(violations)
    raise SystemExit(failed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.simulation.arenas", description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[4, 14, 60, 200])
    parser.add_argument("--game", default="geier")
    parser.add_argument("--minutes", type=int, default=45, help="the length of each arena")
    parser.add_argument("--in-page", type=float, default=0, help="the share of the people who play Geier in the page")
    parser.add_argument("--seed", type=int, default=1)
    main(**vars(parser.parse_args()))
