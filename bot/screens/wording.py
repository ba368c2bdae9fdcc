"""Names, times and refusals, as every screen writes them."""

import html
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime
from typing import Literal, Protocol

from babel.dates import format_date

from bot.locales import Texts, texts
from bot.screens.names import distinct_names, inert, plain_name
from engine.games import Refusal
from engine.plain_text import plain_text

_LEVEL_MARKS = {"random": "☆", "easy": "★", "medium": "★★", "hard": "★★★"}


class Named(Protocol):
    """A player: a person or, if it has a `level`, a computer."""

    @property
    def name(self) -> str: ...

    @property
    def user_id(self) -> int | None: ...

    @property
    def level(self) -> str | None: ...


def html_names_by_id(names: Mapping[int, str]) -> dict[int, str]:
    """Returns distinct HTML names. Namesakes are numbered by id, so they keep their numbers as a ranking changes."""
    ids = sorted(names)
    shown = distinct_names([names[each] for each in ids])
    return {each: html.escape(name, quote=False) for each, name in zip(ids, shown, strict=True)}


def level_name(level: str, t: Texts) -> str:
    return f"{_LEVEL_MARKS[level]} {t(f'level-{level}')}"


def html_name(name: str) -> str:
    return html.escape(plain_name(name), quote=False)


def plain_player(player: Named, t: Texts) -> str:
    return plain_name(_full_name(player, t))


def distinct_players(players: Sequence[Named], t: Texts) -> list[str]:
    return distinct_names([_full_name(player, t) for player in players])


def names_in_order(players: Sequence[Named], t: Texts) -> list[str]:
    """Like `distinct_players`, but numbers namesakes by id, so they keep their numbers when the seats change."""
    order = sorted(range(len(players)), key=lambda number: players[number].user_id or 0)
    names = dict(zip(order, distinct_players([players[number] for number in order], t), strict=True))
    return [names[number] for number in range(len(players))]


def _full_name(player: Named, t: Texts) -> str:
    if player.level is None:
        return player.name or t("former-player")
    return f"🤖\u00a0{t('computer-name', name=player.name)}\u00a0{_LEVEL_MARKS[player.level]}"


def html_player(player: Named, t: Texts) -> str:
    return html.escape(plain_player(player, t), quote=False)


def mention(user_id: int, name: str) -> str:
    return linked(user_id, html_name(name))


def linked(user_id: int, text: str) -> str:
    """Makes `text`, which is HTML, a mention of the user."""
    return f'<a href="tg://user?id={user_id}">{text}</a>'


def duration(seconds: float, t: Texts) -> str:
    whole = max(1, round(seconds))
    if whole % 3600 == 0:
        return t("duration-hours", count=whole // 3600)
    if whole % 60 == 0:
        return t("duration-minutes", count=whole // 60)
    return t("duration-seconds", count=whole)


def written_date(day: date, t: Texts, form: Literal["day", "weekday", "short"] = "day", year: bool = False) -> str:
    return format_date(day, t(f"date-{form}{'-year' * year}"), locale=t.locale)


def local_time(moment: float, fallback: str | None = None, style: str = "wt") -> str:
    """Returns the HTML for a time that each reader's app shows in their own zone."""
    fallback = fallback or f"{datetime.fromtimestamp(moment, UTC):%d.%m %H:%M} UTC"
    return f'<tg-time unix="{round(moment)}" format="{style}">{fallback}</tg-time>'


def quoted_word(refusal: Refusal) -> str:
    """Returns the fact `word`, cleaned, as it is the user's own."""
    return inert(plain_text(str(refusal.facts["word"])))


def refusal_text(refusal: Refusal, t: Texts) -> str:
    """Returns a refusal's wording as plain text.

    The fact `buttons` is the language of another chat, whose button the refusal names.
    """
    if "buttons" in refusal.facts:
        t = texts(t.language, str(refusal.facts["buttons"]), t.in_app)
    quoted = {"word": quoted_word(refusal)} if "word" in refusal.facts else {}
    return t(f"refusal-{refusal.reason}", **(dict(refusal.facts) | quoted))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
