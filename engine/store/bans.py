"""Banning a person or a group, and ending what would otherwise wait for them."""

from typing import ClassVar

from engine.document import Document
from engine.people import Chat, User
from engine.stats import Roster
from engine.store import keys, leagues, searches
from engine.store.chats import find_chat
from engine.store.daily import leave_circle, player_of
from engine.store.entries import open_events_of
from engine.store.tables import leave_table
from engine.store.tournaments import drop_person, end_event, save_event, stop_tables
from engine.store.transaction import Transaction
from engine.tables.model import Table
from engine.tournaments.event import Event
from engine.tournaments.league import League

_GROUPS_LISTS = tuple(keys.document(model.kind, "") for model in (Chat, Roster))


class Ban(Document):
    """Its id is a person's or a group's. It holds nothing else, as it outlasts /forgetme."""

    kind: ClassVar[str] = "ban"

    id: int


def ids_of(tx: Transaction, chat_id: int) -> list[int]:
    """A group that has become a supergroup has two. The other's ban comes with its record, in one round trip."""
    chat = tx.get(Chat, chat_id) if chat_id < 0 else None
    if chat is None or (other := chat.same_as or chat.moved_to) is None:
        return [chat_id]
    tx.fetch(keys.document(Chat.kind, other), keys.document(Ban.kind, other))
    return [chat_id, other]


def is_banned(tx: Transaction, chat_id: int) -> bool:
    return bool(tx.get_all(Ban, ids_of(tx, chat_id)))


def is_allowed(tx: Transaction, group_id: int, allowed_chats: tuple[int, ...]) -> bool:
    """Under either of its ids. With no list, any group is."""
    return not allowed_chats or any(each in allowed_chats for each in ids_of(tx, group_id))


def ban(tx: Transaction, chat_id: int) -> None:
    if is_banned(tx, chat_id):
        return
    tx.put(Ban(id=chat_id))
    tx.command("ZADD", keys.BANS, tx.now, chat_id)
    if chat_id > 0:
        _take_out(tx, chat_id)
    elif chat := find_chat(tx, chat_id):
        _close_down(tx, chat)


def unban(tx: Transaction, chat_id: int) -> None:
    for each in ids_of(tx, chat_id):
        tx.delete(Ban, each)
        tx.command("ZREM", keys.BANS, each)


def _take_out(tx: Transaction, user_id: int) -> None:
    """As if they had left each thing themselves, so their rivals are placed ahead of them."""
    for league in leagues.leagues_of(tx, user_id):
        leagues.drop_person(tx, league, user_id)
        leagues.save_league(tx, league)
    for event in open_events_of(tx, user_id):
        drop_person(tx, event, user_id)
        save_event(tx, event)
    user = tx.get(User, user_id)
    for table in tx.get_all(Table, user.tables if user else []):
        leave_table(tx, table, user_id)
    if search := searches.running(tx, user_id):
        searches.end(tx, search, "cancelled")
    for key in tx.mentions_of(user_id):
        listing = tx.mentioning(key) if key.startswith(_GROUPS_LISTS) else None
        if isinstance(listing, Chat) and listing.drop_person(user_id):
            tx.put(listing)
        elif isinstance(listing, Roster):
            listing.remove(user_id)
            tx.put(listing)
    for group_id in list(player_of(tx, user_id).groups):
        leave_circle(tx, group_id, user_id)


def _close_down(tx: Transaction, chat: Chat) -> None:
    """Its games stop without a result, so nobody's rating suffers."""
    for league in tx.get_all(League, chat.leagues):
        leagues.end_early(tx, league, by=0)
    for event in tx.get_all(Event, chat.events):
        end_event(tx, event, "cancelled")
    stop_tables(tx, tx.get_all(Table, chat.tables), by=None)
