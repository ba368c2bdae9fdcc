"""Playing as people do: by the buttons that a chat shows."""

import asyncio
import random

from bot.locales import texts

ANSWER_SECONDS = 30


def table_id_of(message):
    return next(button.data.split(":")[1] for button in message.buttons if ":" in (button.data or ""))


def screen_of(chat, table_id):
    """The newest message in a chat whose buttons name the table."""
    named = (m for m in reversed(chat.messages) if any(table_id in (b.data or "") for b in m.buttons))
    return next(named, None)


def press(stack, person, message, verb):
    """Taps the first button of a kind, whatever the language of its label."""
    data, *_ = [button.data for button in message.buttons if (button.data or "").split(":")[0] == verb]
    return stack.tg.tap(person, message, data=data, timeout=ANSWER_SECONDS)


def verbs(message):
    return {button.data.split(":")[0] for button in message.buttons if button.data} if message else set()


async def open_lobby(stack, chat, opener, game, topic=None):
    command = stack.tg.command(opener, chat, f"/{game}", topic=topic)

    def lobby():
        return next((m for m in chat.messages if m.id > command.id and "start" in verbs(m)), None)

    return await stack.tg.until(lobby, chat=chat, timeout=ANSWER_SECONDS)


async def start_game(stack, chat, people, game, computers=0, topic=None):
    """Opens a table, seats everyone and starts it. Returns its id once the chat shows the deal."""
    lobby = await open_lobby(stack, chat, people[0], game, topic)
    table_id = table_id_of(lobby)
    for person in people[1:]:
        await press(stack, person, lobby, "join")
    for _ in range(computers):
        await press(stack, people[0], lobby, "add")
    await press(stack, people[0], lobby, "start")
    await stack.tg.until(
        lambda: (shown := verbs(screen_of(chat, table_id))) and "start" not in shown, chat=chat, timeout=30
    )
    return table_id


async def current(stack, chat, table_id):
    """The table's message in a chat, once nothing is left to send there."""
    await stack.settled(chat)
    return screen_of(chat, table_id)


def awaited(stack, table_id, people):
    waiting = {seat.user_id for seat in stack.table(table_id).awaited_people}
    return [person for person in people if person.id in waiting]


async def take_turn(stack, person, chat, table_id, rng):
    """One sensible tap on the board or the panel that `chat` shows. Returns its answer."""
    message, table = await current(stack, chat, table_id), stack.table(table_id)
    if table.ending is not None:
        return None
    legal = table.position.legal_moves(table.seat_number(person.id))
    if not legal:
        return None
    if table.game == "geier":
        return await stack.tg.tap(person, message, rng.choice(legal).split()[1], timeout=ANSWER_SECONDS)
    offered = [button.data for button in message.buttons if button.data]
    plays = [move.split() for move in legal if move.startswith("play")]
    if chat.id < 0:
        best = max(plays, key=lambda words: (int(words[2]), -int(words[3])))[3] if plays else None
        wanted = best or next((move for move in ("draw", "discard") if move in legal), "take")
        data = next(data for data in offered if data.startswith("quick:") and data.endswith(f":{wanted}"))
    else:
        by_preference = (d for word in (":play-", ":discard", ":draw", ":take") for d in offered if word in d)
        data = next(by_preference, None)
    return data and await stack.tg.tap(person, message, data=data, timeout=ANSWER_SECONDS)


async def play_to_end(stack, chat, people, table_id, in_dm=(), seed=0, until=None):
    """Everyone plays on the board of `chat`, but for those `in_dm`. Returns the table, ended or as `until` wants it."""
    rng = random.Random(seed)
    while (table := stack.table(table_id)).ending is None and not (until and until(table)):
        movers = awaited(stack, table_id, people)
        for person in movers:
            await take_turn(stack, person, stack.tg.dm(person) if person in in_dm else chat, table_id, rng)
        if not movers:
            await asyncio.sleep(0.01)
    await stack.settled(chat, *(stack.tg.dm(person) for person in people))
    return table


def refusal(reason, language="en", **facts):
    return texts(language)(f"refusal-{reason}", **facts)
