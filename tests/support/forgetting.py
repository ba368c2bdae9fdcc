"""A person who asks to be forgotten. Their id and name occur nowhere else, so any trace of them can be found."""

from engine.accounts.forgetting import forget
from engine.store.effects import Notice
from tests.support.tables import GROUP, give_seat

ZED, NAME = 7654321987, "Zedekiah"
FAREWELL = Notice(id="farewell", chat_id=GROUP, subject="screen")


def with_zed(table):
    return give_seat(table, 0, ZED, NAME)


def ask(store, user_id=ZED):
    store.transact(lambda tx: forget(tx, user_id, FAREWELL))
