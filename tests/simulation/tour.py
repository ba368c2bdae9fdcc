"""Prints the bot's screens in one language, as people meet them. Screens that differ only in numbers come once.

python -m tests.simulation.tour de                  every scene
python -m tests.simulation.tour de jungo lessons    some of them
"""

import argparse
import asyncio
import json
import re
from typing import NamedTuple, get_args

from bot.competitions.buttons import YesVerb
from bot.games import SCREENS
from bot.locales import LANGUAGES
from bot.tables.screens.learning import PAGES
from tests.simulation.app.port import ADDRESS
from tests.simulation.menus import MENUS
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis
from tests.support.arenas import start_arena
from tests.support.finished import ended, keep, seated
from tests.support.leagues import open_panel, start_league, tables_of
from tests.support.playing import (
    current,
    invitation,
    leave_game,
    open_menu,
    play_to_end,
    press,
    start_by_link,
    start_game,
    start_inline,
    table_id_of,
    take_turn,
    verbs,
)
from tests.support.progress import run_of_wins, win
from tests.support.replays import lost_by
from tests.support.tournaments import (
    finish_games,
    message_with,
    play_event,
    reply_to,
    start_event,
    stored_event,
    tap_newest,
)

MARKS = re.compile("[\u200e\u200f\u2060\u2066-\u2069]")
NAMES = ("Ann", "Bob", "مینا")
_FINAL = {*get_args(YesVerb), "quit", "stop-now", "stop-yes", "tleave", "tclose", "twatch-stop", "set", "z", "tset"}


class Shown(NamedTuple):
    where: str  # "group", "private chat", "answer" or "caption"
    text: str
    keyboard: list[list[str]]

    def __str__(self):
        rows = ("".join(f"[{label}]" for label in row) for row in self.keyboard)
        return MARKS.sub("", "\n".join([f"--- {self.where}", self.text, *rows]))


async def _say(sim, person, chat, *commands):
    for command in commands:
        await asyncio.sleep(5)
        reply = await reply_to(sim, person, chat, command)
    return reply


async def _tap(sim, person, message, *steps):
    """Each step is a verb, or a button's whole data."""
    for step in steps:
        await asyncio.sleep(4)
        await (sim.tg.tap(person, message, data=step) if ":" in step else press(sim, person, message, step))
    await asyncio.sleep(4)


def _kind(data):
    """A button's verb, with the name of the option or decision that it is about."""
    verb, *rest = data.split(":")
    return (verb, rest[-1]) if verb in ("toption", "tdecide", "tconfirm") else (verb,)


async def _explore(sim, person, message):
    """Taps one button of each kind that a message leads to, but none that would end what the scene is about."""
    chats, tried = {sim.tg.chats[message.chat_id], sim.tg.dm(person)}, set()

    async def visit(shown):
        for button in shown.buttons:
            if not button.data or (kind := _kind(button.data)) in tried or kind[0] in _FINAL:
                continue
            tried.add(kind)
            newest = {chat: chat.last_message_id for chat in chats}
            if url := (await sim.tg.tap(person, shown, data=button.data)).url:
                sim.tg.follow(person, url)
            await asyncio.sleep(5)
            for each in [shown, *(each for chat in chats for each in chat.messages if each.id > newest[chat])]:
                await visit(each)

    await visit(message)


async def _welcome(sim, group, ann, bob, cat):
    dm = sim.tg.dm(ann)
    sim.tg.add_bot(sim.tg.group("Family", [ann], admins=[ann], bot="left"))
    await _tap(sim, ann, await _say(sim, ann, dm, "/start"), "languages", "language:auto")
    await _say(sim, ann, dm, "/help", "/what", "/settings", "/play", "/hand", "/games", "/stats", "/forgetme")
    await _say(sim, ann, group, "/help", "/play", "/top", "/stop", "/tournaments")
    await _say(sim, bob, group, "/tournament", "/games", "/daily")
    await _tap(sim, ann, await _say(sim, ann, group, "/settings"), "org-list")
    await _tap(sim, bob, group.messages[-1], "org-offer")
    await _explore(sim, ann, await _say(sim, ann, group, "/settings"))
    await start_inline(sim, group, [ann, cat], "geier")


async def _lessons(sim, group, ann, bob, cat):
    dm = sim.tg.dm(ann)
    await _tap(sim, ann, await _say(sim, ann, dm, "/rules"), *(f"rules:{page}" for page in PAGES))
    for game, screens in SCREENS.items():
        await _tap(sim, ann, dm.messages[-1], f"learn:{game}")
        for number, step in enumerate(screens.LESSON.steps):
            await _tap(sim, ann, dm.messages[-1], f"lesson:{game}:-{'0' * number}:{step.accepted[0].replace(' ', '-')}")


def _game(game):
    async def play(sim, group, ann, bob, cat):
        dm = sim.tg.dm(ann)
        await _say(sim, ann, group, f"/{game}", f"/{game}", "/stop")
        table_id = await start_game(sim, group, [ann, bob, cat], game, computers=1)
        await asyncio.sleep(70)
        await leave_game(sim, cat, group, table_id)
        await _say(sim, bob, group, "/stop")
        await _explore(sim, ann, await open_menu(sim, ann, group, table_id))
        await play_to_end(sim, group, [ann, bob], table_id, in_dm=[bob], until=lambda table: len(table.moves) > 60)
        if sim.table(table_id).ending is None:
            win(sim, ann, table_id)
        await _tap(sim, cat, result := await current(sim, group, table_id), "watch")
        await _tap(sim, ann, result, "export", "rematch")
        await _tap(sim, bob, await _say(sim, ann, group, "/top", "/stop"), f"review:{lost_by(sim, bob, game, 2)}")
        await _say(sim, ann, dm, "/stats", "/games")
        solo = await start_game(sim, dm, [ann], game)
        await asyncio.sleep(10)
        await _tap(sim, ann, panel := await current(sim, dm, solo), *{"hint"} & verbs(panel))
        await _say(sim, ann, dm, "/hand", "/leave", "/stop")

    return play


async def _private(sim, group, ann, bob, cat):
    dm = sim.tg.dm(ann)
    lobby, link = await invitation(sim, ann, "geier")
    sim.tg.follow(bob, link)
    await asyncio.sleep(5)
    await _tap(sim, ann, await current(sim, dm, table_id_of(lobby)), "friendly", "ask-remove")
    table_id = await start_by_link(sim, [cat, bob], "geier")
    await _say(sim, cat, sim.tg.dm(cat), "/stop")
    win(sim, cat, table_id)
    await _tap(sim, cat, await current(sim, sim.tg.dm(cat), table_id), "rematch")
    sim.tg.command(ann, dm, "/stop")
    await asyncio.sleep(5)
    await run_of_wins(sim, ann, dm)
    for _ in range(2):
        await _tap(sim, ann, await _say(sim, ann, dm, "/daily"), "deal:geier", "deal:jungo")
        win(sim, ann, tables_of(sim, ann)[-1].id)
        await _say(sim, ann, dm, "/daily")
        await asyncio.sleep(24 * 3600)
    await _say(sim, ann, group, "/daily")
    for number in range(7):
        past = ended([1, 2], 2, id=f"past{number}", chat_id=0)
        keep(sim.store, seated(past, [ann, sim.tg.user("Bob")]))
    await asyncio.sleep(30)
    await _explore(sim, ann, await _say(sim, ann, dm, "/games"))


async def _strangers(sim, group, ann, bob, cat):
    for person in (ann, bob):
        await _tap(sim, person, await _say(sim, person, sim.tg.dm(person), "/find"), "search:geier:quick")
        await asyncio.sleep(70 * (person is ann))
    for person in (ann, bob):
        await _tap(sim, person, await message_with(sim, sim.tg.dm(person), "ready"), "ready")
    win(sim, ann, tables_of(sim, ann)[0].id)
    await _tap(sim, ann, await message_with(sim, sim.tg.dm(ann), "ask-avoid"), "ask-avoid")


async def _tournament(sim, group, ann, bob, cat):
    await _explore(sim, ann, await _say(sim, ann, group, '/tournament jungo "Ann" friday 20:00'))
    event_id = await start_event(sim, group, [ann, bob, cat], "geier every day 20:00", computers=1)
    sim.tg.join(onlooker := sim.tg.user("Cat", ann.language_code), group)
    await _explore(sim, onlooker, await message_with(sim, group, "twatch"))
    await _explore(sim, ann, await message_with(sim, group, "twatch"))
    await play_event(sim, [ann, bob, cat], event_id, until=lambda event: event.results)
    await sim.outage(2 * 3600)
    await _tap(sim, ann, await message_with(sim, group, "tdecide"), f"tdecide:{event_id}:resume")
    await tap_newest(sim, ann, group, "tgo")
    while stored_event(sim, event_id).ending is None:
        finish_games(sim, event_id)
        await asyncio.sleep(30)
    await _explore(sim, ann, await message_with(sim, group, "tfile"))
    await _explore(sim, ann, await _say(sim, ann, group, "/tournaments"))
    await _say(sim, ann, group, "/tournament geier 31.02 20:00", "/tournament geier qqq")
    for phrase in ("every 2 weeks on friday 20:00", "monthly 21st 20:00", "5.10", "weekly"):
        await _say(sim, ann, group, f"/tournament jungo {phrase}")


async def _league(sim, group, ann, bob, cat):
    await _explore(sim, ann, await _say(sim, ann, sim.tg.group("Family", [ann], admins=[ann]), "/league jungo"))
    await start_league(sim, group, [ann, bob, cat])
    await open_panel(sim, ann, table_id := tables_of(sim, ann)[0].id)
    await _explore(sim, ann, await message_with(sim, group, "tmenu"))
    await _explore(sim, bob, await _say(sim, bob, sim.tg.dm(bob), "/hand"))
    await take_turn(sim, ann, sim.tg.dm(ann), table_id, sim.rng("tour"))
    await _say(sim, ann, group, "/league", "/tournaments")
    await asyncio.sleep(4 * 24 * 3600)


async def _arena(sim, group, ann, bob, cat):
    await _say(sim, ann, group, "/arena")
    arena_id = await start_arena(sim, group, [ann, bob, cat], "geier 10m")
    await _explore(sim, ann, await message_with(sim, group, "tmenu"))
    while stored_event(sim, arena_id).ending is None:
        await asyncio.sleep(150)
        finish_games(sim, arena_id)
    await asyncio.sleep(60)


async def _menus(sim, group, ann, bob, cat):
    for reach in MENUS.values():
        await reach(sim, *sim.party(*NAMES[:2], dm=True, language=ann.language_code, time_zone="Europe/Berlin"))


SCENES = {"welcome": _welcome, "lessons": _lessons, **{game: _game(game) for game in SCREENS}}
SCENES |= {"private": _private, "strangers": _strangers}
SCENES |= {"tournament": _tournament, "league": _league, "arena": _arena, "menus": _menus}


def tour(redis_url, scene, language):
    """Plays a scene, and returns all that the bot has shown in it."""

    async def play(sim):
        await SCENES[scene](sim, *sim.party(*NAMES, dm=True, language=language, time_zone="Europe/Berlin"))
        await asyncio.sleep(10)
        assert not sim.errors, sim.logs()
        return [shown for call in sim.tg.calls if (shown := _shown(call))]

    return simulate(redis_url, play, app_url=ADDRESS)


def _shown(call):
    params = call.params
    if not (text := params.get("text") or params.get("caption")):
        return None
    assert call.status != 400 or call.method == "editMessageText", call
    rows = json.loads(params.get("reply_markup", "{}")).get("inline_keyboard", ())
    chat = "private chat" if (call.chat_id or 0) > 0 else "group"
    where = "answer" if call.method == "answerCallbackQuery" else "caption" if "caption" in params else chat
    return Shown(where, text, [[button["text"] for button in row] for row in rows])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("scenes", nargs="*", metavar="scene", help=", ".join(SCENES))
    options, seen = parser.parse_args(), set()
    if unknown := set(options.scenes) - SCENES.keys():
        parser.error(f"there is no scene {min(unknown)}; choose from {', '.join(SCENES)}")
    with scratch_redis() as url:
        for scene in options.scenes or SCENES:
            print(f"===== {scene}")
            for shown in tour(url, scene, options.language):
                wordings = {re.sub(rf"{'|'.join(NAMES)}|[\W\d]", "", line) for line in str(shown).splitlines()}
                if wordings - seen:
                    print(shown)
                seen |= wordings


if __name__ == "__main__":
    main()
