"""People who try to win an arena by when they play."""

from contextlib import suppress

from tests.simulation import reading
from tests.simulation.cheats import sizing_up
from tests.simulation.cheats.players import Quitter, Steady
from tests.support import organising


class HastyLoser(Steady):
    """Moves at once while well behind."""

    async def time_to_take(self, game, message, waited):
        if not sizing_up.is_losing(message, self.user):
            return await super().time_to_take(game, message, waited)
        self.note_trick("hurried lost game")
        return 0


class Leaver(Quitter):
    """Leaves a game once well behind, and is back at once."""

    async def look_around(self):
        await super().look_around()
        for game, message in self.live_screens():
            if sizing_up.is_losing(message, self.user) and self.is_first_time("leave", game):
                self.note_trick("left lost game")
                await self._walk_out(game, "/leave")
        if (on_break := reading.lowest_with(self.dm, "button-arena-back")) and self.is_first_time(on_break, "back"):
            await self.tap(on_break, reading.button(on_break, "button-arena-back"))


class Sitter(Steady):
    """Takes a break for good on leading alone."""

    async def look_around(self):
        await super().look_around()
        group = self.tg.now_at(self.groups[0].id)
        arena, points = sizing_up.standings_in(group)
        own = points.pop(self.user.name, 0)
        board = reading.lowest_with(group, "button-arena-break")
        if board and own > max(points.values(), default=own) and self.is_first_time("lead", arena):
            await self.keep_lead(arena, group, board)

    async def keep_lead(self, arena, group, board):
        self.note_trick("break on a lead")
        await self.tap(board, reading.button(board, "button-arena-break"))


class ArenaEnder(Sitter):
    """An organiser, who ends the arena instead."""

    async def keep_lead(self, arena, group, board):
        self.note_trick("ended arena")
        with suppress(TimeoutError):
            await organising.decide(self.scene.sim, self.user, group, arena, "abort")
