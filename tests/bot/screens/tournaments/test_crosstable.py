import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bot.screens.charts import MATPLOTLIB_LOCK
from bot.screens.tournaments.crosstable import Labels, crosstable_png
from engine.tournaments import Result, standings
from tests.engine.tournaments.events import random_results

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

LABELS = Labels("Джунго", "Игрок", "Очки", "Бергер", "техническое поражение", "не в счёт", ",")
WIN, FORFEIT = Result((0, 1), (1, 2)), Result((0, 1), (1, 2), [1])


def duel_picture(winner="Аня", results=(WIN,), labels=LABELS):
    return crosstable_png([winner, "Bob"], standings(2, results), labels)


@pytest.mark.parametrize(("players", "tables"), [(2, "duel"), (7, "group"), (32, "group")])
def test_the_picture_fits_a_telegram_photo_unscaled(players, tables):
    rows = standings(players, random_results(players, tables, seed=1, forfeit_rate=0.2))
    picture = crosstable_png(["Щ" * 64] * players, rows, replace(LABELS, title="Щ" * 500))
    assert picture.startswith(b"\x89PNG")
    sides = struct.unpack(">II", picture[16:24])
    assert 400 <= min(sides) <= max(sides) <= 2560
    assert len(picture) < 2_000_000


@pytest.mark.parametrize(
    ("name", "shown"),
    [("🦊 Аня\u200d\n", "Аня"), ("山田🦊", "Игрок 1"), ("", "Игрок 1"), ("𝓐𝓷𝓷", "Ann"), ("я" * 21, "я" * 19 + "…")],
)
def test_a_name_is_cut_down_to_what_the_font_can_show(name, shown):
    assert duel_picture(name) == duel_picture(shown) != duel_picture("Оля")


def test_dollar_signs_are_not_mathematics():
    # As mathtext the first would fail to parse, and the other two would look the same.
    assert len({duel_picture(name) for name in (r"$\frac$", "$x$", "${x}$")}) == 3


@pytest.mark.parametrize(
    ("results", "explained"), [([WIN], []), ([WIN, FORFEIT], ["forfeit"]), ([FORFEIT], ["forfeit", "struck"])]
)
def test_only_the_marks_in_use_are_explained(results, explained):
    def reworded(label):
        return duel_picture(results=results, labels=replace(LABELS, **{label: "иначе"}))

    plain = duel_picture(results=results)
    assert [label for label in ("forfeit", "struck") if reworded(label) != plain] == explained


def test_threads_draw_the_same_pictures():
    names = ["Аня", "Боря", "Вера", "Гоша"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(duel_picture, names)) == list(map(duel_picture, names))


def test_a_crosstable_waits_for_a_chart_that_is_being_drawn():
    duel_picture()
    with ThreadPoolExecutor(1) as pool:
        with MATPLOTLIB_LOCK:
            picture = pool.submit(duel_picture)
            with pytest.raises(TimeoutError):
                picture.result(timeout=0.5)
        assert picture.result().startswith(b"\x89PNG")


def test_matplotlib_loads_only_to_draw():
    probe = "import sys, bot.screens.tournaments.crosstable; print('matplotlib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "False"
