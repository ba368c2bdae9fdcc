import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games import seed_hash
from engine.json_file import BadFile
from engine.tables.record import GameRecord
from tests.support.records import GEIER, JUNGO, changed, played

TEXT = GEIER.to_json()
PRETTY = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False).replace("\n", "\r\n")


def check(raw):
    return GameRecord.read(raw).verified_positions()


@pytest.mark.parametrize("record", [GEIER, JUNGO], ids=["geier", "jungo"])
def test_a_game_replays_from_its_file(record):
    positions = check(record.to_json().encode())
    assert (len(positions), list(positions[-1].places)) == (len(record.moves) + 1, record.places)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_saved_by_an_editor_reads_the_same(encoding):
    assert GameRecord.read(PRETTY.encode(encoding)) == GEIER


BAD_FILES = {
    "seed does not match its hash": changed(seed="other"),
    "result is wrong": changed(places=[1, 1, 1]),
    "moves are missing": changed(moves=GEIER.moves[:-1]),
    "move 46, 'bid 1' by seat 0, is illegal: game over": changed(moves=[*GEIER.moves, (0, "bid 1")]),
    "move 4, .* is illegal: card spent": changed(moves=GEIER.moves[:3] * 2),
    "move 1, .* by seat -1, is illegal": changed(moves=[(-1, "bid 1")]),
    "is illegal": changed(JUNGO, seed="other", seed_hash=seed_hash("other")),
    "newer version": changed(version=2, moves="reshaped"),
    "version is missing": changed(version=True),
    "another kind of file": b"[]",
    "game 'chess' is unknown": changed(game="chess"),
    "no rule set 'box'": changed(rules="box"),
    "number of players, 1,": changed(players=["Solo"]),
    "field seed is missing": TEXT.replace('"seed":', '"sead":').encode(),
    "field seed is wrong": changed(seed="\ud800"),
    "field moves.0.0 is wrong": changed(moves=[("0", "bid 1")]),
    "field 'seed' twice": TEXT.replace("{", '{"seed": "x",', 1).encode(),
    "too large": TEXT.encode() + b" " * 2_000_000,
    "empty": b"\xef\xbb\xbf\r\n",
    "not text": TEXT.encode("cp1251"),
    "not valid JSON at line 2": (TEXT * 2).encode(),
    "nested too deeply": b"[" * 100_000,
    "number that is too long": b"1" * 5000,
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_gets_its_cause(cause):
    with pytest.raises(BadFile, match=cause):
        check(BAD_FILES[cause])


@pytest.mark.parametrize("raw", [TEXT.strip().encode(), PRETTY.encode("utf-16")], ids=["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_refused_with_a_position(raw):
    for length in range(3, len(raw)):
        with pytest.raises(BadFile, match=r"at line \d+, column \d+$|not text in UTF-8 or UTF-16"):
            check(raw[:length])


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=5,
)
ANY_MOVE = st.tuples(st.integers(-1, 3), st.from_regex(r"(play|jungo|place|draw|take|bid)( -?\d){0,3}", fullmatch=True))
MANGLED = st.one_of(
    st.binary(),
    st.builds(lambda field, value: changed(**{field: value}), st.sampled_from(list(GameRecord.model_fields)), ANY_JSON),
    st.builds(lambda at, move: changed(JUNGO, moves=[*JUNGO.moves[:at], move]), st.integers(0, 30), ANY_MOVE),
    st.builds(lambda at, junk: changed()[:at] + junk + changed()[at + 1 :], st.integers(0, 900), st.binary(max_size=2)),
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(MANGLED)
def test_any_file_is_refused_with_a_cause_or_is_a_true_game(raw):
    try:
        record = GameRecord.read(raw)
        positions = record.verified_positions()
    except BadFile as refusal:
        assert 0 < len(str(refusal)) < 500
    else:
        assert (record.seed, list(positions[-1].places)) == ("seed", record.places)


def test_controls_in_a_name_are_spelled_out_and_read_back():
    record = played("geier", names=("\x1b\x9b\u202eAnn", "Bob"))
    assert record.to_json().isascii() and GameRecord.read(record.to_json().encode()) == record
