"""Names and titles are stored as Telegram gives them, and are plain text in all that the bot sends."""

import asyncio
import json
import re

from tests.support.leagues import lowest, start_league
from tests.support.playing import start_game

HOSTILE = "\x1b\x9b\u202e" + "\u0301" * 20


def acting(text):
    return re.findall(".{,30}(?:[\x1b\x9b\u202e]|\u0301\u0301)", text)


async def test_no_message_or_button_carries_a_control_or_a_pile_of_accents(sim):
    group, ann, bob = sim.party(f"Ann{HOSTILE}", f"Bob{HOSTILE}", dm=True, title=f"Club{HOSTILE}")
    await start_league(sim, group, [ann, bob])
    await start_league(sim, sim.tg.group(f"Work{HOSTILE}", [ann, bob], admins=[ann]), [ann, bob], "jungo")
    await lowest(sim, sim.tg.dm(ann), "lown")
    await start_game(sim, group, [ann, bob], "geier")
    typed = f'/tournament geier "Cup{HOSTILE}" in 2 hours', f"/tournament geier x{HOSTILE}"
    for command in (*typed, "/tournaments", "/league", "/hand", "/games", "/stats", "/stop", "/forgetme"):
        for chat in (group, sim.tg.dm(ann)):
            sim.tg.command(ann, chat, command)
            await asyncio.sleep(10)
    sent = [each for call in sim.tg.calls for each in (call.params.get("text", ""), *labels(call))]
    assert all(any(name in text for text in sent) for name in ("Ann", "Club", "Work", "Cup"))
    assert [found for text in sent for found in acting(text)] == []


def labels(call):
    rows = json.loads(call.params.get("reply_markup", "{}")).get("inline_keyboard", ())
    return [button["text"] for row in rows for button in row]
