"""Making sure that a Yes answers the question as it now stands."""

from bot.actions.context import Context
from bot.buttons import ButtonData
from bot.competitions.buttons import YesButton
from bot.competitions.screens.questions import Question
from bot.screens.parts import Answer
from engine.store import Notice, deletion, edit_id


def ask_again(context: Context, tapped: YesButton, question: Question, no: ButtonData) -> Answer | None:
    """Puts the question anew if its cost has changed since the Yes was drawn. None if the Yes holds."""
    if tapped == question.yes:
        return None
    context.edit(question.screen(no, context.chat_t))
    return Answer(context.t("answer-asked-again"), alert=True)


def remove_message(context: Context, message_id: int | None = None) -> None:
    """Deletes one of the bot's messages in this chat: by default, the one that was tapped."""
    message_id = message_id or context.request.message_id or 0
    context.tx.delete(Notice, edit_id(context.chat_id, message_id))  # an edit that waits would post it anew
    context.tx.mark_stale(deletion(context.chat_id, context.request.chat_id, message_id))
