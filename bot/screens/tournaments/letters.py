"""What a tournament tells one person in their DM."""

from bot.locales import Texts
from bot.screens.parts import Keyboard, Screen, button, lines, paragraphs
from bot.screens.tournaments.results import file_buttons
from bot.screens.tournaments.wording import MEDALS, Setting, heading, html_names, points, span, timetable
from engine.tournaments.event import Event
from engine.tournaments.results import is_withdrawn
from engine.tournaments.rounds import is_walkover


def entry_letter(event: Event, user_id: int, setting: Setting) -> Screen:
    """Where a person stands before the start, with the button for their next step."""
    t, number = setting.t, event.number_of(user_id)
    keyboard: Keyboard = [[button(t("button-leave"), "tleave", event.id)]]
    if number is None and user_id in event.invited:
        state, keyboard = t("letter-invited"), [[button(t("button-join"), "tjoin", event.id, style="success")]]
    elif number is None:
        state, keyboard = t("letter-not-entered"), []
    elif event.phase != "check-in":
        state = t("letter-entered", time=span(event.plan.clocks.check_in, t))
    elif event.entrants[number].checked_in:
        state = t("letter-checked-in")
    else:
        state = t("letter-check-in")
        keyboard[0].insert(0, button(t("button-event-check-in"), "tcheck", event.id, style="primary"))
    return Screen(paragraphs(lines(heading(event, setting), timetable(event, setting)), state), keyboard)


def round_letter(event: Event, player: int, done: int, setting: Setting) -> Screen:
    """A player's result, standing and next table, once `done` rounds are over."""
    t = setting.t
    past = lines(_result(event, player, done, t), _standing(event, player, t)) if done else None
    if event.ending is not None:
        return Screen(paragraphs(heading(event, setting, t("event-final")), past), [file_buttons(event)])
    if event.entrants[player].withdrawn:
        why = t("letter-withdrawn" if is_withdrawn(player, event.results) else "letter-withdrew")
        return Screen(paragraphs(heading(event, setting), past, why))
    text = paragraphs(heading(event, setting), past, _next_table(event, player, done, t))
    return Screen(text, [[button(t("button-event-withdraw"), "tquit", event.id)]])


def own_letter(event: Event, user_id: int, setting: Setting) -> Screen:
    """Where an entrant, or someone invited, stands now."""
    player = event.number_of(user_id)
    if event.has_started and player is not None:
        return round_letter(event, player, event.rounds_done, setting)
    return entry_letter(event, user_id, setting)


def confirm_withdrawal(event: Event, setting: Setting) -> Screen:
    t = setting.t
    yes = button(t("button-event-withdraw-yes"), "tquit-yes", event.id, style="danger")
    text = paragraphs(heading(event, setting), t("letter-confirm-withdrawal"))
    return Screen(text, [[yes, button(t("button-event-play-on"), "town", event.id)]])


def recall_letter(event: Event, setting: Setting) -> Screen:
    wait = span(event.plan.clocks.short_check_in, setting.t)
    return Screen(paragraphs(heading(event, setting), setting.t("letter-recall", time=wait)))


def note(event: Event, key: str, setting: Setting) -> Screen:
    return Screen(paragraphs(heading(event, setting), setting.t(key)))


def _result(event: Event, player: int, done: int, t: Texts) -> str:
    match = next((match for match in event.rounds[done - 1] if player in match.players), None)
    if match is None or (result := match.result) is None:
        return t("letter-result", round=done, outcome="bye")
    places = result.final_places
    place = places[match.players.index(player)]
    if player in match.forfeits:
        return t("letter-result", round=done, outcome="forfeit")
    if match.void:
        return t("letter-result", round=done, outcome="void")
    if len(places) == 2:
        return t("letter-result", round=done, outcome="draw" if max(places) == 1 else "won" if place == 1 else "lost")
    return t("letter-result-place", round=done, place=place, players=len(places))


def _standing(event: Event, player: int, t: Texts) -> str:
    rows = {row.player: row for row in event.standings()}
    row = rows[player]
    if row.place is None:
        return t("letter-struck")
    medal = MEDALS.get(row.place, "📊") if event.ending else "📊"
    standing = t("letter-standing", place=row.place, players=len(rows), points=points(row.points, t))
    met_struck = any(rows[rival].struck for rival in row.encounters)
    return lines(f"{medal} {standing}", t("letter-rival-struck") if met_struck else None)


def _next_table(event: Event, player: int, done: int, t: Texts) -> str:
    title = t("event-round-of", round=done + 1, rounds=len(event.schedule))
    if event.phase == "pause" and done:
        title += f", {t('event-in', time=span(event.plan.clocks.pause, t))}"
    table = next((table for table in event.schedule[done] if player in table), None)
    if table is None or is_walkover(event, table):
        return lines(f"<b>{title}</b>", t("letter-bye" if table is None else "letter-walkover"))
    names = html_names(event, t)
    rivals = [names[each] + (" 🏳" if event.entrants[each].withdrawn else "") for each in table if each != player]
    return lines(f"<b>{title}</b>", t("letter-rivals", names=", ".join(rivals)))
