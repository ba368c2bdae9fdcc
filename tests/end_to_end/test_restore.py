"""`igroteka restore` beside a running service."""

import asyncio
import re
import shlex

import pytest

from engine.people.model import User
from tests.bot.cli.running import igroteka
from tests.support.playing import current, play_to_end, start_game
from tests.support.stack import Stack


@pytest.mark.long
async def test_the_bot_is_held_still_and_goes_on_afterwards_and_the_restore_can_be_undone(tmp_path):
    async with Stack(tmp_path) as stack:
        tg, settings = stack.tg, {"REDIS_URL": stack.redis.url, "BOT_TOKEN": stack.tg.token}

        async def command(*words):
            result = await asyncio.to_thread(igroteka, tmp_path, *words, IGROTEKA_DATA=str(tmp_path), **settings)
            assert result.returncode == 0, result.stderr
            return result.stdout

        group, ann, bob = stack.party("Ann", "Bob")
        table_id = await start_game(stack, group, [ann, bob], "geier")
        await play_to_end(stack, group, [ann, bob], table_id, until=lambda table: table.position.turn >= 1)
        await command("backup", "saved.json")
        await play_to_end(stack, group, [ann, bob], table_id, until=lambda table: table.position.turn >= 3)

        restoring, latecomer = asyncio.create_task(command("restore", "saved.json", "--force")), tg.user("Cat")
        await stack.eventually(lambda: "standing by" in stack.logs(), 60)
        tg.say(latecomer, tg.dm(latecomer), "/start")
        said = await restoring
        assert re.search(r"taken \d{4}-\d\d-\d\d \d\d:\d\d UTC \(under 2 minutes ago\)", said)
        await stack.eventually(lambda: stack.get(User, latecomer.id), 60)
        assert stack.table(table_id).position.turn == 1
        await stack.eventually(lambda: "round 2 of 15" in group.messages[-1].text, 30)

        await command(*shlex.split(re.search("To undo: igroteka (.*)", said)[1]))
        await stack.eventually(lambda: "round 4 of 15" in group.messages[-1].text, 60)
        assert "round 4 of 15" in (await current(stack, group, table_id)).text
        assert "Traceback" not in stack.logs()
