"""The card on which a league is set up or changed, and the questions before what cannot be undone."""

from bot.buttons import ButtonData
from bot.competitions.league.buttons import LeagueOptions
from bot.competitions.league.screens.group import league_button, terms
from bot.competitions.screens.times import moment
from bot.competitions.screens.wording import ChatLocale, competition_button, heading, note
from bot.games import game_title
from bot.screens.parts import Button, Keyboard, Screen, button, lines, paragraphs
from bot.screens.wording import duration
from engine.competitions.league.model import DAY, HOUR, TURN_HOURS, League
from engine.games import GAMES

UNOPENED = "-"
_MOVES = (-7, -1, 1, 7)  # of the start, in days


def card(league: League, locale: ChatLocale) -> Screen:
    t, is_new = locale.t, league.id == UNOPENED
    now = LeagueOptions(
        verb="lset",
        league_id=league.id,
        game=league.plan.game,
        hours=round(league.plan.turn_seconds / HOUR),
        starts_at=round(league.starts_at),
        repeats=league.repeats,
    )

    def choice(label: str, **change: object) -> Button:
        data = now.model_copy(update=change)
        return button(f"✓ {label}", data, "success") if data == now else button(label, data)

    keyboard: Keyboard = [[choice(game_title(game, t), game=game)] for game in GAMES if is_new]
    if not league.has_started:
        keyboard.append([choice(duration(hours * HOUR, t), hours=hours) for hours in TURN_HOURS])
        keyboard.append(
            [
                choice(t("league-move", days=f"{days:+}".replace("-", "−")), starts_at=now.starts_at + days * DAY)
                for days in _MOVES
            ]
        )
    keyboard.append([choice(t("button-league-once"), repeats=False), choice(t("button-league-season"), repeats=True)])
    if is_new:
        last = [
            league_button(league, t("button-league-drop"), "lclose"),
            button(t("button-league-open"), now.model_copy(update={"verb": "lopen"}), "primary"),
        ]
    else:
        keyboard.append([competition_button(league, t("button-league-remove"), "tfield")])
        last = [
            league_button(league, t("button-league-end"), "lend"),
            league_button(league, t("button-done"), "lclose", "primary"),
        ]
    start = None if league.has_started else t("league-starts", time=moment(league, league.starts_at, locale))
    return Screen(paragraphs(lines(heading(league, locale), start), terms(league, t)), [*keyboard, last])


def yes_or_no(league: League, key: str, yes: ButtonData, locale: ChatLocale) -> Screen:
    """A question whose No deletes it. Yes is on the right, and every button that asks is on the left or higher up."""
    no = league_button(league, locale.t("button-league-no"), "lclose")
    return note(league, key, locale, [no, button(locale.t("button-event-yes"), yes, "danger")])
