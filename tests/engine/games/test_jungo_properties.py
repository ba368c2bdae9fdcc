"""What must hold at every step of any game of Jungo."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from tests.engine.games.playing import JUNGO_SETUPS, after, jungo, some_positions, steps

every_setup = pytest.mark.parametrize("setup", JUNGO_SETUPS, ids=str)

DECK = Counter(dict.fromkeys("12345678", 8) | dict.fromkeys(["1/2", "3/4", "5/6", "7/8"], 2))


def brute_force_moves(view, rules):
    """The moves by the rules as written, from a view alone: every slice of the hand is tried at every value."""
    hand, table = view["hand"], view["table"]

    def values_that_win(cards):
        for value in "12345678":
            if cards and all(value in card for card in cards):
                longer = table is None or len(cards) > len(table["cards"])
                if longer or (len(cards) == len(table["cards"]) and int(value) > table["value"]):
                    yield value

    def lays(verb, extra):
        slices = [(0, 0)] + [(start, end) for end in range(len(hand) + 1) for start in range(end)]
        return [f"{verb} {a} {b - a} {value}" for a, b in slices for value in values_that_win(hand[a:b] + extra)]

    if view["step"] == "turn":
        stuck = view["deck"] == 0 and view["discards"] == [] and table is None
        return lays("play", []) + ([] if stuck else ["draw"])
    if view["step"] == "beaten":
        return ["discard", "take"]
    moves = [f"place {gap}" for gap in range(len(hand) + 1)]
    if (view["step"], rules) == ("drawn", "box"):
        moves += ["discard", *lays("jungo", view["pending"])]
    return moves


@every_setup
def test_legal_moves_agree_with_brute_force_in_play(setup):
    for game in some_positions(setup, 100):
        for seat in game.to_move:
            assert sorted(game.legal_moves(seat)) == sorted(brute_force_moves(game.view(seat), game.rules))


def test_legal_moves_agree_with_brute_force_in_hands_full_of_runs_and_duals():
    rng, cards = random.Random(0), ["5", "6", "5/6", "5/6", "7/8"]
    for _ in range(300):
        held, table = rng.choices(cards, k=rng.randint(1, 9)), [rng.choice("4567")] * rng.randrange(5)
        game = jungo(" ".join(held), "1", table=" ".join(table), deck=rng.choice(cards), rules="box")
        for position in (game, after(game, "draw")):
            assert sorted(position.legal_moves(0)) == sorted(brute_force_moves(position.view(0), "box"))


@every_setup
def test_the_72_cards_are_always_all_there(setup):
    for *_, game in steps(setup):
        piles = [*game.hands, game.deck, game.discards, game.pending, game.table.cards if game.table else ()]
        assert Counter(card for pile in piles for card in pile) == DECK


@every_setup
def test_a_hand_keeps_its_order_and_changes_only_by_its_owners_move(setup):
    for before, seat, move, game in steps(setup):
        hands = [list(hand) for hand in before.hands]
        match move.split():
            case ["play" | "jungo", start, count, _]:
                del hands[seat][int(start) : int(start) + int(count)]
            case ["place", position]:
                hands[seat].insert(int(position), before.pending[0])
        assert [list(hand) for hand in game.hands] == hands


@every_setup
def test_turns_go_round_the_table(setup):
    for _, seat, _, game in steps(setup):
        assert game.to_move in [(), ((seat + 1) % setup[2] if game.step == "turn" else seat,)]


@every_setup
def test_known_cards_are_those_seen_taken_and_not_seen_played(setup):
    for before, seat, move, game in steps(setup):
        known = [Counter(cards) for cards in before.known]
        if move == "take":
            known[seat] += Counter(before.public_view()["beaten"])
        elif move.startswith(("play", "jungo")):
            # Everybody sees that the last card of a call was just drawn.
            known[seat] -= Counter(game.table.cards[: int(move.split()[2])])
        assert game.public_view()["known"] == [sorted(cards.elements()) for cards in known]


def with_other_secrets(game, viewer, rng):
    """The same game with every card that the viewer cannot see dealt anew."""
    drawn_by_another = game.step == "drawn" and game.to_move != (viewer,)
    others = [hand for seat, hand in enumerate(game.hands) if seat != viewer]
    unseen = [card for pile in (*others, game.deck, game.pending * drawn_by_another) for card in pile]
    pack = iter(rng.sample(unseen, len(unseen)))
    return replace(
        game,
        seed="another",
        hands=tuple(hand if seat == viewer else tuple(islice(pack, len(hand))) for seat, hand in enumerate(game.hands)),
        deck=tuple(islice(pack, len(game.deck))),
        pending=tuple(pack) if drawn_by_another else game.pending,
    )


@every_setup
def test_no_view_depends_on_cards_hidden_from_it(setup):
    rng = random.Random(0)
    for game in some_positions(setup, 60):
        assert with_other_secrets(game, None, rng).public_view() == game.public_view()
        for seat in range(setup[2]):
            twin = with_other_secrets(game, seat, rng)
            assert (twin.view(seat), twin.legal_moves(seat)) == (game.view(seat), game.legal_moves(seat))


@every_setup
def test_nobody_else_learns_what_was_drawn_or_where_it_went(setup):
    rng = random.Random(0)
    for game in some_positions(setup, 60):
        if game.to_move and game.step == "turn" and game.deck:
            (mover,) = game.to_move
            for seat in set(range(setup[2])) - {mover}:
                twin = after(with_other_secrets(game, seat, rng), "draw", "place 1")
                assert twin.view(seat) == after(game, "draw", "place 0").view(seat)
