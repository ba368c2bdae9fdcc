"""A league in a player's private chat: their agenda, and the card for days off."""

from collections.abc import Sequence
from itertools import accumulate

from bot.buttons import ChoiceButton
from bot.games import SCREENS
from bot.locales import Texts
from bot.screens.fitting import cut
from bot.screens.leagues.group import date, league_button
from bot.screens.parts import Screen, button, lines, paragraphs
from bot.screens.seats import name_at, plain_name_at
from bot.screens.table_buttons import table_button
from bot.screens.tournaments.wording import Setting, heading, plain_group, plain_title
from bot.screens.wording import local_time
from bot.screens.zones import city
from engine.audience.views import TableView
from engine.tournaments.agenda import MORNING, NIGHT
from engine.tournaments.league import DAYS_OFF, League

_AGENDA_UNITS = 3900  # of a message's 4096


def agenda_screen(
    waiting: Sequence[TableView], others: int, leagues: Sequence[tuple[League, Setting]], t: Texts
) -> Screen:
    """`others` counts the games that wait for a rival."""
    if not waiting and not others:
        return Screen(t("agenda-closed"))
    above = paragraphs(*(_league(league, setting) for league, setting in leagues))
    listed, room = [_line(view, t) for view in waiting], _AGENDA_UNITS - _units(above)
    fitting = sum(length <= room for length in accumulate(_units(line) + 1 for line in listed))
    listed[fitting:] = ["…"] * (fitting < len(listed))  # each game still has its button
    text = paragraphs(
        above,
        lines(t("agenda-waiting", count=len(waiting)), *listed),
        t("agenda-others", count=others) if others else None,
    )
    games = [[table_button(view, _label(view, t), "panel", "primary")] for view in waiting]
    cards = [
        [
            league_button(
                league,
                t("button-league-own")
                if len(leagues) == 1
                else cut(f"🏖 {plain_title(league, t)} · {plain_group(setting)}"),
                "lown",
            )
        ]
        for league, setting in leagues
    ]
    return Screen(text, games + cards)


def own_card(league: League, number: int, zone: str | None, setting: Setting) -> Screen:
    """Nothing in its two lowest rows changes anything, as the button that opens it lies there."""
    t, until = setting.t, league.off_until.get(number, 0)
    left = DAYS_OFF - league.days_off.get(number, 0)
    hours = {"night": f"{NIGHT:%H:%M}", "morning": f"{MORNING:%H:%M}"}
    text = paragraphs(
        heading(league, setting),
        t("league-off-until", time=date(until)) if until > setting.now else t("league-days-off", count=left),
        t("league-night", zone=city(zone, t.locale), **hours) if zone else t("league-no-zone"),
    )
    days = [league_button(league, t("league-days", count=each), "loff", value=str(each)) for each in range(1, left + 1)]
    keyboard = [
        days if until <= setting.now else [],
        [league_button(league, t("button-event-withdraw"), "lquit")],
        [button(t("button-zone"), ChoiceButton(verb="zone", value="league"))],
        [league_button(league, t("button-done"), "lclose")],
    ]
    return Screen(text, [row for row in keyboard if row])


def _league(league: League, setting: Setting) -> str:
    t = setting.t
    ends = t("league-warning" if league.warned else "league-ends", time=date(league.ends_at))
    return lines(heading(league, setting), ends, t("league-unfinished") if league.warned else None)


def _units(text: str) -> int:
    """As Telegram counts, and the markup too."""
    return len(text.encode("utf-16-le")) // 2


def _rivals(view: TableView) -> list[int]:
    return [number for number in range(len(view.players)) if view.own and number != view.own.number]


def _line(view: TableView, t: Texts) -> str:
    assert view.own is not None
    is_away = view.players[view.own.number].presence == "away"
    state = t("agenda-away") if is_away else t("agenda-by", time=local_time(view.deadline or 0))
    return f"{SCREENS[view.game].ICON} {', '.join(name_at(view, number, t) for number in _rivals(view))} · {state}"


def _label(view: TableView, t: Texts) -> str:
    return cut(f"{SCREENS[view.game].ICON} {', '.join(plain_name_at(view, number, t) for number in _rivals(view))}")
