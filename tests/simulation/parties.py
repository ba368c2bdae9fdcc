"""People who get together: friends who open one table after another, and clubs that hold tournaments or leagues."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from engine.people.model import Chat
from tests.simulation import reading
from tests.simulation.cheats import in_arenas, players
from tests.simulation.people import PROMPT, TEMPERS, Person
from tests.simulation.reading import button, lowest_with
from tests.support import organising

_DAY = 24 * 3600
GAMES = ("geier", "geier", "jungo")
_EVENT_TURN_SECONDS = 25
_REDRAW_SECONDS = 15
_MOST_LEAGUES = 4  # prompt people finish one in minutes, and an episode would have hundreds


class Party:
    """`kind` is a kind of group, or `private`. The first person is prompt, and the admin.

    Every other party has a cheat as its last person, who is an admin too.
    """

    cheats = (players.Hurrier, players.Staller, players.Muter, players.Quitter)

    def __init__(self, scene, name, kind, size, turn_seconds=None):
        self.scene, self.tg, self.rng = scene, scene.tg, scene.sim.rng(name)
        self.kind, self.pause = kind, (turn_seconds or 60) / 6
        cheats = [each for each in self.cheats if kind != "private" or each is not players.Muter]
        cheat = scene.cheat or scene.sim.rng(f"{name}'s cheat").choice([*cheats, *[None] * len(cheats)])
        names = [f"{name}{letter}" for letter in "abcdefgh"[:size]]
        has_cheat = size > 1 and cheat in cheats
        self.people = [self._person(each, n, turn_seconds) for n, each in enumerate(names[: size - has_cheat])]
        if has_cheat:
            self.people.append(cheat(scene, names[-1], dm=True, turn_seconds=self.people[0].turn_seconds))
            self.people[-1].friend = self.people[0].user
        self.host, users = self.people[0], [person.user for person in self.people]
        self._chat, self.topic = self.host.dm, None
        if kind != "private":
            self._chat = self.tg.group(name, users, kind=kind, admins=[users[0], *users[-1:] * has_cheat])
            self.topic = self.tg.open_topic(self._chat, "Games") if kind == "forum" else None
            for person in self.people:
                person.groups.append(self._chat)
        language, rules = self.rng.choice(["en", "ru"]), self.rng.choice(["basic", "box"])
        settings = {"language": language, "rules": {"jungo": rules}, "turn_seconds": turn_seconds, "time_zone": "UTC"}
        scene.sim.store.transact(lambda tx: tx.put(Chat(id=self._chat.id, **settings)))
        self.id = self._chat.id

    def _person(self, name, number, turn_seconds):
        temper = self.rng.choice([PROMPT, *TEMPERS]) if number else PROMPT
        dm = self.kind == "private" or self.rng.random() < 0.5
        return Person(self.scene, name, temper, dm=dm, turn_seconds=turn_seconds or 60)

    @property
    def chat(self):
        return self.tg.now_at(self._chat.id)

    async def live(self):
        while True:
            await asyncio.sleep(self.pause * self.rng.uniform(0.5, 1.5))
            await self.scene.faults.bot_answers.wait()
            if self.chat.status(self.tg.bot) == "member" and self.topic not in self.chat.closed_topics:
                await self.organise()

    def command(self, person, text):
        self.tg.command(person.user, self.chat, text, topic=self.topic)

    async def organise(self):
        games = list(reading.games_in(self.chat).values())
        if any(not reading.is_over(each) for each in games):
            await self._meddle(games[0])
        elif lobby := lowest_with(self.chat, "button-start"):
            await self._fill(lobby)
        elif self.scene.stormy and not self._is_playing_in_private():
            rematch = games and self.rng.random() < 0.4 and button(games[0], "button-rematch")
            if not (rematch and await self.host.tap(games[0], rematch)):
                self.command(self.host, f"/{self.rng.choice(GAMES)}")
        if games and reading.is_over(games[0]) and self.rng.random() < 0.5:
            await self.host.tap(games[0], button(games[0], "button-export"))

    def _is_playing_in_private(self):
        return any(reading.says(each.text or "", "off-board-game") for each in reading.recent(self.chat))

    async def _fill(self, lobby):
        taps = [(person, "button-join") for person in self.people if self.rng.random() < 0.9]
        taps += [(self.host, "button-add-computer")] * self.rng.choice([0, 0, 1, 2])
        for person, key in [*taps, (self.host, "button-start")]:
            answer = await person.tap(lobby, button(lobby, key))
            if answer and answer.url and person.dm.status(self.tg.bot) != "kicked" and self.rng.random() < 0.7:
                self.tg.follow(person.user, answer.url)
        await self._drop_if_dead(lobby, answer)

    async def _drop_if_dead(self, lobby, answer):
        """A copy whose send lost its reply is never updated, and its buttons are refused."""
        if answer and self.scene.is_refusal(answer) and not reading.says(answer.text, "refusal-too-few-players"):
            await asyncio.sleep(_REDRAW_SECONDS)
            if button(lobby, "button-start"):
                self.tg.delete(lobby)

    async def _meddle(self, board):
        """Tries to stop the game, or answers a question about that."""
        person, chance = self.rng.choice(self.people), self.rng.random()
        if not self.scene.stormy:
            return
        if chance < 0.01:
            self.command(person, "/stop")
        elif chance < 0.3:
            asked = next(reading.recent(self.chat))
            if asked.id > board.id and 0 < len(asked.buttons) < 4:
                await person.tap(asked, self.rng.choice(asked.buttons))


class Club(Party):
    """Its organiser taps any of their buttons at any moment, the more often the more `restless`."""

    cheats = (players.Hurrier, players.Staller, players.Withdrawer, players.Ender, players.LateEnder, players.Remover)

    def __init__(self, scene, name, size, games, restless, turn_seconds=None):
        super().__init__(scene, name, "supergroup", size, turn_seconds)
        self._games, self._restless = games, restless

    def _person(self, name, number, turn_seconds):
        temper = self.rng.choice([PROMPT, PROMPT, *TEMPERS]) if number else PROMPT
        dm = self.rng.random() < 0.8
        return Person(self.scene, name, temper, dm=dm, turn_seconds=turn_seconds or _EVENT_TURN_SECONDS, in_club=True)

    async def organise(self):
        events = self.scene.open_events(self.id)
        for halted in (each for each in events if each.is_halted):
            await self._decide(halted, self.rng.choice(["resume", "close"]))
        if not self.scene.stormy:
            await self._wind_up(events)
        elif not events:
            self._schedule()
        elif self.rng.random() < self._restless:
            await self._tap_anything()
        if announcement := lowest_with(self.chat, "button-event-start"):
            await self._enter(announcement)
        if (podium := next(reading.recent(self.chat), None)) and podium.photo:
            await self.host.tap(podium, podium.button("JSON"))

    def _schedule(self):
        soon = datetime.fromtimestamp(self.tg.clock.now() + self.rng.uniform(120, 1200), UTC)
        when = self.rng.choice(["now", "in 3m", "in 10m", f"every day {soon:%I:%M%p}"])
        self.command(self.host, f"/tournament {self.rng.choice(self._games)} {when}")

    async def _enter(self, announcement):
        check_in = button(announcement, "button-event-check-in")
        for person in self.people:
            listed = f"{'✅' if check_in else '•'} {person.user.name}" in announcement.text
            if not listed and self.rng.random() < (0.5 if person.temper == PROMPT else 0.2):
                answer = await person.tap(announcement, check_in or button(announcement, "button-join"))
                if answer and answer.url:
                    self.tg.follow(person.user, answer.url)

    async def _tap_anything(self):
        """Wanders a few screens deep."""
        self.command(self.host, "/tournaments")
        for _ in range(self.rng.randint(1, 6)):
            await asyncio.sleep(self.rng.uniform(1, 4))
            shown = [message for message in reading.recent(self.chat) if message.buttons][:3]
            if shown:
                message = self.rng.choice([shown[0], *shown])
                self.scene.count("organisers", "any button")
                await self.host.tap(message, self.rng.choice(message.buttons))

    async def _decide(self, event, action):
        with suppress(TimeoutError):
            await organising.decide(self.scene.sim, self.host.user, self.chat, event.id, action)

    async def _wind_up(self, events):
        """An event that is far off is cancelled, and so the run can end."""
        for event in events:
            if not event.has_started and event.starts_at > self.scene.sim.clock.now() + 1800:
                await self._decide(event, "cancel")


class ArenaClub(Club):
    """It holds arenas. Its people also join late, take breaks and come back."""

    cheats = (
        players.Hurrier,
        players.Staller,
        players.Remover,
        in_arenas.Leaver,
        in_arenas.Sitter,
        in_arenas.ArenaEnder,
    )

    async def organise(self):
        await super().organise()
        for person in self.people:
            board, chance = lowest_with(self.chat, "button-arena-break"), self.rng.random()
            if board and chance < 0.12:
                answer = await person.tap(
                    board, button(board, "button-join" if chance > 0.01 else "button-arena-break")
                )
                if answer and answer.url:
                    self.tg.follow(person.user, answer.url)

    def _schedule(self):
        soon = datetime.fromtimestamp(self.tg.clock.now() + self.rng.uniform(120, 600), UTC)
        when = self.rng.choice(["now", "in 3m", f"every day {soon:%I:%M%p}"])
        self.command(self.host, f"/arena {self.rng.choice(self._games)} {when} for {self.rng.choice([5, 12])} min")


class LeagueClub(Club):
    """It holds a few leagues, one after another, and starts each soon after everyone has had time to enter."""

    def __init__(self, scene, name, size, restless):
        super().__init__(scene, name, size, ["geier"], restless, turn_seconds=_DAY)
        self.pause /= 6

    def _schedule(self):
        if sum(each.life_cycle == "league" for each in self.scene.watch.events.values()) < _MOST_LEAGUES:
            self.command(self.host, "/league geier")

    async def _enter(self, announcement):
        await super()._enter(announcement)
        for league in self.scene.open_events(self.id):
            if not league.has_started and len(league.people) == len(self.people):
                await self._decide(league, "start")
