"""`/tournament`: scheduling a live event, by a typed phrase or by the wizard."""

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.competitions.handlers.wizard import go_on, new_draft
from bot.competitions.sitting.scheduling import take_phrase
from bot.games import NAME_PATTERNS
from engine.competitions.live.model import Event
from engine.competitions.naming import split_name

router = Router()

MOST_SCHEDULES = 8


@router.message(Command("tournament"))
def schedule_by_command(context: Context, command: CommandObject) -> None:
    draft = new_draft(context, Event.kind)
    draft.name, text = split_name(command.args or "", NAME_PATTERNS.values())
    take_phrase(context, draft, text)
    go_on(context, draft)
