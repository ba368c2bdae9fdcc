"""What a tournament tells one person in their DM."""

from collections.abc import Sequence

from bot.competitions.live.buttons import EventButton
from bot.competitions.live.screens.board import halted
from bot.competitions.screens.board import outcome, own_place, passed_over, why_it_ended
from bot.competitions.screens.results import file_buttons
from bot.competitions.screens.times import span
from bot.competitions.screens.wording import ChatLocale, competition_button, heading, html_names
from bot.competitions.sitting.screens import entry_notice
from bot.locales import Texts
from bot.screens.parts import Screen, button, lines, paragraphs
from engine.competitions.live.model import Event
from engine.competitions.matches import is_walkover
from engine.competitions.model import Competition


def round_notice(event: Competition, player: int, done: int, locale: ChatLocale) -> Screen:
    """A player's result, standing and next table, once their part in `done` rounds is over."""
    t = locale.t
    past = lines(_result(event, player, done, t), own_place(event, player, t)) if done else None
    if event.ending is not None:
        title = heading(event, locale, outcome(event, t))
        text = paragraphs(title, why_it_ended(event, locale), past, passed_over(event, t))
        return Screen(text, [file_buttons(event)])
    if event.entrants[player].withdrawn:
        why = t("entrant-withdrawn" if event.entrants[player].dropped_out else "event-withdrew")
        return Screen(paragraphs(heading(event, locale), past, why))
    ahead = (
        halted(event, locale) if isinstance(event, Event) and event.is_halted else _next_table(event, player, done, t)
    )
    text = paragraphs(heading(event, locale), past, ahead)
    # Withdraw stands clear of where its question's Yes will be.
    buttons = [
        competition_button(event, t("button-event-withdraw"), "tquit"),
        button(t("button-my-hand"), EventButton(event_id=event.id)),
    ]
    return Screen(text, [buttons])


def own_notice(event: Competition, user_id: int, locale: ChatLocale) -> Screen:
    """Where an entrant, or someone invited, stands now."""
    player = event.number_of(user_id)
    if event.has_started and player is not None:
        match = event.match_of(player, len(event.rounds)) if event.rounds else None
        return round_notice(event, player, len(event.rounds) if match and match.result else event.rounds_done, locale)
    assert isinstance(event, Event)  # one that has ended keeps its entrants only if it was played
    return entry_notice(event, user_id, locale)


def _result(event: Competition, player: int, done: int, t: Texts) -> str:
    match = event.match_of(player, done)
    if match is None or (result := match.result) is None:
        return t("entrant-result", round=done, outcome="bye")
    places = result.final_places
    place = places[match.players.index(player)]
    if player in match.forfeits:
        return t("entrant-result", round=done, outcome="forfeit")
    if match.is_walkover and _has_removed(event, player, match.players):
        return t("entrant-no-win", round=done)
    if match.is_walkover:
        return t("entrant-result", round=done, outcome="walkover")
    if match.void:
        return t("entrant-result", round=done, outcome="void")
    if len(places) == 2:
        return t("entrant-result", round=done, outcome="draw" if max(places) == 1 else "won" if place == 1 else "lost")
    return t("entrant-result-place", round=done, place=place, players=len(places))


def _has_removed(event: Competition, player: int, table: Sequence[int]) -> bool:
    return all(event.entrants[each].removed_by == player for each in table if each != player)


def outlook(event: Competition, player: int, played: int, t: Texts) -> str | None:
    """What a player waits for after their game in round `played`. All who wait read it at every change of the event,
    so it computes no standings."""
    if event.ending is not None:
        return lines(outcome(event, t), own_place(event, player, t) if event.standings() else None)
    done = len(event.rounds)
    is_playing = played < done and (match := event.match_of(player, done)) is not None and match.result is None
    if is_playing or event.entrants[player].withdrawn or (isinstance(event, Event) and event.is_halted):
        return None
    if done == len(event.schedule):
        return t("entrant-last-games")
    title = t("event-round-of", round=done + 1, rounds=len(event.schedule))
    return t("entrant-opens-here", round=title, after="pause" if event.phase == "pause" else "tables")


def _next_table(event: Competition, player: int, done: int, t: Texts) -> str:
    if done == len(event.schedule):
        return t("entrant-last-games")
    title = t("event-round-of", round=done + 1, rounds=len(event.schedule))
    if event.phase == "pause" and done:
        title += f", {t('event-in', time=span(event.plan.clocks.pause, t))}"
    elif done > event.rounds_done:
        title += f", {t('entrant-after-the-others')}"
    table = next((table for table in event.schedule[done] if player in table), None)
    if table and is_walkover(event, table) and _has_removed(event, player, table):
        return t("entrant-no-win", round=done + 1)
    if table is None or is_walkover(event, table):
        return lines(f"<b>{title}</b>", t("entrant-bye" if table is None else "entrant-walkover"))
    names = html_names(event, t)
    rivals = [names[each] + (" 🏳" if event.entrants[each].withdrawn else "") for each in table if each != player]
    return lines(f"<b>{title}</b>", t("entrant-rivals", names=", ".join(rivals)))
