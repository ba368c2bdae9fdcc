"""The buttons and lines that a live event's screens share."""

import math

from bot.competitions.live.buttons import EventButton, EventOption, EventVerb, OptionVerb
from bot.competitions.screens.wording import span
from bot.locales import Texts
from bot.screens.parts import Button, Style, button, lines
from bot.screens.wording import duration
from engine.competitions.live.model import Event
from engine.competitions.model import Competition
from engine.competitions.schedules import schedule, smallest_field

_SAMPLE_FIELD = 4  # stands in for a field that has yet to gather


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


def event_button(event: Competition, label: str, verb: EventVerb, style: Style | None = None) -> Button:
    return button(label, EventButton(verb=verb, event_id=event.id), style)


def option_button(event: Competition, label: str, verb: OptionVerb, value: str, style: Style | None = None) -> Button:
    return button(label, EventOption(verb=verb, event_id=event.id, value=value), style)
