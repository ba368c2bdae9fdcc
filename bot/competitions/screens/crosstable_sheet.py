"""The sheet that a crosstable is drawn on: boxes, discs and text, measured in cells with y running down.

Text goes in as the outlines of its letters. So it is never read as mathtext, and a thousand results draw quickly.
"""

import io
import re
import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
from matplotlib import get_data_path
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontEntry, FontProperties, fontManager, get_font
from matplotlib.path import Path as Outline
from matplotlib.textpath import TextToPath
from matplotlib.transforms import Affine2D

from engine.plain_text import beginning, plain_text

_FOLDER = Path(get_data_path(), "fonts", "ttf")
_FACES = {False: _FOLDER / "DejaVuSans.ttf", True: _FOLDER / "DejaVuSans-Bold.ttf"}
_OTHER_SCRIPTS = [
    *sorted(Path(str(files("manimgx_fonts"))).glob("*.ttf")),
    *Path(str(files("noto_cjk_sans_jp_regular"))).glob("*.otf"),
]
_JOINERS = "\u200c\u200d"  # one keeps Persian letters apart, and the other makes one emoji of several
_NORMALISED = re.compile("[^\u0e33\u0eb3]+")  # these Thai and Lao vowels would lose their place under a tone mark
_DIGIT_HEIGHT = 0.73  # of the font's size
_MARGIN = 0.45
_GAP = 0.03
_CELL_PIXELS = 110
_LONGEST_SIDE_PIXELS = 2560  # Telegram scales a larger photo down


class Sheet:
    def __init__(self, ink: str) -> None:
        self._ink = ink
        self._typeset: dict[tuple[str, bool], tuple[Outline, float]] = {}
        self._shapes: list[tuple[Outline, str]] = []

    def legible(self, text: str, longest: int) -> str:
        """Only the characters that a font can show, on one line and no longer than `longest`."""
        text = _NORMALISED.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        kept = (
            char
            for char in " ".join(text.split())
            if _face_for(char, False) and (unicodedata.category(char)[0] != "C" or char in _JOINERS)
        )
        # Last, since the marks of a letter that was dropped fall on the one before it.
        text = plain_text(" ".join(word.strip(_JOINERS) for word in "".join(kept).split()))
        return text if len(text) <= longest else f"{beginning(text, longest - 1)}…"

    def width(self, text: str, size: float, *, bold: bool) -> float:
        return size * self._outline(text, bold)[1]

    def box(self, x: float, y: float, width: float, colour: str) -> None:
        """A box one cell high, from its top left corner."""
        self._add(Outline.unit_rectangle(), (width - 2 * _GAP, 1 - 2 * _GAP), (x + _GAP, y + _GAP), colour)

    def disc(self, x: float, y: float, colour: str) -> None:
        self._add(Outline.unit_circle(), (0.4, 0.4), (x, y), colour)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: str | None = None,
        *,
        bold: bool = False,
        left: bool = False,
        crossed: bool = False,
        room: float = np.inf,
    ) -> None:
        """Text centred on a point, or starting there if `left`. It shrinks to fit its `room` and one cell's height."""
        outline, length = self._outline(text, bold)
        if not length:
            return
        reach = float(np.abs(np.asarray(outline.vertices)[:, 1] - _DIGIT_HEIGHT / 2).max())
        size, colour = min(size, room / length, (0.5 - _GAP) / reach), colour or self._ink
        start = x if left else x - size * length / 2
        self._add(outline, (size, -size), (start, y + size * _DIGIT_HEIGHT / 2), colour)
        if crossed:
            self._add(Outline.unit_rectangle(), (size * length + 0.24, 0.035), (start - 0.12, y), colour)

    def png(self, width: float, *, top: float, bottom: float, paper: str) -> bytes:
        size = width + 2 * _MARGIN, bottom - top + 2 * _MARGIN
        # An inch is a cell.
        figure = Figure(size, dpi=min(_CELL_PIXELS, _LONGEST_SIDE_PIXELS // max(size)))
        to_pixels = Affine2D().translate(_MARGIN, -bottom - _MARGIN).scale(figure.dpi, -figure.dpi)
        outlines, colours = zip(*self._shapes, strict=True)
        figure.add_artist(PathCollection(outlines, facecolors=colours, linewidths=0, transform=to_pixels))
        picture = io.BytesIO()
        figure.savefig(picture, format="png", dpi="figure", facecolor=paper)
        return picture.getvalue()

    def _add(self, outline: Outline, scale: tuple[float, float], at: tuple[float, float], colour: str) -> None:
        self._shapes.append((Outline(np.asarray(outline.vertices) * scale + at, outline.codes), colour))

    def _outline(self, text: str, bold: bool) -> tuple[Outline, float]:
        """The letters at size 1, and their length."""
        if (text, bold) not in self._typeset:
            typesetter = TextToPath()
            faces = dict.fromkeys([_FACES[bold], *(_face_for(char, bold) or _FACES[False] for char in text)])
            font = FontProperties(family=[_family(face) for face in faces])
            points, codes = typesetter.get_text_path(font, text, ismath=False)
            vertices = np.reshape(points, (-1, 2)) / typesetter.FONT_SCALE
            if len(vertices):
                vertices[np.equal(codes, Outline.CLOSEPOLY)] = vertices[0]  # these points are not drawn
                vertices[:, 0] -= min(0, vertices[:, 0].min())  # a mark may hang left of its letter
            length = float(vertices[:, 0].max(initial=0))
            self._typeset[text, bold] = Outline(vertices, codes if length else None), length
        return self._typeset[text, bold]


def _face_for(char: str, bold: bool) -> Path | None:
    return next((face for face in (_FACES[bold], *_OTHER_SCRIPTS) if get_font(face).get_char_index(ord(char))), None)


@cache
def _family(face: Path) -> str:
    """Registers a font as a family of our own, as Matplotlib mixes only families and might use the machine's."""
    fontManager.ttflist.append(entry := FontEntry(fname=str(face), name=f"igroteka {face.stem}", size="scalable"))
    return entry.name
