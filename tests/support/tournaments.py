"""Running a tournament as people do: by commands, and by the buttons that the chats show."""

import asyncio
import random
import re

from engine.competitions.model import PastEvent
from engine.competitions.storing import find_open, open_tables, save_competition
from engine.people.model import User
from engine.tables import gate
from engine.tables.model import Table
from engine.tables.storing import save_table
from tests.support.documents import competition_of
from tests.support.playing import ANSWER_SECONDS, press, refusal, take_turn, verbs


def event_id_of(message):
    return next(button.data.split(":")[1] for button in message.buttons if (button.data or "").startswith("t"))


def _find(tx, event_id):
    return find_open(tx, event_id) or tx.get(PastEvent, event_id)


def stored_event(stack, event_id):
    """Open or ended."""
    return _find(stack.store.begin(), event_id)


def change_event(store, event_id, change):
    """For what no button can do, such as moving its start into the past."""

    def decide(tx):
        event = _find(tx, event_id)
        change(event)
        save_competition(tx, event)

    store.transact(decide)


async def message_with(stack, chat, verb, after=None, timeout=ANSWER_SECONDS):
    """The newest message that has a button of this kind."""

    def newest():
        later = (m for m in reversed(chat.messages) if after is None or m.id > after.id)
        return next((m for m in later if verb in verbs(m)), None)

    return await stack.tg.until(newest, chat=chat, timeout=timeout)


async def reply_to(stack, person, chat, text, topic=None):
    """Sends a command, and returns the bot's next message."""
    command = stack.tg.command(person, chat, text, topic=topic)
    return await stack.tg.sees(chat, after=command, timeout=ANSWER_SECONDS)


async def confirm_anonymous(tg, admin, message):
    """Has an anonymous admin's taps obeyed in the message's group, in which they have already written."""
    group = tg.chats[message.chat_id]
    refused = await tg.tap(admin, message, data="newsettings", timeout=ANSWER_SECONDS)
    command = tg.say(admin, group, re.search(r"/confirm\S+ \d+", refused.text)[0], topic=message.topic)
    await tg.sees(group, after=command, timeout=ANSWER_SECONDS)


async def choose(tg, person, message, label):
    """A test is quicker than any reader, so a menu may take it for a double tap."""
    while (answer := await tg.tap(person, message, label, timeout=ANSWER_SECONDS)).text == refusal("double-tap"):
        await asyncio.sleep(0.2)
    return answer


async def tap_newest(stack, person, chat, verb):
    """After a reader's pause."""
    await asyncio.sleep(4)
    return await press(stack, person, await message_with(stack, chat, verb), verb)


async def announce(stack, group, admin, phrase="geier in 10m", topic=None):
    """Schedules an event that is near enough to be announced at once, and returns the announcement."""
    command = stack.tg.command(admin, group, f"/tournament {phrase}", topic=topic)
    return await message_with(stack, group, "tjoin", after=command)


async def enter(stack, person, announcement):
    """Taps Join, and follows the link to the DM if the answer has one."""
    answer = await press(stack, person, announcement, "tjoin")
    if answer.url:
        stack.tg.follow(person, answer.url)
        event_id = event_id_of(announcement)
        await stack.eventually(lambda: person.id in stored_event(stack, event_id).people, ANSWER_SECONDS)
    return answer


async def start_now(stack, admin, announcement):
    chat = stack.tg.chats[announcement.chat_id]
    await press(stack, admin, announcement, "tstart")
    await press(stack, admin, await message_with(stack, chat, "tgo", after=announcement), "tgo")


async def start_event(stack, group, people, phrase="geier in 10m", computers=0, topic=None):
    """The first of `people` is an admin. Returns the event's id once its first round is open."""
    announcement = await announce(stack, group, people[0], phrase, topic)
    event_id = event_id_of(announcement)
    for person in people:
        await enter(stack, person, announcement)
    for _ in range(computers):
        await press(stack, people[0], announcement, "tadd")
    await start_now(stack, people[0], announcement)
    await stack.eventually(lambda: stored_event(stack, event_id).rounds, ANSWER_SECONDS)
    return event_id


def table_of(stack, person, event_id):
    """The person's open table in this event, or None."""
    tx = stack.store.begin()
    return next((t for t in tx.get_all(Table, tx.get(User, person.id).tables) if competition_of(t) == event_id), None)


async def play_event(stack, people, event_id, until=None, seed=0):
    """These people play in their DMs. Returns the event, ended or as `until` wants it."""

    def done():
        event = stored_event(stack, event_id)
        return event.ending is not None or (until and until(event))

    async def play(person):
        rng = random.Random(f"{seed}/{person.name}")
        while not done():
            table = table_of(stack, person, event_id)
            if table and any(seat.user_id == person.id for seat in table.awaited_people):
                await take_turn(stack, person, stack.tg.dm(person), table.id, rng)
            else:
                await asyncio.sleep(stack.poll_seconds)

    await asyncio.gather(*map(play, people))
    return stored_event(stack, event_id)


def finish_games(stack, event_id, of=None):
    """Plays the open games out at once, or only that of the person `of`, for a test of what comes after them."""

    def decide(tx):
        for table in open_tables(tx, _find(tx, event_id)):
            if of is None or table.seat_number(of.id) is not None:
                while table.awaited:
                    seat = table.awaited[0]
                    table.seats[seat].clock = None  # or an arena would see haste in a short game after a long one
                    gate.move(table, seat, table.position.legal_moves(seat)[-(seat % 2)], tx.now)
                save_table(tx, table)

    stack.store.transact(decide)
