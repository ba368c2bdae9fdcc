"""Taps that the gate must turn away: old buttons, onlookers, leavers, and moves after a round's time is up."""

import pytest

from tests.bot.handlers.sending import ONLOOKER, send, stored
from tests.support.finished import keep
from tests.support.playing import refusal
from tests.support.tables import dealt, play_rounds, whole_turn


def assert_refused(store, user_id, data, reason):
    before = stored(store)
    assert send(store, user_id, data) == (refusal(reason), [])
    assert stored(store) == before


def test_a_bid_from_an_earlier_round_is_refused_though_the_card_is_still_held(store):
    table = keep(store, play_rounds(dealt("geier"), 1))
    bid = table.position.legal_moves(0)[0]
    assert_refused(store, 1, f"move:t:0:{bid.replace(' ', '-')}", "stale-round")
    send(store, 1, f"move:t:1:{bid.replace(' ', '-')}")
    assert stored(store).seats[0].sealed_move == bid


@pytest.mark.parametrize("verb", ["move", "quick"])
def test_a_jungo_button_from_an_earlier_turn_is_refused_though_its_move_is_legal(store, verb):
    table = dealt("jungo")
    whole_turn(table, 0)
    keep(store, table)
    assert_refused(store, 2, f"{verb}:t:0:draw", "stale")
    send(store, 2, f"{verb}:t:{len(table.moves) if verb == 'move' else table.position.turn}:draw")
    assert stored(store).moves[len(table.moves)] == (1, "draw")


@pytest.mark.parametrize("data", ["peek:t", "move:t:0:draw", "quick:t:0:draw"])
def test_an_onlooker_and_a_leaver_neither_move_nor_see_a_hand(store, data):
    keep(store, dealt("jungo"))
    assert_refused(store, ONLOOKER, data, "not-seated")
    send(store, 1, "quit:t:0")
    assert_refused(store, 1, data, "you-left")


def test_nobody_moves_while_computers_finish_the_game(store):
    table = dealt("geier")
    table.autoplay = True
    keep(store, table)
    assert_refused(store, 1, "move:t:0:bid-3", "hurried")
