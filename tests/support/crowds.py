"""Crowds that compete for Telegram's budget, and a table beside them whose moves are timed."""

import asyncio
from datetime import UTC, datetime
from random import Random

from bot.actions.context import screen_notice
from bot.screens.parts import Screen
from engine.competitions.calendar.recurrence import Once
from engine.competitions.live.model import Event
from engine.competitions.model import Entrant, Plan
from engine.competitions.sitting import timeline
from engine.competitions.storing import save_competition
from engine.document import new_id
from engine.games import GAMES
from engine.people.model import Chat, User
from engine.ratings.model import Record, Stats
from tests.support.playing import screen_of, start_game

PATIENCE = 120


class Bystanders:
    """Two people who play Geier on a group's board, at a pace that their own chat's budget can carry."""

    def __init__(self, stack, onlookers=()):
        self._stack, self.people = stack, [stack.tg.user(name) for name in ("Ann", "Bob")]
        self._rng = Random(1)
        self.group = stack.tg.group("Family", [*self.people, *onlookers])

    async def sit_down(self):
        self._table_id = await start_game(self._stack, self.group, self.people, "geier")
        await asyncio.sleep(4)
        return self

    async def delays(self, rounds, pause=4):
        """Seconds from each round's bids until the board shows the next round."""
        now, delays = asyncio.get_running_loop().time, []
        for _ in range(rounds):
            board, turn, began = self._board(), self._stack.table(self._table_id).position.turn, now()
            shown = f":{self._table_id}:{turn + 1}:"
            await asyncio.gather(
                *(self._stack.tg.tap(person, board, str(turn + 1), timeout=PATIENCE) for person in self.people),
                self._stack.tg.until(lambda shown=shown: self._offers(shown), chat=self.group, timeout=PATIENCE),
            )
            delays.append(now() - began)
            await asyncio.sleep(pause + self._rng.random())  # out of step with the budget's seconds
        return delays

    def _board(self):
        return screen_of(self.group, self._table_id)

    def _offers(self, data):
        return any(data in (button.data or "") for button in self._board().buttons)


def known_people(stack, count):
    """People who have a private chat with the bot."""
    people = [stack.tg.user(f"Player {number}", started=True) for number in range(count)]
    stack.store.transact(lambda tx: [tx.put(User(id=each.id, name=each.name, dm_open=True)) for each in people])
    return people


def rated_people(stack, count):
    """Each has played both games a hundred times, so no two have the same charts in `/stats`."""
    people, rng = known_people(stack, count), Random(1)

    def record():
        return Record(played=100, won=40, rated=100, history=[rng.randrange(900, 1100) for _ in range(100)])

    stats = [Stats(id=each.id, records={game: record() for game in GAMES}) for each in people]
    stack.store.transact(lambda tx: [tx.put(each) for each in stats])
    return people


def start_events(stack, count, entrants=16, groups=()):
    """All in one commit, each in a group of its own or one of `groups`. Returns the entrants' private chats."""
    fields = [known_people(stack, entrants) for _ in range(count)]
    new_groups = [stack.tg.group("Club", people) for people in fields[len(groups) :]]

    def start(tx):
        for group in new_groups:
            tx.put(Chat(id=group.id))
        for group, people in zip([*groups, *new_groups], fields, strict=True):
            plan = Plan(game="geier", chat_id=group.id, recurrence=Once(at=datetime.fromtimestamp(tx.now + 600, UTC)))
            event = timeline.plan_event(Event, plan, new_id(), new_id(), tx.now)
            event.entrants = [Entrant(name=each.name, user_id=each.id) for each in people]
            timeline.start_now(event, tx.now)
            save_competition(tx, event)

    stack.store.transact(start)
    return [stack.tg.dm(person) for people in fields for person in people]


def write_to(stack, people):
    """A plain notice for each."""
    stack.store.transact(lambda tx: [tx.notify(screen_notice(each.id, Screen("hello"))) for each in people])


async def flood(stack, askers, command, per_second):
    """Until it is cancelled. `askers` are pairs of a person and a chat, who take turns."""
    while True:
        for person, chat in askers:
            stack.tg.command(person, chat, command)
            await asyncio.sleep(1 / per_second)


def move_away(sim, one_way):
    """From now on each call takes `one_way()` seconds to reach Telegram, and its reply as long to come back."""
    call = sim.tg.call

    async def from_afar(*arguments):
        await asyncio.sleep(one_way())
        reply = await call(*arguments)
        await asyncio.sleep(one_way())
        return reply

    sim.tg.call = from_afar


def messages(stack):
    return [call for call in stack.tg.calls if call.method.startswith(("send", "edit"))]


def rate_of(calls):
    """Accepted calls a second. The first second's are left out, as they find the whole budget unspent."""
    times = sorted(call.time for call in calls if call.status == 200)
    return (len(times) - 30) / (times[-1] - times[29])
