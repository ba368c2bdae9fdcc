import io
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from bot.competitions.screens.crosstable import MATPLOTLIB_LOCK, crosstable_png
from engine.tournaments import Result, standings
from tests.engine.tournaments.events import random_results

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

WORDS = {
    "crosstable-player": "Игрок",
    "crosstable-points": "Очки",
    "crosstable-sonneborn-berger": "Бергер",
    "crosstable-forfeit": "техническое поражение",
    "crosstable-struck": "не в счёт",
    "crosstable-encounter": "личные встречи",
    "event-decimal-mark": ",",
}
WIN, FORFEIT = Result((0, 1), (1, 2)), Result((0, 1), (1, 2), [1])


def duel_picture(winner="Аня", results=(WIN,), words=WORDS):
    return crosstable_png("Джунго", [winner, "Bob"], standings(2, results), words.__getitem__)


@pytest.mark.parametrize(("players", "tables"), [(2, "duel"), (7, "group"), (32, "group")])
def test_the_picture_fits_a_telegram_photo_unscaled(players, tables):
    rows = standings(players, random_results(players, tables, seed=1, forfeit_rate=0.2))
    picture = crosstable_png("Щ" * 500, ["Щ" * 64] * players, rows, WORDS.__getitem__)
    assert picture.startswith(b"\x89PNG")
    sides = struct.unpack(">II", picture[16:24])
    assert 400 <= min(sides) <= max(sides) <= 2560
    assert len(picture) < 2_000_000


@pytest.mark.parametrize(
    ("name", "shown"),
    [("\U00010ffd Аня\u200d\n", "Аня"), ("", "Игрок 1"), ("𝓐𝓷𝓷", "Ann"), ("я" * 26, "я" * 24 + "…")],
)
def test_a_name_is_cut_down_to_what_the_font_can_show(name, shown):
    assert duel_picture(name) == duel_picture(shown) != duel_picture("Оля")


def test_names_in_other_scripts_and_emoji_are_drawn():
    names = ["Игрок 1", "张伟", "李娜", "さくら", "민준", "🦊", "🌸", "สมชาย"]
    assert len(set(map(duel_picture, names))) == len(names)


@pytest.mark.parametrize(
    "name",
    [
        "A" + "\u0301" * 63,
        "Å" + "".join(map(chr, range(0x300, 0x33F))),
        "A" + "\u0301\U00010ffd\u0302\u200d" * 15,
        "Ấ\u0302\u0308\u030a\u0303 g\u0323\u0324\u0325\u0330",
        "ก" + "\u0e49\u0e4a\u0e47" * 21,
        "\u0489\u0301A",
    ],
    ids=ascii,
)
def test_a_name_stays_inside_its_cell(name):
    plain, other = (Image.open(io.BytesIO(duel_picture(each))).convert("RGB") for each in ("I", name))
    left, top, _, bottom = ImageChops.difference(plain, other).getbbox()
    cell = 110  # pixels. The first row lies under a margin, the title and the heading.
    assert plain.size == other.size and left >= 1.5 * cell and 2.6 * cell <= top < bottom <= 3.6 * cell


@pytest.mark.parametrize(("name", "misspelt"), [("น้ำ", "น้\u0e4dา"), ("علی\u200cرضا", "علیرضا")])
def test_a_real_name_is_drawn_as_it_is_spelt(name, misspelt):
    assert duel_picture(name) != duel_picture(misspelt)


def test_wide_letters_do_not_crowd_out_the_results():
    assert len({Image.open(io.BytesIO(duel_picture("‱" * count))).size for count in (20, 25)}) == 1


def test_a_tie_that_direct_encounter_broke_is_marked_and_explained():
    wins = [(0, 1), (0, 2), (3, 0), (1, 2), (1, 3), (2, 3)]
    rows = standings(4, [Result(pair, (1, 2)) for pair in wins])
    assert [(row.points, row.by_encounter) for row in rows] == [(2, True), (2, True), (1, True), (1, True)]
    circle = standings(3, [Result(pair, (1, 2)) for pair in [(0, 1), (1, 2), (2, 0)]])
    assert not any(row.by_encounter for row in circle)
    reworded = WORDS | {"crosstable-encounter": "иначе"}
    assert len({crosstable_png("", "ABCD", rows, words.__getitem__) for words in (WORDS, reworded)}) == 2


def test_dollar_signs_are_not_mathematics():
    # As mathtext the first would fail to parse, and the other two would look the same.
    assert len({duel_picture(name) for name in (r"$\frac$", "$x$", "${x}$")}) == 3


@pytest.mark.parametrize(
    ("result", "place", "explained"), [(WIN, 2, []), (FORFEIT, 2, ["forfeit"]), (FORFEIT, None, ["forfeit", "struck"])]
)
def test_only_the_marks_in_use_are_explained(result, place, explained):
    winner, loser = standings(2, [result])

    def reworded(label):
        words = WORDS | {f"crosstable-{label}": "иначе"}
        return crosstable_png("Джунго", ["Аня", "Bob"], [winner, replace(loser, place=place)], words.__getitem__)

    plain = reworded("nothing")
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
    probe = "from bot.lazy_aiogram import load_aiogram; load_aiogram(); "
    probe += "import sys, bot.competitions.screens.crosstable; print('matplotlib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "False"
