"""What an organiser is asked before a change that cannot be undone. Back leads to their card."""

from bot.buttons import ButtonData
from bot.competitions.buttons import CompetitionOption, CompetitionOptionVerb
from bot.competitions.screens.wording import ChatLocale, competition_button, mentions, note, plain_names
from bot.screens.fitting import fitting_rows
from bot.screens.parts import Screen, button
from engine.competitions.model import Competition, Entrant


def question(competition: Competition, key: str, yes: ButtonData, locale: ChatLocale, **values: str) -> Screen:
    """Yes is on the right. A button that asks must be on the left or higher up, or a double tap would answer."""
    back = competition_button(competition, locale.t("page-back"), "tcard")
    return note(competition, key, locale, [back, button(locale.t("button-event-yes"), yes, "danger")], **values)


def whom_to_remove(competition: Competition, verb: CompetitionOptionVerb, locale: ChatLocale) -> Screen:
    names = plain_names(competition, locale.t)
    buttons = [button(names[number], _removal(competition, number, verb)) for number in competition.removable]
    rows = [*fitting_rows(buttons, 2), [competition_button(competition, locale.t("page-back"), "tcard")]]
    started = "yes" if competition.has_started else "no"
    return note(competition, f"{competition.life_cycle}-whom-to-remove", locale, *rows, started=started)


def removal_question(competition: Competition, number: int, locale: ChatLocale) -> Screen:
    """Before the start the question names no forfeits, so its Yes asks again if it is tapped after the start."""
    yes = _removal(competition, number, "tout" if competition.has_started else "tdrop")
    key, name = f"{competition.life_cycle}-confirm-removal", mentions(competition, locale.t)[number]
    return question(competition, key, yes, locale, name=name, phase=competition.phase)


def entrant_key(entrant: Entrant) -> str:
    """Names an entrant in a button. Their number would not do, as it changes when others leave."""
    return str(entrant.user_id or entrant.name)


def _removal(competition: Competition, number: int, verb: CompetitionOptionVerb) -> CompetitionOption:
    return CompetitionOption(verb=verb, event_id=competition.id, value=entrant_key(competition.entrants[number]))
