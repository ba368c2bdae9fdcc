"""A live event's one message in the group: the announcement, then the live board, then how it ended."""

import math
from collections.abc import Sequence

from bot.competitions.live.buttons import EventButton
from bot.competitions.screens.board import (
    also_missed,
    ending_screen,
    match_line,
    standings_text,
)
from bot.competitions.screens.times import moment, span
from bot.competitions.screens.wording import (
    ChatLocale,
    competition_button,
    competition_option,
    folded,
    heading,
    html_names,
    mentions,
    note,
)
from bot.competitions.sitting.screens import announcement
from bot.games import SCREENS
from bot.locales import Texts
from bot.screens.parts import Button, Screen, deep_link, lines, paragraphs
from bot.screens.wording import duration
from engine.competitions.live import halts
from engine.competitions.live.model import Event
from engine.competitions.model import Competition, Match
from engine.competitions.schedules import schedule, smallest_field
from engine.tables import TableView

_SAMPLE_FIELD = 4  # stands in for a field that has yet to gather
_UNFOLDED_TABLES = 4


def outlook(event: Event, t: Texts) -> str:
    """The format, the number of rounds and a guess at the time, which takes half the cap for a round."""
    plan = event.plan
    players = len(event.entrants) if len(event.entrants) > 1 else _SAMPLE_FIELD
    tables = plan.format_for(players)
    players = max(players, smallest_field(tables))
    rounds = len(schedule(players, tables))
    seconds = rounds * plan.cap_seconds / 2 + (rounds - 1) * plan.clocks.pause
    return lines(
        t("event-format", tables=tables),
        t("event-outlook", players=players, rounds=rounds, time=span(300 * math.ceil(seconds / 300), t)),
        t("event-clocks", turn=duration(plan.turn_seconds, t), cap=span(plan.cap_seconds, t)),
    )


def board_screen(event: Competition, locale: ChatLocale, bot_name: str, views: Sequence[TableView] = ()) -> Screen:
    """The event's message in its group, in any phase. `views` are the public views of the tables in play."""
    t = locale.t
    if not isinstance(event, Event) or event.ending is not None:
        return ending_screen(event, locale)
    if not event.has_started:
        return announcement(event, outlook(event, t), locale)
    hand = Button(t("button-my-hand"), url=deep_link(bot_name, EventButton(event_id=event.id)))
    manage = competition_button(event, t("button-event-manage"), "tmenu")
    standings = lines(t("event-standings"), standings_text(event, t)) if event.results else None
    if event.is_halted:
        text = paragraphs(heading(event, locale), halted(event, locale), also_missed(event, t), standings)
        return Screen(text, [*([each] for each in decision_buttons(event, t)), [manage]])
    keyboard = [[hand, competition_button(event, t("button-event-watch"), "twatch")], [manage]]
    if not event.rounds:
        return note(event, "event-starting", locale, *keyboard)
    names = html_names(event, t)
    progress = {view.id: SCREENS[view.game].progress(view, t) for view in views}
    tables = [_table(match, names, progress.get(match.table_id or ""), t) for match in event.rounds[-1]]
    text = paragraphs(
        heading(event, locale, t("event-round-of", round=len(event.rounds), rounds=len(event.schedule))),
        t("event-started-early") if event.started_early and len(event.rounds) == 1 else None,
        lines(
            t("event-pause" if event.phase == "pause" else "event-playing"),
            folded(tables + _bye(event, names, t), _UNFOLDED_TABLES),
        ),
        standings,
    )
    return Screen(text, keyboard)


def halted(event: Event, locale: ChatLocale) -> str:
    deadline = moment(event, halts.deadline(event), locale)
    return locale.t("event-halted", results="yes" if event.results else "no", time=deadline)


def decision_buttons(event: Event, t: Texts) -> list[Button]:
    return [competition_option(event, t(f"button-event-{choice}"), "tdecide", choice) for choice in ("resume", "close")]


def check_in_call(event: Event, user_ids: list[int], locale: ChatLocale) -> Screen | None:
    """Calls those of these people who have yet to check in."""
    listed = zip(event.entrants, mentions(event, locale.t), strict=True)
    names = [link for entrant, link in listed if entrant.user_id in user_ids and not entrant.checked_in]
    check_in = competition_button(event, locale.t("button-event-check-in"), "tcheck", "primary")
    return note(event, "event-check-in-call", locale, [check_in], names=", ".join(names)) if names else None


def _table(match: Match, names: list[str], progress: str | None, t: Texts) -> str:
    detail = t("event-walkover") if match.is_walkover else progress if match.places is None else None
    return " · ".join(filter(None, [match_line(match, names), detail]))


def _bye(event: Event, names: list[str], t: Texts) -> list[str]:
    seated = {player for match in event.rounds[-1] for player in match.players}
    return [t("event-bye", name=name) for player, name in enumerate(names) if player not in seated]
