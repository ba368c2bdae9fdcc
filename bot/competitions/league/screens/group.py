"""What anyone sees of a league: its one message in the group, the digest, and its dates."""

from itertools import accumulate

from bot.competitions.league.buttons import LeagueButton, LeagueVerb
from bot.competitions.screens.board import ending_screen, entering_buttons, field_text, match_line, standings_text
from bot.competitions.screens.times import moment, span, written_time
from bot.competitions.screens.wording import (
    ChatLocale,
    competition_button,
    folded,
    heading,
    html_names,
)
from bot.locales import Texts
from bot.screens.parts import Button, Screen, Style, button, deep_link, lines, paragraphs
from bot.screens.wording import duration, local_time
from engine.competitions.league.model import DAYS_OFF, LARGEST_DUEL_FIELD, League, longest
from engine.competitions.model import Competition

_DIGEST_LENGTH = 1800  # in letters, each of which Telegram may count twice


def league_button(
    league: Competition, label: str, verb: LeagueVerb, style: Style | None = None, value: str = "-"
) -> Button:
    return button(label, LeagueButton(verb=verb, league_id=league.id, value=value), style)


def date(at: float) -> str:
    return local_time(at, style="dt")


def league_screen(league: Competition, locale: ChatLocale, bot_name: str) -> Screen:
    """The league's message in its group: the announcement, then the standings, then how it ended."""
    t = locale.t
    if not isinstance(league, League):
        return ending_screen(league, locale)
    if not league.has_started:
        return _announcement(league, locale)
    done = sum(match.places is not None for match in league.matches)
    text = paragraphs(
        heading(league, locale, t("league-progress", done=done, games=len(league.matches))),
        lines(
            t("league-started-early") if league.started_early and not done else None,
            t("league-first-call", time=written_time(league, league.first_call, locale)) if league.first_call else None,
        ),
        standings_text(league, t),
        lines(t("league-ends", time=date(league.ends_at)), t("league-unfinished")),
    )
    games = deep_link(bot_name, LeagueButton(verb="lgames", league_id=league.id))
    watch = competition_button(league, t("button-event-watch"), "twatch")
    manage = competition_button(league, t("button-event-manage"), "tmenu")
    return Screen(text, [[Button(t("button-league-games"), url=games)], [watch, manage]])


def digest_screen(league: League, matches: list[int], warns: bool, locale: ChatLocale) -> Screen:
    t, names = locale.t, html_names(league, locale.t)
    results = [match_line(league.matches[index], names) for index in matches]
    fitting = sum(length <= _DIGEST_LENGTH for length in accumulate(len(line) + 1 for line in results))
    results[fitting:] = [t("league-digest-more", count=len(results) - fitting)] if results[fitting:] else []
    warning = lines(t("league-warning", time=date(league.ends_at)), t("league-unfinished"))
    return Screen(paragraphs(heading(league, locale, t("league-digest")), folded(results), warning if warns else None))


def _terms(league: League, t: Texts) -> str:
    return lines(
        t("league-pace", turn=duration(league.plan.turn_seconds, t), most=LARGEST_DUEL_FIELD),
        t("league-length", time=span(longest(league.plan), t), days=DAYS_OFF),
        t("league-unfinished"),
        t("league-repeats") if league.repeats else None,
    )


def _announcement(league: League, locale: ChatLocale) -> Screen:
    t, rows = locale.t, [f"• {name}" for name in html_names(league, locale.t)]
    text = paragraphs(
        lines(heading(league, locale), when(league, locale)),
        _terms(league, t),
        field_text(league, rows, t),
    )
    # Start now is on the left, as its question's Yes will be on the right.
    keyboard = [
        entering_buttons(league, t),
        [
            competition_button(league, t("button-add-computer"), "tadd"),
            league_button(league, t("button-remove-computer"), "ldrop"),
        ],
        [
            competition_button(league, t("button-event-start"), "tstart"),
            competition_button(league, t("button-event-manage"), "tmenu"),
        ],
    ]
    return Screen(text, keyboard)


def when(league: League, locale: ChatLocale) -> str:
    if league.has_started:
        return locale.t("league-ends", time=date(league.ends_at))
    return f"🗓 {moment(league, league.starts_at, locale)}"
