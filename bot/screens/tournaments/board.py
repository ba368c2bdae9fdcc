"""A tournament's one message in the group: the announcement, then the live board, then how it ended."""

from collections.abc import Sequence

from bot.buttons import EventButton
from bot.games import SCREENS
from bot.locales import Texts
from bot.screens.parts import Button, Screen, deep_link, lines, paragraphs
from bot.screens.tournaments.wording import (
    Setting,
    dated_heading,
    event_button,
    folded,
    heading,
    html_names,
    mentions,
    moment,
    option_button,
    outlook,
    points,
    span,
    written_time,
)
from bot.screens.wording import html_player
from engine.audience.views import TableView
from engine.tournaments import halts
from engine.tournaments.event import Event, Match
from engine.tournaments.schedules import LARGEST_FIELD

_UNFOLDED_TABLES = 4


def board_screen(event: Event, setting: Setting, bot_name: str, views: Sequence[TableView] = ()) -> Screen:
    """`views` are the public ones of the tables in play."""
    t = setting.t
    if event.ending == "played":
        title = heading(event, setting, t("event-final"))
        return Screen(paragraphs(title, cut_short(event, t), standings_text(event, t), _also_missed(event, t)))
    if event.ending is not None:
        return ending_screen(event, setting)
    if not event.is_announced:
        later = t("event-to-be-announced", time=span(event.plan.clocks.announce, t))
        return Screen(paragraphs(dated_heading(event, setting), _false_start(event, t), later))
    if not event.has_started:
        return _announcement(event, setting)
    hand = Button(t("button-my-hand"), url=deep_link(bot_name, EventButton(verb="event", event_id=event.id)))
    manage = event_button(event, t("button-event-manage"), "tmenu")
    standings = lines(t("event-standings"), standings_text(event, t)) if event.results else None
    if event.is_halted:
        text = paragraphs(heading(event, setting), halted(event, setting), _also_missed(event, t), standings)
        return Screen(text, [*([each] for each in decision_buttons(event, t)), [manage]])
    keyboard = [[hand, event_button(event, t("button-event-watch"), "twatch")], [manage]]
    if not event.rounds:
        return Screen(paragraphs(heading(event, setting), t("event-starting")), keyboard)
    names = html_names(event, t)
    progress = {view.id: SCREENS[view.game].progress(view, t) for view in views}
    tables = [_table(match, names, progress.get(match.table_id or ""), t) for match in event.rounds[-1]]
    text = paragraphs(
        heading(event, setting, t("event-round-of", round=len(event.rounds), rounds=len(event.schedule))),
        lines(
            t("event-pause" if event.phase == "pause" else "event-playing"),
            folded(tables + _bye(event, names, t), _UNFOLDED_TABLES),
        ),
        standings,
    )
    return Screen(text, keyboard)


def ending_screen(event: Event, setting: Setting) -> Screen:
    """For an event that was not played to its end."""
    return Screen(paragraphs(heading(event, setting), why_it_ended(event, setting), next_time(event, setting)))


def why_it_ended(event: Event, setting: Setting) -> str:
    return setting.t(f"event-{event.ending}", count=event.missed, time=written_time(event, event.starts_at, setting))


def cut_short(event: Event, t: Texts) -> str | None:
    return t("event-cut-short") if event.cut_short else None


def moved(event: Event, setting: Setting) -> str | None:
    if event.moved_from is None:
        return None
    return setting.t("event-moved-from", time=written_time(event, event.moved_from, setting))


def halted(event: Event, setting: Setting) -> str:
    deadline = moment(event, halts.deadline(event), setting)
    return setting.t("event-halted", results="yes" if event.results else "no", time=deadline)


def decision_buttons(event: Event, t: Texts) -> list[Button]:
    return [option_button(event, t(f"button-event-{choice}"), "tdecide", choice) for choice in ("resume", "close")]


def way_out(event: Event, setting: Setting, bot_name: str) -> Screen:
    """For the group. Withdrawing in mid-play cannot be undone, so it is confirmed in the DM."""
    t = setting.t
    leave = event_button(event, t("button-leave"), "tleave")
    if event.has_started:
        link = deep_link(bot_name, EventButton(verb="withdraw", event_id=event.id))
        leave = Button(t("button-event-withdraw"), url=link)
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
        dated_heading(event, setting),
        moved(event, setting),
        _false_start(event, t),
        outlook(event, t),
        lines(t("lobby-players", count=len(rows), most=LARGEST_FIELD), folded(rows)),
        waiting_list(event, t),
        t("event-check-in-open") if checking_in else t("event-invite", time=span(event.plan.clocks.check_in, t)),
    )
    check_in = event_button(event, t("button-event-check-in"), "tcheck", "primary")
    entering = [
        event_button(event, t("button-join"), "tjoin", "success"),
        event_button(event, t("button-leave"), "tleave"),
    ]
    # Start now is on the left, as its question's Yes will be on the right.
    managing = [
        event_button(event, t("button-event-start"), "tstart"),
        event_button(event, t("button-event-manage"), "tmenu"),
    ]
    keyboard = [entering, [event_button(event, t("button-add-computer"), "tadd")], managing]
    return Screen(text, [[check_in], *keyboard] if checking_in else keyboard)


def waiting_list(event: Event, t: Texts) -> str | None:
    if not event.waiting:
        return t("event-field-full") if len(event.people) >= LARGEST_FIELD else None
    names = [html_player(each, t) + "\u00a0✅" * each.checked_in for each in event.waiting]
    return t("event-waiting-list", names=", ".join(names))


def _also_missed(event: Event, t: Texts) -> str | None:
    return t("event-also-missed", count=event.missed) if event.missed else None


def _false_start(event: Event, t: Texts) -> str | None:
    return t("event-false-start") if event.false_start else None


def _table(match: Match, names: list[str], progress: str | None, t: Texts) -> str:
    detail = t("event-walkover") if match.is_walkover else progress if match.places is None else None
    return " · ".join(filter(None, [match_line(match, names), detail]))


def match_line(match: Match, names: list[str]) -> str:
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


def standings_text(event: Event, t: Texts) -> str:
    names = html_names(event, t)
    rows = [
        f"– {names[row.player]} · {t('event-struck')}"
        if row.struck
        else f"{row.place}. {names[row.player]} · {points(row.points, t)}" + (" 🏳" if row.withdrawn else "")
        for row in event.standings()
    ]
    return folded(rows)
