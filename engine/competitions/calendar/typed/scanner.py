"""A typed phrase, from which known words are taken until none may be left."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeVar

from engine.competitions.calendar import vocabulary as words
from engine.games import Refusal
from engine.plain_text import CONTROLS

T = TypeVar("T")

_LONGEST_TEXT = 200
_LONGEST_QUOTE = 30
_TAKEN = "\n"  # stands where words were read, so that their neighbours do not join up


def any_of(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns)})"


def quoted(text: str) -> str:
    return text[:_LONGEST_QUOTE]


def western_digits(text: str) -> str:
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text).replace("٫", ".").replace("،", ",")


def _whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


def _in_figures(match: re.Match[str]) -> str:
    numbers = [words.NUMBERS[word] for word in match.groups() if word]
    return str(sum(numbers)) if numbers[0] >= 20 else " ".join(map(str, numbers))


class Scanner:
    """The words that have not been read yet."""

    def __init__(self, text: str) -> None:
        # An example that is copied from a right-to-left message brings its marks along.
        text = western_digits(CONTROLS.sub("", " ".join(text.split())))
        if len(text) > _LONGEST_TEXT:
            raise Refusal("phrase-too-long", most=_LONGEST_TEXT)
        text = unicodedata.normalize("NFC", text).lower().replace("ё", "е")
        self._typed = text.split()
        text = re.sub(r"(?<=[0-9]) ?: ?(?=[0-9])", ":", re.sub("[–—−]", "-", text))
        text = re.sub(r"""[!?;«»"“”()]|[.:](?= |$)|,(?![0-9])|(?<![0-9]),""", " ", text)
        text = re.sub(r"(?<=[0-9])-?(?=[a-zа-я])|(?<=[a-zа-я@])(?=[0-9])", " ", text)
        self._text = " ".join(text.split())

    @property
    def unread(self) -> str:
        return " ".join(self._text.split())

    def use_figures(self) -> None:
        """Rewrites numbers in words as figures, and brings some idioms into one form."""
        for unit, name in enumerate(words.OF_THE_NTH[:9], 1):
            names = any_of(filter(None, [name, words.NTH.get(unit), words.LATER_ORDINALS.get(unit)]))
            self.rewrite(rf"(?:twenty|двадцать)[ -]{names}", f"2{unit} th")
            self.rewrite(rf"(?:thirty|тридцать)[ -]{names}", f"3{unit} th")
        for number, name in words.LATER_ORDINALS.items():
            self.rewrite(name, f"{number} th")
        units = any_of(word for word, number in words.NUMBERS.items() if number < 10)
        self._text = _whole_words(rf"({any_of(words.NUMBERS)})(?:[ -]({units}))?").sub(_in_figures, self._text)
        for pattern, figures in words.REWRITES.items():
            self.rewrite(pattern, figures)

    def rewrite(self, pattern: str, replacement: str) -> None:
        self._text = _whole_words(pattern).sub(replacement, self._text)

    def has(self, pattern: str) -> bool:
        return _whole_words(pattern).search(self._text) is not None

    def find(self, pattern: str) -> list[re.Match[str]]:
        return list(_whole_words(pattern).finditer(self._text))

    def take_at(self, match: re.Match[str]) -> None:
        """Removes what `find` has just found."""
        self._text = self._text[: match.start()] + _TAKEN + self._text[match.end() :]

    def take(self, pattern: str) -> list[re.Match[str]]:
        """Removes and returns every run of whole words that fits the pattern."""
        if found := self.find(pattern):
            self.rewrite(pattern, _TAKEN)
        return found

    def take_keys(self, patterns: Iterable[tuple[T, str]]) -> list[T]:
        return [key for key, pattern in patterns for _ in self.take(pattern)]

    def finish(self) -> None:
        """Refuses the phrase if any word but a filler is still unread."""
        self.take(rf"{words.FILLER}|-")
        if unread := self._text.split():
            # A word is likelier to be at fault than the number beside it.
            word = next((each for each in unread if not each.isdigit()), unread[0])
            if word not in self._typed:
                word = next((each for each in self._typed if word in each), word)
            raise Refusal("word-unclear", word=quoted(word.strip(",.!?") or word))
