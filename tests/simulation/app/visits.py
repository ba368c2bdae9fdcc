"""How the people of an episode use the app: they come, play for a while, and go in any way that a page can."""

import asyncio
from contextlib import suppress

from bot.app import wire
from bot.app.session import operation_of
from engine.tables.model import SLOW_SECONDS
from tests.chaos.ledger import Tap
from tests.simulation import reading
from tests.simulation.app.page import Page
from tests.simulation.app.playing import buttons_of, next_moves, offered

_PATIENCE_SECONDS = 4  # for a frame or an answer. Then they go back to the chat
_CATCHING_UP_SECONDS = 45
_WAYS_OUT = ("closed", "hidden", "frozen")
_ASIDES = ("rules", "export", "stop-no", "stop-yes", "next")


class RecordedPage(Page):
    """Its moves and taps go into the same books as those in the chat."""

    def __init__(self, scene, user, table_id):
        super().__init__(scene.sim, user, table_id)
        self._scene = scene

    async def ask(self, timeout=_PATIENCE_SECONDS, **message):
        name, now, taps = next(self._ids), self.sim.loop.time, []
        for step, move in enumerate(message.get("moves", ())):
            taps.append(Tap(self.person.id, f"move:{message['table']}:{message['stamp'] + step}:{move}", now()))
            self.sim.tg.ledger.taps[f"app:{self.person.id}:{name}:{step}"] = taps[-1]
        operation = operation_of(wire.MESSAGE.validate_python(message | {"id": name}))
        self._scene.history.note_in_app(self.person.id, operation, taps[0].data if taps else message["data"])
        answer = await super().ask(timeout, id=name, **message)
        for tap in taps:
            tap.answered, tap.answers = now(), {"made" if answer["ok"] else answer["text"]}
        return answer


class Visitor:
    """A person's use of the app. While they are in it, they notice only what makes a sound in their chats."""

    def __init__(self, person):
        self._person, self._scene, self._sim = person, person.scene, person.scene.sim
        self._rng = self._sim.rng(f"{person.user.name} in the app")
        self._liking = self._rng.choice([0, 0.3, 1, 1])
        self._is_slow = person.turn_seconds >= SLOW_SECONDS
        self.page = self._window = None
        self._is_content = True

    def is_asked(self, game):
        page = self.page
        return bool(page and page.is_watched and page.table_id == game and page.is_asked)

    def is_tempted(self):
        """Whether they open the app for this turn. After it has let them down, they use the chat once."""
        was_content, self._is_content = self._is_content, True
        return was_content and self._rng.random() < self._liking * (0.1 if self._is_slow else 1)

    async def visit(self, game):
        """Says whether they are done for now, and so may not look at the chat until it calls them."""
        self._come(game)
        self._is_content = False
        with suppress(TimeoutError):
            self._is_content = await self._stay(game)
        self._go(self._rng.choice(_WAYS_OUT) if self._is_content and not self._is_slow else "closed")
        return self._is_content

    async def check_window(self):
        """A page that was left open through everything must show what a new one shows."""
        if self.page:
            self.page.close()
        if self._window and not self._window.is_ended:
            await (fresh := Page(self._sim, self._person.user, self._window.table_id)).until(lambda: fresh.frame)
            if fresh.frame != self._window.frame:
                self._scene.report(f"page: {self._person.user.name} was left with {self._window.frame}")
            fresh.close()
            self._window.close()

    def _come(self, game):
        self._scene.count("pages", "opened")
        if self.page and not self.page.is_ended and self._rng.random() < 0.5:
            self.page.table_id, self.page.frame = game, None
            self.page.show()
        else:
            self._reload(game)
        if not self._is_slow and (self._window is None or self._window.is_ended):
            self._window = Page(self._sim, self._person.user)

    def _reload(self, game):
        if self.page:
            self.page.close()
        self.page = RecordedPage(self._scene, self._person.user, game)

    def _go(self, way):
        self._scene.count("pages", way)
        {"closed": self.page.close, "hidden": self.page.hide, "frozen": self.page.freeze}[way]()

    async def _stay(self, game):
        """Returns False if they need the chat at once."""
        now, heard = self._sim.loop.time, len(self._sim.tg.sent)
        leave_at, stamp = now() + self._rng.expovariate(1 / (20 if self._is_slow else 90)), None
        while now() < leave_at:
            frame = await self.page.until(lambda: self.page.frame, _PATIENCE_SECONDS)
            await asyncio.sleep(self._rng.uniform(0.3, 2.5))
            self._check_is_current(game)
            if frame["type"] != "table" or self.page.table_id != game or not self.page.is_watched:
                return False
            if not self.page.is_asked and any(map(self._is_a_call, self._sim.tg.sent[heard:])):
                return False
            heard, chance = len(self._sim.tg.sent), self._rng.random()
            if chance < 0.02:
                self._scene.count("pages", "reloaded")
                self._reload(game)
            elif chance < 0.04:
                self._scene.count("pages", "socket lost")
                self.page.socket.close()
                await asyncio.sleep(1)
            elif chance < 0.07 and (asides := [each for each in _ASIDES if each in offered(self.page)]):
                await self.page.tap(offered(self.page)[self._rng.choice(asides)])
            elif self.page.phase == "ended":
                break
            elif self.page.is_asked:
                is_new, stamp = stamp != self.page.frame["stamp"], self.page.frame["stamp"]
                if not (is_new and await self._dawdle()):
                    await self.page.move(*next_moves(self.page.own, self._rng))
        # Whoever puts the phone away on their own turn knows that it waits.
        return not self.page.is_asked

    async def _dawdle(self):
        chance, temper, page = self._rng.random(), self._person.temper, self.page
        if temper == "leaving" and chance < 0.04:
            if question := (await page.tap(offered(page)["leave"]))["sheet"]:
                await page.tap(buttons_of(question)[0]["data"])
        elif not self._is_slow and chance < {"slow": 0.5, "absent": 0.15}.get(temper, 0):
            await asyncio.sleep(self._person.turn_seconds * self._rng.uniform(0.1, 1.1 if temper == "slow" else 5))
        else:
            return False
        return True

    def _is_a_call(self, message):
        return message.chat_id == self._person.user.id or reading.asks(message, self._person.user)

    def _check_is_current(self, game):
        history, frame = self._scene.history, self.page.frame
        then = self._sim.loop.time() - _CATCHING_UP_SECONDS
        if not (frame and frame.get("id") == game and self.page.is_watched and (table := history.table_at(game, then))):
            return
        is_behind = (table.ending and frame["phase"] != "ended") or table.prompt.key > frame["stamp"]
        if is_behind and not (
            history.was_down(then, self._sim.loop.time()) or history.was_troubled(["app"], then, then + 45)
        ):
            self._scene.report(f"page: {self._person.user.name} was shown {game} as it was long ago")
