"""Makes a text in a right-to-left language read rightly, by adding Unicode's invisible marks on its way out.

Without them `−3` shows as `3−`, a hand runs against its buttons, and a line that begins with a Latin name is turned
around. A name in such a script is already set apart by `names.py`, so it does not make a text right-to-left.
"""

import re
from functools import partial

_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LTR_MARK, _RTL_MARK, _LTR_START, _AUTO_START, _END = "\u200e", "\u200f", "\u2066", "\u2068", "\u2069"
_HAS_RTL = re.compile(f"[{_RTL}]")
_ISOLATE = re.compile("[\u2066\u2068][^\u2069\n]*\u2069")
# A mark outside a quote's tags would be a line of its own.
_LINE_BREAK = re.compile("(\n|</?blockquote[^>]*>)")
_TIME = re.compile("(?<!\u2068)<tg-time .*?</tg-time>")
_MARKUP = re.compile(r"<[^>]*>")
_ENTITY = re.compile(r"&#?\w+;")

# Runs are found in a copy of the line, in which these stand for each character of a tag and of what is set apart.
_TAG, _APART = "\0", "\1"
_LETTER = rf"[^\W\d_{_RTL}]"
_FIGURE = rf"[…\[{_TAG}]*[+−]?[0-9]+(?:[.,:/|×-][0-9]+)*[%\]…{_TAG}]*"
_RUN = re.compile(
    rf"{_TAG}*(?:"
    rf"(?<!\w)[/@]{_LETTER}(?:[ -~{_TAG}]*[A-Za-z0-9\"])?"  # a command, with all that is to be typed after it
    rf"|[0-9]*{_LETTER}(?:[^{_RTL}{_APART}·]*{_LETTER})?(?:[+−-]?[0-9]+|[\u0300-\u036f])*"
    rf"|{_FIGURE}(?:[ \u00a0]+{_FIGURE})*"
    rf"|[▁-█]+){_TAG}*"
)
_NUMBER = re.compile(rf"{_TAG}*[0-9]+{_TAG}*")
_OPENS_RTL = re.compile(rf"[^\w{_APART}]*[{_RTL}{_RTL_MARK}]")
_SENTENCE = re.compile(rf"(?:{_LETTER}+,? ){{4}}")


def has_right_to_left(text: str) -> bool:
    return _HAS_RTL.search(text) is not None


def directed(text: str, *, is_html: bool = False) -> str:
    """Returns any other text as it is. Scores and ranges such as 2–1 are read from the right, like the words."""
    if not _HAS_RTL.search(text) or not _HAS_RTL.search(_ISOLATE.sub("", text)):
        return text
    parts = _LINE_BREAK.split(text.replace(_LTR_MARK, "").replace("👉", "👈"))
    parts[::2] = map(partial(_directed_line, is_html=is_html), parts[::2])
    return "".join(parts)


def _directed_line(line: str, is_html: bool) -> str:
    if is_html:
        line = _TIME.sub(rf"{_AUTO_START}\g<0>{_END}", line)  # each reader's app words it anew
    seen = _masked(_ISOLATE, _APART, line)
    if is_html:
        seen = _masked(_ENTITY, "&", _masked(_MARKUP, _TAG, seen))
    if not seen.strip(f" {_TAG}") or (_SENTENCE.search(seen) and not _HAS_RTL.search(seen)):
        return line  # empty, or a text that has no translation
    pieces, at = ["" if _OPENS_RTL.match(seen) else _RTL_MARK], 0
    for run in _RUN.finditer(seen):
        if not _NUMBER.fullmatch(run[0]):
            pieces += [_commas(line, seen, at, run.start()), _LTR_START, line[run.start() : run.end()], _END]
            at = run.end()
    return "".join([*pieces, _commas(line, seen, at, len(line))])


def _masked(pattern: re.Pattern[str], mask: str, text: str) -> str:
    return pattern.sub(lambda found: mask * len(found[0]), text)


def _commas(line: str, seen: str, start: int, end: int) -> str:
    """A part of the line, with the script's own comma where the code has joined a list."""
    return "".join("،" if seen[at] == "," else line[at] for at in range(start, end))
