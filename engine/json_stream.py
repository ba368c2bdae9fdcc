"""JSON of any size, read a value at a time in bounded memory. Whatever is wrong with it raises `BadFile`."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any, NoReturn

from engine.json_file import PADDING, BadFile, refuse_archive

LONGEST_VALUE = 4_000_000  # in characters of the file
TOO_LONG = f"it holds a value of over {LONGEST_VALUE // 10**6} MB"

_CHUNK = 2**18
_MOST_FIELDS, _MOST_SKIPPED, _DEEPEST = 100, 100_000, 20
_SPACE = re.compile(r"[ \t\r\n]*")
_PADDING = re.compile(f"[{PADDING}]*")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"', re.DOTALL)
_WORD = re.compile(r"[\w.+-]*")
_DECODER = json.JSONDecoder()


class JsonStream:
    """The caller walks the structure that it expects, and reads or skips each value that it is offered."""

    def __init__(self, file: IO[bytes]) -> None:
        start = file.read(_CHUNK)
        refuse_archive(start)
        self._file, self._decoder = file, codecs.getincrementaldecoder(json.detect_encoding(start))()
        self._text, self._at = self._decode(start), 0
        self._line, self._column = 1, 1  # of the start of the text
        self._skipped = 0
        if not self._pass(_PADDING):
            raise BadFile("it is empty")

    def peek(self) -> str:
        """The first character of what comes next."""
        if not self._pass(_SPACE):
            self._cut_short()
        return self._text[self._at]

    def fields(self) -> Iterator[str]:
        seen = set()
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                self._invalid()
            name = self.plain_value()[:100]
            if name in seen:
                raise BadFile(f"it gives the field {name[:40]!r} twice")
            seen.add(name)
            if len(seen) > _MOST_FIELDS:
                self._foreign()
            self._take(":")
            yield name

    def elements(self) -> Iterator[int]:
        return self._members("[", "]")

    def plain_value(self) -> Any:
        """Text, a number, true, false or null."""
        first = self.peek()
        if first in "[{":
            self._invalid()
        pattern = _STRING if first == '"' else _WORD
        while not (whole := pattern.match(self._text, self._at)) or whole.end() == len(self._text):
            if len(self._text) - self._at > LONGEST_VALUE:
                raise BadFile(TOO_LONG)
            if not self._read_on():
                self._cut_short()
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            self._at = error.pos
            self._invalid()
        except ValueError:
            raise BadFile("it holds a number that is too long") from None
        return value

    def skip(self, depth: int = 0) -> None:
        if depth > _DEEPEST:
            raise BadFile("it is nested too deeply")
        self._skipped += 1
        if (first := self.peek()) in "[{":
            for _ in self.fields() if first == "{" else self.elements():
                self.skip(depth + 1)
        else:
            self._skipped += len(str(self.plain_value())) // 100
        if self._skipped > _MOST_SKIPPED:
            self._foreign()

    def end(self) -> None:
        if self._pass(_PADDING):
            self._invalid()

    def _members(self, opening: str, closing: str) -> Iterator[int]:
        self._take(opening)
        number = 0
        while self.peek() != closing:
            if number:
                self._take(",")
            yield number
            number += 1
        self._at += 1

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            self._invalid()
        self._at += 1

    def _pass(self, blank: re.Pattern[str]) -> bool:
        """Moves on to the next other character, and says whether there is one."""
        passed = 0
        while True:
            start, self._at = self._at, blank.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text):
                return True
            passed += self._at - start
            if passed > LONGEST_VALUE:
                raise BadFile(f"it holds over {LONGEST_VALUE // 10**6} MB of blank space")
            if not self._read_on():
                return False

    def _read_on(self) -> bool:
        chunk = self._file.read(_CHUNK)
        self._line, self._column = self._place()
        self._text, self._at = self._text[self._at :] + self._decode(chunk), 0
        return bool(chunk)

    def _decode(self, chunk: bytes) -> str:
        try:
            return self._decoder.decode(chunk, final=not chunk)
        except UnicodeError:
            raise BadFile("it is not text in UTF-8 or UTF-16" if chunk else "it is cut short") from None

    def _place(self) -> tuple[int, int]:
        if lines := self._text.count("\n", 0, self._at):
            return self._line + lines, self._at - self._text.rindex("\n", 0, self._at)
        return self._line, self._column + self._at

    def _invalid(self) -> NoReturn:
        raise BadFile("it is not valid JSON at line {}, column {}".format(*self._place()))

    def _cut_short(self) -> NoReturn:
        raise BadFile(f"it is cut short, at line {self._place()[0]}")

    def _foreign(self) -> NoReturn:
        raise BadFile("it is another kind of file: it is full of fields that are not ours")
