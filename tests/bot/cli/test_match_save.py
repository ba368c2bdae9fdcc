import doctest
import json
import os
import shlex
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from bot.cli.errors import CommandError, UsageError
from bot.cli.game_folder import claimed
from bot.cli.match import Match, run_and_save, run_match
from bot.cli.replay import show_replay
from engine.tables.record import GameRecord
from tests.bot.cli.running import igroteka, one_line

QUITS_AFTER = """
import json, os, sys
left = int(sys.argv[1])
while left and (line := sys.stdin.readline()):
    if legal := json.loads(line)["legal"]:
        left -= 1
        if not left:
            os.close(0)  # so that it cannot be told the result
        print(legal[0], flush=True)
"""


def quits_after(moves, padding=""):
    return "exec:" + shlex.join([sys.executable, "-S", "-c", QUITS_AFTER, str(moves), padding])


@contextmanager
def not_as_root():
    """Root may write anywhere."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


def contents(folder):
    return {file.name: file.read_bytes() for file in sorted(folder.iterdir())}


def save(folder, games=2, game="geier", players=("easy", "random"), rules="basic"):
    run_and_save(Match.checked(game, players, games, "1", rules), 1, True, str(folder))


@pytest.mark.parametrize(("game", "rules"), [("geier", "basic"), ("jungo", "basic"), ("jungo", "box")])
def test_the_files_replay_in_order_and_add_up_to_the_same_result(tmp_path, capsys, game, rules):
    players, folder = ["easy", "easy", "random"], tmp_path / "new/games"
    run_match(Match.checked(game, players, 10, "1", rules), 1, True)
    unsaved = capsys.readouterr().out
    save(folder, 10, game, players, rules)
    assert capsys.readouterr().out == unsaved
    assert list(contents(folder)) == [f"{game}-{number:02}.json" for number in range(1, 11)]
    wins = dict.fromkeys(["#0 easy", "#1 easy", "#2 random"], 0)
    for number, raw in enumerate(contents(folder).values()):
        record = GameRecord.read(raw)
        assert record.verified_positions()[-1].rules == rules and record.players[0] == list(wins)[number % 3]
        for name, place in zip(record.players, record.places, strict=True):
            wins[name] += (place == 1) / record.places.count(1) / 10
    assert list(wins.values()) == pytest.approx([each["win_rate"] for each in json.loads(unsaved)["players"]])


@pytest.mark.long
def test_jobs_change_no_file_and_json_stands_alone(tmp_path):
    arguments = "match", "jungo", "easy", quits_after(10**6), "--games", 5, "--seed", 1, "--json"
    runs = [igroteka(tmp_path, *arguments, "--jobs", jobs, "--save", jobs) for jobs in (1, 2)]
    assert json.loads(runs[0].stdout) == json.loads(runs[1].stdout)
    assert contents(tmp_path / "1") == contents(tmp_path / "2") and len(contents(tmp_path / "2")) == 5
    assert igroteka(tmp_path, "replay", "2/jungo-5.json").returncode == 0
    assert "earlier run" in one_line(igroteka(tmp_path, *arguments, "--save", 1), 2)


@pytest.mark.parametrize(("moves", "unfinished"), [(30, []), (37, ["geier-3-unfinished.json"])])
def test_a_failure_loses_no_game_whatever_the_players_name(tmp_path, capsys, moves, unfinished):
    with pytest.raises(CommandError, match="player 1") as failure:
        save(tmp_path, 5, players=["easy", quits_after(moves, "\udcff\x1b" + "я" * 2000)])
    assert list(contents(tmp_path)) == ["geier-1.json", "geier-2.json", *unfinished]
    show_replay(tmp_path / "geier-2.json")
    assert "Seat 0: #1 exec:" in capsys.readouterr().out
    for name in unfinished:
        assert str(failure.value).endswith(f"The game so far is in {tmp_path / name}.")
        show_replay(tmp_path / name)
        assert "  15. #0 easy" in (told := capsys.readouterr().out) and "not played to its end" in told


def test_a_folder_holds_one_run_and_other_files_stay(tmp_path):
    (tmp_path / "mine.json").write_text("{}")
    with claimed(str(tmp_path), [], 1), pytest.raises(UsageError, match="another match is saving"):
        save(tmp_path)
    save(tmp_path)
    before = contents(tmp_path)
    with pytest.raises(UsageError, match=r"earlier run's games, such as geier-1\.json"):
        save(tmp_path, 10, "jungo")
    assert contents(tmp_path) == before and list(before) == ["geier-1.json", "geier-2.json", "mine.json"]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("file", "it is a file"), ("file/games", "Not a directory"), ("", "needs a folder"), ("closed", "Permission")],
)
def test_a_bad_folder_is_refused_before_any_player_starts(tmp_path, monkeypatch, name, complaint):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    Path("closed").mkdir(0o555)
    tmp_path.chmod(0o777)
    with not_as_root(), pytest.raises(UsageError, match=complaint):
        save(name, players=["easy", "exec:touch started"])
    assert sorted(os.listdir()) == ["closed", "file"]


@pytest.mark.long
def test_the_manuals_example_finds_mistakes_in_a_saved_game(tmp_path):
    save(tmp_path, 1)
    page, names = (Path(__file__).parents[3] / "docs/python.md").read_text(), {}
    for example in doctest.DocTestParser().get_examples(page):
        exec("" if example.exc_msg else example.source, names)
    found = list(names["mistakes"](tmp_path / "geier-1.json", 1))
    moves = json.loads((tmp_path / "geier-1.json").read_text())["moves"]
    assert found and all(moves[number - 1] == [1, move] and move != best for number, move, best in found)
