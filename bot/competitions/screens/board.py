"""The parts of a board that every kind of competition has."""

from bot.competitions.screens.wording import ChatLocale, folded, html_names, moment, points
from bot.locales import Texts
from bot.screens.wording import html_player
from engine.competitions.model import Competition, Match
from engine.competitions.schedules import LARGEST_FIELD


def waiting_list(event: Competition, t: Texts) -> str | None:
    if not event.waiting:
        return t("event-field-full") if len(event.people) >= LARGEST_FIELD else None
    names = [html_player(each, t) + "\u00a0✅" * each.checked_in for each in event.waiting]
    return t("event-waiting-list", names=", ".join(names))


def match_line(match: Match, names: list[str]) -> str:
    if (result := match.result) is None:
        return "⏳ " + ", ".join(names[player] for player in match.players)
    ranked = sorted(zip(result.final_places, match.players, strict=True))
    text = "⚠️" if match.void else "✅"
    for index, (place, player) in enumerate(ranked):
        joint = " " if not index else " = " if place == ranked[index - 1][0] else " › "
        text += joint + names[player] + (" 🏳" if player in match.forfeits else "")
    return text


def standings_text(event: Competition, t: Texts) -> str:
    names = html_names(event, t)
    rows = [
        f"– {names[row.player]} · {t('event-struck')}"
        if row.struck
        else f"{row.place}. {names[row.player]} · {points(row.points, t)}" + (" 🏳" if row.withdrawn else "")
        for row in event.standings()
    ]
    return folded(rows)


def cut_short(event: Competition, t: Texts) -> str | None:
    return t("event-cut-short") if event.cut_short else None


def next_time(event: Competition, locale: ChatLocale) -> str | None:
    return None if event.next_at is None else locale.t("event-next", time=moment(event, event.next_at, locale))
