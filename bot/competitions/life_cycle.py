"""What the shared handlers ask of each kind of competition."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from bot.actions.context import Context
from bot.buttons import ButtonData
from bot.competitions.buttons import CompetitionButton
from bot.competitions.screens.card import Option
from bot.competitions.screens.times import timetable
from bot.competitions.screens.wording import ChatLocale
from bot.delivery.drawing import Drawing, Recipient
from bot.features import BotFeature, bot_features
from bot.locales import Texts
from bot.screens.parts import Screen
from engine.competitions.calendar.recurrence import Recurrence
from engine.competitions.draft import Draft
from engine.competitions.model import Competition
from engine.competitions.storing import C
from engine.document import new_id
from engine.people.chats import find_chat
from engine.store import ScreenId


class LifeCycleScreens(BotFeature, ABC, Generic[C]):
    """One kind of competition in the chat. Its texts' keys have its kind in them, as in `refusal-league-over`."""

    model: type[C]

    @abstractmethod
    def check_may_add(self, context: Context) -> None:
        """Refuses a sender who may not set one up, and a group that has too many."""

    def blank_draft(self, chat_id: int) -> Draft:
        return Draft(id=new_id(), chat_id=chat_id, life_cycle=self.model.kind)

    @abstractmethod
    def schedule(self, context: Context, draft: Draft, recurrence: Recurrence) -> str:
        """Adds or moves the one that a finished draft describes. Refuses before it writes, or answers the tap."""

    @abstractmethod
    def card(self, competition: C, locale: ChatLocale, news: str | None = None, /) -> Screen:
        """The card on which an organiser manages the competition."""

    @abstractmethod
    def options(self, competition: C, t: Texts, /) -> list[Option]:
        """Those that can be changed now."""

    @abstractmethod
    def set_option(self, competition: C, name: str, value: str, /) -> None: ...

    @abstractmethod
    def cost(self, context: Context, competition: C, action: str, /) -> str:
        """The question before one of the card's actions. Refuses one that cannot be done now."""

    @abstractmethod
    def carry_out(self, context: Context, competition: C, action: str, /) -> str:
        """Does an action whose `cost` has been agreed to, and answers the tap."""

    @abstractmethod
    def entry_screen(self, context: Context, competition: C, /) -> Screen:
        """Tells the sender, in their DM, where they stand."""

    def own_button(self, competition: C, /) -> ButtonData:
        """What its name leads to, in the list in an entrant's DM."""
        return CompetitionButton(verb="town", event_id=competition.id)

    def when(self, competition: C, locale: ChatLocale, /) -> str:
        """Its dates, for a list."""
        return timetable(competition, locale)

    def stage(self, competition: C, t: Texts, /) -> str | None:
        """How far it has got, for the heading of the tables to watch."""
        return None


def all_screens() -> list[LifeCycleScreens[Any]]:
    return [each for each in bot_features() if isinstance(each, LifeCycleScreens)]


def screens_of(competition: C) -> LifeCycleScreens[C]:
    return screens_for(competition.life_cycle)


def screens_for(kind: str) -> LifeCycleScreens[Any]:
    return next(each for each in all_screens() if each.model.kind == kind)


def draw_card(model: type[Competition], recipient: Recipient, competition_id: str) -> Drawing | None:
    competition = recipient.tx.get(model, competition_id)
    if competition is None or competition.card_phase is None:
        recipient.tx.take_down(ScreenId(recipient.chat_id, f"{model.kind}-card", competition_id))
        return None
    return Drawing(
        lambda: screens_of(competition).card(competition, locale_for(recipient, competition)),
        competition.plan.thread_id,
        competition.card_post_count,
    )


def locale_for(recipient: Recipient, competition: Competition) -> ChatLocale:
    group = find_chat(recipient.tx, competition.plan.chat_id)
    title = group.title if group and recipient.chat_id > 0 else ""
    return ChatLocale(recipient.t, recipient.tx.now, group.time_zone if group else None, title)
