"""The parts of a board that every kind of competition has."""

from bot.competitions.screens.times import moment
from bot.competitions.screens.wording import ChatLocale, competition_button, folded, html_names, points
from bot.locales import Texts
from bot.screens.parts import Button, lines, paragraphs
from bot.screens.wording import html_player
from engine.competitions.model import Competition, Match
from engine.competitions.schedules import LARGEST_FIELD


def field_text(competition: Competition, rows: list[str], t: Texts) -> str:
    """Who has entered, from a row for each, and who waits for a place."""
    field = lines(t("lobby-players", count=len(rows), most=LARGEST_FIELD), folded(rows))
    if not competition.waiting:
        return paragraphs(field, t("event-field-full") if len(competition.people) >= LARGEST_FIELD else None)
    names = [html_player(each, t) + "\u00a0✅" * each.checked_in for each in competition.waiting]
    return paragraphs(field, t("event-waiting-list", names=", ".join(names)))


def entering_buttons(competition: Competition, t: Texts) -> list[Button]:
    join = competition_button(competition, t("button-join"), "tjoin", "success")
    return [join, competition_button(competition, t("button-leave"), "tleave")]


def match_line(match: Match, names: list[str]) -> str:
    if (result := match.result) is None:
        return "⏳ " + ", ".join(names[player] for player in match.players)
    ranked = sorted(zip(result.final_places, match.players, strict=True))
    text = "⚠️" if match.void else "✅"
    for index, (place, player) in enumerate(ranked):
        joint = " " if not index else " = " if place == ranked[index - 1][0] else " › "
        text += joint + names[player] + (" 🏳" if player in match.forfeits else "")
    return text


def standings_text(competition: Competition, t: Texts) -> str:
    names = html_names(competition, t)
    rows = [
        f"– {names[row.player]} · {t('event-struck')}"
        if row.struck
        else f"{row.place}. {names[row.player]} · {points(row.points, t)}" + (" 🏳" if row.withdrawn else "")
        for row in competition.standings()
    ]
    return folded(rows)


def cut_short(competition: Competition, t: Texts) -> str | None:
    return t("event-cut-short") if competition.cut_short else None


def next_time(competition: Competition, locale: ChatLocale) -> str | None:
    at = competition.next_at
    return None if at is None else locale.t("event-next", time=moment(competition, at, locale))
