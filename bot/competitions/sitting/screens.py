"""The screens before the start: the announcement in the group, and each entrant's reminder."""

from bot.buttons import ButtonData
from bot.competitions.screens.board import entering_buttons, field_text
from bot.competitions.screens.times import dated_heading, span, written_time
from bot.competitions.screens.wording import ChatLocale, competition_button, html_names, kind_text, mentions
from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Screen, deep_link, lines, paragraphs
from engine.competitions.model import Competition
from engine.competitions.sitting.model import MOST_CALLED, Sitting


def announcement(event: Sitting, terms: str, locale: ChatLocale) -> Screen:
    """The message in the group before the start. `terms` say how it is played."""
    t, checking_in = locale.t, event.phase == "check-in"
    if not event.is_announced:
        later = t("event-to-be-announced", time=span(event.plan.clocks.announce, t))
        return Screen(paragraphs(dated_heading(event, locale), _false_start(event, t), later))
    called = [each for each in event.entrants if not each.checked_in][:MOST_CALLED]  # the rest are called apart
    rows = [
        f"{'✅' if each.checked_in else '⏳'} {link if each in called else name}" if checking_in else f"• {name}"
        for each, name, link in zip(event.entrants, html_names(event, t), mentions(event, t), strict=True)
    ]
    rows.sort(key=lambda row: not row.startswith("⏳"))  # those who are awaited stay above the fold
    text = paragraphs(
        dated_heading(event, locale),
        _moved(event, locale),
        _false_start(event, t),
        terms,
        field_text(event, rows, t),
        kind_text(event, t, "event-check-in-open")
        if checking_in
        else t("event-invite", time=span(event.plan.clocks.check_in, t)),
    )
    check_in = competition_button(event, t("button-event-check-in"), "tcheck", "primary")
    # Start now is on the left, as its question's Yes will be on the right.
    managing = [
        competition_button(event, t("button-event-start"), "tstart"),
        competition_button(event, t("button-event-manage"), "tmenu"),
    ]
    adding = [[competition_button(event, t("button-add-computer"), "tadd")]] if event.most_computers else []
    keyboard = [entering_buttons(event, t), *adding, managing]
    return Screen(text, [[check_in], *keyboard] if checking_in else keyboard)


def entry_notice(event: Sitting, user_id: int, locale: ChatLocale) -> Screen:
    """Where a person stands before the start, with the button for their next step."""
    t, entrant = locale.t, event.entry_of(user_id)
    keyboard: Keyboard = [[competition_button(event, t("button-leave"), "tleave")]]
    waits = user_id in event.waiting_ids
    if entrant is None and user_id in event.invited:
        state, keyboard = t("entrant-invited"), [[competition_button(event, t("button-join"), "tjoin", "success")]]
    elif entrant is None:
        state, keyboard = t("entrant-not-entered"), []
    elif event.phase != "check-in":
        state = t("entrant-will-check-in" if waits else "entrant-entered", time=span(event.plan.clocks.check_in, t))
    elif entrant.checked_in:
        state = t("entrant-waiting-checked-in" if waits else "entrant-checked-in")
    else:
        state = kind_text(event, t, "entrant-check-in")
        keyboard[0].insert(0, competition_button(event, t("button-event-check-in"), "tcheck", "primary"))
    place = t("entrant-waiting", place=event.waiting_ids.index(user_id) + 1) if waits else None
    moved_up = t("entrant-moved-up") if entrant and entrant.moved_up else None
    text = paragraphs(dated_heading(event, locale), _moved(event, locale), lines(place, moved_up, state))
    return Screen(text, keyboard)


def _moved(event: Sitting, locale: ChatLocale) -> str | None:
    if event.moved_from is None:
        return None
    return locale.t("event-moved-from", time=written_time(event, event.moved_from, locale))


def _false_start(event: Sitting, t: Texts) -> str | None:
    return t("event-false-start") if event.false_start else None


def plain_event(event: Competition, own_game: ButtonData, t: Texts, bot_name: str) -> Screen:
    """The bare buttons of an event, for when its full screen cannot be drawn or sent."""
    text = paragraphs(
        f"🏆 {t(f'{event.life_cycle}-title')}", t("plain-screen" if event.ending is None else "plain-over")
    )
    if event.ending is not None:
        return Screen(text)
    own = Button(t("button-my-hand"), url=deep_link(bot_name, own_game))
    label = t("button-event-check-in" if event.phase == "check-in" else "button-join")
    enter = competition_button(event, label, "tjoin")
    manage = competition_button(event, t("button-event-manage"), "tmenu")
    return Screen(text, [[own if event.has_started else enter, manage]])
