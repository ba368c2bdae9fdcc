"""The bot's words: Fluent files, one folder a language. A game or a feature may keep its own in its folder. Private."""

import logging
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import localedata
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast, serialize

from engine.games import GAMES

log = logging.getLogger(__name__)

_HERE = Path(__file__).parent
_ICON = re.compile(r"^\W+ ")
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted({path.parent.name for path in _HERE.glob("*/*.ftl")} - {ENGLISH}))


class Texts:
    """One language's texts, and English for any that it lacks. Values go in as they are, so escape users' text.

    `LABEL("key")` in a text names a button, in the language of the message that has it. With `in_app`, a text
    `KEY-in-app` stands in for `KEY`.
    """

    def __init__(self, language: str, buttons: str, in_app: bool) -> None:
        self.language, self._buttons, self.in_app = language, buttons, in_app
        self.locale = language if localedata.exists(language) else ENGLISH  # for Babel's dates, cities and lists
        functions: dict[str, Any] = {
            "GAMES": lambda: len(GAMES),
            "TITLE": lambda game: self(f"game-{game}"),
            "LABEL": lambda key: _ICON.sub("", texts(buttons)(key)),
            "GAME": lambda number: self.names_of([*GAMES][int(number)])[0],
        }
        self._bundle = FluentBundle([self.locale], functions=functions, use_isolating=False)
        for resource in _resources(language):
            self._bundle.add_resource(resource)
        # Formatting is a large part of drawing a screen, and most texts recur.
        self._format = lru_cache(maxsize=2048, typed=True)(self._format_anew)

    def __call__(self, key: str, /, **values: str | float) -> str:
        return self._format(key, **values)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key) or (self.language != ENGLISH and texts(ENGLISH).has(key))

    def names_of(self, game: str) -> list[str]:
        return [name.strip() for name in self(f"names-{game}").split(",")]

    def _format_anew(self, key: str, /, **values: str | float) -> str:
        own = f"{key}-in-app" if self.in_app and self._bundle.has_message(f"{key}-in-app") else key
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


_texts = cache(Texts)


@cache
def _resources(language: str) -> list[Any]:
    patterns = (f"locales/{language}/*.ftl", f"games/*/*{language}.ftl", f"*/{language}.ftl")
    paths = sorted({path for pattern in patterns for path in _HERE.parent.glob(pattern)})
    return [FluentResource(path.read_text(encoding="utf-8-sig")) for path in paths]


def app_texts(language: str) -> str:
    """The Fluent source of the texts that the app words by itself, with English for those that a language lacks."""
    entries = (entry for each in (ENGLISH, language) for resource in _resources(each) for entry in resource.body)
    messages = {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}
    prefixes = "app-", "game-", "pitch-", "review-at-"
    return serialize(ast.Resource([each for key, each in messages.items() if key.startswith(prefixes)]))


def language_of(code: str | None) -> str:
    """The language to use for a Telegram app's language code."""
    base = (code or "").lower().partition("-")[0]
    return base if base in LANGUAGES else ENGLISH
