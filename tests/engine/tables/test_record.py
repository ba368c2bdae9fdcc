import pytest

from bot.cli.replay import show_replay
from engine.json_file import BadFile
from engine.records import GameRecord
from engine.tables import play, presence
from engine.tables.record import record_of
from tests.support.finished import played_out
from tests.support.tables import dealt, step


def cut_short(game, ending):
    table = dealt(game, event_id="event" if ending == "forfeited" else None)
    for _ in range(5):
        step(table, table.awaited[0])
    if ending in ("forfeited", "deserted"):
        for user_id in (1,) if ending == "forfeited" else (1, 2):
            presence.leave(table, user_id, 1)
    else:
        play.finish(table, ending, 1)
    return table


@pytest.mark.parametrize("game", ["geier", "jungo"])
@pytest.mark.parametrize("ending", ["played", "forfeited", "stopped", "deserted", "failed"])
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
        ("played", {"ending": "forfeited", "places": [2, 1]}, "ending is wrong"),
    ],
)
def test_an_ending_that_does_not_fit_is_refused(ending, change, cause):
    table = played_out(dealt("geier")) if ending == "played" else cut_short("geier", ending)
    with pytest.raises(BadFile, match=cause):
        GameRecord.read(record_of(table).model_copy(update=change).to_json().encode()).verified_positions()
