"""Commands and taps in the group of a stored table."""

from engine.store import keys
from engine.store.effects import Notice
from engine.tables.storing import find_table
from tests.support.tables import GROUP
from tests.support.updates import handle, person, said, tap

ONLOOKER, ANONYMOUS = 9, None


def send(store, user_id, text, admin=False, chat_id=GROUP):
    """A command if the text has a slash, or else a tap. Returns the answer, and the messages that it leaves."""
    sender = user_id and person(user_id)
    update = said(sender, chat_id, text) if text.startswith("/") else tap(sender, chat_id, text, message_id=7)
    answer = handle(store, update, admin)
    waiting = list(store.redis.scan_iter(keys.document(Notice.kind, "*")))
    notices = [Notice.model_validate_json(store.redis.getdel(key)) for key in waiting]
    return answer.text, notices


def stored(store):
    return find_table(store.begin(), "t")
