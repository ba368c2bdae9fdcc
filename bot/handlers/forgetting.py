"""/forgetme."""

from bot.handlers.context import Context
from bot.handlers.routes import on_button, on_command
from bot.screens.parts import Screen, button
from bot.screens.wording import html_name
from engine.games import Refusal
from engine.store.forgetting import Forgetting, forget

CONFIRM_SECONDS = 600


@on_command("forgetme")
def ask(context: Context, text: str) -> None:
    user, t = context.user, context.chat_t
    confirm = button(t("forget-confirm"), "forget", user.id, int(context.now), style="danger")
    keyboard = [[confirm, button(t("forget-cancel"), "forget-cancel", user.id)]]
    context.reply(Screen(t("forget-question", name=html_name(user.name)), keyboard))


@on_button("forget")
def confirm(context: Context, user_id: int, asked_at: int) -> str:
    _require_asker(context, user_id)
    if abs(context.now - asked_at) > CONFIRM_SECONDS:
        raise Refusal("forget-expired")
    answer = context.t("forget-under-way")
    # Worded now, while their language is known. It takes the place of the question, which names them.
    forget(context.tx, user_id, context.edit_notice(Screen(context.chat_t("forget-done"))))
    return answer


@on_button("forget-cancel")
def cancel(context: Context, user_id: int) -> None:
    _require_asker(context, user_id)
    if context.tx.get(Forgetting, user_id):
        raise Refusal("forget-too-late")
    context.edit(Screen(context.chat_t("forget-cancelled")))


def _require_asker(context: Context, user_id: int) -> None:
    sender = context.incoming.sender
    if sender is None or sender.id != user_id:
        raise Refusal("forget-not-yours")
