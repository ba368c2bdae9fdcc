"""Small line charts for a phone. Draw them off the event loop.

Anyone can ask for one, and drawing holds up moves, so they use Pillow, which takes a third of Matplotlib's time.
"""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from PIL import Image, ImageDraw, ImageFont

from bot.screens.direction import has_right_to_left
from bot.screens.fitting import font_file

_INK, _FAINT, _GRID, _LINE, _MARK = "#1d2733", "#66717e", "#e3e7ec", "#2a72c8", "#c8372a"
# Sizes are in the pixels of a drawing that is then halved, which smooths its lines.
_WIDTH, _HEIGHT = 2160, 1240
_LEFT, _RIGHT, _TOP, _BOTTOM = 292, 2080, 190, 1010
_MOST_TICKS, _MOST_DOTS = 6, 30

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    x_label: str
    points: Sequence[Point]
    baseline: float  # drawn as a dashed line
    percent: bool = False
    marks: dict[str, Point] = field(default_factory=dict)  # by their one-character label


def charts_png(charts: Sequence[Chart]) -> bytes:
    """Draws the charts one under another, as a PNG."""
    picture = Image.new("RGB", (_WIDTH // 2, _HEIGHT // 2 * len(charts)))
    for index, chart in enumerate(charts):
        picture.paste(_drawn(chart).reduce(2), (0, _HEIGHT // 2 * index))
    picture.save(png := io.BytesIO(), "PNG", compress_level=3)
    return png.getvalue()


def _drawn(chart: Chart) -> Image.Image:
    xs, ys = zip(*chart.points, strict=True)
    (first, last), (low, high) = _span(xs), (0, 100) if chart.percent else _span([*ys, chart.baseline])
    image = Image.new("RGB", (_WIDTH, _HEIGHT), "white")
    pen, plain, bold = ImageDraw.Draw(image), _font("DejaVuSans", 66), _font("DejaVuSans-Bold", 76)

    def across(x: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (x - first) / (last - first)

    def up(y: float) -> float:
        return _BOTTOM + (_TOP - _BOTTOM) * (y - low) / (high - low)

    def dot(x: float, y: float, radius: float, colour: str) -> None:
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    _write(pen, (_LEFT, _TOP - 70), chart.title, _INK, bold, centred=False)
    _write(pen, ((_LEFT + _RIGHT) / 2, _BOTTOM + 190), chart.x_label, _FAINT, plain, centred=True)
    for x in _ticks(first, last):
        pen.text((across(x), _BOTTOM + 100), str(x), _FAINT, plain, "ms")
    for y in range(0, 101, 25) if chart.percent else _ticks(low, high):
        pen.line([(_LEFT, up(y)), (_RIGHT, up(y))], _GRID, 4)
        pen.text((_LEFT - 20, up(y)), f"{y}%" if chart.percent else str(y), _FAINT, plain, "rm")
    for x in range(_LEFT, _RIGHT - 20, 30):
        pen.line([(x, up(chart.baseline)), (x + 20, up(chart.baseline))], _FAINT, 6)
    line = [(across(x), up(y)) for x, y in chart.points]
    pen.line(line, _LINE, 14)
    for point in line:
        dot(*point, 14 if len(line) <= _MOST_DOTS else 6.5, _LINE)
    for label, marked in chart.marks.items():
        dot(*(point := (across(marked[0]), up(marked[1]))), 50, _MARK)
        pen.text(point, label, "white", bold, "mm")
    return image


def _write(
    pen: ImageDraw.ImageDraw, at: Point, words: str, colour: str, font: ImageFont.FreeTypeFont, centred: bool
) -> None:
    """Pillow shapes right-to-left letters only with a library that the machine may lack. Matplotlib brings its own."""
    if not has_right_to_left(words):
        pen.text(at, words, colour, font, "ms" if centred else "ls")
        return
    from matplotlib.ft2font import FT2Font

    face = FT2Font(str(font.path))
    face.set_size(font.size, 72)
    face.set_text(words)
    face.draw_glyphs_to_bitmap()
    ink = Image.fromarray(face.get_image())
    pen.bitmap(
        (round(at[0] - centred * ink.width / 2), round(at[1] - ink.height + face.get_descent() / 64)), ink, colour
    )


def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(name), size)


def _span(values: Sequence[float]) -> tuple[float, float]:
    """Returns the ends of an axis, with a margin at each. They differ even if all the values are equal."""
    margin = (max(values) - min(values)) / 20 or 1
    return min(values) - margin, max(values) + margin


def _ticks(low: float, high: float) -> range:
    """Returns round whole numbers between the two ends, for the labels of an axis."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= _MOST_TICKS)
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)
