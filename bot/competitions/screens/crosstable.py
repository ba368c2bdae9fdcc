"""A tournament's crosstable as a picture. Drawing is slow, so call it off the event loop."""

import threading
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from bot.competitions.screens.wording import points
from bot.locales import Texts
from engine.tournaments import Standing

if TYPE_CHECKING:
    from bot.competitions.screens.crosstable_sheet import Sheet

# Lengths are in cells: one result takes a square of 1 by 1.
_TITLE_HEIGHT = 1.15
_NOTE_HEIGHT = 0.55
_TOTAL_WIDTH = 1.6
_WIDEST_NAME = 12
_TEXT, _SMALL, _TITLE = 0.44, 0.33, 0.54

_PAPER, _INK, _FAINT, _BAND = "#ffffff", "#1d2733", "#66717e", "#f1f3f6"
_WON, _LEVEL, _LOST = "#b7e2c6", "#fbf0c8", "#f9e0dc"
_MEDALS = {1: "#f5c842", 2: "#cdd3da", 3: "#e2ac7e"}

# Every figure shares Matplotlib's font caches, which are not safe in threads.
MATPLOTLIB_LOCK = threading.Lock()

_LONGEST_NAME = 25  # with a namesake's number
_LONGEST_TITLE = 80
_MOST_ROWS = 32
_FORFEIT_MARK, _ENCOUNTER_MARK = "*", "†"
_VULGAR_FRACTIONS = {Fraction(unicodedata.numeric(glyph)).limit_denominator(8): glyph for glyph in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}


def crosstable_png(title: str, names: Sequence[str], rows: Sequence[Standing], t: Texts) -> bytes:
    """Draws `rows` in their order. `names` go by player, and one that no font can show gives way to a number."""
    from bot.competitions.screens.crosstable_sheet import Sheet  # Matplotlib loads only once a picture is wanted

    rows = rows[:_MOST_ROWS]
    with MATPLOTLIB_LOCK:
        sheet, player = Sheet(_INK), t("crosstable-player")
        shown = [
            sheet.legible(names[row.player], _LONGEST_NAME) or f"{player} {number}"
            for number, row in enumerate(rows, 1)
        ]
        title = sheet.legible(title, _LONGEST_TITLE)
        name_width = max(sheet.width(name, _TEXT, bold=True) for name in [*shown, player])
        table = _Table(sheet, rows, t, name_width)
        sheet.text(0, -_TITLE_HEIGHT / 2 - 0.1, title, _TITLE, bold=True, left=True, room=table.width)
        table.draw_heading()
        for index, name in enumerate(shown):
            table.draw_row(index, name)
        return sheet.png(table.width, top=-_TITLE_HEIGHT, bottom=table.draw_notes(), paper=_PAPER)


class _Table:
    """Place, name, points, the grid of results, Sonneborn-Berger. The heading lies at y = 0, and y runs down.

    Standings that are not made of results between pairs have counts of games in place of the last two.
    """

    def __init__(self, sheet: "Sheet", rows: Sequence[Standing], t: Texts, name_width: float) -> None:
        self.sheet, self.rows, self.t = sheet, rows, t
        self.name_x = 1.15
        self.name_width = min(max(name_width, 3), _WIDEST_NAME)
        self.points_x = self.name_x + self.name_width + 0.2
        self.grid_x = self.points_x + _TOTAL_WIDTH + 0.1
        self.columns = range(len(rows) if any(row.encounters for row in rows) else 0)
        totals = ["sonneborn_berger"] if self.columns else ["first_places", "played"]
        self.totals = {name: self.grid_x + len(self.columns) + at * _TOTAL_WIDTH for at, name in enumerate(totals)}
        self.width = max(self.totals.values()) + _TOTAL_WIDTH

    def draw_heading(self) -> None:
        sheet, t = self.sheet, self.t
        sheet.box(0, 0, self.width, _INK)
        sheet.text(self.name_x, 0.5, t("crosstable-player"), _SMALL, _PAPER, bold=True, left=True)
        for name, x in {"points": self.points_x, **self.totals}.items():
            label = t(f"crosstable-{name.replace('_', '-')}")
            sheet.text(x + _TOTAL_WIDTH / 2, 0.5, label, _SMALL, _PAPER, bold=True, room=_TOTAL_WIDTH - 0.1)
        for column in self.columns:
            sheet.text(self.grid_x + column + 0.5, 0.5, str(column + 1), _SMALL, _PAPER, bold=True)

    def draw_row(self, index: int, name: str) -> None:
        sheet, row, top = self.sheet, self.rows[index], index + 1
        middle = top + 0.5
        if index % 2:
            sheet.box(0, top, self.width, _BAND)
        for column in self.columns:
            self._draw_cell(index, column)
        if row.place is None:
            sheet.text(0.5, middle, "–", _TEXT, _FAINT)
            sheet.text(self.name_x, middle, name, _TEXT, _FAINT, left=True, crossed=True, room=self.name_width)
            return
        if row.medal:
            sheet.disc(0.5, middle, _MEDALS[row.medal])
        sheet.text(0.5, middle, str(row.place), _TEXT, bold=bool(row.medal))
        sheet.text(self.name_x, middle, name, _TEXT, bold=bool(row.medal), left=True, room=self.name_width)
        total = points(row.points, self.t) + _ENCOUNTER_MARK * row.by_encounter
        sheet.text(self.points_x + _TOTAL_WIDTH / 2, middle, total, _TEXT, bold=True, room=_TOTAL_WIDTH)
        for total, x in self.totals.items():
            sheet.text(x + _TOTAL_WIDTH / 2, middle, points(getattr(row, total), self.t), _SMALL, _FAINT)

    def _draw_cell(self, index: int, column: int) -> None:
        sheet, row, rival = self.sheet, self.rows[index], self.rows[column]
        x, y = self.grid_x + column, index + 1
        if index == column:
            # The diagonal tells which column is this player's, even where places are shared.
            sheet.box(x, y, 1, _INK)
            sheet.text(x + 0.5, y + 0.5, str(column + 1), _SMALL, _PAPER, bold=True)
        elif met := row.encounters.get(rival.player):
            score = _VULGAR_FRACTIONS.get(met.score) or points(met.score, self.t)
            score += _FORFEIT_MARK if met.forfeited else ""
            struck = row.struck or rival.struck
            if not struck:
                sheet.box(x, y, 1, _WON if 2 * met.score > 1 else _LOST if 2 * met.score < 1 else _LEVEL)
            size = _TEXT * (1.2 if met.score in _VULGAR_FRACTIONS else 1)
            sheet.text(x + 0.5, y + 0.5, score, size, _FAINT if struck else _INK, crossed=struck, room=0.9)
        else:
            sheet.text(x + 0.5, y + 0.5, "·", _TEXT, _FAINT)

    def draw_notes(self) -> float:
        """Explains the marks that appear, and returns where the drawing ends."""
        notes = []
        if any(met.forfeited for row in self.rows for met in row.encounters.values()):
            notes.append((f"0{_FORFEIT_MARK}", False, self.t("crosstable-forfeit")))
        if any(row.by_encounter for row in self.rows):
            notes.append((_ENCOUNTER_MARK, False, self.t("crosstable-encounter")))
        if any(row.struck for row in self.rows):
            notes.append(("1", True, self.t("crosstable-struck")))
        bottom = len(self.rows) + 1.0
        for sample, crossed, meaning in notes:
            bottom += _NOTE_HEIGHT
            self.sheet.text(0.5, bottom, sample, _SMALL, _FAINT, crossed=crossed)
            self.sheet.text(self.name_x, bottom, meaning, _SMALL, _FAINT, left=True, room=self.width - self.name_x)
        return bottom
