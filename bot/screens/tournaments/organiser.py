"""The organiser's screens: the list of tournaments, and the card that manages one."""

from collections.abc import Sequence

from bot.screens.games import game_title
from bot.screens.lobby import OFFERED_LEVELS
from bot.screens.parts import Button, Keyboard, Screen, button, in_rows, lines, paragraphs
from bot.screens.tournaments.results import season_button
from bot.screens.tournaments.wording import Setting, heading, outlook, plain_names, span, timetable
from bot.screens.wording import duration, html_name
from engine.tournaments.event import SLOWNESSES, Entrant, Event


def group_list(events: Sequence[Event], setting: Setting) -> Screen:
    t = setting.t
    new = [button(t("button-event-new"), "tnew")]
    if not events:
        return Screen(t("events-none"), [new])
    keyboard: Keyboard = [
        [button(f"⚙️ {number}. {t(f'game-{event.plan.game}')}", "tmenu", event.id)]
        + ([] if event.phase == "planned" else [button(t("button-event-show"), "tshow", event.id)])
        + ([season_button(event, t)] if event.plan.repeats else [])
        for number, event in enumerate(events, 1)
    ]
    listed = [_listed(number, event, setting) for number, event in enumerate(events, 1)]
    return Screen(paragraphs(t("events-title"), *listed), [*keyboard, new])


def own_list(events: Sequence[tuple[Event, Setting]]) -> Screen:
    """For a DM: at least one event, each with its group."""
    t = events[0][1].t
    listed = [_listed(number, *each) for number, each in enumerate(events, 1)]
    keyboard = [
        [button(f"{number}. {game_title(event.plan.game, t)}", "town", event.id)]
        for number, (event, _) in enumerate(events, 1)
    ]
    return Screen(paragraphs(t("events-title"), *listed), keyboard)


def scheduled(event: Event, setting: Setting) -> Screen:
    """Echoes the time as it was understood. An event that has been announced has its buttons there."""
    if event.phase == "planned":
        return card(event, setting, setting.t("event-scheduled"))
    return Screen(paragraphs(setting.t("event-scheduled"), lines(heading(event, setting), timetable(event, setting))))


def card(event: Event, setting: Setting, news: str | None = None) -> Screen:
    t, plan = setting.t, event.plan
    if event.phase == "planned":
        state = t("event-to-be-announced", time=span(plan.clocks.announce, t))
    else:
        state = lines(outlook(event, t), t("event-entrants", count=len(event.entrants)))
    text = paragraphs(news, lines(heading(event, setting), timetable(event, setting)), state)
    if not event.has_started:
        text = paragraphs(text, t("event-options"))

    def action(name: str, verb: str, *arguments: str) -> Button:
        return button(t(f"button-event-{name}"), verb, event.id, *arguments)

    actions = [action("abort", "task", "aborted") if event.has_started else action("start", "tgo")]
    if plan.repeats or not event.has_started:
        actions.append(action("time", "ttime"))
    if plan.repeats and not event.has_started:
        actions.append(action("skip", "tend", "skipped"))
    if event.entrants:
        actions.append(action("remove", "tfield"))
    if plan.repeats:
        actions += [season_button(event, t), action("delete", "task", "cancelled")]
    elif not event.has_started:
        actions.append(action("cancel", "task", "cancelled"))
    return Screen(text, in_rows(actions, 2) + ([] if event.has_started else _options(event, setting)))


def confirm_ending(event: Event, ending: str, setting: Setting) -> Screen:
    t = setting.t
    question = t(f"event-confirm-{ending}", repeats="yes" if event.plan.repeats else "no")
    yes = button(t("button-event-yes"), "tend", event.id, ending, style="danger")
    return Screen(paragraphs(heading(event, setting), question), [[_back(event, setting), yes]])


def whom_to_remove(event: Event, setting: Setting) -> Screen:
    buttons = [
        button(name, "tdrop", event.id, entrant_key(entrant))
        for entrant, name in zip(event.entrants, plain_names(event, setting.t), strict=True)
        if not entrant.withdrawn
    ]
    question = setting.t("event-whom-to-withdraw" if event.has_started else "event-whom-to-remove")
    return Screen(paragraphs(heading(event, setting), question), [*in_rows(buttons, 2), [_back(event, setting)]])


def entrant_key(entrant: Entrant) -> str:
    """Names an entrant in a button. Their number would not do, as it changes when others leave."""
    return str(entrant.user_id or entrant.name)


def _back(event: Event, setting: Setting) -> Button:
    return button(setting.t("page-back"), "tcard", event.id)


def _options(event: Event, setting: Setting) -> Keyboard:
    t, plan = setting.t, event.plan

    def row(verb: str, labels: dict[str, str], chosen: str) -> list[Button]:
        return [
            Button(f"✓ {label}") if value == chosen else button(label, verb, event.id, value)
            for value, label in labels.items()
        ]

    paces = {str(slowness): f"⏱ {duration(plan.clocks.turn * slowness, t)}" for slowness in SLOWNESSES}
    formats = {tables: t("button-event-tables", tables=tables) for tables in ("auto", "duel", "group")}
    return [
        row("tpace", paces, str(plan.slowness)),
        row("ttables", formats, plan.tables or "auto"),
        row("tlevel", {level: t(f"level-{level}") for level in OFFERED_LEVELS}, plan.level),
    ]


def _listed(number: int, event: Event, setting: Setting) -> str:
    name = f"{number}. <b>{game_title(event.plan.game, setting.t)}</b>"
    return lines(
        name + (f" · {html_name(setting.title)}" if setting.title else ""),
        timetable(event, setting),
        setting.t("event-entrants", count=len(event.entrants)) if event.entrants else None,
    )
