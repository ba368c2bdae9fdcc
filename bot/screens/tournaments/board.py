"""A tournament's one message in the group: the announcement, then the live board, then how it ended."""

from bot.locales import Texts
from bot.screens.parts import Button, Screen, button, deep_link, lines, paragraphs
from bot.screens.tournaments.wording import (
    Setting,
    folded,
    heading,
    html_names,
    mentions,
    moment,
    outlook,
    points,
    span,
    timetable,
)
from engine.tournaments.event import Event, Match
from engine.tournaments.schedules import LARGEST_FIELD

_UNFOLDED_TABLES = 4


def board_screen(event: Event, setting: Setting, bot_name: str) -> Screen:
    t = setting.t
    if event.ending == "played":
        return Screen(paragraphs(heading(event, setting, t("event-final")), _standings(event, t)))
    if event.ending is not None:
        return ending_screen(event, setting)
    if not event.has_started:
        return _announcement(event, setting)
    hand = Button(t("button-my-hand"), url=deep_link(bot_name, "event", event.id))
    keyboard = [[hand, button(t("button-event-manage"), "tmenu", event.id)]]
    if not event.rounds:
        return Screen(paragraphs(heading(event, setting), t("event-starting")), keyboard)
    names = html_names(event, t)
    text = paragraphs(
        heading(event, setting, t("event-round-of", round=len(event.rounds), rounds=len(event.schedule))),
        lines(
            t("event-pause" if event.phase == "pause" else "event-playing"),
            folded([_match(match, names) for match in event.rounds[-1]] + _bye(event, names, t), _UNFOLDED_TABLES),
        ),
        lines(t("event-standings"), _standings(event, t)) if event.results else None,
    )
    return Screen(text, keyboard)


def ending_screen(event: Event, setting: Setting) -> Screen:
    """For an event that was not played to its end."""
    why = setting.t(f"event-{event.ending}", count=event.missed)
    return Screen(paragraphs(heading(event, setting), why, next_time(event, setting)))


def way_out(event: Event, setting: Setting, bot_name: str) -> Screen:
    """For the group. Withdrawing in mid-play cannot be undone, so it is confirmed in the DM."""
    t = setting.t
    withdraw = Button(t("button-event-withdraw"), url=deep_link(bot_name, "withdraw", event.id))
    leave = withdraw if event.has_started else button(t("button-leave"), "tleave", event.id)
    return Screen(paragraphs(heading(event, setting), t("event-way-out")), [[leave]])


def next_time(event: Event, setting: Setting) -> str | None:
    return None if event.next_at is None else setting.t("event-next", time=moment(event, event.next_at, setting))


def _announcement(event: Event, setting: Setting) -> Screen:
    t, checking_in = setting.t, event.phase == "check-in"
    rows = [
        f"• {name}" if not checking_in else f"✅ {name}" if entrant.checked_in else f"⏳ {mention}"
        for entrant, name, mention in zip(event.entrants, html_names(event, t), mentions(event, t), strict=True)
    ]
    rows.sort(key=lambda row: not row.startswith("⏳"))  # those who are awaited stay above the fold
    text = paragraphs(
        lines(heading(event, setting), timetable(event, setting)),
        outlook(event, t),
        lines(t("lobby-players", count=len(rows), most=LARGEST_FIELD), folded(rows)),
        t("event-check-in-open") if checking_in else t("event-invite", time=span(event.plan.clocks.check_in, t)),
    )
    keyboard = [[button(t("button-event-check-in"), "tcheck", event.id, style="primary")]] if checking_in else []
    keyboard += [
        [button(t("button-join"), "tjoin", event.id, style="success"), button(t("button-leave"), "tleave", event.id)],
        [button(t("button-add-computer"), "tadd", event.id), button(t("button-event-start"), "tstart", event.id)],
        [button(t("button-event-manage"), "tmenu", event.id)],
    ]
    return Screen(text, keyboard)


def _match(match: Match, names: list[str]) -> str:
    if (result := match.result) is None:
        return "⏳ " + ", ".join(names[player] for player in match.players)
    ranked = sorted(zip(result.final_places, match.players, strict=True))
    text = "⚠️" if match.void else "✅"
    for index, (place, player) in enumerate(ranked):
        joint = " " if not index else " = " if place == ranked[index - 1][0] else " › "
        text += joint + names[player] + (" 🏳" if player in match.forfeits else "")
    return text


def _bye(event: Event, names: list[str], t: Texts) -> list[str]:
    seated = {player for match in event.rounds[-1] for player in match.players}
    return [t("event-bye", name=name) for player, name in enumerate(names) if player not in seated]


def _standings(event: Event, t: Texts) -> str:
    names = html_names(event, t)
    rows = [
        f"– {names[row.player]} · {t('event-struck')}"
        if row.struck
        else f"{row.place}. {names[row.player]} · {points(row.points, t)}" + (" 🏳" if row.withdrawn else "")
        for row in event.standings()
    ]
    return folded(rows)
