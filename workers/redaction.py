"""Striking secrets out of text."""

import re
from collections.abc import Iterable
from urllib.parse import quote

HIDDEN = "[hidden]"

_TOKEN = re.compile(r"\d+:[\w-]+")
# A weak password: short, or made of words and numbers. Hiding it in every sentence would tell the reader what it is.
_ORDINARY = re.compile(r".{,9}|(?=.{,23}$)([^\W\d_]*\d*([-_.:/ ]|$))+")
_LABEL = r"(?i:password|passwd|secret|secret[_-]token)"
# Secrets that nobody has declared, known by their shape. The first group is the text that stays.
_SHAPES = (
    r"()\d{5,16}(?::|%3[Aa])[\w-]{30,}",
    r"(://)[^/\s@:]*:[^/\s]*(?=@)",
    r"((?i:authorization)\W{1,6}(?i:basic|bearer) )[\w+/=.-]+",
    rf"({_LABEL}=)[^\s&'\"]+",
)
# The places in which a weak password is hidden, each as the patterns before it and after it.
_PLACES = (
    (r":", r"@"),
    (r"['\"]", r"['\"]"),
    (rf"{_LABEL}[\s'\":=]{{1,6}}", r"(?!\w)"),
    (r"^(?=.{10})", r"$"),  # a whole field, if it is too long to be a game's name or the like
    (r"\bAUTH (?:\S+ )?", r"(?!\w)"),
)


class Redactor:
    """Hides a token or a strong password anywhere, and a weak one where it stands as a password."""

    def __init__(self, secrets: Iterable[str]) -> None:
        patterns = []
        for secret in sorted(filter(None, secrets), key=len, reverse=True):
            spellings = {secret, quote(secret, safe=""), repr(secret)[1:-1], repr(secret.encode())[2:-1]}
            spelled = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
            places = _PLACES if _ORDINARY.fullmatch(secret) and not _TOKEN.fullmatch(secret) else [("", "")]
            # A word in the middle of a sentence is prose, as in "password authentication failed".
            prose = rf"(?!{_LABEL} (?:{spelled}) \w)" if secret.isalpha() and places is _PLACES else ""
            patterns += [f"{prose}({before})(?:{spelled})(?={after})" for before, after in places]
        self._patterns = [re.compile(pattern) for pattern in (*patterns, *_SHAPES)]

    def __call__(self, text: str) -> str:
        for pattern in self._patterns:
            text = pattern.sub(rf"\1{HIDDEN}", text)
        return text


def names_a_secret(field: str) -> bool:
    return re.search(rf"({_LABEL}|(?i:authorization))$", field) is not None
