"""Names, times and refusals, as every screen writes them."""

import html
import unicodedata
from datetime import UTC, datetime
from typing import Protocol

from bot.locales import Texts
from engine.games import Refusal

NAME_LENGTH = 20
_LEVEL_MARKS = {"random": "☆", "easy": "★", "medium": "★★", "hard": "★★★"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Named(Protocol):
    """A person, or with a level a computer."""

    @property
    def name(self) -> str: ...

    @property
    def level(self) -> str | None: ...


def plain_name(name: str) -> str:
    """A name for a button or a pop-up: as typed, but on one line, and unable to turn the text around it."""
    kept = "".join(each for each in name if unicodedata.bidirectional(each) not in _DIRECTION_CONTROLS)
    kept = " ".join(kept.splitlines()).strip() or "?"
    if len(kept) > NAME_LENGTH:
        kept = kept[: NAME_LENGTH - 1] + "…"
    if any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in kept):
        return f"\u200e\u2068{kept}\u2069\u200e"
    return kept


def html_name(name: str) -> str:
    return html.escape(plain_name(name), quote=False)


def plain_player(player: Named, t: Texts) -> str:
    if player.level is None:
        return plain_name(player.name) if player.name else t("former-player")
    return f"🤖\u00a0{t('computer-name', name=player.name)}\u00a0{_LEVEL_MARKS[player.level]}"


def html_player(player: Named, t: Texts) -> str:
    return html.escape(plain_player(player, t), quote=False)


def mention(user_id: int, name: str) -> str:
    return f'<a href="tg://user?id={user_id}">{html_name(name)}</a>'


def duration(seconds: float, t: Texts) -> str:
    whole = max(1, round(seconds))
    if whole % 3600 == 0:
        return t("duration-hours", count=whole // 3600)
    if whole % 60 == 0:
        return t("duration-minutes", count=whole // 60)
    return t("duration-seconds", count=whole)


def local_time(moment: float, fallback: str | None = None, style: str = "wt") -> str:
    """A time that each reader's app shows in their own zone."""
    fallback = fallback or f"{datetime.fromtimestamp(moment, UTC):%d.%m %H:%M} UTC"
    return f'<tg-time unix="{round(moment)}" format="{style}">{fallback}</tg-time>'


def refusal_text(refusal: Refusal, t: Texts) -> str:
    """Plain text, which may quote the user."""
    return t(f"refusal-{refusal.reason}", **refusal.facts)
