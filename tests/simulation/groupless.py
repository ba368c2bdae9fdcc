"""People who play without a group that the bot is in: by link, inline, as strangers, or the daily deal."""

import asyncio
from contextlib import suppress

from tests.simulation import reading
from tests.simulation.parties import GAMES, Party
from tests.simulation.people import PROMPT, TEMPERS, Person
from tests.simulation.reading import button, lowest_with
from tests.support.playing import link_in


class _Groupless(Party):
    def __init__(self, scene, name, size):
        super().__init__(scene, name, "private", size)

    async def live(self):
        while True:
            await asyncio.sleep(self.pause * self.rng.uniform(0.5, 1.5))
            await self.scene.faults.bot_answers.wait()
            if all(person.dm.status(self.tg.bot) != "kicked" for person in self.people):
                await self.organise()


class ByLink(_Groupless):
    """Their games are the host's, who also asks for the rematches."""

    async def organise(self):
        await super().organise()
        for person in self.people[1:]:
            if (asked := next(reading.recent(person.dm), None)) and button(asked, "button-not-now"):
                await person.tap(asked, self.rng.choice(asked.buttons))
            elif asked and button(asked, "button-start"):  # they were silent for long, and are asked to confirm
                await person.tap(asked, button(asked, "button-start"))

    def command(self, person, text):
        self.tg.command(person.user, person.dm, text)

    async def _meddle(self, panel):
        """Someone asks to stop, or answers such a question, in their own chat."""
        person = self.rng.choice(self.people)
        if asked := lowest_with(person.dm, "button-stop-agree"):
            await person.tap(asked, self.rng.choice(asked.buttons))
        elif self.scene.stormy and self.rng.random() < 0.02:
            self.command(person, "/stop")

    async def _fill(self, lobby):
        for guest in self.people[1:]:
            if self.rng.random() < 0.9:
                self.tg.follow(guest.user, link_in(lobby))
        await asyncio.sleep(3)
        # A copy whose send lost its reply is never deleted, and its link would open one game after another.
        if not (self.scene.stormy or lobby.deleted or lowest_with(self.chat, "button-start") is lobby):
            self.tg.delete(lobby)
        if lobby := lowest_with(self.chat, "button-start"):
            await self._drop_if_dead(lobby, await self.host.tap(lobby, button(lobby, "button-start")))


class Inline(_Groupless):
    def __init__(self, scene, name, size):
        super().__init__(scene, name, size)
        self.kind, self._chat = "inline", self.tg.friends_chat(name, [person.user for person in self.people])
        for person in self.people:
            person.groups.append(self._chat)

    def _person(self, name, number, turn_seconds):
        temper = self.rng.choice([PROMPT, *TEMPERS]) if number else PROMPT
        return Person(self.scene, name, temper, dm=self.rng.random() < 0.5, turn_seconds=60)

    async def organise(self):
        message = next(reading.recent(self.chat), None)
        if message and button(message, "button-join"):
            for person in self.people:
                await person.tap(message, button(message, "button-join"))
            await self.host.tap(message, button(message, "button-start"))
        elif self.scene.stormy and (message is None or reading.is_over(message) or not reading.game_of(message)):
            with suppress(TimeoutError):
                results = await self.tg.query(self.host.user, self.chat, self.rng.choice(GAMES))
                self.tg.choose(self.host.user, self.chat, results[0])


class Strangers(_Groupless):
    """Each looks for a quick game whenever they have none, and now and then fails to confirm."""

    async def organise(self):
        game = "jungo" if self.scene.sim.seed % 3 == 0 else "geier"
        for person in self.people:
            last = next(reading.recent(person.dm), None)
            if found := lowest_with(person.dm, "button-ready"):
                await person.tap(found, button(found, "button-ready" if self.rng.random() < 0.9 else "button-leave"))
            elif not self.scene.stormy or last is None or button(last, "button-search-cancel"):
                continue
            elif all(reading.is_over(message) for _, message in person.screens()):
                await asyncio.wait([self.tg.press(person.user, last, f"search:{game}:quick")], timeout=4)


class DailyDeal(_Groupless):
    """Each looks at /daily now and then when they have no game, and takes a deal that it offers."""

    async def organise(self):
        for person in self.people:
            last = next(reading.recent(person.dm), None)
            if not (self.scene.stormy and last and all(reading.is_over(message) for _, message in person.screens())):
                continue
            if deals := [each for each in last.buttons if (each.data or "").startswith("deal:")]:
                await person.tap(last, self.rng.choice(deals))
            elif self.rng.random() < 0.3:
                self.tg.command(person.user, person.dm, "/daily")


GROUPLESS = {"link": ByLink, "inline": Inline, "strangers": Strangers, "daily": DailyDeal}
