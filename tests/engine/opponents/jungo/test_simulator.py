import random
from collections import Counter

import numba
import numpy as np
import pytest

from engine.games import Jungo, decision_for
from engine.games.jungo.cards import plays_among, without
from engine.opponents.jungo import features, policy, simulator
from engine.opponents.jungo.beliefs import wander
from engine.opponents.jungo.compiled import blank
from engine.opponents.jungo.encoding import guess_hands, move_code, set_up
from engine.opponents.jungo.network import BELIEF, MIND, trained_networks
from engine.opponents.jungo.search import MoveSearch
from engine.opponents.jungo.simulator import CARDS, KINDS, POSITION, STEPS
from tests.engine.games.playing import JUNGO_SETUPS, jungo, random_games
from tests.engine.opponents.jungo.decisions import TABLES, asked, each_step, play

apply, random_card, share_of_win = map(numba.njit, (simulator.apply, simulator.random_card, simulator.share_of_win))
list_moves = numba.njit(policy.list_moves)
describe_surroundings = numba.njit(features.describe_surroundings)
describe_holder, describe_held = numba.njit(features.describe_holder), numba.njit(features.describe_held)


def encoded(game):
    position = blank(POSITION)
    set_up(position, decision_for(game, game.turn % len(game.hands)), game.hands, random.Random(0))
    return position


def cards(row, size):
    return tuple(CARDS[code] for code in row[:size].tolist())


def pile(counts):
    return sorted(Counter(dict(zip(CARDS, counts.tolist(), strict=True))).elements())


def hands(position):
    return tuple(cards(position["hands"][seat], position["sizes"][seat]) for seat in range(position["players"]))


def clues(position):
    """The facts that the networks are given about the rivals. A view must give the same ones as a play-out."""
    sheet = blank(features.SHEET)
    describe_surroundings(sheet, position)
    facts = [sheet["facts"][: sheet["count"]].tolist(), sheet["clues"].tolist()]
    for seat in set(range(position["players"])) - {position["mover"]}:
        describe_holder(sheet, position, seat)
        describe_held(sheet, position, seat)
        facts.append(sheet["facts"][: sheet["count"]].tolist())
    return facts


def assert_same(position, game):
    assert hands(position) == game.hands
    assert (position["turn"], STEPS[position["step"]]) == (game.turn, game.step)
    assert game.to_move == (() if position["over"] else (position["mover"],))
    assert cards(position["pending"], position["pending_size"]) == game.pending
    table = cards(position["table"], position["table_size"]), position["table_value"], position["table_seat"]
    assert game.table == (table if table[0] else None) or not game.to_move
    assert (pile(position["deck"]), pile(position["discards"])) == (sorted(game.deck), sorted(game.discards))
    assert [pile(known) for known in position["known"][: len(game.hands)]] == [list(known) for known in game.known]


@pytest.mark.parametrize("setup", JUNGO_SETUPS)
def test_the_simulator_follows_the_engine_move_for_move(setup):
    for _, moves, games in random_games(*setup)[:2]:
        position = encoded(games[0])
        for number, ((_, move), game) in enumerate(zip(moves, games[1:], strict=True)):
            drawn = CARDS.index(game.pending[0]) if game.pending else KINDS
            apply(position, move_code(f"draw {drawn}" if move == "draw" else move))
            assert_same(position, game)
            if number % 3 == 0 and game.to_move:
                assert clues(position) == clues(encoded(game))
        shares = [share_of_win(position, seat) for seat in range(len(game.hands))]
        assert shares == [(place == 1) / game.places.count(1) for place in game.places]


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_play_outs_weigh_only_legal_moves_and_every_different_play(rules, players):
    for game in play(["easy"] * players, rules, "moves")[:-1][:80]:
        if game.step not in ("turn", "drawn"):
            continue
        decision, mind = asked(game), blank(MIND)
        legal = {move_code(move): move for move in decision.legal}
        listed = [legal[code] for code in mind["moves"][: list_moves(encoded(game), mind)].tolist()]

        def outcomes(moves, hand=game.hands[decision.seat]):
            plays = {(without(hand, start, count), value) for start, count, value in plays_among(moves).values()}
            return plays, {move.split()[0] for move in moves}

        assert outcomes(listed) == outcomes(decision.legal)


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_guessed_deals_fit_what_the_mover_knows(rules, players):
    for game in each_step(rules, players):
        decision, deals, rng = asked(game), np.zeros(2, POSITION), random.Random(0)
        set_up(deals[0], decision, guess_hands(decision, rng), rng)
        wander(deals, blank(MIND), trained_networks()[BELIEF], 300)
        guessed = hands(deals[0])
        assert guessed[decision.seat] == game.hands[decision.seat]
        assert [len(hand) for hand in guessed] == decision.view["hand_sizes"]
        assert Counter(sum(guessed, tuple(pile(deals[0]["deck"])))) == Counter(sum(game.hands, game.deck))
        for seat in set(range(players)) - {decision.seat}:
            assert Counter(game.known[seat]) <= Counter(guessed[seat])


def test_guessed_hands_less_often_hold_a_value_that_their_player_has_just_discarded():
    def share_with_a_five(answer):
        hands_dealt = "5 1 2 3 4 6 7 8", "6 1 1 2 3 4 7 8"
        game = jungo(*hands_dealt).play(0, f"play {answer}").play(1, "play 0 1 6").play(1, "discard")
        deals, mind, rng, found = np.zeros(2, POSITION), blank(MIND), random.Random(0), 0
        set_up(deals[0], asked(game), guess_hands(asked(game), rng), rng)
        for _ in range(300):
            wander(deals, mind, trained_networks()[BELIEF], 50)
            found += "5" in hands(deals[0])[1]
        return found / 300

    assert share_with_a_five("0 1 5") < 0.7 * share_with_a_five("1 1 1")


def test_play_outs_draw_other_cards_in_each_deal():
    decision = asked(jungo("5", "1 2", table="8 8", rules="box"))
    search = MoveSearch(decision, ["draw"], random.Random(0))
    streams = set()
    for _ in range(5):
        search.race(["draw"], 6)
        streams.add(int(search._deals[0]["luck"][decision.seat]))
    assert len(streams) == 5


def test_a_draw_turns_up_each_card_as_often_as_the_deck_holds_it():
    game = Jungo.deal(2, "draws")
    position = encoded(game)
    drawn = Counter(CARDS[random_card(position, 0)] for _ in range(3000))
    for card in CARDS:
        assert drawn[card] / 3000 == pytest.approx(game.deck.count(card) / len(game.deck), abs=0.02)
