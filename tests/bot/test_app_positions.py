import asyncio
import json

import pytest

from bot.app.positions import positions_frame
from engine.games import Jungo
from tests.support.replays import careless_game, hoarded_game, positions_in, positions_played


@pytest.mark.parametrize(
    ("game", "rules", "seats"), [("geier", "basic", 4), ("jungo", "basic", 2), ("jungo", "box", 5)]
)
async def test_the_changes_give_back_every_seats_view_of_every_position(game, rules, seats):
    table = careless_game(game, seats, rivals="easy", rules=rules)
    played, sent = positions_played(table), positions_in(json.loads(await positions_frame("r", table)))
    assert [each["step"] for each in sent] == list(range(0, len(played), seats if game == "geier" else 1))
    for each in sent:
        views = [played[each["step"]].view(seat) for seat in range(seats)]
        assert [each["cards"] | each["hands"][str(seat)] for seat in range(seats)] == views
    if game == "geier":
        assert [move for each in sent[:-1] for move in each["sealed"]] == [move for _, move in table.moves]


async def test_the_longest_game_is_under_half_a_megabyte_and_lets_other_work_in():
    table, turns = hoarded_game(), 0
    assert table.position.turn == Jungo.most_turns
    drawing = asyncio.create_task(positions_frame("r", table))
    while not drawing.done():
        turns += 1
        await asyncio.sleep(0.001)
    assert len(drawing.result()) < 500_000 and turns > len(table.moves) / 20
