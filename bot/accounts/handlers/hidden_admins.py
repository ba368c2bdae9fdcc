"""/confirm, by which an anonymous admin has their taps obeyed. `engine.people.admin_claims` says how that is safe."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.screens.parts import Screen
from engine.games import Refusal
from engine.people import admin_claims

router = Router()


@router.message(Command("confirm"), F.chat.type != "private")
def confirm(context: Context, command: CommandObject) -> None:
    if context.request.posing != "group":
        raise Refusal("confirm-as-group")
    if not admin_claims.confirm(context.tx, context.chat_id, command.args or ""):
        raise Refusal("confirm-unknown")
    context.reply(Screen(context.chat_t("admin-confirmed")))
