"""Whole leagues over weeks: `python -m tests.simulation.leagues` runs those of 4, 12 and 32 people.

People live in three time zones, and look at their phones some time after it sounds. Some take days off, and some never
come. The product is killed now and then, its machine's clock steps, and Europe's clocks change.
"""

import argparse
import asyncio
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from itertools import combinations, pairwise
from zoneinfo import ZoneInfo

from engine.competitions.league.agenda import MORNING, NIGHT, in_daytime
from engine.competitions.league.model import DAY, HOUR
from engine.people.model import Chat
from tests.chaos.check_keys import check_keys
from tests.simulation import reading
from tests.simulation.cheats.sizing_up import competition_in
from tests.simulation.fairness.all import check_fairness
from tests.simulation.fairness.turns import NIGHT_SECONDS, turns_of
from tests.simulation.history import History
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis
from tests.support.leagues import agenda_of, start_league, stored_league
from tests.support.organising import take_days_off
from tests.support.playing import verbs

ZONES = ("Europe/Berlin", "Asia/Yekaterinburg", "America/New_York")
_BEFORE_THE_CLOCKS_CHANGE = (3, 24)  # month and day
_SENDS = ("sendMessage", "sendPhoto")


class Player:
    """`kind` is `regular`, `holiday` or `no-show`."""

    def __init__(self, sim, user, kind, zone):
        self.sim, self.tg, self.user, self.kind, self.zone = sim, sim.tg, user, kind, zone
        self.dm, self.rng, self._heard, self._news = sim.tg.dm(user), sim.rng(user.name), 0, asyncio.Event()
        self.tg.readers[user.id].append(lambda chat: chat is self.dm and self._news.set())
        sim.store.transact(lambda tx: tx.put(Chat(id=user.id, time_zone=zone)))

    async def live(self):
        visits = 0
        while self.kind != "no-show":
            while self.dm.last_message_id <= self._heard or not agenda_of(self.sim, self.user):
                self._news.clear()
                await self._news.wait()
            now = self.tg.clock.now()
            await asyncio.sleep(in_daytime(now + self.rng.uniform(0, 5 * HOUR), self.zone) - now)
            with suppress(TimeoutError):
                await self._play()
                self._heard = self.dm.last_message_id
                if (visits := visits + 1) == 3 and self.kind == "holiday":
                    await self._take_days_off()

    async def _tap(self, message, pressed):
        answer = await self.tg.tap(self.user, message, data=pressed.data)
        await asyncio.sleep(4)
        return answer

    async def _play(self):
        """The first game of the agenda, and then Next until no game waits."""
        agenda = agenda_of(self.sim, self.user)
        if agenda is None or "panel" not in verbs(agenda):
            return
        await self._tap(agenda, agenda.buttons[0])
        for _ in range(500):
            if (panel := next((each for each in reading.recent(self.dm) if "next" in verbs(each)), None)) is None:
                return
            if reading.is_over(panel) or not reading.asks(panel, self.user):
                if reading.says((await self._tap(panel, panel.buttons[-1])).text, "refusal-no-other-game"):
                    return
            elif reading.is_jungo(panel):
                await self._tap(panel, reading.next_step(panel, self.rng))
            else:
                await self._tap(panel, self.rng.choice(reading.bids(panel)))

    async def _take_days_off(self):
        if league_id := competition_in(self.dm, "lown"):
            await take_days_off(self.sim, self.user, league_id, days=3)
            await asyncio.sleep(3 * DAY)


async def _faults(sim, outages):
    rng = sim.rng("faults")
    for step in (3700, -3700, 0, 0):
        await asyncio.sleep(rng.uniform(0.5, 1.5) * DAY)
        outages.append([sim.loop.time(), sim.loop.time() + (length := rng.choice([20, 2 * HOUR, 2 * DAY]))])
        await sim.outage(length)
        await asyncio.sleep(HOUR)
        sim.step_clock(step)


async def run_league(sim, size, game="geier"):
    """Returns the violations, and the figures."""
    year = datetime.fromtimestamp(sim.clock.now(), UTC).year + 1
    await sim.outage(datetime(year, *_BEFORE_THE_CLOCKS_CHANGE, 10, tzinfo=UTC).timestamp() - sim.clock.now())
    history = History(sim)
    group, *users = sim.party(*(f"P{number}x" for number in range(size)), dm=True, time_zone=ZONES[0])
    kinds = ["regular", "holiday", "regular", "no-show", "regular", "regular", "regular", "regular"] * 4
    players = [Player(sim, user, kinds[number], ZONES[number % 3]) for number, user in enumerate(users)]
    await asyncio.sleep(60)
    league_id, outages = await start_league(sim, group, users, game), history.outages
    began, first_call = sim.loop.time(), len(sim.tg.calls)
    async with asyncio.TaskGroup() as tasks:
        lives = [tasks.create_task(player.live()) for player in players]
        await _faults(sim, outages)
        while not (league := stored_league(sim, league_id)).ending and sim.loop.time() < began + 90 * DAY:
            await asyncio.sleep(DAY / 4)
        for life in lives:
            life.cancel()
    days = (sim.loop.time() - began) / DAY
    await asyncio.sleep(NIGHT_SECONDS)
    calls = [call for call in list(sim.tg.calls)[first_call:] if call.status == 200]
    if league.ending != "played":
        return [f"stall: the league is {league.ending} after {days:.0f} days"], {}
    violations = [*_check(history, league, players, group, calls), *check_keys(sim.store), *sim.errors]
    violations += check_fairness(history)
    sounds = Counter((call.chat_id, call.time // DAY) for call in calls if _is_call(call))
    people = [player.user.id for player in players if player.kind != "no-show"]
    return violations, {
        "games": sum(map(len, league.rounds)),
        "days": round(days, 1),
        "outages": len(outages),
        "calls a day": round(
            sum(count for (chat, _), count in sounds.items() if chat in people) / len(people) / days, 1
        ),
        "most calls in a day": max(sounds.values()),
        "panels asked for, a day": round(
            sum("next:" in str(c.params) and c.method in _SENDS for c in calls) / len(people) / days, 1
        ),
        "group messages a day": round(sum(c.chat_id == group.id and c.method in _SENDS for c in calls) / days, 1),
    }


def _is_call(call):
    """A message that nobody has asked for."""
    return call.method == "sendMessage" and "lown:" in call.params.get("reply_markup", "")


def _check(history, league, players, group, calls):
    sim, matches = history.sim, league.matches
    met = {pair for match in matches if match.places for pair in combinations(sorted(match.players), 2)}
    if len(met) != len(players) * (len(players) - 1) // 2:
        yield f"league: only {len(met)} pairs have met"
    games = history.games()
    late = {each[-1].after.seats[turn.seat].user_id for each in games for turn in turns_of(each) if turn.missed}
    offset = sim.tg.clock.now() - sim.tg.clock.monotonic()
    for player in players:
        number = league.number_of(player.user.id)
        forfeits = sum(number in match.forfeits for match in matches)
        if forfeits != (sum(number in match.players for match in matches) if player.kind == "no-show" else 0):
            yield f"result: {player.user.name}, a {player.kind}, forfeited {forfeits} games"
        if player.kind != "no-show" and player.user.id in late:
            yield f"clock: {player.user.name} lost a turn"
        for call in (call for call in calls if call.chat_id == player.user.id and _is_call(call)):
            # For a while the machine's clock is an hour fast.
            local = [
                datetime.fromtimestamp(call.time + offset + off, ZoneInfo(player.zone)).time() for off in (0, 3700)
            ]
            if not any(MORNING <= each <= NIGHT for each in local):
                yield f"notice: {player.user.name} was called at {local[0]:%H:%M}"
    digests = [call.time for call in calls if call.chat_id == group.id and "news" in call.params.get("text", "")]
    if any(later - earlier < DAY - 3700 for earlier, later in pairwise(digests)):
        yield "notice: two digests in one day"
    if not any(message.photo for message in group.messages):
        yield "screen: no podium"


def main(sizes, game, seed):
    failed = False
    with scratch_redis() as url:
        for size in sizes:
            violations, figures = simulate(url, lambda sim, size=size: run_league(sim, size, game), seed)
            print(f"{size} people: {figures}", *violations, sep="\n", flush=True)
            failed |= bool(violations)
    raise SystemExit(failed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[4, 12, 32])
    parser.add_argument("--game", default="geier")
    parser.add_argument("--seed", type=int, default=1)
    main(**vars(parser.parse_args()))
