"""Leagues in the answers to /tournaments and /leave. Each takes at least one league."""

from collections.abc import Sequence

from bot.buttons import LeagueButton
from bot.games import SCREENS
from bot.screens.fitting import cut
from bot.screens.leagues.group import date, league_button
from bot.screens.parts import Button, Screen, deep_link, lines, paragraphs
from bot.screens.tournaments.wording import Setting, heading, moment, plain_group, plain_title
from engine.tournaments.league import League


def league_list(leagues: Sequence[tuple[League, Setting]], in_dm: bool) -> Screen:
    text = paragraphs(*(lines(heading(league, setting), _when(league, setting)) for league, setting in leagues))
    rows = [
        [league_button(league, _label("🏆", league, setting), "lown" if in_dm else "lshow")]
        for league, setting in leagues
        if league.has_started or not in_dm
    ]
    return Screen(text, rows)


def way_out(leagues: Sequence[tuple[League, Setting]], in_dm: bool, bot_name: str) -> Screen:
    """Withdrawing from one that has started cannot be undone, so it is confirmed in the DM."""

    def leave(league: League, label: str) -> Button:
        if in_dm or not league.has_started:
            return league_button(league, label, "lquit" if in_dm else "lleave")
        return Button(label, url=deep_link(bot_name, LeagueButton(verb="lquit", league_id=league.id)))

    rows = [[leave(league, _label("🏳", league, setting))] for league, setting in leagues]
    return Screen(leagues[0][1].t("league-way-out"), rows)


def _when(league: League, setting: Setting) -> str:
    if league.has_started:
        return setting.t("league-ends", time=date(league.ends_at))
    return f"🗓 {moment(league, league.starts_at, setting)}"


def _label(mark: str, league: League, setting: Setting) -> str:
    icon = SCREENS[league.plan.game].ICON
    return cut(f"{mark} {plain_title(league, setting.t)} {icon} {plain_group(setting)}".strip())
