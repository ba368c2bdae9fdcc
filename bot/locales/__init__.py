"""The bot's words: Fluent files, one folder a language and one file a feature.

Private: nothing here is offered to other programs (see docs/python.md).
"""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

__all__: list[str] = []

LANGUAGES = ("en", "ru")


class Texts:
    """One language's texts. Values are put in as they are, so escape users' text first."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for path in sorted((Path(__file__).parent / language).glob("*.ftl")):
            self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
        # Formatting is a large part of drawing a screen, and most texts recur.
        self._format = lru_cache(maxsize=2048, typed=True)(self._format_anew)

    def __call__(self, key: str, /, **values: str | float) -> str:
        return self._format(key, **values)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def _format_anew(self, key: str, /, **values: str | float) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return str(text)


@cache
def texts(language: str) -> Texts:
    return Texts(language)


def language_of(code: str | None) -> str:
    """The language to use for a Telegram app's language code."""
    base = (code or "").lower().partition("-")[0]
    return base if base in LANGUAGES else LANGUAGES[0]
