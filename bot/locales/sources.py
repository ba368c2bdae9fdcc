"""A language's Fluent files, cut into entries. Parsing them whole would hold up a tap, and most are never shown."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

_BOT = Path(__file__).parents[1]
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


def files_of(language: str) -> list[Path]:
    patterns = f"locales/{language}/*.ftl", f"games/*/{language}.ftl", f"games/*/*.{language}.ftl", f"*/{language}.ftl"
    return sorted({path for pattern in patterns for path in _BOT.glob(pattern)})


def entries_in(paths: Iterable[Path]) -> dict[str, str]:
    """The source of each text and term, by its key."""
    return {found[1]: found[0].rstrip() for path in paths for found in _ENTRY.finditer(path.read_text("utf-8-sig"))}


def source_of(keys: Iterable[str], entries: Mapping[str, str]) -> str:
    """The source of some texts, and of all that they quote."""
    wanted = list(keys)
    for key in wanted:
        wanted += {*_REFERENCE.findall(entries.get(key, ""))}.difference(wanted)
    return "".join(f"{entries[key]}\n" for key in sorted(wanted) if key in entries)
