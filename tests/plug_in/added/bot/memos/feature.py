"""The command, and the message that it leads to."""

import html

from aiogram import Router
from aiogram.filters import Command, CommandObject
from engine.memos.feature import Memo, memo_work

from bot.actions.context import Context
from bot.delivery.drawing import Recipient, Subject
from bot.features import BotFeature, MenuItem
from bot.screens.parts import Screen
from engine.document import new_id
from engine.games import Refusal
from engine.store.effects import Notice

router = Router()


@router.message(Command("memo"))
def take_memo(context: Context, command: CommandObject) -> None:
    if not command.args:
        raise Refusal("memo-empty")
    memo = Memo(id=new_id(), chat_id=context.chat_id, author_id=context.user.id, text=command.args)
    context.tx.put(memo)
    context.tx.set_due(memo_work(memo.id), context.now + 60)
    context.reply(Screen(context.chat_t("memo-taken")))


def draw(recipient: Recipient, notice: Notice) -> Screen | None:
    memo = recipient.tx.get(Memo, notice.data["memo"])
    return Screen(recipient.t("memo", text=html.escape(memo.text))) if memo else None


class Memos(BotFeature):
    routers = (router,)
    menu = (MenuItem("memo", 65),)
    subjects = {"memo": Subject(draw)}
