"""A simulated person. Redis tells them whose turn it is and what is legal; they tap only buttons that they see."""

import asyncio
import time

from engine.tables.storing import screen_of
from tests.chaos.telegram import offers

PATIENCE_SECONDS = 5  # then a tap that has no answer is made again
_RACE_CHANCE = 0.12
_BLIND_SECONDS = 3


def moves_on(message, table):
    """The buttons for the decision that the table is at."""
    turn = table.position.turn
    step = turn if table.position.simultaneous else len(table.moves)
    exact = [data for verb in ("move", "touch") for data in offers(message, verb) if data.split(":")[2] == str(step)]
    return exact + [data for data in offers(message, "quick") if data.split(":")[2] == str(turn)]


class Person:
    def __init__(self, scene, name, *, dm, sleepy=False):
        self.scene, self.tg, self.ledger, self.lookout = scene, scene.tg, scene.ledger, scene.lookout
        self.rng = scene.rng(name)
        self.user = self.tg.user(name, self.rng.choice(["en", "ru"]))
        self._sleepy = sleepy
        self._busy_until = 0.0  # a look that began earlier may not show their last move
        self._bid_in = set()
        self._naps = {}
        self._blind_since = {}
        if dm:
            self.tg.command(self.user, self.tg.dm(self.user), "/start")
        if not sleepy:
            self.ledger.prompt.add(self.user.id)
            self.lookout.listeners.append(self._note_hindrance)

    async def live(self):
        while True:
            await asyncio.sleep(self.rng.uniform(0.03, self.scene.think_seconds))
            for table_id in list(self.lookout.open):
                table = self.lookout.open.get(table_id)
                if table and not table.in_lobby and not table.autoplay and self.lookout.as_of > self._busy_until:
                    number = table.seat_number(self.user.id)
                    if number is not None and table.seats[number].is_staying:
                        await self._attend(table, number)

    async def press(self, *taps):
        """Makes these taps at once, and waits a while for their answers."""
        answers = [self.tg.press(self.user, message, data) for message, data in taps]
        _, unanswered = await asyncio.wait(answers, timeout=PATIENCE_SECONDS)
        if not unanswered:
            self._busy_until = time.monotonic()
        return not unanswered

    def _screens(self, table):
        chats = [self.user.id, *([table.chat_id] if table.audience.board else [])]
        return [message for chat_id in chats if (message := self.tg.screen(chat_id, table.id))]

    def _usable(self, table):
        return [message for message in self._screens(table) if moves_on(message, table)]

    async def _attend(self, table, number):
        seat, turn = table.seats[number], (table.id, table.position.turn)
        if seat.is_staying and number in table.awaited and turn not in self._bid_in and (usable := self._usable(table)):
            if self._sleepy and self._is_napping(table, seat):
                return
            taps = [self._choose(table, number, usable)]
            if self.scene.stormy and self.rng.random() < _RACE_CHANCE:
                self.ledger.count("races", "tap against tap")
                taps.append(self.rng.choice([taps[0], self._choose(table, number, usable)]))
            # They never bid again once answered, which would cover up a bid that was lost.
            if await self.press(*taps) and table.position.simultaneous:
                self._bid_in.add(turn)

    def _is_napping(self, table, seat):
        """Some turns are slept through, and some are made just as the clock runs out."""
        turn = table.id, table.position.turn
        lateness = self._naps.setdefault(turn, self.rng.choice([None, None, None, 99, -0.1, 0, 0.1, 0.3]))
        if lateness is None or not self.scene.stormy:
            return False
        deadline = self.lookout.uptime.end_of(seat.clock or time.time(), table.timing.turn)
        if time.time() < deadline + lateness - self.scene.think_seconds / 2:
            return True
        if self.lookout.uptime.last > time.time() - 2:
            self.ledger.count("races", "tap against the clock")
        self._naps[turn] = None
        return False

    def _choose(self, table, number, usable):
        message, legal = self.rng.choice(usable), table.position.legal_moves(number)
        by_move = {data.split(":")[3].replace("-", " "): data for data in moves_on(message, table)}
        on_board = message.chat_id < 0
        if table.position.simultaneous:
            return message, by_move[self.rng.choice(legal)]
        plays = [move.split() for move in legal if move.startswith(("play", "jungo") if on_board else "play")]
        # On a panel a dual card may ask for its value first, so a plain card of the run is tapped.
        hand = table.position.hands[number]
        plays = [words for words in plays if on_board or hand[int(words[1])] == words[3]]
        if plays:
            best = max(plays, key=lambda words: (int(words[2]), -int(words[3])))
            return message, by_move[best[3] if on_board else f"card {best[1]}"]
        if "draw" in by_move and table.position.step == "turn":
            return message, by_move["draw"]
        if "discard" in legal and self.rng.random() < 0.85:
            return message, by_move["discard"]
        ways = ("take", "gap") if len(table.position.pending) == 1 else "take"
        return message, self.rng.choice([data for move, data in by_move.items() if move.startswith(ways)])

    def _note_hindrance(self, before, table):
        """A turn is excused only while a chat fault hides it, or a forfeit or the round's cap has taken the seat."""
        number = table.seat_number(self.user.id)
        if number is None or table.position is None:
            return
        turn, excused = table.position.turn, self.ledger.excused[table.id, self.user.id]
        if before.position and (table.autoplay or not table.seats[number].is_staying):
            excused.update(range(before.position.turn, turn + 1))
        blind = number in table.awaited and table.seats[number].is_staying and not self._usable(table)
        if blind and self.ledger.is_troubled(self.user.id, table.chat_id if table.audience.board else 0):
            excused.add(turn)
        surfaces = filter(None, (table.audience.board, table.audience.panel(self.user.id)))
        marked = any(screen_of(table, surface) in self.lookout.stale for surface in surfaces)
        if not blind or marked or turn in excused:
            self._blind_since.pop(table.id, None)
        elif time.monotonic() > self._blind_since.setdefault(table.id, time.monotonic()) + _BLIND_SECONDS:
            self.ledger.violations.append(f"screen: {table.id} hides turn {turn} from {self.user.name}, unmarked")
            self._blind_since[table.id] = float("inf")
