"""‹ and › stand for the marks around a left-to-right run, « for those before a name, and ← for the line's own."""

import io
import re
from functools import partial

import pytest
from matplotlib.ft2font import FT2Font
from PIL import Image, ImageFont

from bot.sandbox.markup import parse_html
from bot.screens import charts
from bot.screens.direction import directed
from bot.screens.fitting import font_file, width_of
from bot.screens.names import plain_name

VISIBLE = str.maketrans("\u2066\u2068\u2069\u200f", "‹«›←")


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("جایزه −3 و +5 و 7", "جایزه ‹−3› و ‹+5› و 7"),
        ("دست: 3  [5 5|6]  8", "دست: ‹3  [5 5|6]  8›"),
        ("دست (…4 [5] 6…)", "دست (‹…4 [5] 6…›)"),
        ("👉 نوبت تو", "👈 نوبت تو"),
        ("5 5 را برداشتی", "←‹5 5› را برداشتی"),
        ("Ann Lee · 5 امتیاز", "←‹Ann Lee› · 5 امتیاز"),
        ("دور 1\n▫️ <b>12</b> Ann: 1 2\n", "دور 1\n←▫️ <b>12</b> ‹Ann›: ‹1 2›\n"),
        ("برد 2–1 در 2027-01-05, 20:00", "برد 2–1 در ‹2027-01-05›، ‹20:00›"),
        ("بنویس <code>/arena geier 20:00</code>.", "بنویس ‹<code>/arena geier 20:00</code>›."),
        ("<blockquote>A &amp; B برد</blockquote>", "<blockquote>←‹A &amp; B› برد</blockquote>"),
        ('از <tg-time unix="1" format="t">1:00</tg-time>', 'از «<tg-time unix="1" format="t">1:00</tg-time>›'),
        ("خبر\nThe bot stops tonight at 8.", "خبر\nThe bot stops tonight at 8."),
        (f"{plain_name('مینا')} 5 امتیاز", "←«مینا› 5 امتیاز"),
    ],
)
def test_what_runs_left_to_right_is_set_apart_once_and_the_markup_stays(text, marked):
    once = directed(text, is_html=True)
    assert once.translate(VISIBLE) == marked
    assert directed(once, is_html=True) == once
    assert [each["type"] for each in parse_html(once, {})[1]] == [each["type"] for each in parse_html(text, {})[1]]


def test_a_persian_name_does_not_turn_another_languages_text():
    text = f"Runde 3: −3 an {plain_name('مینا')}, 1 2 3"
    assert directed(text) == text


@pytest.mark.parametrize("label", ["منطقهٔ زمانی", "برگزارکنندگان", "پیشنهاد بده", "بازی‌های من", "شروع", "کشیدن چپ"])
def test_a_persian_label_is_measured_as_wide_as_it_is_drawn(label):
    face = FT2Font(str(font_file("DejaVuSans-Bold")))
    face.set_size(140, 72)
    face.set_text(label)
    assert width_of(label) == pytest.approx(face.get_width_height()[0] / 640, abs=2)


def test_a_chart_joins_persian_letters_where_pillow_cannot(monkeypatch):
    monkeypatch.setattr(ImageFont, "truetype", partial(ImageFont.truetype, layout_engine=ImageFont.Layout.BASIC))
    png = charts.charts_png([charts.Chart("پیشبینی", "", [(0, 0), (1, 1)], 0)])
    title = Image.open(io.BytesIO(png)).convert("L").crop((0, 0, 1080, 80)).point(lambda shade: shade < 200)
    assert re.fullmatch("0+1+0+", "".join(map(str, title.getprojection()[0])))
