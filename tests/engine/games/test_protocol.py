"""What must hold for every game, rule set and table size."""

import json
import random

import pytest

from engine.games import GAMES, Refusal, decision_for, replay
from engine.games.protocol import places_by
from tests.engine.games.playing import SETUPS, random_games, reason_for, some_positions

every_setup = pytest.mark.parametrize("setup", SETUPS, ids=str)

MALFORMED = ["", " ", "pass", "bid", "bid 07", "bid -1", "bid ٣", "bid  1", "BID 1", "draw 1", "play 0 1", "place +0"]
REASONS = {
    "geier": {"no-such-card", "card-spent"},
    "jungo": {"no-such-card", "not-a-combination", "too-weak", "no-such-place", "must-play", "box-rules-only"}
    | {f"step-{step}" for step in ("turn", "beaten", "drawn", "taken")},
}


def moves_to_try(view):
    """Every well-formed move with small numbers, some of them just out of range."""
    size = len(view.get("hand", ()))
    yield from ("draw", "take", "discard")
    yield from (f"{verb} {number}" for verb in ("bid", "place") for number in range(max(size + 2, 17)))
    for verb in ("play", "jungo"):
        yield from (
            f"{verb} {at} {count} {value}" for at in range(size + 2) for count in range(4) for value in range(10)
        )


@every_setup
def test_a_game_ends_in_places_counted_as_in_sport(setup):
    for *_, positions in random_games(*setup):
        assert all(position.places is None for position in positions[:-1])
        places = sorted(positions[-1].places)
        assert len(places) == setup[2]
        assert places == [places.index(place) + 1 for place in places]


@every_setup
def test_the_seed_and_the_moves_give_the_game_again(setup):
    name, rules, players = setup
    for seed, moves, positions in random_games(*setup):
        assert list(replay(GAMES[name].deal(players, seed, rules), moves)) == positions


@every_setup
def test_positions_and_views_survive_json_text(setup):
    for position in some_positions(setup, 80):
        assert GAMES[setup[0]].from_json(json.loads(json.dumps(position.to_json()))) == position
        views = [position.public_view(), *map(position.view, range(setup[2]))]
        assert json.loads(json.dumps(views)) == views


@every_setup
def test_exactly_the_legal_moves_are_accepted_and_a_refusal_has_its_reason(setup):
    for position in some_positions(setup, 12):
        for seat in position.to_move[:1]:
            legal = decision_for(position, seat).legal
            assert len(set(legal)) == len(legal) > 0
            accepted = set()
            for move in {*legal, *moves_to_try(position.view(seat))}:
                try:
                    position.play(seat, move)
                except Refusal as refusal:
                    assert refusal.reason in REASONS[setup[0]] | {"malformed-move"}
                else:
                    accepted.add(move)
            assert accepted == set(legal)


@every_setup
def test_a_move_has_one_spelling(setup):
    start = random_games(*setup)[0][2][0]
    assert {reason_for(start, 0, move) for move in [*MALFORMED, f"bid {'9' * 5000}"]} == {"malformed-move"}


@every_setup
def test_a_seat_that_is_not_awaited_has_no_moves(setup):
    rng = random.Random(0)
    for position in some_positions(setup, 30):
        move = rng.choice(position.legal_moves(position.to_move[0])) if position.to_move else "draw"
        for seat in set(range(-1, setup[2] + 1)) - set(position.to_move):
            assert position.legal_moves(seat) == []
            assert reason_for(position, seat, move) == ("not-your-turn" if position.to_move else "game-over")


@pytest.mark.parametrize(
    ("name", "players", "rules", "reason", "facts"),
    [
        ("jungo", 1, "basic", "player-count", {"least": 2, "most": 5}),
        ("jungo", 6, "box", "player-count", {"least": 2, "most": 5}),
        ("geier", 7, "basic", "player-count", {"least": 2, "most": 6}),
        ("geier", 2, "box", "unknown-rules", {"rules": "box"}),
    ],
)
def test_an_impossible_table_is_refused(name, players, rules, reason, facts):
    with pytest.raises(Refusal) as refusal:
        GAMES[name].deal(players, "seed", rules)
    assert (refusal.value.reason, refusal.value.facts) == (reason, facts)


def test_equals_share_a_place_and_the_next_is_skipped():
    assert places_by([5, 0, 9, 5]) == (2, 1, 4, 2)
