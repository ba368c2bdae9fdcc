"""Small line charts for a phone. Drawing is slow, so call it off the event loop."""

import io
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_INK, _FAINT, _GRID, _LINE, _MARK = "#1d2733", "#66717e", "#e3e7ec", "#2a72c8", "#c8372a"
_WIDTH_INCHES, _HEIGHT_INCHES, _DPI = 5.4, 3.1, 200

# Every figure shares Matplotlib's font caches, which are not safe in threads, so every picture takes this one lock.
MATPLOTLIB_LOCK = threading.Lock()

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
    """One under another."""
    with MATPLOTLIB_LOCK:
        from matplotlib.figure import Figure  # Matplotlib loads only once a picture is wanted

        figure = Figure((_WIDTH_INCHES, _HEIGHT_INCHES * len(charts)), dpi=_DPI)
        for index, chart in enumerate(charts):
            bottom = len(charts) - 1 - index + 0.18
            _draw(figure.add_axes((0.135, bottom / len(charts), 0.83, 0.68 / len(charts))), chart)
        picture = io.BytesIO()
        figure.savefig(picture, format="png")
        return picture.getvalue()


def _draw(axes: "Axes", chart: Chart) -> None:
    xs, ys = zip(*chart.points, strict=True)
    axes.axhline(chart.baseline, color=_FAINT, linewidth=1, linestyle="--")
    axes.plot(xs, ys, color=_LINE, linewidth=2.5, marker="o" if len(xs) <= 30 else "", markersize=4, clip_on=False)
    for label, (x, y) in chart.marks.items():
        axes.plot(x, y, color=_MARK, marker="o", markersize=17, clip_on=False)
        axes.text(x, y, label, color="white", size=12, weight="bold", ha="center", va="center_baseline")
    axes.set_title(chart.title, loc="left", color=_INK, size=14, weight="bold", pad=11)
    axes.set_xlabel(chart.x_label, color=_FAINT, size=12)
    axes.locator_params(nbins=6, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10])
    if chart.percent:
        axes.set_ylim(0, 100)
        axes.set_yticks(range(0, 101, 25), [f"{tick}%" for tick in range(0, 101, 25)])
    else:
        axes.ticklabel_format(useOffset=False)
    axes.tick_params(colors=_FAINT, labelsize=12, length=0)
    axes.grid(axis="y", color=_GRID)
    axes.spines[:].set_visible(False)
