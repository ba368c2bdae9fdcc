"""/confirm, by which an anonymous admin has their taps obeyed. `engine.store.admin_claims` says how that is safe."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject

from bot.handlers.context import Context
from bot.screens.parts import ANSWER_LENGTH, Answer, Screen
from engine.games import Refusal
from engine.store import admin_claims

router = Router()


@router.message(Command("confirm"), F.chat.type != "private")
def confirm(context: Context, command: CommandObject) -> None:
    if context.origin.posing != "group":
        raise Refusal("confirm-as-group")
    if not admin_claims.confirm(context.tx, context.chat_id, command.args or ""):
        raise Refusal("confirm-unknown")
    context.reply(Screen(context.chat_t("admin-confirmed")))


def note_anonymous_admin(context: Context) -> None:
    if not context.chat.hides_admins:
        context.chat.hides_admins = True
        context.tx.put(context.chat)


def answer_to_non_admin(context: Context, refusal: str) -> Answer:
    """Where the group has anonymous admins, this may be one of them."""
    t, sender = context.t, context.origin.sender
    if sender is None or not (context.origin.owner_hidden or context.chat.hides_admins):
        return Answer(refusal)
    code = admin_claims.code_for(context.tx, context.chat_id, sender.id)
    way = "\n\n" + t("admin-how-to-confirm", command=f"/confirm@{context.bot_name} {code}")
    return Answer((refusal if len(refusal + way) <= ANSWER_LENGTH else t("refusal-admins-only")) + way, alert=True)
