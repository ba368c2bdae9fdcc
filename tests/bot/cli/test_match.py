import json
import shlex
import subprocess
import sys
from random import Random

import pytest

from bot.cli.errors import CommandError, UsageError
from bot.cli.match import Match, run_match, wilson_interval
from bot.cli.players import Program
from engine.games import Decision
from tests.bot.cli.running import eventually, igroteka, one_line, processes

FIRST_LEGAL = """
import json, sys
print("hello from the player", file=sys.stderr)
with open(sys.argv[1], "a") as seen:
    for line in sys.stdin:
        seen.write(line)
        if legal := json.loads(line)["legal"]:
            print(legal[0], end="\\r\\n", flush=True)
"""


def first_legal(seen):
    return "exec:" + shlex.join([sys.executable, "-S", "-c", FIRST_LEGAL, str(seen)])


def test_the_result_is_the_same_for_any_number_of_jobs(tmp_path):
    arguments = "match", "jungo", "easy", "random", first_legal("/dev/null"), "--games", 7, "--seed", 1, "--json"
    alone, shared = igroteka(tmp_path, *arguments), igroteka(tmp_path, *arguments, "--jobs", 2)
    assert alone.stdout == shared.stdout
    assert [run.stderr.count("hello from the player") for run in (alone, shared)] == [1, 2]
    result = json.loads(alone.stdout)
    assert result["games"] == 7
    assert [player["name"] for player in result["players"]] == list(arguments[2:5])
    assert sum(player["win_rate"] for player in result["players"]) == pytest.approx(1)


def test_a_program_moves_round_the_seats_and_is_credited_with_its_own_wins(tmp_path):
    match = Match.checked("geier", ["random", first_legal(tmp_path / "seen"), "random"], 12, "1", "basic")
    winners = list(match.play(range(12)))
    lines = [json.loads(line) for line in (tmp_path / "seen").read_text().splitlines()]
    endings = [line for line in lines if not line["legal"]]
    assert list(lines[0]) == ["game", "rules", "seat", "view", "legal"]
    assert len(lines) == 12 * 16
    assert [ending["seat"] for ending in endings] == [1, 0, 2] * 4
    assert [ending["places"][ending["seat"]] == 1 for ending in endings] == [1 in won for won in winners]
    assert len({json.dumps(ending["view"]["rounds"]) for ending in endings}) == 12


def test_a_shared_first_place_splits_the_win(capsys):
    run_match(Match.checked("geier", [first_legal("/dev/null")] * 2, 3, "1", "basic"), jobs=1, as_json=True)
    assert [player["win_rate"] for player in json.loads(capsys.readouterr().out)["players"]] == [0.5, 0.5]


def test_wilson_intervals():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == (0, pytest.approx(0.2775, abs=1e-4))
    assert wilson_interval(1, 10) == (pytest.approx(0.7225, abs=1e-4), 1)


@pytest.mark.parametrize(
    ("script", "patience", "complaint"),
    [
        ("read x; echo bid 99", 30, "illegal move, 'bid 99'"),
        (r"read x; printf '\377\n'", 30, "illegal move"),
        ("read x; yes | tr -d '\n'", 30, "a line with no end"),
        ("read x; exit 3", 30, "exited with status 3"),
        ("read x; kill -9 $$", 30, "ended by signal 9"),
        ("read x; printf 'bid 1'; sleep 60", 0.1, "silent for 0.1 s"),
    ],
)
def test_a_failing_program_is_named(script, patience, complaint):
    program = Program(2, "exec:" + shlex.join(["sh", "-c", script]), patience)
    with pytest.raises(CommandError, match=rf"(?s)^player 2 \(exec:sh .*{complaint}"):
        program.move(Decision("geier", "basic", 0, {}, ["bid 1"]), Random())
    program.close(0)


def test_a_program_that_never_reads_cannot_hang_the_match_and_is_ended_with_its_children(tmp_path):
    pid_file = tmp_path / "pid"
    program = Program(0, "exec:" + shlex.join(["sh", "-c", f"sleep 60 & echo $! > {pid_file}; wait"]), 0.1)
    with pytest.raises(CommandError, match="did not read its input"):
        program.move(Decision("geier", "basic", 0, {"filler": "x" * 10**7}, ["bid 1"]), Random())
    child = int(eventually(lambda: pid_file.exists() and pid_file.read_text()))
    program.close(0)
    eventually(lambda: child not in processes(), 20)


def test_a_failure_in_one_job_stops_the_run(tmp_path):
    result = igroteka(tmp_path, "match", "geier", "random", "exec:true", "--jobs", 2, "--json")
    assert "player 1 (exec:true) exited" in one_line(result, 1)


@pytest.mark.parametrize(
    ("game", "players", "rules", "complaint"),
    [
        ("chess", ["easy"] * 2, "basic", "Use jungo or geier"),
        ("jungo", ["easy"] * 6, "basic", "2 to 5 players, not 6"),
        ("geier", ["easy"] * 2, "box", "no rule set 'box'"),
        ("geier", ["easy", "best"], "basic", "unknown player 'best'"),
        ("geier", ["easy", "exec: "], "basic", "needs a command"),
        ("geier", ["easy", "exec:sh 'x"], "basic", "no closing quotation"),
        ("geier", ["easy", "exec:./missing"], "basic", "not found"),
    ],
)
def test_a_bad_match_is_refused(game, players, rules, complaint):
    with pytest.raises(UsageError, match=complaint):
        Match.checked(game, players, 1, "1", rules)


@pytest.mark.parametrize("arguments", ["play", "match geier easy easy --games 0", "match geier easy"])
def test_bad_usage_exits_2_with_one_line(tmp_path, arguments):
    one_line(igroteka(tmp_path, *arguments.split()), 2)


def test_match_and_worker_do_not_load_aiogram():
    code = "import sys, bot.cli.match, bot.cli.roles, workers.worker, workers.jobs; print('aiogram' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
