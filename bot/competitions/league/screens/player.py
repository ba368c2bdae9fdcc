"""A league in a player's private chat: their agenda, and the card for days off."""

from collections.abc import Sequence
from itertools import accumulate

from bot.competitions.buttons import CloseButton, ZonesButton
from bot.competitions.league.buttons import NextGameButton
from bot.competitions.league.screens.group import date, league_button
from bot.competitions.screens.wording import ChatLocale, competition_button, heading, plain_group, plain_title
from bot.competitions.screens.zones import city
from bot.games import SCREENS
from bot.locales import Texts
from bot.screens.fitting import cut
from bot.screens.parts import Button, Keyboard, Screen, button, lines, paragraphs, utf16_units
from bot.screens.wording import distinct_players, local_time
from bot.tables.screens.parts import name_at, plain_name_at, table_button
from bot.tables.screens.style import TableStyle
from engine.competitions.league.agenda import MORNING, NIGHT
from engine.competitions.league.model import DAYS_OFF, League
from engine.tables import TableView

_AGENDA_UNITS = 3900  # of a message's 4096


def agenda_screen(
    waiting: Sequence[TableView], others: int, leagues: Sequence[tuple[League, ChatLocale]], t: Texts
) -> Screen:
    """Lists the games that wait for a player. `others` counts those that wait for a rival."""
    if not waiting and not others:
        return Screen(t("agenda-closed"))
    above = paragraphs(*(_league(league, locale) for league, locale in leagues))
    # Markup is counted too, which errs on the safe side.
    listed, room = [_line(view, t) for view in waiting], _AGENDA_UNITS - utf16_units(above)
    fitting = sum(length <= room for length in accumulate(utf16_units(line) + 1 for line in listed))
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
                else cut(f"🏖 {plain_title(league, t)} · {plain_group(locale)}"),
                "lown",
            )
        ]
        for league, locale in leagues
    ]
    return Screen(text, games + cards)


def own_card(league: League, number: int, zone: str | None, locale: ChatLocale) -> Screen:
    """A player's card for days off. Its two lowest rows are harmless, as a double tap that opens it lands there."""
    t, until = locale.t, league.off_until.get(number, 0)
    left = DAYS_OFF - league.days_off.get(number, 0)
    hours = {"night": f"{NIGHT:%H:%M}", "morning": f"{MORNING:%H:%M}"}
    text = paragraphs(
        heading(league, locale),
        t("league-off-until", time=date(until)) if until > locale.now else t("league-days-off", count=left),
        t("league-night", zone=city(zone, t.locale), **hours) if zone else t("league-no-zone"),
    )
    days = [league_button(league, t("league-days", count=each), "loff", value=str(each)) for each in range(1, left + 1)]
    keyboard = [
        days if until <= locale.now else [],
        [competition_button(league, t("button-event-withdraw"), "tquit")],
        [button(t("button-zone"), ZonesButton(then="league"))],
        [button(t("button-done"), CloseButton())],
    ]
    return Screen(text, [row for row in keyboard if row])


def _league(league: League, locale: ChatLocale) -> str:
    t = locale.t
    ends = t("league-warning" if league.warned else "league-ends", time=date(league.ends_at))
    return lines(heading(league, locale), ends, t("league-unfinished") if league.warned else None)


def _rivals(view: TableView) -> list[int]:
    return [number for number in range(len(view.players)) if view.own and number != view.own.number]


def _line(view: TableView, t: Texts) -> str:
    assert view.own is not None
    state = t("agenda-by", time=local_time(view.deadline or 0))
    if count := view.misses_left.get(view.own.number):
        state += f" · {t('agenda-warning', count=count)}"
    return f"{SCREENS[view.game].ICON} {', '.join(name_at(view, number, t) for number in _rivals(view))} · {state}"


def _label(view: TableView, t: Texts) -> str:
    return cut(f"{SCREENS[view.game].ICON} {', '.join(plain_name_at(view, number, t) for number in _rivals(view))}")


class LeagueStyle(TableStyle):
    def label(self, view: TableView, t: Texts) -> str:
        return t("table-in-league")

    def next_button(self, view: TableView, t: Texts) -> Button:
        is_awaited = view.own is not None and view.own.number in view.awaited
        return button("⏭" if is_awaited else t("button-next-league-game"), NextGameButton(table_id=view.id))

    def result_rows(self, view: TableView, t: Texts) -> Keyboard:
        return [[self.next_button(view, t)]]

    def told_apart_by(self, view: TableView, t: Texts) -> list[str]:
        """The rivals' names, as a player has many tables in one group."""
        return distinct_players([view.players[number] for number in _rivals(view)], t)
