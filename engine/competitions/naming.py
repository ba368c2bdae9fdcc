"""The name that an organiser gives a competition: in quotes in a command, or as a message of its own."""

import re
from collections.abc import Iterable

from engine.competitions.model import LONGEST_NAME
from engine.games import Refusal

_MARKS = '"«»“”„‟‹›「」＂'
_MARK = f"[{_MARKS}]"
# From the first mark to the last, of whatever kinds: phones mix them, and a name may hold quotes of its own.
_DOUBLE = re.compile(f"{_MARK}(.*){_MARK}")
# Only at the edges of words, so that the apostrophes of "Hol's" and "o'clock" open nothing.
_SINGLE = re.compile(r"(?<!\S)['‘’‚](\S.*)['‘’](?![^\s,.!])")
_CLOSES_FIRST = re.compile(rf"[^{_MARKS}]*[^\s{_MARKS}]{_MARK}")


def split_name(text: str, game_names: Iterable[str] = ()) -> tuple[str, str]:
    """The name, or "" if there is none, and the rest of the text. Raises `Refusal`.

    `game_names` are patterns. Russian puts a game's title in quotes too, so a quoted one stays in the rest.
    """
    text = " ".join(text.split())
    for pattern in game_names:
        title = pattern.replace(r"\ ", ",? ")
        text = re.sub(rf"(?i){_MARK}({title})!?{_MARK}", r" \1 ", text)
    quoted = _DOUBLE.search(text) or _SINGLE.search(text)
    if quoted is None:
        if re.search(_MARK, text):
            raise Refusal("name-unclosed")
        return "", " ".join(text.split())
    name = quoted[1].strip()
    if _CLOSES_FIRST.match(name):
        raise Refusal("two-names")
    return _checked(name), " ".join(f"{text[: quoted.start()]} {text[quoted.end() :]}".split())


def whole_name(text: str) -> str:
    """The name in a message that holds nothing else, and so needs no quotes. Empty quotes mean no name."""
    text = " ".join(text.split())
    if not text:
        raise Refusal("name-not-text")
    quoted = _DOUBLE.fullmatch(text)
    return _checked(quoted[1].strip() if quoted and not _CLOSES_FIRST.match(quoted[1]) else text)


def _checked(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise Refusal("name-too-long", length=len(name), most=LONGEST_NAME)
    return name
