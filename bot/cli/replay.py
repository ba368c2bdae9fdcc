"""`igroteka replay`: an exported game, checked and then told move by move."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bot.cli.errors import CommandError, printable
from bot.cli.files import read_file
from engine.games import Game, View
from engine.json_file import BadFile
from engine.records import LARGEST_FILE, GameRecord


def show_replay(path: Path) -> None:
    try:
        record = GameRecord.read(read_file(path, LARGEST_FILE + 1))
        positions = record.verified_positions()
    except BadFile as error:
        raise CommandError(f"{path}: {error}.") from None
    for line in _story(record, positions):
        print(printable(line))


def _story(record: GameRecord, positions: Sequence[Game]) -> Iterator[str]:
    names = record.players
    yield f"{record.game}, {record.rules} rules"
    for seat, name in enumerate(names):
        hand = positions[0].view(seat).get("hand")
        yield f"Seat {seat}: {name}" + (f", dealt {_spaced(hand)}" if hand else "")
    yield ""
    for number, (seat, move) in enumerate(record.moves, 1):
        before, after = positions[number - 1].view(seat), positions[number].view(seat)
        told = _jungo_move(move, before, after) if record.game == "jungo" else move
        yield f"{number:4}. {names[seat]}: {told}"
        if record.game == "geier" and after["rounds"] != before["rounds"]:
            yield f"      {_geier_reveal(after, names)}"
    yield ""
    if record.ending != "played":
        yield f"The game was not played to its end: {record.ending}."
    for place, name in sorted(zip(record.places, names, strict=False), key=lambda entry: entry[0]):
        yield f"Place {place}: {name}"
    yield ""
    yield f"Seed: {record.seed}"
    yield f"Hash: {record.seed_hash.lower()}"
    result = " the result is right," if record.ending == "played" else ""
    yield f"Checked: every move is legal,{result} and the seed matches the hash."
    yield "Compare the hash with the one that the board showed at the deal."


def _jungo_move(move: str, before: View, after: View) -> str:
    verb, *numbers = move.split()
    if verb in ("play", "jungo"):
        start, count, value = map(int, numbers)
        cards = before["hand"][start : start + count] + before["pending"]
        told = f"{verb} {_spaced(cards)} as {value}"
    elif verb == "place":
        told = f"place {before['pending'][0]}"
    elif verb == "draw":
        told = f"draw {_spaced(after['pending']) or 'nothing'}"
    else:
        told = f"{verb} {_spaced(before['pending'])}"
    return told if after["hand"] == before["hand"] else f"{told}  (hand: {_spaced(after['hand']) or 'empty'})"


def _geier_reveal(view: View, names: Sequence[str]) -> str:
    last = view["rounds"][-1]
    taker = "nobody" if last["taker"] is None else names[last["taker"]]
    pot = _spaced(f"{prize:+}" for prize in last["pot"])
    return f"Round {len(view['rounds'])}: {taker} takes {pot}. Scores: {_spaced(view['scores'])}"


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))
