"""Makes people's names readable, short, distinct and harmless. All results are plain text.

Names are stored as they were given, so every screen must clean them here.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.plain_text import beginning, ending, plain_text

NAME_LENGTH = 20
_NAMELESS = "Incognito"
_KEPT_END = 8  # characters kept from the end of a long name that begins like another
# Unicode files these as letters and symbols, but they draw nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Zs", "Zl", "Zp"}
# The signs by which Telegram finds links in plain text. `unlinked` puts an invisible word joiner after each.
_LIVE_SIGN = re.compile(r"[@#](?=\w)|\$(?=[A-Z1])|(?<![\w/<>])/(?=\w)|:(?=//)|(?<=[^\s.])\.(?=\w\w|\d)")


def plain_name(name: str, length: int = NAME_LENGTH) -> str:
    """Returns a name on one line, unable to become a link or to reverse the text around it. A long one is cut."""
    readable = readable_name(name)
    return inert(readable if len(readable) <= length else _shortened(readable))


def unlinked(words: str) -> str:
    """Stops Telegram from finding mentions, commands, tags and links in the text, which looks the same."""
    return _LIVE_SIGN.sub("\\g<0>\u2060", words)


def distinct_names(names: Sequence[str]) -> list[str]:
    """Like `plain_name`, but no two look alike: a long name keeps its end, and namesakes are numbered in order."""
    return list(_distinct(tuple(names)))


@lru_cache(maxsize=1024)  # a screen asks once for every name that it shows
def _distinct(names: tuple[str, ...]) -> list[str]:
    whole = [readable_name(name) for name in names]
    starts = Counter(_look(_shortened(name)) for name in {_look(name): name for name in whole}.values())
    shown = [_shortened(name, _KEPT_END if starts[_look(_shortened(name))] > 1 else 0) for name in whole]
    taken = Counter(map(_look, shown))
    result = []
    for name in shown:
        number = 1
        while _look(f"{name} ({number})") in taken:
            number += 1
        suffix = f" ({number})" if taken[_look(name)] > 1 else ""
        if suffix:
            taken[_look(name + suffix)] = 1
        result.append(inert(name) + suffix)
    return result


def readable_name(name: str) -> str:
    """Cleans a name without shortening it, as for a file. A name with nothing visible becomes "Incognito"."""
    kept = plain_text(name)
    is_blank = all(unicodedata.category(each).startswith("M") for each in _look(kept))
    return _NAMELESS if is_blank else kept


def _look(name: str) -> str:
    """Returns the visible characters of a name, for telling whether two names look alike."""
    seen = (each for each in name if each not in _FILLERS and unicodedata.category(each) not in _INVISIBLE_CATEGORIES)
    return unicodedata.normalize("NFC", "".join(seen))


def _shortened(name: str, end: int = 0) -> str:
    if len(name) <= NAME_LENGTH:
        return name
    # If the beginning is all invisible padding, the padding is dropped, so that something can be seen.
    words = plain_text(" ".join(filter(None, map(_look, name.split()))))
    name = name if _look(name[: NAME_LENGTH - 1]) else words
    return name if len(name) <= NAME_LENGTH else f"{beginning(name, NAME_LENGTH - 1 - end)}…{ending(name, end)}"


def inert(name: str) -> str:
    """Keeps a user's words from becoming a link, and from turning the text around them."""
    name = unlinked(name)
    if any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name):
        return f"\u200e\u2068{name}\u2069\u200e"
    return name
