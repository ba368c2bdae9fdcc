"""Simulated people. They know only what their chats show, and the answers to their taps."""

import asyncio
from contextlib import suppress

from tests.simulation import reading
from tests.simulation.reading import button

PROMPT, SLOW, ABSENT, LEAVING = TEMPERS = ("prompt", "slow", "absent", "leaving")
_PATIENCE_SECONDS = 4  # then a tap that has no answer is made again
_PHONE_AWAY_SECONDS = 130  # after an outage this long, a tournament's players have to be called back
_RACE_CHANCE = 0.04


class Person:
    def __init__(self, scene, name, temper, *, dm, turn_seconds, in_club=False):
        self.scene, self.tg, self.rng = scene, scene.tg, scene.sim.rng(name)
        self.user = self.tg.user(name, self.rng.choice(["en", "ru"]))
        self.temper, self.groups = temper, []
        self._turn_seconds, self._in_club = turn_seconds, in_club
        self._news, self._handled = asyncio.Event(), set()
        self.tg.readers[self.user.id].append(lambda _: self._news.set())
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

    def is_asked(self, game):
        return any(each == game and reading.asks(message, self.user) for each, message in self.screens())

    async def live(self):
        while True:
            await self._news.wait()
            await asyncio.sleep(self.rng.uniform(0.3, 2.5))
            self._news.clear()
            await self._come_back_to_the_phone()
            await self._open_listed_games()
            for game, message in self.screens():
                if (seen := (message, message.edits)) not in self._handled:
                    await self._attend(game, message, seen)

    async def tap(self, message, pressed, insist=False):
        """The answer's text. None if there was none, or the button is gone."""
        while pressed and pressed.data and not message.deleted:
            if self.tg.chats[message.chat_id].status(self.tg.bot) == "kicked":
                return None
            if self.scene.stormy and self.rng.random() < _RACE_CHANCE:
                self.scene.count("races", "double tap")
                self.tg.press(self.user, message, pressed.data)
            with suppress(TimeoutError):
                answer = self.tg.press(self.user, message, pressed.data)
                return await asyncio.wait_for(asyncio.shield(answer), _PATIENCE_SECONDS)
            # This stands for tapping on and on, as no tap could be answered meanwhile.
            await self.scene.faults.bot_answers.wait()
            if not insist:
                self._news.set()
                return None
        return None

    async def open_menu(self, message):
        """What lies behind ⋯, if it comes soon."""
        last, answer = self.dm.last_message_id, await self.tap(message, message.button("⋯"))
        if answer and answer.url and self.dm.status(self.tg.bot) != "kicked":
            self.tg.follow(self.user, answer.url)
        await asyncio.sleep(2)
        menu = reading.lowest_with(self.dm, "button-table-rules")
        return menu if menu and menu.id > last else None

    async def _open_listed_games(self):
        """With several games, /hand answers with a list."""
        for message in [each for each in reading.recent(self.dm) if each not in self._handled]:
            self._handled.add(message)
            for each in message.buttons if reading.lists_games(message) else ():
                if not any(game in (each.data or "") for game, _ in self.screens()):
                    await self.tap(message, each, insist=True)

    async def _come_back_to_the_phone(self):
        faults = self.scene.faults
        began, ended = faults.last_silence
        just_back = ended - began > _PHONE_AWAY_SECONDS and self.scene.sim.loop.time() < ended + 10
        if self._in_club and just_back and ended not in self._handled:
            self._handled.add(ended)
            playing = any(not reading.is_over(message) for _, message in self.screens())
            if playing and self.scene.is_playing_event(self.user.id):
                await asyncio.sleep(self.rng.choice([0, 30, 160]) * self.rng.random())

    async def _attend(self, game, message, seen):
        if not reading.asks(message, self.user):
            self._handled.add(seen)
            return
        if self.temper != PROMPT and (turn := (game, *message.text.split("\n")[:2])) not in self._handled:
            self._handled.add(turn)
            if await self._dawdle(message):
                self._news.set()
                return
        if not reading.is_jungo(message):
            answered = await self.tap(message, self._bid(message))
        elif not reading.is_board(message):
            answered = await self.tap(message, reading.next_step(message, self.rng))
        else:
            answered = await self._turn_on_board(message)
        if answered:
            self._handled.add(seen)

    async def _dawdle(self, message):
        """Says whether the screen has to be looked at again."""
        chance = self.rng.random()
        if self.temper == LEAVING and chance < 0.04:
            if menu := await self.open_menu(message):
                await self.tap(menu, button(menu, "button-leave"))
                await asyncio.sleep(self.rng.uniform(1, 4))
                await self.tap(menu, button(menu, "button-leave-yes"))
        elif self.temper == ABSENT and chance < 0.15:
            await asyncio.sleep(self._turn_seconds * self.rng.uniform(1, 12))
        elif self.temper == SLOW and chance < 0.5:
            await asyncio.sleep(self._turn_seconds * self.rng.uniform(0.1, 1.1))
        else:
            return False
        return True

    def _bid(self, message):
        return message.button(self.rng.choice(reading.cards_left(message, self.user)))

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
        answer = await self.tap(board, keys["discard" if self.rng.random() < 0.8 else "take"])
        return await self.tap(board, keys["take"]) if answer and self.scene.is_refusal(answer) else answer
