"""Finding the action that an update asks for.

aiogram's routers and filters choose a handler, but do not call it: it has to run inside a transaction, and again if
that meets a conflict. So handlers are plain functions that take a `Context`, and they are never given the `Bot`.
"""

from functools import partial
from typing import Any

from aiogram import Router
from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.types import CallbackQuery, TelegramObject

from bot.actions.context import Action, Context, Flag
from bot.features import bot_features
from bot.routers import MenuRouter
from engine.games import Refusal

ROOT = Router()
ROOT.include_routers(*(router for feature in bot_features() for router in feature.routers))
_ROUTED = ROOT.resolve_used_update_types()
ALLOWED_UPDATES = [*_ROUTED, "inline_query", "edited_message"]  # an edit is routed as a message


async def find_action(kind: str, update: TelegramObject) -> Action | None:
    found = await ROOT.propagate_event(kind, update, update=update, bot=None)
    action: Action | None = None if found is UNHANDLED else found
    if not isinstance(update, CallbackQuery):
        return action
    is_understood = action is not None and (Flag.INLINE in action.flags or update.inline_message_id is None)
    return action if is_understood else Action(refuse_unknown_button)


def refuse_unknown_button(context: Context) -> None:
    raise Refusal("unknown-button")


async def _hold_back(_call: Any, _update: TelegramObject, data: dict[str, Any]) -> Action:
    chosen = data["handler"]
    run = partial(chosen.callback, **{name: data[name] for name in chosen.params if name in data})
    in_menu = Flag.IN_MENU if isinstance(data["event_router"], MenuRouter) else Flag.NONE
    return Action(
        run, chosen.flags.get("flags", Flag.NONE) | in_menu, getattr(data.get("callback_data"), "table_id", None)
    )


for _kind in _ROUTED:
    ROOT.observers[_kind].middleware(_hold_back)
