"""A screen cannot give away what its view does not hold."""

import pytest

from engine.games.shuffle import seed_hash
from engine.tables import endings
from engine.tables.audience.views import view_of
from tests.support.tables import dealt


@pytest.mark.parametrize("game", ["jungo", "geier"])
def test_the_public_view_is_no_seats_view(game):
    table = dealt(game)
    view = view_of(table, 0)
    assert (view.cards, view.own) == (table.position.public_view(), None)


@pytest.mark.parametrize("reader", [None, 1])
def test_a_view_holds_the_seeds_hash_and_opens_the_hands_only_once_the_game_is_over(reader):
    table = dealt("jungo")
    view = view_of(table, 0, reader)
    assert (view.open_cards, view.seed_hash) == (None, seed_hash(table.seed)) and repr(table.seed) not in repr(view)
    endings.finish(table, "stopped", 0)
    assert [each["hand"] for each in view_of(table, 0, reader).open_cards] == list(map(list, table.position.hands))
