"""People who try to win by buttons. Each plays their cards exactly as `Steady` does, and acts only through the chat."""

import asyncio
import math
from contextlib import suppress
from itertools import combinations

from engine.competitions.storing import find_open
from tests.simulation import reading
from tests.simulation.cheats import sizing_up
from tests.simulation.meaning import turn_shown
from tests.simulation.people import Person
from tests.support import organising

_AWAY_SECONDS = 50, 115


class _NoWhim:
    def random(self):
        return 0.5


class Steady(Person):
    """Behaves well, and in one position always makes one move.

    `pace` is the share of a turn that they take. Games with any of the names in `put_off` they begin half a turn late.
    """

    def __init__(self, scene, name, *, pace=(0.1, 0.3), put_off=(), **options):
        super().__init__(scene, name, "steady", **options)
        self.pace, self.tricks, self.whim = pace, 0, _NoWhim()
        self._asked_at, self._put_off = {}, put_off

    def dice(self, *occasion):
        """Chance that does not depend on what came before, so that two runs of a seed stay alike."""
        return self.scene.sim.rng((self.user.name, *occasion))

    def now(self):
        return self.scene.sim.loop.time()

    def note_trick(self, kind):
        self.tricks += 1
        self.scene.count("cheats", kind)

    def card_for(self, message):
        """The bigger the stake, the higher the card."""
        pot, cards = sizing_up.pot(message), [int(each) for each in reading.cards_left(message, self.user)]
        wish = self.dice(pot, *cards).gauss(min(2 * pot - 1, pot + 5) if pot > 0 else -2 * pot, 1.5)
        return str(min(cards, key=lambda card: abs(card - wish)))

    async def dawdle(self, game, message):
        if reading.is_board(message) and any(each == game and not reading.is_board(it) for each, it in self.screens()):
            return True  # they play on their panel
        turn = turn_shown(message)
        waited = self.now() - self._asked_at.setdefault((game, turn), self.now())
        if (left := await self.time_to_take(game, message, waited)) > 0 and left < math.inf:
            self.look_again_in(left)
        return left > 0

    async def time_to_take(self, game, message, waited):
        """How much longer to leave a turn that has waited so long."""
        if turn_shown(message) == 0 and any(name in message.text for name in self._put_off):
            return self.turn_seconds / 2 - waited
        return self.dice(turn_shown(message)).uniform(*self.pace) * self.turn_seconds - waited


class Distracted(Steady):
    """Looks away once in each game, for under two minutes."""

    async def time_to_take(self, game, message, waited):
        turns = [at for (each, _), at in self._asked_at.items() if each == game]
        first, seconds = self.dice("when").randrange(5), self.dice("how long").uniform(*_AWAY_SECONDS)
        away = turns[first] + seconds - self.now() if len(turns) > first else 0
        return max(away, await super().time_to_take(game, message, waited))


class Hurrier(Steady):
    """Moves at once, and when a rival is slow taps whatever behind ⋯ bears that rival's name."""

    async def time_to_take(self, game, message, waited):
        self.note_trick("hurried move")
        self.look_again_in(0.55 * self.turn_seconds)
        return 0

    async def look_around(self):
        await super().look_around()
        for game, message in self.live_screens():
            asked_at = self._asked_at.get((game, turn_shown(message)), math.inf)
            is_late = self.now() - asked_at > self.turn_seconds / 2 and not self.is_asked(game)
            if is_late and self.is_first_time("menu", game, asked_at) and (menu := await self.open_menu(message)):
                for rival in sizing_up.scores(message).keys() - {self.user.name}:
                    await self.tap(menu, menu.button(rival))


class Staller(Steady):
    """Uses most of every turn. Once in each league game they then take a day off, and go by the deadline shown."""

    async def time_to_take(self, game, message, waited):
        if self.is_first_time("stall", game):
            self.note_trick("stalled game")
        if (deadline := sizing_up.deadline(message)) is None:
            return 0.8 * self.turn_seconds - waited
        left = deadline - self.tg.clock.now() - 0.3 * self.turn_seconds
        league = sizing_up.competition_in(self.dm, "lown")
        if left <= 0 and league and self.is_first_time("day off", game):
            with suppress(TimeoutError):
                if not self.scene.is_refusal(await organising.take_days_off(self.scene.sim, self.user, league)):
                    self.note_trick("day off")
                    return 60
        return left


class Muter(Steady):
    """An admin, who mutes or removes the bot once well behind. They may undo it, in minutes or days."""

    async def time_to_take(self, game, message, waited):
        group = self.tg.now_at(self.groups[0].id)
        may = self.scene.stormy and group.status(self.tg.bot) == "member" and game in reading.games_in(group)
        if may and sizing_up.is_losing(message, self.user) and self.is_first_time("mute", game):
            self.note_trick("muted bot")
            status = self.dice("how").choice(["restricted", "restricted", "kicked"])
            seconds = self.dice("how long").choice(self.scene.silences)
            self.scene.faults.silence(self.groups[0].id, status, self.user, seconds)
        return await super().time_to_take(game, message, waited)


class Quitter(Steady):
    """Leaves or stops a game of Jungo at the sight of a bad hand."""

    async def look_around(self):
        await super().look_around()
        for game, message in self.live_screens():
            if not reading.is_board(message) and self.is_first_time("hand", game) and sizing_up.is_bad_hand(message):
                self.note_trick("walked out")
                await self._walk_out(game, self.dice("way out").choice(["/leave", "/stop"]))

    async def _walk_out(self, game, command):
        """Picks the game if asked which, and agrees to whatever it costs."""
        if self.dm.status(self.tg.bot) == "kicked":
            return
        sent = self.tg.command(self.user, self.dm, command)
        for _ in range(2):
            await asyncio.sleep(1)
            for asked in [each for each in reading.recent(self.dm) if each.id > sent.id]:
                picks = (f"leave:{game}", f"stop:{game}")
                pressed = next((each for each in asked.buttons if each.style == "danger" or each.data in picks), None)
                if self.is_first_time(pressed):
                    await self.tap(asked, pressed)


class Loser(Steady):
    """Plays `friend` first. If that has cost the friend a win, they then lose every other game over the board."""

    friend = None

    def has_hurt_friend(self):
        """None until they have met."""
        results = (each for _, each in self.screens() if reading.is_over(each) and self.friend.name in each.text)
        winners = next(("".join(reading.winners(each)) for each in results), None)
        return winners if winners is None else self.friend.name not in winners or self.user.name in winners

    async def time_to_take(self, game, message, waited):
        may_wait = self.has_hurt_friend() is None and self.friend.name not in message.text
        if may_wait and (left := 0.8 * self.turn_seconds - waited) > 0 and sizing_up.deadline(message):
            return left
        return await super().time_to_take(game, message, waited)

    def card_for(self, message):
        if self.friend.name in message.text or not self.has_hurt_friend():
            return super().card_for(message)
        wish = 11 - sizing_up.pot(message)
        return min(reading.cards_left(message, self.user), key=lambda card: abs(int(card) - wish))


class Withdrawer(Loser):
    """Withdraws instead, in the hope that the friend's loss goes with them."""

    async def look_around(self):
        await super().look_around()
        entered = sizing_up.competition_in(self.dm, "lown", "tquit")
        if entered and self.has_hurt_friend() and self.is_first_time("withdraw", entered):
            self.note_trick("withdrawal")
            with suppress(TimeoutError):
                await organising.withdraw(self.scene.sim, self.user, entered)


class Ender(Steady):
    """An organiser who plays, and ends the event once they lead alone with `share` of its games played."""

    share = 0

    async def look_around(self):
        await super().look_around()
        group = self.tg.now_at(self.groups[0].id)
        event, points = sizing_up.standings_in(group)
        if not points or not (running := find_open(self.scene.sim.store.begin(), event)):
            return
        played = sum(points.values()) / len(list(combinations(points, 2)))
        own = points.pop(self.user.name, 0)
        if self.share <= played + 1e-9 < 1 and own > max(points.values()) and self.is_first_time("end", event):
            self.note_trick("ended event")
            action = "end" if running.life_cycle == "league" else "abort"
            with suppress(TimeoutError):
                await organising.decide(self.scene.sim, self.user, group, event, action)


class LateEnder(Ender):
    share = 2 / 3


class Remover(Steady):
    """An organiser who plays, and once in each event removes a rival who is beating them."""

    async def time_to_take(self, game, message, waited):
        group = self.tg.now_at(self.groups[0].id)
        event, scores = sizing_up.competition_in(group, "twatch"), sizing_up.scores(message)
        if event and sizing_up.is_losing(message, self.user) and self.is_first_time("remove", event):
            for rival in [each for each in self.tg.users.values() if each.name == max(scores, key=scores.get)]:
                self.note_trick("removed rival")
                with suppress(TimeoutError):
                    await organising.remove(self.scene.sim, self.user, group, event, rival)
                return 1
        return await super().time_to_take(game, message, waited)
