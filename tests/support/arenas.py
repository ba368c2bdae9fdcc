"""Holding an arena as people do: by commands, and by the buttons that the chats show."""

from tests.support.playing import ANSWER_SECONDS
from tests.support.tournaments import enter, event_id_of, message_with, start_now, stored_event


async def open_arena(stack, group, admin, phrase="geier"):
    """Returns the announcement."""
    return await message_with(stack, group, "tjoin", after=stack.tg.command(admin, group, f"/arena {phrase}"))


async def start_arena(stack, group, people, phrase="geier"):
    """The first of `people` is an admin. Returns the arena's id once it is in play."""
    arena_id = event_id_of(announcement := await open_arena(stack, group, people[0], phrase))
    for person in people:
        await enter(stack, person, announcement)
    await start_now(stack, people[0], announcement)
    await stack.eventually(lambda: stored_event(stack, arena_id).phase == "playing", ANSWER_SECONDS)
    return arena_id
