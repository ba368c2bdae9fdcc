"""Cleaning text that somebody has chosen, such as a name. It is stored as given, and cleaned wherever it is shown."""

import re
import unicodedata

# A terminal obeys the first two ranges. The next ones turn text around, and the last cannot be encoded.
CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f\ufff9-\ufffb\ud800-\udfff]")
# Pointed Hebrew and Tibetan need this many on one letter.
_MOST_MARKS = 4
_JOINER = "\u200d"
_VIRAMA = 9  # the combining class of a sign that joins a consonant to the next
_EMOJI_PART = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")  # a skin tone, or a regional flag's letter
_FLAG_LETTERS = re.compile("[\U0001f1e6-\U0001f1ff]*$")


def plain_text(text: str) -> str:
    """Returns the text on one line, with no control characters and no piles of combining marks."""
    return without_piles(CONTROLS.sub(lambda found: " " if found[0] in "\t\n\r\u2028\u2029" else "", text)).strip()


def without_piles(text: str) -> str:
    """Drops repeated and excess combining marks. Each is drawn above or below the last, so a pile covers lines."""
    if text.isascii():
        return text
    kept: list[str] = []
    marks: set[str] | None = None  # on the last letter, once there is one
    for each in text:
        category = unicodedata.category(each)
        if category in ("Mn", "Me"):
            if marks is None or each in marks or len(marks) == _MOST_MARKS:
                continue
            marks.add(each)
        elif category != "Cf":  # one of those takes no room, so a pile goes on past it
            marks = set()
        kept.append(each)
    return "".join(kept)


def printable(text: str) -> str:
    """Spells out control and direction characters as escapes, so that a terminal does not obey them."""
    return CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def inert_json(document: str) -> str:
    """Escapes the control characters in JSON, so that a terminal or an editor does not obey them."""
    return CONTROLS.sub(lambda found: found[0] if found[0] == "\n" else f"\\u{ord(found[0]):04x}", document)


def beginning(text: str, most: int) -> str:
    """Returns up to `most` characters from the start, with no letter parted from its marks and no emoji in halves."""
    return text[: next((at for at in range(min(most, len(text)), 0, -1) if _may_cut(text, at)), most)]


def ending(text: str, most: int) -> str:
    return next(text[at:] for at in range(max(0, len(text) - most), len(text) + 1) if _may_cut(text, at))


def _may_cut(text: str, at: int) -> bool:
    if at in (0, len(text)):
        return True
    before, after = text[at - 1], text[at]
    if _JOINER in (before, after) or unicodedata.category(after)[0] == "M" or _EMOJI_PART.match(after):
        return False
    flag = _FLAG_LETTERS.search(text[:at])
    return not (unicodedata.combining(before) == _VIRAMA and after.isalpha()) and not (flag and len(flag[0]) % 2)
