"""/forgetme. Its buttons never use `Context.user`, which would store someone who has been forgotten."""

from aiogram.filters import Command

from bot.accounts.buttons import ForgetButton, KeepButton
from bot.actions.context import Context, Flag
from bot.routers import MenuRouter, flagged
from bot.screens.parts import Screen, button
from bot.screens.wording import html_name
from engine.accounts.forgetting import forget
from engine.games import Refusal
from engine.people.model import User
from engine.store import Forgetting

router = MenuRouter()

CONFIRM_SECONDS = 600
_ANSWER_KEPT_SECONDS = 25 * 3600


@router.message(Command("forgetme"), flags=flagged(Flag.FORGETS))
def ask(context: Context) -> None:
    user, t = context.user, context.chat_t
    confirm = button(t("forget-confirm"), ForgetButton(user_id=user.id, asked_at=int(context.now)), "danger")
    keyboard = [[confirm, button(t("forget-cancel"), KeepButton(user_id=user.id))]]
    context.reply(Screen(t("forget-question", name=html_name(user.name)), keyboard))


@router.callback_query(ForgetButton.filter(), flags=flagged(Flag.KEEPS_NOBODY | Flag.FORGETS))
def confirm(context: Context, callback_data: ForgetButton) -> str:
    user_id = callback_data.user_id
    _answer_once(context, user_id, "yes")
    if abs(context.now - callback_data.asked_at) > CONFIRM_SECONDS:
        raise Refusal("forget-expired")
    answer = context.t("forget-under-way")
    # Worded now, while their language is known. It takes the place of the question, which names them.
    forget(context.tx, user_id, context.edit_notice(Screen(context.chat_t("forget-done"))))
    return answer


@router.callback_query(KeepButton.filter(), flags=flagged(Flag.KEEPS_NOBODY | Flag.FORGETS))
def cancel(context: Context, callback_data: KeepButton) -> None:
    user_id = callback_data.user_id
    _answer_once(context, user_id, "cancel")
    if context.tx.get(Forgetting, user_id):
        raise Refusal("forget-too-late")
    context.edit(Screen(context.chat_t("forget-cancelled")))


def _answer_once(context: Context, user_id: int, answer: str) -> None:
    """Refuses all but a question's first answer. That is kept as a receipt, which is hashed and names nobody."""
    tx, request = context.tx, context.request
    if request.sender is None or request.sender.id != user_id:
        raise Refusal("forget-not-yours")
    question = f"forgetme:{user_id}:{request.chat_id}:{request.message_id}"
    earlier = tx.receipt(question)
    # Asking stored them, so if they are unknown now they have been erased since.
    if earlier == b"yes" or tx.get(User, user_id) is None:
        raise Refusal("forget-too-late" if tx.get(Forgetting, user_id) else "forget-erased")
    if earlier is not None:
        raise Refusal("forget-cancelled")
    tx.leave_receipt(question, answer, _ANSWER_KEPT_SECONDS)
