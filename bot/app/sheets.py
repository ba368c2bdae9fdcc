"""A chat's screen as the app shows it: plain runs of text, without links, and the buttons that work there."""

from functools import cache, lru_cache
from html.parser import HTMLParser

from bot.app import wire
from bot.features import bot_features
from bot.screens.direction import directed
from bot.screens.parts import Button, Screen


def sheet_of(screen: Screen) -> wire.Sheet:
    rows = ([button_of(each) for each in row if each.url or is_app_button(each.data)] for row in screen.keyboard)
    return {"lines": _lines(screen.text), "buttons": [row for row in rows if row]}


def button_of(button: Button) -> wire.Button:
    return {"label": plain(button.label), "data": button.data, "url": button.url, "style": button.style}


def is_app_button(data: str | None) -> bool:
    return data is not None and data.partition(":")[0] in _verbs()


def plain(text: str, *, is_html: bool = False) -> str:
    """Drops the invisible marks that keep Telegram from finding links in a name, and adds those of direction."""
    return directed(text.replace("\u2060", ""), is_html=is_html)


@cache
def _verbs() -> frozenset[str]:
    return frozenset(verb for feature in bot_features() for verb in feature.app_verbs)


@lru_cache(maxsize=256)
def _lines(html: str) -> list[list[wire.Span]]:
    reader = _Reader()
    reader.feed(plain(html, is_html=True))
    reader.close()
    return reader.lines if html else []


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list[wire.Span]] = [[]]
        self._open: dict[str, dict[str, str | None]] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open[tag] = dict(attrs)

    def handle_endtag(self, tag: str) -> None:
        self._open.pop(tag, None)

    def handle_data(self, data: str) -> None:
        for number, text in enumerate(data.split("\n")):
            self.lines += [[]] if number else []
            span: wire.Span = {"text": text}
            if "b" in self._open:
                span["bold"] = True
            if "i" in self._open:
                span["italic"] = True
            if "s" in self._open:
                span["struck"] = True
            if "tg-time" in self._open:
                span["time"] = int(self._open["tg-time"]["unix"] or 0)
            self.lines[-1] += [span] if text else []
