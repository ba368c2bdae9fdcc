"""A Jungo panel's keyboard, tapped as a finger would."""

import re
from contextlib import suppress
from random import Random

import pytest

from bot.games import SCREENS
from bot.games.jungo.picks import Pick
from bot.locales import LANGUAGES, texts
from bot.sandbox.markup import utf16_length
from engine.games import Refusal, decision_for
from engine.games.jungo.cards import DECK
from engine.games.jungo.shortcuts import BOARD_BUTTONS
from engine.opponents import advise
from engine.tables import coach, gate
from engine.tables.audience.views import view_of
from tests.bot.screens.drawing import assert_fits, drawn
from tests.support.double_taps import under_the_finger
from tests.support.panels import copy_of, holding, tapped
from tests.support.tables import dealt, move, step


def keyboard(table):
    return drawn(table, 0).keyboard


def first_moves(table):
    """Every move that the panel leads to, through any of its pages."""
    offered, seen, waiting = set(), set(), [table]
    while waiting:
        assert_fits(screen := drawn(before := waiting.pop(), 0))
        # Marks that lead nowhere are left alone, or a long hand would take too long.
        is_dead_end = Pick.from_page(before.audience.panel(1).page).size > 1 and not screen.keyboard[-1][0].style
        for button in () if is_dead_end else {button for row in screen.keyboard for button in row}:
            after = tapped(before, button)
            offered.update(text for _, text in after.moves[len(table.moves) :][:1])
            if (page := after.audience.panel(1).page) and (marks := Pick.from_page(page)[:2]) not in seen:
                seen.add(marks)
                waiting.append(after)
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
