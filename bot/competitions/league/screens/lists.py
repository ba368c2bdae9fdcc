"""Leagues in the answers to /tournaments and /leave. Each takes at least one league."""

from collections.abc import Sequence

from bot.competitions.buttons import CompetitionButton
from bot.competitions.league.screens.group import date, league_button
from bot.competitions.screens.wording import ChatLocale, competition_button, heading, moment, plain_group, plain_title
from bot.games import SCREENS
from bot.screens.fitting import cut
from bot.screens.parts import Button, Screen, deep_link, lines, paragraphs
from engine.competitions.league.model import League


def league_list(leagues: Sequence[tuple[League, ChatLocale]], in_dm: bool) -> Screen:
    text = paragraphs(*(lines(heading(league, locale), _when(league, locale)) for league, locale in leagues))
    rows = [
        [_opener(league, _label("🏆", league, locale), in_dm)]
        for league, locale in leagues
        if league.has_started or not in_dm
    ]
    return Screen(text, rows)


def way_out(leagues: Sequence[tuple[League, ChatLocale]], in_dm: bool, bot_name: str) -> Screen:
    """A button to leave each league. Withdrawing after the start cannot be undone, so it is confirmed in the DM."""

    def leave(league: League, label: str) -> Button:
        if in_dm or not league.has_started:
            return competition_button(league, label, "tquit" if in_dm else "tleave")
        return Button(label, url=deep_link(bot_name, CompetitionButton(verb="withdraw", event_id=league.id)))

    rows = [[leave(league, _label("🏳", league, locale))] for league, locale in leagues]
    return Screen(leagues[0][1].t("league-way-out"), rows)


def _opener(league: League, label: str, in_dm: bool) -> Button:
    return league_button(league, label, "lown") if in_dm else competition_button(league, label, "tshow")


def _when(league: League, locale: ChatLocale) -> str:
    if league.has_started:
        return locale.t("league-ends", time=date(league.ends_at))
    return f"🗓 {moment(league, league.starts_at, locale)}"


def _label(mark: str, league: League, locale: ChatLocale) -> str:
    icon = SCREENS[league.plan.game].ICON
    return cut(f"{mark} {plain_title(league, locale.t)} {icon} {plain_group(locale)}".strip())
