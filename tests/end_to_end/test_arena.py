"""A whole arena on real processes."""

import asyncio

import pytest

from engine.tables.storing import OPEN_TABLES
from tests.support.arenas import start_arena
from tests.support.stack import Stack
from tests.support.tournaments import change_event, message_with, play_event, stored_event, table_of

pytestmark = pytest.mark.long


async def test_an_arena_is_played_to_its_podium_though_bot_and_workers_are_killed(tmp_path):
    async with Stack(tmp_path, geier_turn_seconds=120) as stack:
        group, *people = stack.party("Ann", "Борис", "Cat")
        arena_id = await start_arena(stack, group, people, "geier 10m")

        def in_mid_game(_):
            return (table := table_of(stack, people[0], arena_id)) and table.position.turn >= 5

        before = await play_event(stack, people, arena_id, until=in_mid_game)
        stack.kill("bot"), stack.kill("worker")
        await asyncio.sleep(3)
        stack.start("worker")
        await stack.start_bot()
        await stack.eventually(lambda: stored_event(stack, arena_id).ends_at > before.ends_at + 3, 60)
        await play_event(stack, people, arena_id, until=lambda arena: len(arena.matches) == 2)

        # In place of waiting for its time to run out. Computers finish the second game.
        change_event(stack.store, arena_id, lambda arena: setattr(arena, "ends_at", stack.store.clock.now()))
        assert (await message_with(stack, group, "tfile", timeout=90)).photo.content.startswith(b"\x89PNG")
        arena = stored_event(stack, arena_id)
        assert (arena.ending, arena.cut_short, arena.matches[0].table_id) == ("played", False, *before.open_table_ids())
        assert [(row.played, row.forfeits) for row in arena.standings()] == [(2, 0)] * 3
        assert sum(row.points for row in arena.standings()) == 2 * 18
        assert stack.store.redis.scard(OPEN_TABLES) == 0
        assert "Traceback" not in stack.logs()
