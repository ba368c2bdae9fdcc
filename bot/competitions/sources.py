"""What delivery draws for every kind of competition: a spectator's table, the podium and the files."""

from bot.competitions.screens.results import file_screen, past_screen, podium_screen
from bot.competitions.screens.spectator import spectator_screen
from bot.competitions.screens.wording import ChatLocale
from bot.delivery.drawing import Drawing, Recipient
from bot.screens.parts import Screen
from engine.competitions.model import Competition, PastEvent
from engine.competitions.spectators import remove_spectator
from engine.people.chats import find_chat
from engine.store.effects import Notice, ScreenId
from engine.store.transaction import Transaction
from engine.tables.audience.views import view_on
from engine.tables.forgetting import table_to_show
from engine.tables.model import Table


def spectator(recipient: Recipient, table_id: str) -> Drawing | None:
    """Draws the table that a spectator watches. Whether it arrives means nothing to the players' clocks."""
    table = table_to_show(recipient.tx, table_id)
    surface = table.audience.at(recipient.chat_id) if table else None
    if table is None or surface is None or (view := view_on(table, surface, recipient.tx.now)) is None:
        recipient.tx.take_down(ScreenId(recipient.chat_id, "spectator", table_id))
        return None

    def free_the_place(tx: Transaction) -> None:
        if now := tx.get(Table, table_id):
            remove_spectator(tx, now, recipient.chat_id)

    return Drawing(
        lambda: spectator_screen(view, recipient.t),
        post_count=surface.post_count,
        final=table.ending is not None,
        on_given_up=free_the_place,
    )


def past(recipient: Recipient, notice: Notice) -> Screen | None:
    event = recipient.tx.get(PastEvent, notice.data["event"])
    return past_screen(event, locale_for(recipient, event), recipient.bot_name) if event else None


def podium(recipient: Recipient, notice: Notice) -> Screen | None:
    event = recipient.tx.get(PastEvent, notice.data["event"])
    return podium_screen(event, locale_for(recipient, event), recipient.bot_name) if event else None


def file(recipient: Recipient, notice: Notice) -> Screen | None:
    event = recipient.tx.get(PastEvent, notice.data["event"])
    return file_screen(event, notice.data["kind"], locale_for(recipient, event), recipient.bot_name) if event else None


def locale_for(recipient: Recipient, competition: Competition) -> ChatLocale:
    group = find_chat(recipient.tx, competition.plan.chat_id)
    title = group.title if group and recipient.chat_id > 0 else ""
    return ChatLocale(recipient.t, recipient.tx.now, group.time_zone if group else None, title)
