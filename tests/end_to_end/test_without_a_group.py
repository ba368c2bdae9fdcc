"""Games by link and inline, through a kill -9 of the bot and the workers."""

import asyncio

import pytest

from engine.games import GAMES
from tests.support.playing import play_to_end, screen_of, start_by_link, start_inline


@pytest.mark.long
async def test_games_by_link_and_inline_go_on_after_a_kill(stack, tg):
    async def start(game, inline):
        people = [tg.user("Ann"), tg.user("Bob")]
        if not inline:
            return tg.dm(people[0]), people, await start_by_link(stack, people, game), people
        chat = tg.friends_chat("Ann and Bob", people)
        return chat, people, (await start_inline(stack, chat, people, game))[0], ()

    games = await asyncio.gather(*(start(game, inline) for game in GAMES for inline in (False, True)))
    await asyncio.gather(*(play_to_end(stack, *each, until=lambda table: table.position.turn > 3) for each in games))
    stack.kill("bot")
    stack.kill("worker")
    stack.start("worker")
    await stack.start_bot()
    ended = await asyncio.gather(*(play_to_end(stack, *each) for each in games))
    assert [(table.ending, table.stand_in_moves) for table in ended] == [("played", [])] * 4
    assert all("rating" in screen_of(chat, table_id).text for chat, _, table_id, _ in games)
