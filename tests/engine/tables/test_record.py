import pytest

from bot.cli.replay import show_replay
from engine.json_file import BadFile
from engine.tables import endings, gate, presence, stopping
from engine.tables.model import FinalResult
from engine.tables.record import GameRecord, record_of
from tests.support.finished import judge_again, played_out
from tests.support.tables import dealt, step


def won_by_the_first():
    table = dealt("geier")
    for card in range(1, 16):
        gate.move(table, 0, f"bid {card % 15 + 1}", 0)
        gate.move(table, 1, f"bid {card}", 0)
    assert table.places == [1, 2]
    return table


def replayed(table, tmp_path, capsys):
    (tmp_path / "game.json").write_text(record_of(table).to_json())
    show_replay(tmp_path / "game.json")
    return [line for line in capsys.readouterr().out.splitlines() if line.startswith(("Place", "The game"))]


def cut_short(game, ending):
    table = dealt(game, event_id="event") if ending == "forfeited" else dealt(game, people=1, computers=1)
    for _ in range(5):
        step(table, table.awaited[0])
    if ending in ("forfeited", "deserted"):
        presence.leave(table, 1, 1)
    else:
        endings.finish(table, ending, 1)
    return table


@pytest.mark.parametrize("game", ["geier", "jungo"])
@pytest.mark.parametrize("ending", ["played", "forfeited", "stopped", "deserted", "abandoned", "failed"])
def test_every_ending_replays_from_its_file(game, ending, tmp_path, capsys):
    table = played_out(dealt(game, 2, 1)) if ending == "played" else cut_short(game, ending)
    (tmp_path / "game.json").write_text(record_of(table).to_json())
    show_replay(tmp_path / "game.json")
    story = capsys.readouterr().out
    assert record_of(table).verified_positions()[-1].to_json() == table.position.to_json()
    assert (f"not played to its end: {ending}" in story) == ("the result is right" not in story) == (ending != "played")
    assert ("Place 1: " in story) == (ending in ("played", "forfeited"))
    assert table.opponent_seed not in (tmp_path / "game.json").read_text()


@pytest.mark.parametrize(
    ("ending", "change", "cause"),
    [
        ("stopped", {"places": [1, 2]}, "result is wrong"),
        ("stopped", {"ending": "played"}, "moves are missing"),
        ("forfeited", {"places": [1, 3]}, "result is wrong"),
        ("forfeited", {"forfeits": [1]}, "result is wrong"),
        ("forfeited", {"forfeits": [0, 7]}, "forfeits are wrong"),
        ("failed", {"forfeits": [0]}, "cannot have forfeits"),
        ("played", {"forfeits": [0, 1]}, "result is wrong"),
        ("played", {"ending": "forfeited", "places": [2, 1]}, "ending is wrong"),
    ],
)
def test_an_ending_that_does_not_fit_is_refused(ending, change, cause):
    table = won_by_the_first() if ending == "played" else cut_short("geier", ending)
    with pytest.raises(BadFile, match=cause):
        GameRecord.read(record_of(table).model_copy(update=change).to_json().encode()).verified_positions()


def test_a_leaver_whose_stand_in_won_is_last_in_the_file(tmp_path, capsys):
    table = won_by_the_first()
    table.seats[0].presence = "left"
    judge_again(table)
    assert replayed(table, tmp_path, capsys) == ["Place 1: P2", "Place 2: P1 (forfeited)"]


@pytest.mark.parametrize(
    ("place", "unrated", "more"),
    [(1, None, []), (2, "all-forfeited", ["The game was not rated: every person forfeited."])],
)
def test_a_game_that_everyone_forfeited_is_exported_as_it_was_announced(place, unrated, more, tmp_path, capsys):
    table = won_by_the_first()
    table.result = FinalResult(places=[place, place], forfeits=[0, 1], unrated=unrated)
    assert replayed(table, tmp_path, capsys) == [f"Place {place}: P{n} (forfeited)" for n in (1, 2)] + more


def test_a_game_that_a_player_stopped_replays_with_its_result_and_a_former_player(tmp_path, capsys):
    table = dealt("geier", computers=1)
    step(table, 0)
    stopping.stop(table, table.seats[0], 0)
    table.seats[0].name, table.seats[0].user_id = "", None
    places = ["Place 1: P2", "Place 1: Owl (medium)", "Place 3: a former player (forfeited)"]
    assert replayed(table, tmp_path, capsys)[1:] == places


@pytest.mark.parametrize("ending", ["played", "forfeited"])
def test_a_file_from_before_forfeits_were_named_still_verifies(ending):
    table = won_by_the_first() if ending == "played" else cut_short("geier", ending)
    old = record_of(table).model_dump_json(exclude={"forfeits", "unrated"})
    assert GameRecord.read(old.encode()).verified_positions()[-1] == table.position
