"""Nothing moves under a finger, and every answer to a tap is true."""

import asyncio

import pytest

from engine.games import seed_hash
from tests.support.double_taps import double_tap, under_the_finger
from tests.support.playing import (
    awaited,
    current,
    open_lobby,
    open_menu,
    play_to_end,
    refusal,
    screen_of,
    start_game,
    table_id_of,
)
from tests.support.tournaments import reply_to


@pytest.mark.parametrize("game", ["geier", "jungo"])
@pytest.mark.parametrize("in_group", [True, False])
async def test_a_double_tap_costs_neither_a_move_nor_the_game(sim, game, in_group):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    chat = group if in_group else sim.tg.dm(ann)
    lobby = await open_lobby(sim, chat, ann, game)
    table_id = table_id_of(lobby)
    if in_group:
        await double_tap(sim, bob, lobby, "Join")
        assert len(sim.table(table_id).seats) == 2
    await double_tap(sim, ann, lobby, "Start")
    await sim.eventually(lambda: sim.table(table_id).awaited_people)
    await double_tap(sim, ann, await current(sim, sim.tg.dm(ann), table_id), "⋯")
    for label in ("Rules", "My hand", "Leave"):
        await double_tap(sim, ann, await open_menu(sim, ann, chat, table_id), label)
    table = sim.table(table_id)
    seat = table.seats[table.seat_number(ann.id)]
    assert (table.ending, seat.presence, seat.last_tap) == (None, "here", None)


async def test_a_double_tap_on_rematch_neither_starts_nor_leaves_it(sim):
    dm = sim.tg.dm(ann := sim.tg.user("Ann"))
    table_id = await start_game(sim, dm, [ann], "geier")
    await play_to_end(sim, dm, [ann], table_id)
    await double_tap(sim, ann, screen_of(dm, table_id), "Rematch")
    rematch = sim.table(sim.table(table_id).rematch_id)
    assert rematch.in_lobby and rematch.seat_number(ann.id) is not None and len(rematch.seats) == 3


async def test_a_double_tap_skips_no_step_of_a_lesson(sim):
    dm = sim.tg.dm(ann := sim.tg.user("Ann"))
    lesson = await sim.tg.sees(dm, "1 of 7", after=sim.tg.say(ann, dm, "/start learn_jungo"))
    for step, label in enumerate(("7", "Discard", "Draw", "▾3", "3|4", "Take"), 2):
        await asyncio.sleep(3)
        before, first = lesson.keyboard, lesson.button(label)
        row = next(number for number, cells in enumerate(before) if first in cells)
        await sim.tg.tap(ann, lesson, label)
        await sim.tg.sees(dm, f"{step} of 7")
        for second in list(under_the_finger(before, lesson.keyboard, row, before[row].index(first))):
            await sim.tg.tap(ann, lesson, data=second.data)
        await asyncio.sleep(3)
        assert f"{step} of 7" in lesson.text


async def test_the_menu_changes_nothing_on_the_board_and_shows_anyone_the_hash(sim):
    group, ann, bob, onlooker = sim.party("Ann", "Bob", "Eve")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await sim.settled(group)
    calls = len(sim.tg.calls)
    menus = [await open_menu(sim, person, group, table_id) for person in (ann, onlooker)]
    assert not any(call.chat_id == group.id for call in list(sim.tg.calls)[calls:])
    assert [bool(menu.button("Leave")) for menu in menus] == [True, False]
    hashed = menus[1].text.split()[-1]
    await play_to_end(sim, group, [ann, bob], table_id)
    assert len(hashed) == 64 and hashed == seed_hash(sim.table(table_id).seed)


async def test_only_its_player_answers_the_question_about_leaving(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    sim.tg.command(ann, group, "/leave")
    question = await sim.tg.sees(group, "Leaving is a forfeit")
    assert (await sim.tg.tap(bob, question, "Yes")).text == refusal("question-not-yours")
    await sim.tg.tap(ann, question, "No")
    await sim.tg.sees(group, "Ann did not leave")
    assert {seat.presence for seat in sim.table(table_id).seats} == {"here"}


async def test_a_doubled_bid_that_ended_its_round_is_told_that_it_counted(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    board = screen_of(group, await start_game(sim, group, [ann, bob], "geier"))
    seven, eight = board.button("7").data, board.button("8").data
    await sim.tg.tap(ann, board, "5")
    answers = [(await sim.tg.tap(bob, board, data=data)).text for data in (seven, seven, eight)]
    assert answers[1:] == [refusal("bid-counted"), refusal("stale-round")]


async def beaten_on_the_board(sim, group, people):
    """The table's id, the player who has to take or discard, and the answer to their play."""
    table_id = await start_game(sim, group, people, "jungo")

    def can_beat(table):
        return (
            table.position.table
            and table.position.step == "turn"
            and table.position.legal_moves(table.awaited[0])[0] != "draw"
        )

    table = await play_to_end(sim, group, people, table_id, until=can_beat)
    (mover,) = awaited(sim, table_id, people)
    await sim.settled(group)
    value = table.position.legal_moves(table.awaited[0])[0].split()[-1]
    return table_id, mover, await sim.tg.tap(mover, screen_of(group, table_id), value)


@pytest.mark.parametrize("turn_seconds", [60, 3600])
async def test_the_board_soon_says_what_a_half_made_turn_awaits(sim, turn_seconds):
    group, *people = sim.party("Ann", "Bob", turn_seconds=turn_seconds)
    table_id, mover, answer = await beaten_on_the_board(sim, group, people)
    board = screen_of(group, table_id)
    before = board.edits
    assert answer.alert and answer.text.startswith("You played") and "Now tap Take or Discard" in answer.text
    assert "Tap Peek to see your cards" in board.text
    assert "Now tap Take or Discard" in (await sim.tg.tap(mover, board, "Peek")).text
    assert (await sim.tg.tap(mover, board, "Draw")).text == refusal("step-beaten")
    await asyncio.sleep(4)
    assert f"{mover.name}: Take or Discard the beaten" in board.text and board.edits == before + 1


async def test_a_pop_up_names_a_button_as_the_board_has_it(sim):
    people = [sim.tg.user("Ann", "en"), sim.tg.user("Bob", "en")]
    group, *_ = sim.party("Оля", language="ru", time_zone="UTC")
    for person in people:
        sim.tg.join(person, group)
    table_id = await start_game(sim, group, people, "jungo")
    (mover,) = awaited(sim, table_id, people)
    missing = next(value for value in "12345678" if value not in "".join(sim.table(table_id).position.hands[0]))
    board = screen_of(group, table_id)
    peek = board.keyboard[-2][0].text.removeprefix("👀 ")
    assert (await sim.tg.tap(mover, board, missing)).text == f"You have no {missing}. Tap {peek} to see your hand."
    assert "Peek" not in peek


@pytest.mark.parametrize("where", ["board", "panel", "league", "menu"])
async def test_a_button_that_is_not_understood_gets_one_answer_and_its_screen_afresh(sim, where):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id, dm = await start_game(sim, group, [ann, bob], "geier"), sim.tg.dm(ann)
    messages = {
        "league": await reply_to(sim, ann, group, "/league geier"),
        "menu": await reply_to(sim, ann, group, "/play"),
        "board": await current(sim, group, table_id),
        "panel": await current(sim, dm, table_id),
    }
    await asyncio.sleep(10)
    message, calls = messages[where], len(sim.tg.calls)
    assert (await sim.tg.tap(ann, message, data="gone:1")).text == refusal("unknown-button")
    await asyncio.sleep(10)
    drawn = [
        call.params["message_id"] for call in list(sim.tg.calls)[calls:] if call.method.startswith(("edit", "send"))
    ]
    assert list(map(int, drawn)) == ([] if where == "menu" else [message.id])
