"""Whole games and a tournament, against every message, keyboard and answer that they gave when they were recorded.

After a change that players are meant to see, run these tests with `RECORD_GOLDEN=1` and read the diff.
"""

import os
from pathlib import Path

import pytest

from bot.locales import texts
from tests.simulation import reading
from tests.simulation.reading import button, lowest_with
from tests.simulation.transcript import Transcript

FOLDER = Path(__file__).parent / "golden"
pytestmark = pytest.mark.parametrize("language", ["en", "ru"])


def compare(transcript, name, language):
    path = FOLDER / f"{name}-{language}.txt"
    if os.environ.get("RECORD_GOLDEN"):
        path.write_text(str(transcript), encoding="utf-8")
    assert str(transcript).splitlines() == path.read_text(encoding="utf-8").splitlines()


async def press(script, person, chat, key):
    message = lowest_with(chat, key)
    await script.taps(person, message, button(message, key))


async def leave(sim, script, person, chat):
    await script.taps(person, live_game(chat), "⋯")
    for key in ("button-leave", "button-leave-yes"):
        await press(script, person, sim.tg.dm(person), key)


def live_game(chat):
    return next((each for each in reading.games_in(chat).values() if not reading.is_over(each)), None)


async def move(sim, script, person, chat, rng):
    """One turn on the board, or one step in the panel, if the person is asked."""
    screen = live_game(chat)
    if screen is None or not reading.asks(screen, person):
        return False
    if not reading.is_jungo(screen):
        await script.taps(person, screen, rng.choice(reading.cards_left(screen, person)))
    elif chat.id > 0:
        await script.taps(person, screen, reading.next_step(screen, rng))
    else:
        await turn_on_board(sim, script, person, screen, rng)
    return True


async def turn_on_board(sim, script, person, board, rng):
    def last_answer():
        return next(call for call in reversed(sim.tg.calls) if call.method == "answerCallbackQuery").params

    await script.taps(person, board, button(board, "jungo-peek"), 1)
    stronger = [run for run in reading.runs_in(last_answer()["text"]) if run > reading.to_beat(board)]
    await script.taps(person, board, str(max(stronger)[1]) if stronger else button(board, "jungo-draw"))
    if last_answer().get("show_alert"):
        await script.taps(person, board, button(board, rng.choice(["jungo-take", "jungo-discard", "jungo-discard"])))


async def play(sim, script, seats, until):
    """`seats` are people, each with the chat that they play in."""
    rng = sim.rng("moves")
    for _ in range(400):
        if until():
            return
        if not any([await move(sim, script, person, chat, rng) for person, chat in seats]):
            await script.waits(5)
    raise AssertionError(sim.tg.transcript())


async def test_geier_among_friends(sim, language):
    script = Transcript(sim)
    group, ann, bob, cat = sim.party("Ann", "Боря", "Cat", language=language)
    dm = sim.tg.dm(bob)
    await script.says(ann, group, "/geier")
    for person, key in [(bob, "join"), (cat, "join"), (ann, "add-computer"), (ann, "start"), (bob, "my-hand")]:
        await press(script, person, group, f"button-{key}")
    for person, chat, card in [(ann, group, "3"), (ann, group, "3"), (ann, group, "9"), (bob, dm, "9")]:
        await script.taps(person, live_game(chat), card)
    await script.waits(45)
    await script.taps(ann, live_game(group), "9")
    await script.taps(cat, live_game(group), "1")
    seats = [(ann, group), (bob, dm), (cat, group)]
    await play(sim, script, seats, until=lambda: "8" in live_game(group).text.splitlines()[1].partition("·")[0])
    await leave(sim, script, cat, group)
    await play(sim, script, seats, until=lambda: not live_game(group))
    for person, key in [(ann, "export"), (ann, "rematch"), (bob, "join"), (ann, "start")]:
        await press(script, person, group, f"button-{key}")
    await script.taps(bob, live_game(dm), "15")
    await script.says(ann, group, "/stop")
    question = group.messages[-1]
    await script.taps(bob, question, question.buttons[0])
    for command in ("/top", "/stats"):
        await script.says(ann, group, command)
    compare(script, "geier", language)


async def test_jungo_on_the_board_and_in_a_panel(sim, language):
    script = Transcript(sim)
    group, ann, bob = sim.party("Ann", "Боря", language=language)
    await script.says(bob, dm := sim.tg.dm(bob), "/start")
    await script.says(ann, group, "/jungo")
    await script.taps(ann, group.messages[-1], texts(language)("rules-basic"))
    for person, key in [(bob, "join"), (ann, "add-computer"), (ann, "start")]:
        await press(script, person, group, f"button-{key}")
    await script.waits(70)
    await script.says(ann, group, "/hand")
    await play(sim, script, [(ann, group), (bob, dm)], until=lambda: not live_game(group))
    await press(script, bob, dm, "button-export")
    compare(script, "jungo", language)


async def test_jungo_alone_with_slow_turns(sim, language):
    script, ann = Transcript(sim), sim.tg.user("Ann", language)
    await script.says(ann, dm := sim.tg.dm(ann), "/settings")
    await script.taps(ann, dm.messages[-1], texts(language)("duration-hours", count=24))
    await script.says(ann, dm, "/jungo")
    await press(script, ann, dm, "button-start")
    await script.waits(50 * 3600)
    await play(sim, script, [(ann, dm)], until=lambda: not live_game(dm))
    await press(script, ann, dm, "button-rematch")
    await press(script, ann, dm, "button-start")
    await leave(sim, script, ann, dm)
    compare(script, "solo", language)


async def test_a_tournament(sim, language):
    script = Transcript(sim)
    group, ann, bob, cat = sim.party("Ann", "Боря", "Cat", language=language, time_zone="Europe/Berlin")
    await script.says(ann, group, "/tournament geier every monday 19:20")
    for person, key in [(ann, "join"), (bob, "join"), (cat, "join"), (ann, "add-computer"), (ann, "event-manage")]:
        await press(script, person, group, f"button-{key}")
    await script.waits(300)
    await press(script, ann, group, "button-event-check-in")
    await press(script, bob, sim.tg.dm(bob), "button-event-check-in")
    await script.waits(872)
    seats = [(person, sim.tg.dm(person)) for person in (ann, bob)]
    await play(sim, script, seats, until=lambda: group.messages[-1].photo)
    podium = group.messages[-1]
    for pressed in podium.buttons:
        await script.taps(ann, podium, pressed)
    await script.says(bob, group, "/tournaments")
    compare(script, "tournament", language)
