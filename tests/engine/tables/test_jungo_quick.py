from dataclasses import replace

import pytest

from engine.games import Refusal
from engine.games.jungo.rules import Combination
from tests.support.tables import dealt, shortcut


def table_with(hand, lying="", top="8", rules="basic"):
    table = dealt("jungo", rules=rules)
    cards = tuple(lying.split())
    table.position = replace(
        table.position,
        hands=(tuple(hand.split()), ("1", "2")),
        deck=(top, "1"),
        table=Combination(cards, int(cards[0][0]), 1) if cards else None,
    )
    return table


@pytest.mark.parametrize(
    ("setup", "taps", "hand"),
    [
        ({"hand": "5 3 5 5/6 5 2"}, "5", "5 3 2"),
        ({"hand": "4 1 2 4 2"}, "4", "4 1 2 2"),  # of two singles, the one whose going joins a run
        ({"hand": "3/4 1 4 2"}, "4", "3/4 1 2"),  # and not the dual card
        ({"hand": "3 1 7 7", "lying": "3 3"}, "7 take", "3 3 3 1"),
        ({"hand": "3 1 7 7", "lying": "3 3"}, "7 discard", "3 1"),
        ({"hand": "8 2 8 8 1"}, "draw", "8 2 8 8 8 1"),
        ({"hand": "2 2 1"}, "draw", "2 2 1 8"),
        ({"hand": "7 7/8 7 1"}, "draw", "7 7/8 7 1 8"),  # not into the middle of a run
        ({"hand": "8 1", "rules": "box"}, "draw take", "8 8 1"),
        ({"hand": "8 1", "rules": "box"}, "draw discard", "8 1"),
        ({"hand": "8 1", "rules": "box", "lying": "3 3"}, "draw 8 discard", "1"),
    ],
)
def test_a_turn_on_the_board(setup, taps, hand):
    table = table_with(**setup)
    for action in taps.split():
        shortcut(table, 0, action, 0)
    assert (" ".join(table.position.hands[0]), table.position.turn) == (hand, 1)


@pytest.mark.parametrize(
    ("rules", "taps", "reason"),
    [
        ("basic", "4", "no-such-value"),
        ("basic", "1", "too-weak"),
        ("basic", "take", "step-turn"),
        ("basic", "7 7", "step-beaten"),
        ("basic", "7 draw", "step-beaten"),
        ("basic", "draw draw", "not-your-turn"),
        ("box", "draw draw", "step-drawn"),
        ("box", "draw 7", "not-the-drawn-value"),
        ("box", "draw 8", "too-weak"),
    ],
)
def test_a_tap_that_cannot_be_played_says_why(rules, taps, reason):
    table = table_with("1 7 7", "3 3", rules=rules)
    *earlier, last = taps.split()
    for action in earlier:
        shortcut(table, 0, action, 0)
    with pytest.raises(Refusal, match=reason):
        shortcut(table, 0, last, 0)
