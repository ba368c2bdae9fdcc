"""A tournament's standings as files to keep: CSV for a spreadsheet, JSON for a program."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from babel.dates import get_month_names

from bot.screens.names import readable_name
from engine.plain_text import inert_json
from engine.tournaments import Standing

_JSON_VERSION = 1
# Attributes of a `Standing`, and so the columns and fields of files that people keep.
_TOTALS = ("points", "sonneborn_berger", "first_places", "played", "forfeits", "withdrawn", "struck")
_SPECIAL_STARTS = tuple("=+-−@#\"'")
_TRUTH_VALUES = {"true", "false", "истина", "ложь"}


def standings_csv(names: Sequence[str], rows: Sequence[Standing]) -> bytes:
    """One line per player, best first; `vs_3` is the score against the player on row 3. `names` go by player."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["row", "place", "name", *_TOTALS, *(f"vs_{number}" for number in range(1, len(rows) + 1))])
    for number, row in enumerate(rows, 1):
        scores = {rival: _decimal(met.score) for rival, met in row.encounters.items()}
        totals = [_decimal(getattr(row, total)) for total in _TOTALS]
        against = [scores.get(rival.player) for rival in rows]
        writer.writerow([number, row.place, _as_text(names[row.player]), *totals, *against])
    # Without the byte-order mark, Excel does not take the file for UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def standings_json(names: Sequence[str], rows: Sequence[Standing]) -> bytes:
    """The same table, with the names exactly as given. `names` go by player."""
    table = [
        {
            "player": row.player,
            "name": names[row.player],
            "place": row.place,
            **{total: getattr(row, total) for total in _TOTALS},
            "encounters": [{"rival": rival, **met._asdict()} for rival, met in row.encounters.items()],
        }
        for row in rows
    ]
    text = json.dumps({"version": _JSON_VERSION, "standings": table}, ensure_ascii=False, indent=2, default=float)
    return f"{inert_json(text)}\n".encode()


def _decimal(number: Fraction | int) -> str:
    return f"{float(number):.4f}".rstrip("0").rstrip(".")


def _as_text(name: str) -> str:
    """A name with an apostrophe before whatever a spreadsheet could take for a formula, number, date or truth value.

    Russian spreadsheets split a line at its semicolons, so what follows one could start a cell too.
    """
    parts = " ".join(readable_name(name).split()).split(";")
    return ";".join(f"'{part}" if _is_misread(part) else part for part in parts)


def _is_misread(cell: str) -> bool:
    seen = "".join(each for each in unicodedata.normalize("NFKC", cell) if unicodedata.category(each)[0] != "C")
    seen = seen.strip().lower()
    if seen in _TRUTH_VALUES or seen.startswith(_SPECIAL_STARTS):
        return True
    return any(map(str.isdigit, seen)) and all(word in _number_words() for word in re.findall(r"[^\W\d]+", seen))


@cache
def _number_words() -> set[str]:
    """The letters that a number, a sum of money, a time or a date can have."""
    months = {
        name.lower().rstrip(".")
        for locale in ("en", "ru")
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for name in get_month_names(width, context, locale).values()
    }
    return {*months, *(name[:3] for name in months), "sept", "e", "е", "a", "p", "am", "pm", "t", "z", "г", "р", "руб"}
