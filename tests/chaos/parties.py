"""People who open one table after another in their chat."""

import asyncio
import time

from engine.people.model import Chat
from tests.chaos.people import PATIENCE_SECONDS, Person
from tests.chaos.telegram import offers

SHORT_TURN_SECONDS = 4
_START_RACE_CHANCE = 0.7


class Party:
    """`kind` is a kind of group, or `private`. With `dms`, that many of them get their cards in their DM."""

    def __init__(self, scene, name, kind, size, games, *, dms=0, sleepy=False):
        self.scene, self.tg, self.rng = scene, scene.tg, scene.rng(name)
        self.people = [Person(scene, f"{name} {n + 1}", dm=n < dms, sleepy=sleepy) for n in range(size)]
        self.name, self.kind, self._games, self._sleepy = name, kind, games, sleepy
        self.chat = self.topic = None
        self._opened = 0
        self._asked_at = -PATIENCE_SECONDS

    def tables(self):
        chats = (self.chat.id, self.chat.migrated_to) if self.chat else ()
        return [table for table in self.scene.lookout.open.values() if table.chat_id in chats]

    async def live(self):
        await self._move_in()
        while True:
            await asyncio.sleep(self.rng.uniform(0.05, self.scene.think_seconds))
            await self._organise()

    async def _organise(self):
        tables = self.tables()
        for table in tables:
            if table.in_lobby:
                await self._fill(table)
        if not tables:
            # A group can become a supergroup only once, so its people found another.
            if self.chat.migrated_to:
                await self._move_in()
            self._open_next("/{}")

    def _open_next(self, command):
        if not self.scene.closing and self._ask(command.format(self._games[self._opened % len(self._games)])):
            self._opened += 1

    async def _move_in(self):
        users = [person.user for person in self.people]
        if self.kind == "private":
            self.chat = self.tg.dm(users[0])
            return
        chat = self.tg.group(self.name, users, kind=self.kind, admins=users[:1])
        turn = SHORT_TURN_SECONDS if self._sleepy else None
        settings = Chat(id=chat.id, turn_seconds=turn, rules={"jungo": self.rng.choice(["basic", "box"])})
        await self.scene.lookout.patiently(self.scene.lookout.store.transact, lambda tx: tx.put(settings))
        self.chat, self.topic = chat, self.tg.open_topic(chat, "Games") if self.kind == "forum" else None

    def _ask(self, command):
        """Only while the bot seems to be listening, or commands would pile up."""
        listening = self.scene.lookout.uptime.last > max(self._asked_at, time.time() - 2)
        if (
            not listening
            or time.time() < self._asked_at + PATIENCE_SECONDS
            or self.scene.ledger.is_troubled(self.chat.id)
        ):
            return False
        self._asked_at = time.time()
        self.tg.command(self.people[0].user, self.tg.now_at(self.chat.id), command, topic=self.topic)
        return True

    async def _fill(self, table):
        lobby, host = self.tg.screen(table.chat_id, table.id), self.people[0]
        if lobby is None:
            self._ask("/hand")
        if not offers(lobby, "start"):
            return
        join, add, start = f"join:{table.id}", f"add:{table.id}", offers(lobby, "start")[0]
        standing = [person for person in self.people if table.seat_number(person.user.id) is None]
        if not any(seat.level for seat in table.seats) and offers(lobby, "add"):
            taps = [(host, add)]
        elif len(standing) > 1:
            taps = [(standing[0], join)]
        elif self.scene.stormy and self.rng.random() < _START_RACE_CHANCE:
            self.scene.ledger.count("races", "tap against Start")
            taps = [(host, start), (self.people[-1], start), (host, add), *((person, join) for person in standing)]
            self.rng.shuffle(taps)
        else:
            taps = [(standing[0], join)] if standing else [(host, start)]
        await self._together(lobby, taps)

    async def _together(self, message, taps):
        await asyncio.gather(*(person.press((message, data)) for person, data in taps))
        answered = time.monotonic()
        while self.scene.lookout.as_of < answered:
            await asyncio.sleep(0.03)


class Club(Party):
    """Holds one tournament after another, each with a computer in the field."""

    async def _move_in(self):
        await super()._move_in()
        self.scene.lookout.clubs.append(self.chat.id)

    async def _organise(self):
        events, admin = self.scene.lookout.events, self.people[0]
        if not events:
            self._open_next("/tournament {} in 10m")
        for event in events:
            board = self.tg.screen(self.chat.id, event.id)
            if event.has_started or not offers(board, "tstart"):
                continue
            taps = [(person, f"tjoin:{event.id}") for person in self.people if person.user.id not in event.people]
            question = self.tg.now_at(self.chat.id).find(button="Yes")
            yes = [data for data in offers(question, "tgo") if data.startswith(f"tgo:{event.id}:start")]
            if len(event.entrants) == len(event.people):
                taps.append((admin, f"tadd:{event.id}"))
            elif len(taps) < 2 and not yes:
                taps = [(admin, f"tstart:{event.id}")]
            elif len(taps) < 2:
                board, taps = question, taps + [(admin, yes[0])] * 2
                if self.scene.stormy:
                    self.scene.ledger.count("races", "tap against Start")
            await self._together(board, taps)


def parties(scene, brisk):
    return [
        Club(scene, "Club", "supergroup", 1 if brisk else 3, ("geier", "jungo"), dms=3),
        Party(scene, "Boards", "supergroup", 3, ("geier", "jungo")),
        Party(scene, "Movers", "group", 3, ("jungo", "geier"), dms=2),
        Party(scene, "Forum", "forum", 3, ("geier", "jungo"), dms=1),
        Party(scene, "Sleepers", "supergroup", 2, ("geier", "jungo"), dms=1, sleepy=True),
        Party(scene, "Solo", "private", 1, ("jungo", "geier"), dms=1),
        Party(scene, "Loner", "private", 1, ("geier",), dms=1),
    ]
