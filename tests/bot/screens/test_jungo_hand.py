"""A Jungo panel's keyboard, tapped as a finger would."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from bot.games import SCREENS
from bot.locales import LANGUAGES, texts
from bot.sandbox.markup import utf16_length
from bot.tables.buttons import MoveButton, TurnButton
from engine.games import Refusal, decision_for
from engine.games.jungo.cards import DECK
from engine.games.jungo.rules import Combination
from engine.games.jungo.shortcuts import BOARD_BUTTONS
from engine.opponents import advise
from engine.tables import coach, gate
from engine.tables.audience.views import view_of
from tests.bot.screens.drawing import assert_fits, drawn
from tests.support.double_taps import under_the_finger
from tests.support.tables import dealt, follow, move, step


def copy_of(table):
    other = table.model_copy(update={"moves": [*table.moves], "seats": [seat.model_copy() for seat in table.seats]})
    other.audience = table.audience.model_copy(deep=True)
    return other


def tapped(table, button):
    """The table after the first seat has tapped this."""
    after = copy_of(table)
    if page := TurnButton.read(button.data):
        after.audience.panel(1).page = page.number
    elif data := MoveButton.read(button.data):
        with suppress(Refusal):
            follow(after, gate.tap(after, 1, data.stamp, data.words.replace("-", " "), 0, data.verb == "quick"))
    return after


def keyboard(table):
    return drawn(table, 0).keyboard


def holding(hand, rules="box"):
    table = dealt("jungo", panel=True, rules=rules)
    table.position = replace(table.position, hands=(hand, ("1",)), deck=("5/6",), table=Combination(("2",), 2, 1))
    return table


def first_moves(table):
    """Every move that the panel leads to, through any of its pages."""
    offered, seen, waiting = set(), {0}, [0]
    while waiting:
        table.audience.panel(1).page = waiting.pop()
        assert_fits(screen := drawn(table, 0))
        for data in (button.data for row in screen.keyboard for button in row):
            if (page := TurnButton.read(data)) and page.number not in seen:
                seen.add(page.number)
                waiting.append(page.number)
            elif exact := MoveButton.read(data):
                offered.add(exact.words.replace("-", " "))
    table.audience.panel(1).page = 0
    return offered


def decisions(seed, rules):
    """The first seat's, through a game."""
    table, rng = dealt("jungo", panel=True, rules=rules, seed=seed), Random(seed)
    while table.ending is None and table.position.turn < 16:
        if table.awaited == [0]:
            yield table
        step(table, table.awaited[0], level=rng.choice(["easy", "random"]), rng=rng)


@pytest.mark.parametrize(("size", "tidy"), [(1, False), (10, False), (10, True), (20, True)])
def test_every_legal_move_can_be_made(size, tidy):
    cards = Random(size).sample(DECK, size)
    table = holding(tuple(sorted(cards) if tidy else cards))
    for next_step in ("draw", "jungo 0 0 6", "take", "place 0"):
        assert first_moves(table) >= set(table.position.legal_moves(0))
        move(table, 0, next_step)


@pytest.mark.parametrize("size", [1, 6, 7, 20, 70])
def test_the_keyboard_is_the_hand_in_its_order_and_offers_each_gap_once(size):
    hand = tuple(Random(size).sample(DECK, size))
    table, faces = holding(hand, "basic"), [card.replace("/", "|") for card in hand]
    assert [button.label for row in keyboard(table) for button in row][:size] == faces
    move(table, 0, "draw")
    assert_fits(drawn(table, 0))
    gaps = [button for row in keyboard(table) for button in row if button.label.startswith("▾")]
    assert [each.label[1:] for each in gaps] == [*faces, ""]
    assert [each.data.rpartition("-")[2] for each in gaps] == [str(at) for at in range(size + 1)]
    for language in LANGUAGES:
        view = view_of(table, 0, 1)
        answer = SCREENS["jungo"].answer(view, view.cards, [], texts(language), on_board=True).text
        assert utf16_length(answer) <= 200 and not re.search(r"\d/\d", answer + drawn(table, 0, language).text)
        assert " ".join(faces) in " ".join(answer.replace("[", "").replace("]", "").split())


def test_what_has_to_be_beaten_is_the_line_above_the_hand_and_a_turn_is_two_taps():
    table = holding(("3", "7", "7", "1"), "basic")
    assert drawn(table, 0).text.endswith("To beat: <b>2</b>")
    for label in ("7", "Discard"):
        table = tapped(table, next(each for row in keyboard(table) for each in row if each.label == label))
    assert (table.position.hands[0], table.awaited) == (("3", "1"), [1])


@pytest.mark.parametrize("rules", ["basic", "box"])
def test_a_double_tap_never_makes_a_second_move(rules):
    checked = 0
    for decision in decisions("double", rules):
        pages = {each.data: each for row in keyboard(decision) for each in row if each.data.startswith("page")}
        opened = [tapped(decision, each) for each in pages.values()]
        for table in (decision, *opened, *(tapped(each, keyboard(each)[0][0]) for each in opened[:1])):
            before = keyboard(table) if table.ending is None else []
            for row, column, button in ((r, c, each) for r, cells in enumerate(before) for c, each in enumerate(cells)):
                once = tapped(table, button)
                if once.ending is None and (len(once.moves), once.audience) != (len(table.moves), table.audience):
                    for second in {button, *under_the_finger(before, keyboard(once), row, column)}:
                        checked += 1
                        assert tapped(once, second).moves == once.moves, (button, second, table.position.step)
    assert checked > 300


@pytest.mark.parametrize("rules", ["basic", "box"])
def test_a_hint_that_is_asked_for_on_the_board_can_be_played_there(rules):
    narrowed = 0
    for table in decisions("hints", rules):
        table.seats[1].level = "easy"
        coach.ask_for_hint(table, 0, on_board=True)
        decision, playable = coach.decision_to_advise(table, table.hint), set()
        for action in BOARD_BUTTONS:
            with suppress(Refusal):
                playable.add(gate.tap(copy_of(table), 1, table.prompt.key, action, 0, shortcut=True)[0].move)
        assert set(decision.legal) == playable
        if decision.legal != decision_for(table.position, 0).legal and (narrowed := narrowed + 1) == 1:
            assert advise(decision, Random(0)).best in playable
    assert narrowed
