"""The bot's words: Fluent files, one folder a language. A game or a feature may keep its own in its folder. Private."""

import logging
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from babel import localedata
from fluent.runtime import FluentBundle, FluentResource

from bot.locales.sources import entries_in, files_of, source_of
from engine.games import GAMES

log = logging.getLogger(__name__)

_HERE = Path(__file__).parent
_ICON = re.compile(r"^\W+\s")
_FORMER_CODES = {"in": "id"}  # Android still reports this one
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted({path.parent.name for path in _HERE.glob("*/*.ftl")} - {ENGLISH}))


class Texts:
    """One language's texts, and English for any that it lacks. Values go in as they are, so escape users' text.

    `LABEL("key")` in a text names a button, in the language of the message that has it. With `in_app`, a text
    `KEY-in-app` stands in for `KEY`.
    """

    def __init__(self, language: str, buttons: str, in_app: bool, entries: dict[str, str], locale: str) -> None:
        self.language, self._buttons, self.in_app, self._entries = language, buttons, in_app, entries
        self.locale = locale  # for Babel's plurals, dates, cities and lists
        functions: dict[str, Any] = {
            "GAMES": lambda: len(GAMES),
            "TITLE": lambda game: self(f"game-{game}"),
            "LABEL": lambda key: without_icon((self if buttons == language and not in_app else texts(buttons))(key)),
            "GAME": lambda number: self.names_of([*GAMES][int(number)])[0],
        }
        self._bundle = FluentBundle([locale], functions=functions, use_isolating=False)
        self._parsed: set[str] = set()
        # Formatting is a large part of drawing a screen, and most texts recur.
        self._format = lru_cache(maxsize=2048, typed=True)(self._format_anew)

    def __call__(self, key: str, /, **values: str | float) -> str:
        return self._format(key, **values)

    def has(self, key: str) -> bool:
        return key in self._entries or key in _entries(ENGLISH)

    def names_of(self, game: str) -> list[str]:
        return [name.strip() for name in re.split("[,،]", self(f"names-{game}"))]

    def _format_anew(self, key: str, /, **values: str | float) -> str:
        # The app's own text in English would be better than the chat's, which names what the app does not have.
        own = f"{key}-in-app" if self.in_app and self.has(f"{key}-in-app") else key
        if own not in self._parsed:
            self._bundle.add_resource(FluentResource(source_of([own], self._entries)))
            self._parsed.add(own)
        if self._bundle.has_message(own) and (pattern := self._bundle.get_message(own).value):
            text, errors = self._bundle.format_pattern(pattern, values)
            if not errors:
                return str(text)
            log.warning("A text is faulty", extra={"language": self.language, "key": own, "error": str(errors[0])})
        if self.language == ENGLISH:
            raise LookupError(f"the text {key} is missing or faulty")
        return texts(ENGLISH, self._buttons, self.in_app)(key, **values)


def texts(language: str, buttons: str | None = None, in_app: bool = False) -> Texts:
    """`buttons` is the language of the buttons that the reader sees, where it is not their own."""
    return _texts(language, buttons or language, in_app)


@cache
def _texts(language: str, buttons: str, in_app: bool) -> Texts:
    return Texts(language, buttons, in_app, _entries(language), language if localedata.exists(language) else ENGLISH)


@cache
def _entries(language: str) -> dict[str, str]:
    return entries_in(files_of(language))


def passing_texts(language: str) -> Texts:
    """For what is needed in every language, used or not. Nothing stays in memory, so plurals follow English rules."""
    return Texts(language, language, False, entries_in(files_of(language)), ENGLISH)


class Names(NamedTuple):
    own: str  # what the language calls itself
    of_games: dict[str, list[str]]


@cache
def names_in(language: str) -> Names:
    t = passing_texts(language)
    return Names(t("language-name"), {game: t.names_of(game) for game in GAMES})


def app_texts(language: str) -> str:
    """The Fluent source of the texts that the app words by itself, with English for those that a language lacks."""
    entries = _entries(ENGLISH) | entries_in(files_of(language))
    return source_of((key for key in entries if key.startswith(("app-", "game-", "pitch-", "review-at-"))), entries)


def without_icon(label: str) -> str:
    return _ICON.sub("", label)


def language_of(code: str | None) -> str:
    """The language to use for a Telegram app's language code."""
    base = re.split("[-_]", (code or "").lower())[0]
    base = _FORMER_CODES.get(base, base)
    return base if base in LANGUAGES else ENGLISH
