"""Whatever people do, in whatever order, a table stays sound and comes to an end."""

from contextlib import suppress
from random import Random

import pytest

from engine.games import GAMES, Refusal, replay
from engine.tables import deadlines, lobby, presence, series
from engine.tables.model import Table
from engine.uptime import Uptime
from tests.support.tables import GROUP, dealt, follow, refuse, shortcut, show, step, tick

SETUPS = [
    (name, rules, size) for name, game in GAMES.items() for rules in game.rule_sets for size in game.player_counts
]


def disturb(table, rng, now):
    number = rng.randrange(len(table.seats))
    seat = table.seats[number]
    deeds = [lambda: show(table, now), lambda: refuse(table, rng.choice([GROUP, seat.user_id or GROUP]), now)]
    if seat.is_staying and number in table.position.to_move:
        deeds += [lambda: step(table, number, now, "easy", rng)] * 4
    if seat.is_staying and table.game == "jungo":
        deeds += [lambda: shortcut(table, number, rng.choice(["draw", "take", "discard", *"12345678"]), now)] * 4
    if seat.user_id and rng.random() < 0.02:
        deeds = [lambda: follow(table, presence.leave(table, seat.user_id, now) or (), now)]
    before = table.model_dump()
    try:
        rng.choice(deeds)()
    except Refusal:
        assert table.model_dump() == before


@pytest.mark.parametrize(("game", "rules", "size"), SETUPS)
def test_no_game_gets_stuck(game, rules, size):
    rng = Random(f"{game}{rules}{size}")
    people = rng.randint(1, size)
    table, now = dealt(game, people, size - people, panel=True, rules=rules), 0
    for _ in range(5000):
        for _ in range(rng.randrange(3)):
            if table.ending is None:
                disturb(table, rng, now)
        if table.ending is not None:
            break
        now = max(now, deadlines.next_due(table, now, Uptime(0, now)))
        tick(table, now := now + table.timing.pace * deadlines.is_unattended(table))
        table = Table.model_validate_json(table.model_dump_json())
    assert table.ending in ("played", "deserted", "forfeited", "abandoned")
    *_, last = replay(GAMES[game].deal(size, table.seed, rules), table.moves)
    assert last == table.position
    assert table.ending == "forfeited" or table.places == (last.places and list(last.places))


def test_a_rematch_keeps_the_computers_and_the_score_and_moves_everyone_on():
    past = dealt("geier", people=2, computers=1)
    while past.awaited:
        step(past, past.awaited[0], level="random", rng=Random(len(past.moves) + past.awaited[0]))
    table = series.rematch(past, "next", 0)
    assert [seat.name for seat in table.seats] == ["Owl"]
    for user_id in (1, 2):
        lobby.join(table, user_id, f"P{user_id}", 0)
    lobby.start(table, "s", "o", Random(1), 0)
    assert [seat.name for seat in table.seats] == ["P2", "Owl", "P1"]
    assert [seat.wins for seat in table.seats] == [int(past.places[number] == 1) for number in (1, 2, 0)]
    assert table.series_game == 2


def test_first_games_seat_players_at_random():
    starters = set()
    for seed in range(20):
        table = Table(id="t", game="jungo", chat_id=-1, changed_at=0)
        for user_id in (1, 2, 3):
            lobby.join(table, user_id, "P", 0)
        lobby.start(table, "s", "o", Random(seed), 0)
        starters.add(table.seats[0].user_id)
    assert starters == {1, 2, 3}


def test_a_person_takes_a_computers_seat_at_a_full_table():
    table = Table(id="t", game="jungo", chat_id=-1, changed_at=0)
    for _ in range(5):
        lobby.add_computer(table, 0)
    for user_id in range(1, 6):
        lobby.join(table, user_id, "P", 0)
    with pytest.raises(Refusal, match="table-full"):
        lobby.join(table, 6, "P", 0)
    assert [seat.user_id for seat in table.seats] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_ends_when_its_last_person_leaves(game):
    table = dealt(game, people=2, computers=1)
    presence.leave(table, 1, 0)
    assert (table.ending, table.opener_id) == (None, 2)
    presence.leave(table, 2, 0)
    assert (table.ending, table.result.places) == ("forfeited", [3, 1, 1])
    with suppress(Refusal):
        presence.leave(table, 2, 1)
    assert table.ended_at == 0
