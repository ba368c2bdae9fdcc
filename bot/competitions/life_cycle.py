"""What the shared handlers ask of each kind of competition."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from bot.actions.context import Context
from bot.competitions.screens.wording import ChatLocale
from bot.delivery.drawing import Recipient
from bot.features import BotFeature, bot_features
from bot.locales import Texts
from bot.screens.parts import Screen
from engine.competitions.model import Competition
from engine.competitions.storing import C
from engine.people.chats import find_chat


class LifeCycleScreens(BotFeature, ABC, Generic[C]):
    """One kind of competition in the chat. Its texts' keys have its kind in them, as in `refusal-league-over`."""

    model: type[C]
    asks_before_removing = False  # even before the start

    @abstractmethod
    def listing(self, context: Context) -> Screen | None:
        """This kind's part of the answer to /tournaments."""

    @abstractmethod
    def entry_screen(self, context: Context, competition: C, /) -> Screen:
        """Tells the sender, in their DM, where they stand."""

    @abstractmethod
    def ask_to_withdraw(self, context: Context, competition: C) -> None: ...

    @abstractmethod
    def card(self, competition: C, locale: ChatLocale, /) -> Screen:
        """The card on which an organiser manages the competition."""

    def stage(self, competition: C, t: Texts, /) -> str | None:
        """How far it has got, for the heading of the tables to watch."""
        return None


def all_screens() -> list[LifeCycleScreens[Any]]:
    return [each for each in bot_features() if isinstance(each, LifeCycleScreens)]


def screens_of(competition: C) -> LifeCycleScreens[C]:
    return next(each for each in all_screens() if isinstance(competition, each.model))


def locale_for(recipient: Recipient, competition: Competition) -> ChatLocale:
    group = find_chat(recipient.tx, competition.plan.chat_id)
    title = group.title if group and recipient.chat_id > 0 else ""
    return ChatLocale(recipient.t, recipient.tx.now, group.time_zone if group else None, title)
