"""Simulated people. They know only what their chats and their pages show, and the answers to their taps."""

import asyncio
from contextlib import suppress
from copy import copy

from tests.simulation import reading
from tests.simulation.app.visits import Visitor
from tests.simulation.meaning import Meaning, hand_on, meaning_of, turn_shown
from tests.simulation.reading import button

PROMPT, SLOW, ABSENT, LEAVING, HASTY = TEMPERS = ("prompt", "slow", "absent", "leaving", "hasty")
_PATIENCE_SECONDS = 4  # then a tap that has no answer is made again
_PHONE_AWAY_SECONDS = 130  # after an outage this long, a tournament's players have to be called back
_RACE_CHANCE = 0.04


class Person:
    def __init__(self, scene, name, temper, *, dm, turn_seconds, in_club=False):
        self.scene, self.tg, self.rng = scene, scene.tg, scene.sim.rng(name)
        self.user = self.tg.user(name, self.rng.choice(["en", "ru"]))
        self.temper, self.groups = temper, []
        self.turn_seconds, self._in_club = turn_seconds, in_club
        self.whim = self.rng  # for choices in Jungo
        self._news, self._handled = asyncio.Event(), set()
        self.tg.readers[self.user.id].append(lambda _: self._news.set())
        self.app = Visitor(self) if scene.sim.tuning.app_url and temper in TEMPERS else None
        if dm:
            self.tg.command(self.user, self.dm, "/start")

    @property
    def dm(self):
        return self.tg.dm(self.user)

    def screens(self):
        """Each game's lowest message in each chat that this person can use."""
        chats = [self.dm, *(self.tg.now_at(group.id) for group in self.groups)]
        usable = [chat for chat in chats if chat.status(self.tg.bot) != "kicked"]
        return [(game, message) for chat in usable for game, message in reading.games_in(chat).items()]

    def live_screens(self):
        return [(game, message) for game, message in self.screens() if not reading.is_over(message)]

    def is_first_time(self, *occasion):
        is_first = occasion not in self._handled
        self._handled.add(occasion)
        return is_first

    def look_again_in(self, seconds):
        self.scene.sim.loop.call_later(seconds, self._news.set)

    def is_asked(self, game):
        if self.app and self.app.is_asked(game):
            return True
        return any(each == game and reading.asks(message, self.user) for each, message in self.screens())

    async def live(self):
        while True:
            await self._news.wait()
            await asyncio.sleep(self.rng.uniform(0.3, 2.5))
            self._news.clear()
            await self._come_back_to_the_phone()
            await self.look_around()
            for game, message in self.screens():
                if (seen := (message, message.edits)) not in self._handled:
                    await self._attend(game, message, seen)

    async def tap(self, message, pressed, insist=False, meant=None):
        """The answer's text. None if there was none, or the button is gone. `meant` is what its label does not say."""
        meant = meant or (pressed and meaning_of(message, pressed))
        while pressed and pressed.data and not message.deleted:
            if self.tg.chats[message.chat_id].status(self.tg.bot) == "kicked":
                return None
            if self.scene.stormy and self.rng.random() < _RACE_CHANCE:
                self.scene.count("races", "double tap")
                self._press(message, pressed, meant)
            with suppress(TimeoutError):
                answer = self._press(message, pressed, meant)
                return await asyncio.wait_for(asyncio.shield(answer), _PATIENCE_SECONDS)
            # This stands for tapping on and on, as no tap could be answered meanwhile.
            await self.scene.faults.bot_answers.wait()
            if not insist:
                self._news.set()
                return None
        return None

    def _press(self, message, pressed, meant):
        answer, history = self.tg.press(self.user, message, pressed.data), self.scene.history
        history.meant[next(reversed(self.tg.open_taps))] = meant
        return answer

    async def open_menu(self, message):
        """What lies behind ⋯, if it comes soon."""
        last, answer = self.dm.last_message_id, await self.tap(message, message.button("⋯"))
        if answer and answer.url and self.dm.status(self.tg.bot) != "kicked":
            self.tg.follow(self.user, answer.url)
        await asyncio.sleep(2)
        menu = reading.lowest_with(self.dm, "button-table-rules")
        return menu if menu and menu.id > last else None

    async def look_around(self):
        """Opens the games that are listed, by /hand or by a league's agenda, and are on no screen."""
        for message in [each for each in reading.recent(self.dm) if self.is_first_time(each, each.edits, "list")]:
            for each in reading.listed_games(message):
                if not any(game in each.data for game, _ in self.screens()):
                    await self.tap(message, each, insist=True)

    async def _come_back_to_the_phone(self):
        faults = self.scene.faults
        began, ended = faults.last_silence
        just_back = ended - began > _PHONE_AWAY_SECONDS and self.scene.sim.loop.time() < ended + 10
        if self._in_club and just_back and ended not in self._handled:
            self._handled.add(ended)
            if self.live_screens() and self.scene.is_playing_event(self.user.id):
                await asyncio.sleep(self.rng.choice([0, 30, 160]) * self.rng.random())

    async def _attend(self, game, message, seen):
        if not reading.asks(message, self.user):
            self._handled.add(seen)
            return
        if self.app and self.app.is_tempted():
            if await self.app.visit(game):
                self._handled.update((each, each.edits) for shown, each in self.screens() if shown == game)
            self._news.set()
            return
        if await self.dawdle(game, message):
            return
        if self.temper == HASTY and self.is_first_time(game, turn_shown(message), "haste") and self.rng.random() < 0.5:
            await self._tap_on_a_lagging_screen(message)
            self._news.set()
            return
        if not reading.is_jungo(message):
            answered = await self.tap(message, message.button(self.card_for(message)))
        elif not reading.is_board(message):
            answered = await self.tap(message, reading.next_step(message, self.whim))
        else:
            answered = await self._turn_on_board(message)
        is_refused = answered and self.scene.is_refusal(answered)
        if is_refused and (reading.says(answered.text, "refusal-double-tap") or self.is_first_time(seen, "again")):
            self._news.set()
        elif answered:
            self._handled.add(seen)

    async def _tap_on_a_lagging_screen(self, message):
        """Their phone goes on showing the screen as it is now, for several taps."""
        self.scene.count("races", "taps on a lagging screen")
        held, part = copy(message), button(message, "jungo-part-of-run")
        if part is None or not any(each.style for each in hand_on(held)):
            moves = [each for each in held.buttons if meaning_of(held, each)]
            for pressed in self.rng.sample(moves, min(3, len(moves))):
                await self.tap(message, pressed, meant=meaning_of(held, pressed))
                await asyncio.sleep(self.rng.uniform(0.3, 2))
            return
        hand = hand_on(held)
        first = self.rng.choice([at for at, each in enumerate(hand) if each.style])
        last = min(first + self.rng.randrange(2), len(hand) - 1)
        meant = Meaning(turn_shown(held), rf"play {first} {last - first + 1} \d")
        for pressed in (part, *(hand[at] for at in sorted({first, last}))):
            if not (answer := await self.tap(message, pressed, meant=meant)) or self.scene.is_refusal(answer):
                return
            await asyncio.sleep(1.2)
        await self.tap(message, button(message, "jungo-play"), meant=meant)

    async def dawdle(self, game, message):
        """Says whether they leave the move for now."""
        if self.temper == PROMPT or not self.is_first_time(game, *message.text.split("\n")[:2]):
            return False
        chance = self.rng.random()
        if self.temper == LEAVING and chance < 0.04:
            if menu := await self.open_menu(message):
                await self.tap(menu, button(menu, "button-leave"))
                await asyncio.sleep(self.rng.uniform(1, 4))
                await self.tap(menu, button(menu, "button-leave-yes"))
        elif self.temper == ABSENT and chance < 0.15:
            await asyncio.sleep(self.turn_seconds * self.rng.uniform(1, 12))
        elif self.temper == SLOW and chance < 0.5:
            await asyncio.sleep(self.turn_seconds * self.rng.uniform(0.1, 1.1))
        else:
            return False
        self._news.set()
        return True

    def card_for(self, message):
        return self.rng.choice(reading.cards_left(message, self.user))

    async def _turn_on_board(self, board):
        keys = {name: button(board, f"jungo-{name}") for name in ("peek", "draw", "take", "discard")}
        values, lying = {int(each.text): each for each in reading.bids(board)}, reading.to_beat(board)
        answer = await self.tap(board, keys["peek"])
        if answer is None or not answer.alert:
            return answer
        if not reading.is_half_made(answer.text):
            stronger = [run for run in reading.runs_in(answer.text) if run > lying]
            best = max(stronger, key=lambda run: (run[0], -run[1]), default=None)
            answer = await self.tap(board, values[best[1]] if best else keys["draw"])
            if answer and (reading.says(answer.text, "refusal-too-weak")):
                answer = await self.tap(board, keys["draw"])
            if answer and reading.says(answer.text, "refusal-must-play"):
                answer = await self.tap(
                    board, values[reading.runs_in((await self.tap(board, keys["peek"], True)).text)[0][1]]
                )
            # A double tap can leave a step to finish, and only an alert or a refusal says so.
            if answer is None or not (answer.alert or self.scene.is_refusal(answer)):
                return answer
        answer = await self.tap(board, keys["discard" if self.whim.random() < 0.8 else "take"])
        return await self.tap(board, keys["take"]) if answer and self.scene.is_refusal(answer) else answer
