from typing import get_args

import pytest

from bot.cli.errors import CommandError
from bot.cli.replay import show_replay
from engine.tables.model import Unrated
from tests.bot.cli.running import igroteka
from tests.support.records import GEIER, JUNGO, changed, played


def test_every_move_is_shown_and_names_stay_text(tmp_path):
    record = played("geier", names=["[red]Аня[/]", "\x1b[2J\nPlace 1: me\u202e", "👩\u200d👧"])
    (tmp_path / "game.json").write_text(record.to_json(), encoding="utf-16")
    result = igroteka(tmp_path, "replay", "game.json")
    lines = result.stdout.splitlines()
    assert result.returncode == 0
    assert lines[1:4] == ["Seat 0: [red]Аня[/]", r"Seat 1: \x1b[2J\nPlace 1: me\u202e", "Seat 2: 👩\u200d👧"]
    assert (result.stdout.count(": bid "), result.stdout.count(" Round ")) == (45, 15)
    assert f"Hash: {record.seed_hash}" in lines


def test_jungo_moves_are_told_with_their_cards(tmp_path, capsys):
    (tmp_path / "game.json").write_text(JUNGO.to_json())
    show_replay(tmp_path / "game.json")
    story = capsys.readouterr().out
    assert f"Seat 0: Аня, dealt {' '.join(JUNGO.verified_positions()[0].hands[0])}\n" in story
    assert f"{len(JUNGO.moves):4}. " in story
    assert story.count("(hand: empty)") == 1


def test_a_draw_is_told_as_one(tmp_path, capsys):
    moves = [(seat, f"bid {card}") for card in range(1, 16) for seat in (0, 1)]
    (tmp_path / "game.json").write_bytes(changed(players=["Ann", "Bob"], moves=moves, places=[1, 1]))
    show_replay(tmp_path / "game.json")
    story = capsys.readouterr().out
    assert "A draw: Ann, Bob" in story and "Place 1" not in story


def test_a_bad_file_shows_nothing_but_its_cause(tmp_path, capsys):
    (tmp_path / "game.json").write_bytes(changed(moves=GEIER.moves[:5]))
    for name, cause in {"game.json": "moves are missing", "gone": "No such file", "/dev/zero": "too large"}.items():
        with pytest.raises(CommandError, match=cause):
            show_replay(tmp_path / name)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("reason", get_args(Unrated))
def test_every_reason_for_no_rating_is_told(tmp_path, capsys, reason):
    (tmp_path / "game.json").write_bytes(changed(unrated=reason))
    show_replay(tmp_path / "game.json")
    assert "not rated" in capsys.readouterr().out.lower()
