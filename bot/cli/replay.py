"""`igroteka replay`: an exported game, checked and then told move by move."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.cli.errors import CommandError
from bot.cli.files import opened
from engine.games import SPECS, Game
from engine.json_file import BadFile
from engine.plain_text import printable
from engine.tables.record import LARGEST_FILE, GameRecord

_UNRATED = {
    "rewound": "it was brought back from an earlier copy, so its cards may have been known",
    "removed": "an organiser removed a player",
    "unshown": "the bot could not show a player their turn",
    "nobody-moved": "nobody made a move of their own",
    "all-forfeited": "every person forfeited",
    "friendly": "it was a friendly game",
}


def show_replay(path: Path) -> None:
    try:
        with opened(path) as file:
            record = GameRecord.read(file.read(LARGEST_FILE + 1))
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
        yield f"Seat {seat}: {name}" + (f", dealt {' '.join(map(str, hand))}" if hand else "")
    yield ""
    for number, (seat, move) in enumerate(record.moves, 1):
        before, after = positions[number - 1].view(seat), positions[number].view(seat)
        told, *sequel = SPECS[record.game].narrate(before, move, after, names)
        yield f"{number:4}. {names[seat]}: {told}"
        yield from (f"      {line}" for line in sequel)
    yield ""
    if record.ending != "played":
        yield f"The game was not played to its end: {record.ending}."
    if set(record.places) == {1} and record.ending == "played" and not record.forfeits:
        yield f"A draw: {', '.join(names)}"
    else:
        for seat, place in sorted(enumerate(record.places), key=lambda entry: entry[1]):
            yield f"Place {place}: {names[seat]}" + (" (forfeited)" if seat in record.forfeits else "")
    if record.unrated:
        yield f"The game was not rated: {_UNRATED[record.unrated]}."
    yield ""
    yield f"Seed: {record.seed}"
    yield f"Hash: {record.seed_hash.lower()}"
    result = " the result is right," if record.ending == "played" else ""
    yield f"Checked: every move is legal,{result} and the seed matches the hash."
    if record.forfeits:
        yield "Who forfeited is taken from the file, as the moves cannot show it."
    yield "If the game was played in a chat, compare the hash with the one that the board showed at the deal."
