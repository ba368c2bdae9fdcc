"""Prints the bot's screens in one language, as people meet them. Screens that differ only in numbers come once.

python -m tests.simulation.tour de                  every scene
python -m tests.simulation.tour de jungo lessons    some of them
"""

import argparse
import asyncio
import json
import re
from typing import NamedTuple

from bot.games import SCREENS
from bot.locales import LANGUAGES
from bot.tables.screens.learning import PAGES
from tests.simulation.menus import MENUS
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis
from tests.support.arenas import start_arena
from tests.support.leagues import open_panel, start_league, tables_of
from tests.support.playing import current, invitation, leave_game, play_to_end, press, start_game, start_inline, verbs
from tests.support.tournaments import finish_games, message_with, play_event, reply_to, start_event, stored_event

MARKS = re.compile("[\u200e\u200f\u2060\u2066-\u2069]")
NAMES = ("Ann", "Bob", "مینا")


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


async def _welcome(sim, group, ann, bob, cat):
    dm = sim.tg.dm(ann)
    await _tap(sim, ann, await _say(sim, ann, dm, "/start"), "languages", "language:auto")
    await _say(sim, ann, dm, "/help", "/what", "/settings", "/play", "/hand", "/games", "/stats", "/forgetme")
    await _say(sim, ann, group, "/help", "/play", "/top", "/stop", "/tournaments")
    await _say(sim, bob, group, "/settings", "/tournament")
    await _say(sim, ann, dm, "/daily", "/find")
    await invitation(sim, bob, "jungo")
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
        table_id = await start_game(sim, group, [ann, bob, cat], game, computers=1)
        await asyncio.sleep(70)
        await leave_game(sim, cat, group, table_id)
        await play_to_end(sim, group, [ann, bob], table_id, in_dm=[bob])
        result = await current(sim, group, table_id)
        await _tap(sim, ann, result, "export", "rematch")
        await _say(sim, ann, group, "/top", "/stop")
        await _say(sim, ann, sim.tg.dm(ann), "/stats", "/games")
        solo = await start_game(sim, dm := sim.tg.dm(bob), [bob], game)
        await asyncio.sleep(10)
        await _tap(sim, bob, panel := await current(sim, dm, solo), *{"hint"} & verbs(panel), "more")

    return play


async def _tournament(sim, group, ann, bob, cat):
    event_id = await start_event(sim, group, [ann, bob, cat], computers=1)
    await play_event(sim, [ann, bob, cat], event_id, until=lambda event: event.results)
    while stored_event(sim, event_id).ending is None:
        finish_games(sim, event_id)
        await asyncio.sleep(30)
    await _tap(sim, ann, await message_with(sim, group, "tfile"), "tfile")
    await _say(sim, ann, group, "/tournaments", "/tournament geier 31.02 20:00", "/tournament geier qqq")
    for phrase in ("every 2 weeks on friday 20:00", "monthly 21st 20:00", "5.10", "every monday and friday 19:00"):
        await _say(sim, ann, group, f"/tournament jungo {phrase}")


async def _league(sim, group, ann, bob, cat):
    await start_league(sim, group, [ann, bob, cat])
    await open_panel(sim, ann, tables_of(sim, ann)[0].id)
    await _say(sim, ann, group, "/league", "/tournaments")
    await asyncio.sleep(4 * 24 * 3600)


async def _arena(sim, group, ann, bob, cat):
    await _say(sim, ann, group, "/arena")
    arena_id = await start_arena(sim, group, [ann, bob, cat], "geier 10m")
    while stored_event(sim, arena_id).ending is None:
        await asyncio.sleep(150)
        finish_games(sim, arena_id)
    await asyncio.sleep(60)


async def _menus(sim, group, ann, bob, cat):
    for reach in MENUS.values():
        await reach(sim, *sim.party(*NAMES[:2], dm=True, language=ann.language_code, time_zone="Europe/Berlin"))


SCENES = {"welcome": _welcome, "lessons": _lessons, **{game: _game(game) for game in SCREENS}}
SCENES |= {"tournament": _tournament, "league": _league, "arena": _arena, "menus": _menus}


async def tour(sim, scene, language):
    """Plays a scene, and returns all that the bot has shown in it."""
    await SCENES[scene](sim, *sim.party(*NAMES, dm=True, language=language, time_zone="Europe/Berlin"))
    await asyncio.sleep(10)
    return [shown for call in sim.tg.calls if (shown := _shown(call))]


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
            for shown in simulate(url, lambda sim, scene=scene: tour(sim, scene, options.language)):
                wordings = {re.sub(rf"{'|'.join(NAMES)}|[\W\d]", "", line) for line in str(shown).splitlines()}
                if wordings - seen:
                    print(shown)
                seen |= wordings


if __name__ == "__main__":
    main()
