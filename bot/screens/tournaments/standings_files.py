"""A tournament's standings as files to keep: CSV for a spreadsheet, JSON for a program."""

import csv
import io
import json
from collections.abc import Sequence
from fractions import Fraction

from engine.tournaments import Standing

_JSON_VERSION = 1
_TRUTH_VALUES = {"true", "false", "истина", "ложь"}


def standings_csv(names: Sequence[str], rows: Sequence[Standing]) -> bytes:
    """One line per player, best first; `vs_3` is the score against the player on row 3. `names` go by player."""
    text = io.StringIO()
    writer = csv.writer(text)
    totals = ["points", "sonneborn_berger", "first_places", "played", "forfeits", "withdrawn", "struck"]
    writer.writerow(["row", "place", "name", *totals, *(f"vs_{number}" for number in range(1, len(rows) + 1))])
    for number, row in enumerate(rows, 1):
        scores = {rival: _decimal(met.score) for rival, met in row.encounters.items()}
        writer.writerow(
            [
                *(number, row.place, _as_text(names[row.player])),
                *(_decimal(row.points), _decimal(row.sonneborn_berger), row.first_places),
                *(row.played, row.forfeits, int(row.withdrawn), int(row.struck)),
                *(scores.get(rival.player) for rival in rows),
            ]
        )
    # Without the byte-order mark, Excel does not take the file for UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def standings_json(names: Sequence[str], rows: Sequence[Standing]) -> bytes:
    """The same table, with the names exactly as given. `names` go by player."""
    table = [
        {
            "player": row.player,
            "name": names[row.player],
            "place": row.place,
            "points": float(row.points),
            "sonneborn_berger": float(row.sonneborn_berger),
            "first_places": row.first_places,
            "played": row.played,
            "forfeits": row.forfeits,
            "withdrawn": row.withdrawn,
            "struck": row.struck,
            "encounters": [
                {"rival": rival, "score": float(met.score), "meetings": met.meetings, "forfeited": met.forfeited}
                for rival, met in row.encounters.items()
            ],
        }
        for row in rows
    ]
    text = json.dumps({"version": _JSON_VERSION, "standings": table}, ensure_ascii=False, indent=2)
    return f"{text}\n".encode(errors="backslashreplace")


def _decimal(number: Fraction) -> str:
    return f"{float(number):.4f}".rstrip("0").rstrip(".")


def _as_text(name: str) -> str:
    """A name with an apostrophe before whatever a spreadsheet could take for a formula, number, date or truth value.

    Russian spreadsheets split a line at its semicolons, so what follows one could start a cell too.
    """

    def guarded(part: str) -> str:
        plain = part[:1].isalpha() and not any(map(str.isdigit, part)) and part.strip().lower() not in _TRUTH_VALUES
        return part if plain or not part else f"'{part}"

    return ";".join(map(guarded, " ".join(name.split()).split(";")))
