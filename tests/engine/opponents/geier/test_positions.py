import numpy as np
import pytest

from engine.games import decision_for
from engine.games.geier.rules import PRIZES
from engine.opponents.geier import positions as fast
from tests.engine.opponents.geier.play import copycat, rounds_of


def described(position):
    players = position[fast.PLAYERS]
    return {
        "pot": position[fast.POT],
        "prizes_left": fast.POINTS[fast.held(position[fast.PRIZES_LEFT])].tolist(),
        "hands": [(fast.cards_of(position, seat) + 1).tolist() for seat in range(players)],
        "scores": position[fast.SCORE : fast.SCORE + players].tolist(),
    }


@pytest.mark.parametrize("players", range(2, 7))
def test_the_fast_rules_follow_the_engine_move_for_move(players):
    carried = 0
    for seed in range(20):
        *games, end = rounds_of([copycat] * players, seed)
        position, story = fast.openings(np.array([players])), []
        for game, finished in zip(games, end.rounds, strict=True):
            position = fast.turn_up(position, np.array([PRIZES.index(game.prizes[game.turn])]))
            view = game.public_view()
            del view["rounds"]
            assert described(position[0]) == view | {"pot": sum(view["pot"])}
            story.append(position[0])
            position = fast.reveal(position, np.array([finished.bids]) - 1)
            carried += finished.taker is None

        for seat, place in enumerate(end.places):
            share = fast.win_shares(fast.seen_by(position, np.array([seat])))[0]
            assert share == (place == 1) / end.places.count(1)
            told, bids = fast.story_of(decision_for(games[-1], seat))
            assert (told == fast.seen_by(np.array(story), np.full(15, seat))).all()
            assert (bids + 1).tolist() == [[*done.bids[seat:], *done.bids[:seat]] for done in games[-1].rounds]
    assert carried >= 5
