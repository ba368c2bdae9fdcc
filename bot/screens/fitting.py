"""Lays out buttons so that a 320 px screen shows their labels whole. Telegram makes a row's buttons equally wide."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from bot.screens.parts import Button, Keyboard
from engine.plain_text import beginning

# In pixels, in a group on a screen that is 320 wide.
_ROW, _BETWEEN, _PADDING, _TEXT_SIZE, _EMOJI = 267, 3, 3, 14, 18
_PERSIAN_WORD = re.compile("[\u0622-\u064a\u0671-\u06d3]+")


def fits(label: str, columns: int = 1) -> bool:
    return width_of(label) + _PADDING <= (_ROW + _BETWEEN) / columns - _BETWEEN


def width_of(label: str) -> float:
    return sum(map(_width, _PERSIAN_WORD.sub(_joined, label)))


def cut(label: str) -> str:
    """Shortens a label, with an ellipsis, until it fits a row of its own."""
    while not fits(label):
        label = beginning(label, len(label) - 2) + "…"
    return label


def fitting_rows(buttons: Sequence[Button], most: int) -> Keyboard:
    """Puts the buttons into rows in their order, with as many in each as fit, up to `most`."""
    rows: Keyboard = []
    for button in buttons:
        if rows and len(rows[-1]) < most and all(fits(each.label, len(rows[-1]) + 1) for each in (*rows[-1], button)):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def choice_rows(buttons: Sequence[Button], labels: Sequence[str]) -> Keyboard:
    """Puts the buttons into even rows that fit any of `labels`, so that none moves when another one is marked."""
    columns = next((count for count in (4, 3, 2) if all(fits(label, count) for label in labels)), 1)
    rows, rest = [], list(buttons)
    for left in range(-(-len(buttons) // columns), 0, -1):
        size = -(-len(rest) // left)
        rows.append(rest[:size])
        del rest[:size]
    return rows


def font_file(name: str) -> Path:
    """Returns the path of a font that ships with Matplotlib, without importing Matplotlib."""
    matplotlib = find_spec("matplotlib")
    assert matplotlib and matplotlib.origin
    return Path(matplotlib.origin).parent / f"mpl-data/fonts/ttf/{name}.ttf"


def _joined(word: re.Match[str]) -> str:
    """Returns a Persian word in the forms that its letters take beside each other, which differ in width."""
    shaped, is_tied = "", False  # to the letter before
    for at, letter in enumerate(word[0], 1):
        tying = _form(letter, "MEDIAL" if is_tied else "INITIAL") if at < len(word[0]) else None
        shaped += tying or _form(letter, "FINAL" if is_tied else "ISOLATED") or letter
        is_tied = tying is not None
    return shaped


def _form(letter: str, name: str) -> str | None:
    try:
        return unicodedata.lookup(f"{unicodedata.name(letter)} {name} FORM")
    except KeyError:
        return None


@cache
def _width(character: str) -> float:
    """Returns a character's width in pixels, in DejaVu Sans Bold, which is wider than any phone's font."""
    from PIL import ImageFont  # loaded only once a menu is wanted

    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if unicodedata.category(character) == "So" and character not in "✓★☆":
        return _EMOJI
    return ImageFont.truetype(font_file("DejaVuSans-Bold"), 10 * _TEXT_SIZE).getlength(character) / 10
