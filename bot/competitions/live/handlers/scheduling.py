"""`/tournament`: scheduling a live event, by a typed phrase or by the wizard."""

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.competitions.handlers.wizard import go_on, new_draft
from bot.competitions.sitting.scheduling import languages_here, offer_buttons, take_phrase
from bot.games import NAME_PATTERNS
from engine.competitions.calendar.other_languages import as_meant
from engine.competitions.live.model import Event
from engine.competitions.naming import split_name
from engine.games import Refusal

router = Router()

MOST_SCHEDULES = 8


@router.message(Command("tournament"))
def schedule_by_command(context: Context, command: CommandObject) -> None:
    draft = new_draft(context, Event.kind)
    draft.name, text = split_name(command.args or "", NAME_PATTERNS.values())
    try:
        take_phrase(context, draft, as_meant(text, languages_here(context)))
    except Refusal as refusal:
        offer_buttons(context, draft, text, refusal)
    else:
        go_on(context, draft)
