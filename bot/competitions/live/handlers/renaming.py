"""`/tournament rename "A new name"`."""

import re

from aiogram import F
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.competitions.buttons import WizardCancel, WizardOption
from bot.competitions.handlers.finding import group_locale, managed, require_organiser
from bot.competitions.live.handlers.playing import events_here
from bot.competitions.live.handlers.scheduling import DRAFT_SECONDS, draft_here
from bot.competitions.screens.wording import dated_heading
from bot.games import game_title
from bot.routers import MenuRouter
from bot.screens.parts import Screen, button, paragraphs
from engine.competitions.calendar.vocabulary import RENAME
from engine.competitions.live.draft import Draft
from engine.competitions.live.model import Event
from engine.competitions.naming import split_name
from engine.competitions.storing import save_competition
from engine.document import new_id
from engine.games import Refusal

router = MenuRouter()

_ASKS = re.compile(rf"(?:{RENAME})\b", re.IGNORECASE)


@router.message(Command("tournament", magic=F.args.regexp(_ASKS)))
def rename_by_command(context: Context, command: CommandObject) -> None:
    context.require_group()
    require_organiser(context)
    text = _ASKS.sub("", command.args or "", count=1).strip()
    name, rest = split_name(text)
    if rest or not text:
        raise Refusal("name-missing")
    events, t = events_here(context), context.chat_t
    if not events:
        raise Refusal("nothing-to-rename")
    if len(events) == 1:
        _rename(context, events[0], name)
        return
    draft = Draft(id=new_id(), chat_id=context.chat.id, name=name)
    context.tx.put(draft, DRAFT_SECONDS)
    listed, keyboard = [], []
    for number, event in enumerate(events, 1):
        choice = WizardOption(verb="tname", draft_id=draft.id, value=event.id)
        listed.append(f"{number}. {dated_heading(event, group_locale(context))}")
        keyboard.append([button(f"{number}. {game_title(event.plan.game, t)}", choice)])
    cancel = button(t("wizard-cancel"), WizardCancel(draft_id=draft.id))
    context.reply(Screen(paragraphs(t("rename-which"), *listed), [*keyboard, [cancel]]))


@router.callback_query(WizardOption.does("tname"))
def rename_by_button(context: Context, callback_data: WizardOption) -> None:
    draft = draft_here(context, callback_data.draft_id)
    context.tx.delete(Draft, draft.id)
    _rename(context, managed(context, Event, callback_data.value), draft.name)


def _rename(context: Context, event: Event, name: str) -> None:
    event.plan.name = name
    save_competition(context.tx, event)
    context.edit(Screen(paragraphs(context.chat_t("rename-done"), dated_heading(event, group_locale(context)))))
