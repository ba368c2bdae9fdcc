"""A whole tournament on real RQ workers."""

import os
import signal
from contextlib import suppress
from itertools import combinations

import pytest

from engine.tables.storing import OPEN_TABLES
from tests.bot.cli.running import descendants
from tests.support.stack import Stack
from tests.support.tournaments import (
    message_with,
    play_event,
    start_event,
    stored_event,
    table_of,
)

pytestmark = pytest.mark.long


def kill_the_workers(stack):
    workers = descendants(stack.processes["worker"].pid)
    assert sum("bot worker" in command for command in workers.values()) == 2
    for pid in workers:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    stack.kill("worker")


async def test_a_tournament_is_played_to_its_podium_though_its_workers_are_killed(tmp_path):
    async with Stack(tmp_path, geier_turn_seconds=120) as stack:
        group, *people = stack.party("Ann", "Борис")
        event_id = await start_event(stack, group, people, computers=2)

        def in_mid_round(event):
            tables = [table_of(stack, person, event_id) for person in people]
            return len(event.rounds) == 2 and any(table and table.position.turn >= 5 for table in tables)

        await play_event(stack, people, event_id, until=in_mid_round)
        kill_the_workers(stack)
        assert stored_event(stack, event_id).phase == "playing"
        stack.start("worker")
        event = await play_event(stack, people, event_id)

        matches = event.matches
        assert sorted(tuple(sorted(match.players)) for match in matches) == list(combinations(range(4), 2))
        assert (event.ending, any(match.forfeits or match.void for match in matches)) == ("played", False)
        assert (await message_with(stack, group, "tfile")).photo.content.startswith(b"\x89PNG")
        assert stack.store.redis.scard(OPEN_TABLES) == 0
        assert "Traceback" not in stack.logs()
