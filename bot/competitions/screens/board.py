"""The parts of a board that every kind of competition has."""

from bot.competitions.screens.times import moment, written_time
from bot.competitions.screens.wording import (
    MEDALS,
    ChatLocale,
    competition_button,
    folded_field,
    heading,
    html_names,
    kind_text,
    points,
)
from bot.locales import Texts
from bot.screens.parts import Button, Screen, lines, paragraphs
from bot.screens.wording import html_player
from engine.competitions.model import Competition, Match


def field_text(competition: Competition, rows: list[str], t: Texts) -> str:
    """Who has entered, from a row for each, and who waits for a place."""
    field = lines(t("lobby-players", count=len(rows), most=competition.most_entrants), folded_field(rows))
    if not competition.waiting:
        return paragraphs(
            field, t("event-field-full") if len(competition.people) >= competition.most_entrants else None
        )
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
    return folded_field(standings_rows(competition, t))


def standings_rows(competition: Competition, t: Texts) -> list[str]:
    names = html_names(competition, t)
    return [
        f"– {names[row.player]} · {t('event-struck')}"
        if row.struck
        else f"{row.place}. {names[row.player]} · {points(row.points, t)}" + (" 🏳" if row.withdrawn else "")
        for row in competition.standings()
    ]


def outcome(competition: Competition, t: Texts) -> str | None:
    """What heads the screens of one that has ended: "Final results", "Ended early", or nothing if it never began."""
    return t("event-ended-early") if competition.cut_short else t("event-final") if competition.has_started else None


def why_it_ended(competition: Competition, locale: ChatLocale) -> str | None:
    """The reason for any end but the natural one, and what it means for the medals."""
    t, reason, by = locale.t, competition.reason, competition.ended_by
    if reason in (None, "played"):
        return None
    name = html_player(by, t) if by else t("event-an-organiser")
    if not competition.cut_short:
        time = written_time(competition, competition.starts_at, locale)
        key = "event-banned" if reason == "banned" else f"{competition.life_cycle}-{reason}"
        return t(key, count=competition.missed, time=time, name=name)
    cause = t("event-cut-by", reason="organiser" if by and reason != "interrupted" else reason or "", name=name)
    missed = also_missed(competition, t)
    if competition.ending != "played":
        return lines(cause, t("event-no-result"), missed)
    done, whole = competition.progress
    played = kind_text(competition, t, "event-games-played", played=done, games=whole)
    is_short = not competition.is_played_enough and not competition.medals
    return lines(cause, played, t("event-no-medals") if is_short else None, missed)


def also_missed(competition: Competition, t: Texts) -> str | None:
    return t("event-also-missed", count=competition.missed) if competition.missed else None


def passed_over(competition: Competition, t: Texts) -> str | None:
    """Names those who would have had a medal, so that a gap on the podium is explained."""
    if competition.cut_short and not competition.is_played_enough:
        return None
    names, barred = html_names(competition, t), dict[str, list[str]]()
    for row in competition.standings():
        if row.place in MEDALS and row.points and not row.medal:
            why = "event-passed-over" if competition.entrants[row.player].interfered else "event-no-show"
            barred.setdefault(why, []).append(names[row.player])
    return lines(*(t(why, names=", ".join(each)) for why, each in barred.items())) or None


def ending_screen(competition: Competition, locale: ChatLocale) -> Screen:
    """The board of one that has ended: its standings, or why it has none and when the next one is."""
    t = locale.t
    title = paragraphs(heading(competition, locale, outcome(competition, t)), why_it_ended(competition, locale))
    if competition.ending != "played":
        return Screen(paragraphs(title, next_time(competition, locale)))
    return Screen(paragraphs(title, standings_text(competition, t), passed_over(competition, t)))


def own_place(competition: Competition, player: int, t: Texts) -> str:
    rows = competition.standings()
    row = next(row for row in rows if row.player == player)
    if row.place is None:
        return t("event-struck")
    mark, total = MEDALS.get(row.medal or 0, "📊"), points(row.points, t)
    return f"{mark} {t(f'{competition.life_cycle}-standing', place=row.place, players=len(rows), points=total)}"


def next_time(competition: Competition, locale: ChatLocale) -> str | None:
    at = competition.next_at
    return None if at is None else locale.t("event-next", time=moment(competition, at, locale))
