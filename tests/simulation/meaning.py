"""What a person means by a tap, as the screen that they tapped had it. It goes by labels and their places alone."""

import re
from typing import NamedTuple

from tests.simulation import reading

_TURN = re.compile(r"(?:round|раунд|turn|ход) (\d+)")
_CARD = re.compile(r"\D?\d(\|\d)?\D?")
_BY_LABEL = {
    "jungo-draw": r"draw|place \d+",  # a board's Draw also places the card
    "jungo-discard": "discard",
    "jungo-take": r"take|place \d+",
}


class Meaning(NamedTuple):
    """The moves that would do, as a pattern, and the turn that they are for."""

    turn: int
    moves: str

    def allows(self, move):
        return re.fullmatch(self.moves, move) is not None

    def __str__(self):
        return f"{self.moves[:40]!r} in turn {self.turn + 1}"


def turn_shown(message):
    """A tournament's round stands before the game's own."""
    found = _TURN.findall(message.text.partition("\n")[2].partition("\n")[0])
    return int(found[-1]) - 1 if found else None


def hand_on(panel):
    return [each for each in panel.buttons if _CARD.fullmatch(each.text)]


def meaning_of(message, pressed):
    """None where the label names no move."""
    if (turn := turn_shown(message)) is None:
        return None
    if named := next((moves for key, moves in _BY_LABEL.items() if pressed.text in reading.wordings(key)), None):
        return Meaning(turn, named)
    if pressed.text.isdigit() and not reading.is_jungo(message):
        return Meaning(turn, f"bid {pressed.text}")
    if pressed.text.isdigit() and reading.is_board(message):
        return Meaning(turn, rf"(play|jungo) \d+ \d+ {pressed.text}")
    hand = hand_on(message) if reading.is_jungo(message) else []
    if (at := next((at for at, each in enumerate(hand) if each is pressed), None)) is None:
        return None
    if pressed.text.startswith("▾"):
        return Meaning(turn, f"take|place {at}")
    runs = (f"{start} {end - start}" for start in range(at + 1) for end in range(at + 1, len(hand) + 1))
    return Meaning(turn, rf"play ({'|'.join(runs)}) \d")
