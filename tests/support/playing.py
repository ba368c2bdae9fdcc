"""Playing as people do: by the buttons that a chat shows."""

import asyncio
import random
from urllib.parse import parse_qs, urlsplit

from bot.locales import texts

ANSWER_SECONDS = 30


def table_id_of(message):
    return next(button.data.split(":")[1] for button in message.buttons if ":" in (button.data or ""))


def screen_of(chat, table_id):
    """The newest message in a chat whose buttons name the table, leaving out its menu and its questions."""
    named = (m for m in reversed(chat.messages) if any(table_id in (b.data or "") for b in m.buttons))
    named = (m for m in named if not verbs(m) & {"ask-leave", "quit", "dismiss", "stop-no", "stop-now", "lown"})
    return next(named, None)


def press(stack, person, message, verb):
    """Taps the first button of a kind, whatever the language of its label."""
    data, *_ = [button.data for button in message.buttons if (button.data or "").split(":")[0] == verb]
    return stack.tg.tap(person, message, data=data, timeout=ANSWER_SECONDS)


def verbs(message):
    return {button.data.split(":")[0] for button in message.buttons if button.data} if message else set()


def times_in(message):
    return [each["unix_time"] for each in message.entities if each["type"] == "date_time"]


def seat_of(stack, table_id, person):
    table = stack.table(table_id)
    return table.seats[table.seat_number(person.id)]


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


async def open_menu(stack, person, chat, table_id):
    """Taps ⋯, and returns the message that it leads to."""
    dm = stack.tg.dm(person)
    last, answer = dm.last_message_id, await press(stack, person, await current(stack, chat, table_id), "more")
    if answer.url:
        stack.tg.follow(person, answer.url)

    def menu():
        return next((m for m in dm.messages if m.id > last and "rules" in verbs(m)), None)

    return await stack.tg.until(menu, chat=dm, timeout=ANSWER_SECONDS)


async def leave_game(stack, person, chat, table_id):
    menu = await open_menu(stack, person, chat, table_id)
    await press(stack, person, menu, "ask-leave")
    await stack.tg.until(lambda: "quit" in verbs(menu), chat=stack.tg.dm(person), timeout=ANSWER_SECONDS)
    return await press(stack, person, menu, "quit")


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
    if "peek" in verbs(message):
        best = max(plays, key=lambda words: (int(words[2]), -int(words[3])))[3] if plays else None
        wanted = best or next((move for move in ("draw", "discard") if move in legal), "take")
        data = next(data for data in offered if data.startswith("quick:") and data.endswith(f":{wanted}"))
    else:
        playable = [button.data for button in message.buttons if button.style and ":card-" in button.data]
        # A dual card can leave a value to choose.
        playable += [data for data in offered if ":confirm-" in data]
        by_preference = (d for word in (":discard", ":draw", ":take") for d in offered if d.endswith(word))
        data = next(iter(playable), None) or next(by_preference, None)
    return data and await stack.tg.tap(person, message, data=data, timeout=ANSWER_SECONDS)


async def play_to_end(stack, chat, people, table_id, in_dm=(), seed=0, until=None):
    """Everyone plays on the board of `chat`, but for those `in_dm`. Returns the table, ended or as `until` wants it."""
    rng = random.Random(seed)
    while (table := stack.table(table_id)).ending is None and not (until and until(table)):
        movers = awaited(stack, table_id, people)
        for person in movers:
            await take_turn(stack, person, stack.tg.dm(person) if person in in_dm else chat, table_id, rng)
        if not movers:
            await asyncio.sleep(stack.poll_seconds)
    await stack.settled(chat, *(stack.tg.dm(person) for person in people))
    return table


def refusal(reason, language="en", **facts):
    return texts(language)(f"refusal-{reason}", **facts)


async def invitation(stack, opener, game):
    """Opens a table in the private chat. Returns its lobby, and the link that Invite shares."""
    lobby = await open_lobby(stack, stack.tg.dm(opener), opener, game)
    return lobby, link_in(lobby)


def link_in(lobby):
    shared = next(urlsplit(button.url) for button in lobby.buttons if button.url)
    assert (shared.netloc, shared.path) == ("t.me", "/share/url")
    return parse_qs(shared.query)["url"][0]


async def start_by_link(stack, people, game):
    lobby, link = await invitation(stack, people[0], game)
    table_id, dm = table_id_of(lobby), stack.tg.dm(people[0])
    for guest in people[1:]:
        stack.tg.follow(guest, link)
        await stack.tg.until(lambda guest=guest: screen_of(stack.tg.dm(guest), table_id), timeout=ANSWER_SECONDS)
    await press(stack, people[0], await current(stack, dm, table_id), "start")
    return table_id


async def start_inline(stack, chat, people, game):
    """Returns the table's id and the inline message."""
    message = stack.tg.choose(people[0], chat, (await stack.tg.query(people[0], chat, game))[0])
    join = message.buttons[0].data
    for person in people:
        await stack.tg.tap(person, message, data=join, timeout=ANSWER_SECONDS)
    await stack.tg.until(lambda: "start" in verbs(message), chat=chat, timeout=ANSWER_SECONDS)
    await press(stack, people[0], message, "start")
    await stack.tg.until(lambda: "more" in verbs(message), chat=chat, timeout=ANSWER_SECONDS)
    return table_id_of(message), message
