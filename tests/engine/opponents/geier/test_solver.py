from dataclasses import replace

import numpy as np
import pytest

from engine.games import decision_for
from engine.opponents.geier import duel
from engine.opponents.geier.positions import cards_of, story_of
from engine.opponents.geier.solver import exact_chances, solve
from tests.engine.opponents.geier.play import copycat, rounds_of


def test_a_known_matrix_game():
    value, rows, columns = solve(np.array([[3.0, -1.0], [-2.0, 1.0]]))
    assert value == pytest.approx(1 / 7)
    assert rows == pytest.approx([3 / 7, 4 / 7])
    assert columns == pytest.approx([2 / 7, 5 / 7])


def full_of_ties(size, rng):
    return rng.integers(rng.choice([1, 2, 3, 1000]), size=(size, size)) / 2


def nearly_decided(size, rng):
    """Like a round with a huge pot: the chances lie a hair from 0 and 1, and rows differ in the ninth digit."""
    outbids = np.sign(np.subtract.outer(*np.sort(rng.integers(15, size=(2, size)))))
    logits = rng.uniform(5, 30) * outbids + rng.normal(0, 8) + np.add.outer(*rng.normal(0, 2, (2, size)))
    return 1 / (1 + np.exp(-logits)) + 3e-5 * outbids


@pytest.mark.parametrize("matrix", [full_of_ties, nearly_decided])
def test_neither_side_can_do_better_than_the_solution(matrix):
    rng = np.random.default_rng(1)
    for size in [*range(1, 16)] * 100:
        payoffs = matrix(size, rng)
        value, rows, columns = solve(payoffs)
        assert max(abs(rows.sum() - 1), abs(columns.sum() - 1)) < 1e-6
        assert min(rows.min(), columns.min()) >= 0
        assert max(value - (rows @ payoffs).min(), (payoffs @ columns).max() - value) < 1e-6 * (1 + payoffs.max())


def position_of(game):
    return story_of(decision_for(game, 0))[0][-1]


def against_best_response(game, mix_of):
    """Seat 0's chance against a rival who knows its mixes, found by playing every line out on the engine."""
    if game.places:
        return (game.places[0] == 1) / game.places.count(1)
    mine, answers = game.legal_moves(0), []
    mix = mix_of(*story_of(decision_for(game, 0))) if len(mine) > 1 else [1]
    seen, unseen = game.prizes[: game.turn + 1], game.prizes[game.turn + 1 :]
    orders = [replace(game, prizes=seen + unseen[at:] + unseen[:at]) for at in range(len(unseen))] or [game]
    for answer in game.legal_moves(1):
        chance = 0
        for move, share in zip(mine, mix, strict=True):
            if share > 1e-9:
                lines = [against_best_response(order.play(0, move).play(1, answer), mix_of) for order in orders]
                chance += share * np.mean(lines)
        answers.append(chance)
    return min(answers)


def open_endgames(cards, count):
    games = (list(rounds_of([copycat, copycat], seed))[15 - cards] for seed in range(500))
    still_open = (game for game in games if 0.15 < duel.matrix_of(position_of(game)).value < 0.85)
    return [next(still_open) for _ in range(count)]


@pytest.mark.parametrize(("cards", "count"), [(2, 5), (3, 8), (4, 1)])
def test_the_solved_mix_gets_exactly_its_value_against_a_best_response(cards, count):
    for game in open_endgames(cards, count):
        chance = against_best_response(game, lambda positions, _: duel.matrix_of(positions[-1]).mine)
        assert chance == pytest.approx(duel.matrix_of(position_of(game)).value, abs=1e-4)


@pytest.mark.parametrize("stake", [0, 0.01, duel.STAKE])
def test_a_rival_who_knows_how_hard_adapts_gains_no_more_than_the_stake(stake, monkeypatch):
    monkeypatch.setattr(duel, "STAKE", stake)
    monkeypatch.setattr(duel, "_followed", duel._followed.__wrapped__)  # its cache knows only the usual stake

    def from_four_cards(positions, bids):
        return duel.adapted_mix(positions[11:], bids[11:])

    for game in open_endgames(4, 1):
        assert against_best_response(game, from_four_cards) >= duel.matrix_of(position_of(game)).value - stake - 1e-4


def test_a_bid_risks_at_most_a_share_of_the_stake_and_of_what_hard_was_given():
    excesses = []
    for rival in ("random", "easy", "medium", copycat):
        positions, bids = story_of(decision_for(list(rounds_of(["medium", rival], 1))[14], 0))
        duellist, given = duel.Duellist(), 0
        for position, (_, answer) in zip(positions, bids, strict=False):
            matrix = duel.matrix_of(position)
            gains = duellist.mix(position) @ matrix.payoffs - matrix.value
            excesses.append(-gains.min() - 0.7 * (0.02 + given))
            given += gains[cards_of(position, 1).searchsorted(answer)]
            duellist = duellist.after(answer)
    assert max(excesses) == pytest.approx(0, abs=0.002)


def test_the_network_agrees_with_the_exact_solver_where_they_meet():
    for game in open_endgames(7, 1):
        position = position_of(game)[None]
        errors = duel.payoff_tables(position, duel.learned_chances) - duel.payoff_tables(position, exact_chances)
        assert abs(errors).mean() < 0.03
