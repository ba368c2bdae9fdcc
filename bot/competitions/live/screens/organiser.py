"""The organiser's screens: the list of tournaments, and the card that manages one."""

import html
from collections.abc import Sequence
from itertools import zip_longest

from bot.competitions.buttons import ArchiveButton, OrganiserButton
from bot.competitions.live.buttons import EventButton, EventOption, NewEventButton, OptionVerb
from bot.competitions.live.screens.board import decision_buttons, event_button, halted, option_button, outlook
from bot.competitions.screens.questions import question
from bot.competitions.screens.results import season_button
from bot.competitions.screens.times import dated_heading, span, timetable, written_time
from bot.competitions.screens.wording import ChatLocale, competition_button, plain_title
from bot.games import game_title
from bot.screens.fitting import choice_rows, fitting_rows
from bot.screens.parts import Button, Keyboard, Screen, button, lines, paragraphs
from bot.screens.wording import duration, html_name
from bot.tables.screens.lobby import OFFERED_LEVELS
from engine.competitions.live.model import Event
from engine.competitions.model import SLOWNESSES


def group_list(events: Sequence[Event], locale: ChatLocale) -> Screen:
    t = locale.t
    new = [button(t("button-event-new"), NewEventButton())]
    past = [button(t("button-archive"), ArchiveButton(verb="tarchive"))]
    club = [button(t("button-organisers"), OrganiserButton(verb="org-list"))]
    if not events:
        return Screen(t("events-none"), [new, past, club])
    keyboard: Keyboard = []
    for number, event in enumerate(events, 1):
        buttons = [event_button(event, f"⚙️ {number}. {t(f'game-{event.plan.game}')}", "tmenu")]
        if event.is_announced:
            buttons.append(competition_button(event, t("button-event-show"), "tshow"))
        if event.plan.repeats:
            buttons.append(season_button(event, t))
        keyboard += fitting_rows(buttons, 3)
    listed = [_listed(number, event, locale) for number, event in enumerate(events, 1)]
    return Screen(paragraphs(t("events-title"), *listed), [*keyboard, new, past, club])


def own_list(events: Sequence[tuple[Event, ChatLocale]]) -> Screen:
    """Lists a person's events in their DM, each with its group. It takes at least one."""
    t = events[0][1].t
    listed = [_listed(number, *each) for number, each in enumerate(events, 1)]
    keyboard = [
        [event_button(event, f"{number}. {game_title(event.plan.game, t)}", "town")]
        for number, (event, _) in enumerate(events, 1)
    ]
    return Screen(paragraphs(t("events-title"), *listed), keyboard)


def scheduled(event: Event, locale: ChatLocale) -> Screen:
    """Echoes the time as it was understood. An event that has been announced has its buttons there."""
    if not event.is_announced:
        return card(event, locale, locale.t("event-scheduled"))
    return Screen(paragraphs(locale.t("event-scheduled"), dated_heading(event, locale)))


def card(event: Event, locale: ChatLocale, news: str | None = None) -> Screen:
    t, plan = locale.t, event.plan
    if not event.is_announced:
        state = t("event-to-be-announced", time=span(plan.clocks.announce, t))
    elif event.is_halted:
        state = halted(event, locale)
    else:
        state = lines(outlook(event, t), t("event-entrants", count=len(event.entrants)))
    state = lines(state, t("event-early-sign-up") if plan.early_sign_up and plan.repeats else None)
    text = paragraphs(news, dated_heading(event, locale), state, None if event.has_started else t("event-options"))
    decisions = [[each] for each in decision_buttons(event, t)] if event.is_halted else []
    return Screen(
        text,
        decisions
        + _actions(event, locale)
        + _sign_up(event, locale)
        + ([] if event.has_started else _options(event, locale)),
    )


def confirm(event: Event, outcome: str, locale: ChatLocale) -> Screen:
    """Asks before an event is started or ended. `outcome` is "started" or an ending."""
    repeats, start_time = "yes" if event.plan.repeats else "no", written_time(event, event.starts_at, locale)
    start, end = EventButton(verb="tgo", event_id=event.id), EventOption(verb="tend", event_id=event.id, value=outcome)
    yes = start if outcome == "started" else end
    return question(event, f"event-confirm-{outcome}", yes, locale, repeats=repeats, phase=event.phase, time=start_time)


def confirm_decision(event: Event, choice: str, locale: ChatLocale) -> Screen:
    """Asks before a halted event is resumed or closed. `choice` is "resume" or "close"."""
    wait, results = span(event.plan.clocks.short_check_in, locale.t), "yes" if event.results else "no"
    yes = EventOption(verb="tdecided", event_id=event.id, value=choice)
    return question(event, f"event-confirm-{choice}", yes, locale, time=wait, results=results)


def _actions(event: Event, locale: ChatLocale) -> Keyboard:
    """The card's actions. Those that ask a question stand on the left, as Yes will be on the right."""
    t, repeats, started = locale.t, event.plan.repeats, event.has_started

    def asks(label: str, outcome: str) -> Button:
        return option_button(event, t(f"button-event-{label}"), "tconfirm", outcome)

    left = [asks("abort", "aborted") if started else asks("start", "started")]
    left += [asks("skip", "skipped")] if repeats and not started else []
    left += [asks("delete" if repeats else "cancel", "cancelled")] if repeats or not started else []
    right = [event_button(event, t("button-event-time"), "ttime")] if repeats or not started else []
    right += [competition_button(event, t("button-event-remove"), "tfield")] if event.entrants else []
    right += [season_button(event, t)] if repeats else []
    return [list(filter(None, row)) for row in zip_longest(left, right)]


def _sign_up(event: Event, locale: ChatLocale) -> Keyboard:
    if not event.is_announced:
        label, value = "open", "early"
    elif event.plan.repeats:
        label, value = ("usual", "usual") if event.plan.early_sign_up else ("early", "early")
    else:
        return []
    return [[option_button(event, locale.t(f"button-sign-up-{label}"), "tsignup", value)]]


def _options(event: Event, locale: ChatLocale) -> Keyboard:
    t, plan = locale.t, event.plan

    def rows(verb: OptionVerb, labels: dict[str, str], chosen: str) -> Keyboard:
        marked = {value: f"✓ {label.removeprefix('⏱ ')}" for value, label in labels.items()}
        buttons = [
            option_button(event, marked[value] if value == chosen else label, verb, value)
            for value, label in labels.items()
        ]
        return choice_rows(buttons, [*labels.values(), *marked.values()])

    paces = {str(slowness): f"⏱ {duration(plan.clocks.turn * slowness, t)}" for slowness in SLOWNESSES}
    formats = {tables: t("button-event-tables", tables=tables) for tables in ("auto", "duel", "group")}
    return [
        *rows("tpace", paces, str(plan.slowness)),
        *rows("ttables", formats, plan.tables or "auto"),
        *rows("tlevel", {level: t(f"level-{level}") for level in OFFERED_LEVELS}, plan.level),
    ]


def _listed(number: int, event: Event, locale: ChatLocale) -> str:
    game = game_title(event.plan.game, locale.t)
    title = html.escape(plain_title(event, locale.t), quote=False)
    name = f"{number}. <b>{title}</b> · {game}" if event.plan.name else f"{number}. <b>{game}</b>"
    return lines(
        name + (f" · {html_name(locale.title)}" if locale.title else ""),
        timetable(event, locale),
        locale.t("event-entrants", count=len(event.entrants)) if event.entrants else None,
    )
