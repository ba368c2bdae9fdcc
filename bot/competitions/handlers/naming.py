"""Naming a competition of any kind: by a command, or by a button and a reply."""

import re
from typing import Any

from aiogram import F
from aiogram.filters import Command, CommandObject
from aiogram.types import Message

from bot.actions.context import Context
from bot.competitions.buttons import NamingButton, WizardOption
from bot.competitions.handlers.asking import remove_message
from bot.competitions.handlers.finding import group_locale, managed, require_organiser
from bot.competitions.handlers.listing import listed_here
from bot.competitions.handlers.managing import back_to_card
from bot.competitions.handlers.wizard import DRAFT_SECONDS, draft_here, go_on
from bot.competitions.screens.card import name_question
from bot.competitions.screens.lists import which_to_rename
from bot.competitions.screens.wizard import draft_title
from bot.competitions.screens.wording import heading
from bot.routers import MenuRouter
from bot.screens.parts import Screen, paragraphs
from engine.competitions.calendar.vocabulary import RENAME
from engine.competitions.draft import Draft
from engine.competitions.model import Competition
from engine.competitions.naming import split_name, whole_name
from engine.competitions.storing import save_competition
from engine.document import new_id
from engine.games import Refusal

router = MenuRouter()

_ASKS = re.compile(rf"(?:{RENAME})\b", re.IGNORECASE)


@router.message(Command("tournament", "league", "arena", magic=F.args.regexp(_ASKS)))
def rename_by_command(context: Context, command: CommandObject) -> None:
    """People call a competition of any kind a tournament, so only another kind's own command narrows the choice."""
    context.require_group()
    context.require_recent()
    require_organiser(context)
    text = _ASKS.sub("", command.args or "", count=1).strip()
    name, rest = split_name(text)
    if rest or not text:
        raise Refusal("name-missing", command=command.command)
    meant = [each for each in listed_here(context) if command.command in ("tournament", each.competition.life_cycle)]
    if not meant:
        raise Refusal("nothing-to-rename", command=command.command)
    if len(meant) == 1:
        _rename(context, meant[0].competition, name)
    else:
        context.tx.put(draft := Draft(id=new_id(), chat_id=context.chat.id, name=name), DRAFT_SECONDS)
        context.reply(which_to_rename(meant, draft.id, context.chat_t))


@router.callback_query(WizardOption.does("tname"))
def rename_chosen(context: Context, callback_data: WizardOption) -> str:
    draft = draft_here(context, callback_data.draft_id)
    context.tx.delete(Draft, draft.id)
    _rename(context, managed(context, Competition, callback_data.value), draft.name)
    return context.t("rename-done")


@router.callback_query(NamingButton.does("tname-ask"))
def ask_for_name(context: Context, callback_data: NamingButton) -> str:
    if callback_data.of == "draft":
        title = draft_title(draft_here(context, callback_data.id), context.chat_t)
    else:
        title = heading(managed(context, Competition, callback_data.id), group_locale(context))
    context.edit(name_question(title, callback_data, context.chat_t))
    return context.t("answer-name")


@router.callback_query(NamingButton.does("tname-back"))
def keep_name(context: Context, callback_data: NamingButton) -> str:
    if callback_data.of == "draft":
        return go_on(context, draft_here(context, callback_data.id))
    return back_to_card(context, callback_data.id)


async def _answers_name_question(message: Message) -> dict[str, Any] | None:
    question = message.reply_to_message
    rows = question.reply_markup.inline_keyboard if question and question.reply_markup else []
    data = NamingButton.read(rows[0][0].callback_data or "") if rows and not message.text else None
    return {"asked": data, "question": question} if data and data.verb == "tname-back" else None


@router.message(_answers_name_question)
def take_name(context: Context, asked: NamingButton, question: Message) -> None:
    """The question goes, and what follows it comes below the reply."""
    context.require_recent()
    if asked.of == "draft":
        draft = draft_here(context, asked.id)
        draft.name = whole_name(context.request.reply_text)
        go_on(context, draft)
    else:
        _rename(context, managed(context, Competition, asked.id), whole_name(context.request.reply_text))
    remove_message(context, question.message_id)


def _rename(context: Context, competition: Competition, name: str) -> None:
    competition.plan.name = name
    save_competition(context.tx, competition)
    context.edit(Screen(paragraphs(context.chat_t("rename-done"), heading(competition, group_locale(context)))))
