"""A season's table, its champion, and the question before it is closed."""

import html

from bot.competitions.buttons import SeasonButton
from bot.competitions.screens.wording import folded, points
from bot.games import game_title
from bot.locales import Texts
from bot.screens.names import plain_name
from bot.screens.parts import Screen, button, lines, paragraphs
from bot.screens.wording import html_names_by_id, linked
from engine.competitions.model import LONGEST_NAME
from engine.competitions.season import Season

_MOST_ROWS = 40
_MOST_CHAMPIONS = 5  # the first place may be shared


def season_screen(season: Season, t: Texts, just_closed: bool = False) -> Screen:
    """A season's table. Its champion is notified only when it closes, and not each time that it is looked up."""
    names = _names(season, t)
    rows = [
        f"{place}. {names[user_id]} · {t('season-points', points=points(row.points, t))}"
        + f" · {t('season-played', count=row.events)}"
        + (f" · 🥇\u00a0{row.titles}" if row.titles else "")
        for place, user_id, row in season.ranked()[:_MOST_ROWS]
    ]
    title = lines(season_title(season, t), t("season-events", count=season.events))
    if season.closed_at is not None:
        return Screen(paragraphs(title, champions(season, t, just_closed), folded(rows)))
    close = button(t("button-season-close"), SeasonButton(verb="tseason-ask", ref=season.ref))
    return Screen(paragraphs(title, folded(rows)), [[close]])


def confirm_closing(season: Season, t: Texts) -> Screen:
    keep = button(t("page-back"), SeasonButton(verb="tseason-keep", ref=season.ref))
    yes = button(t("button-event-yes"), SeasonButton(verb="tseason-close", ref=season.ref), "danger")
    return Screen(paragraphs(season_title(season, t), t("season-confirm"), champions(season, t)), [[keep, yes]])


def season_title(season: Season, t: Texts) -> str:
    name = html.escape(plain_name(season.name, LONGEST_NAME), quote=False) if season.name else None
    title = f"📊 <b>{t('season-title', number=season.number)}</b>"
    return " · ".join(filter(None, [title, name, game_title(season.game, t)]))


def champions(season: Season, t: Texts, called: bool = False) -> str | None:
    """Names a closed season's champions, or a running one's leaders. With `called`, the names notify them."""
    names, firsts = _names(season, t), [user_id for place, user_id, _ in season.ranked() if place == 1]
    shown = [linked(each, names[each]) if called and each > 0 else names[each] for each in firsts[:_MOST_CHAMPIONS]]
    listed = ", ".join(shown + ["…"] * (len(firsts) > len(shown)))
    key = "season-leaders" if season.closed_at is None else "season-champions"
    return t(key, names=listed, count=len(firsts)) if firsts else None


def _names(season: Season, t: Texts) -> dict[int, str]:
    return html_names_by_id({user_id: row.name or t("former-player") for user_id, row in season.rows.items()})
