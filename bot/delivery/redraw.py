"""The store's side of bringing one screen up to date: what to show, and recording what came of it.

A screen that raises, or that Telegram rejects, is sent in a plain form. A send whose reply is lost is sent again,
which can leave one spare copy.
"""

import logging
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter
from redis import RedisError

from bot.delivery.drawing import Drawing, Line, Recipient, Source, Subject
from bot.features import bot_features
from bot.screens.parts import BotAddress, Screen
from engine.people.chats import find_chat, redraw_chat
from engine.people.model import Chat, User
from engine.store import Notice, Posted, ScreenId, Transaction, keys
from engine.store.effects import DELETION

_SCREEN = TypeAdapter(Screen)
log = logging.getLogger(__name__)

_MOST_LOST_TOPICS = 50


@cache
def sources() -> dict[str, Source]:
    """What draws each `ScreenId.kind`."""
    own = {kind: source for feature in bot_features() for kind, source in feature.sources.items()}
    return own | {"notice": Source(_notice, _line_of_notice, Notice)}


def line_of(tx: Transaction, screen: ScreenId) -> Line:
    line = Line.TABLES if screen.kind == DELETION else sources()[screen.kind].line
    return line if isinstance(line, Line) else line(tx, screen.ref)


@cache
def _subjects() -> dict[str, Subject]:
    return {
        "screen": Subject(lambda recipient, notice: _SCREEN.validate_python(notice.data)),
        "topic-gone": Subject(lambda recipient, notice: Screen(recipient.t("topic-gone"))),
        **{name: subject for feature in bot_features() for name, subject in feature.subjects.items()},
    }


def _line_of_notice(tx: Transaction, notice_id: str) -> Line:
    subject = _subjects().get(notice.subject) if (notice := tx.get(Notice, notice_id)) else None
    return subject.line if subject else Line.NOTICES


def _notice(recipient: Recipient, notice_id: str) -> Drawing | None:
    """Draws a notice. Most are worded only now, so that no waiting message holds a copy of anyone's name."""
    if (waiting := recipient.tx.get(Notice, notice_id)) is None:
        return None

    def forget(tx: Transaction) -> None:
        # A newer notice may have taken its place meanwhile.
        if tx.get(Notice, waiting.id) == waiting:
            tx.delete(Notice, waiting.id)

    return Drawing(
        lambda: _subjects()[waiting.subject].draw(recipient, waiting),
        waiting.thread_id,
        final=True,
        replaces=waiting.replaces,
        on_shown=forget,
        on_given_up=forget,
    )


@dataclass(frozen=True, slots=True)
class Redraw:
    screen: ScreenId
    weight: int  # of its marks, as they were before the state was read
    address: int
    thread_id: int | None
    drawing: Drawing
    content: Screen
    posted: Posted | None

    @property
    def message_to_edit(self) -> int | None:
        posted = self.posted
        if self.drawing.inline_id is not None:
            return 0
        if posted is not None and (posted.address, posted.post_count) == (self.address, self.drawing.post_count):
            return posted.message_id
        return self.drawing.replaces

    def record_shown(self, tx: Transaction, message_id: int) -> None:
        posted, drawing = self.posted, self.drawing
        now_posted = Posted(
            id=self.screen.name, address=self.address, message_id=message_id, post_count=drawing.post_count
        )
        if posted is not None and posted.message_id != message_id and posted.address == self.address:
            tx.mark_stale(posted.deletion)
        if drawing.final or drawing.inline_id is not None:
            tx.delete(Posted, self.screen.name)
        elif now_posted != posted:
            tx.put(now_posted)
        if drawing.on_shown:
            drawing.on_shown(tx)
        tx.mark_current(self.screen, self.weight)

    def record_topic_gone(self, tx: Transaction) -> None:
        """Moves the chat's screens to General. Telegram tells of a deleted topic only by refusing to send to it."""
        chat = find_chat(tx, self.screen.chat_id) or Chat(id=self.screen.chat_id)
        if self.thread_id is None or self.thread_id in chat.lost_topics:
            return
        log.warning("A topic has been deleted; moving to General", extra={"screen": self.screen.name})
        chat.lost_topics = [*chat.lost_topics, self.thread_id][-_MOST_LOST_TOPICS:]
        tx.put(chat)
        redraw_chat(tx, chat.id)
        tx.notify(Notice(id=f"{chat.id}:topic-gone", chat_id=chat.id, subject="topic-gone"))

    def record_refused(self, tx: Transaction, for_good: bool, shut_out: bool = False) -> None:
        if self.drawing.on_refused:
            self.drawing.on_refused(tx)
        if for_good:
            if self.drawing.on_given_up:
                self.drawing.on_given_up(tx)
            tx.mark_current(self.screen, self.weight)
            if self.drawing.final or self.address > 0:
                tx.delete(Posted, self.screen.name)
        if shut_out and self.address > 0 and (user := tx.get(User, self.address)):
            user.dm_open = False
            tx.put(user)


def likely_reads(screen: ScreenId) -> list[str | ScreenId]:
    owner = Chat if screen.chat_id < 0 else User
    documents = ((Posted, screen.name), (owner, screen.chat_id), (sources()[screen.kind].about, screen.ref))
    return [screen, *(keys.document(model.kind, document_id) for model, document_id in documents if model)]


def prepare(tx: Transaction, screen: ScreenId, bot: BotAddress, plain: bool = False) -> Redraw | None:
    """Draws a stale screen. None if it is current, or has nothing to show."""
    if not (weight := tx.marks(screen)):
        return None
    drawing = sources()[screen.kind].draw(recipient := Recipient(tx, screen.chat_id, bot), screen.ref)
    content = None if drawing is None else _drawn(drawing, screen, recipient, plain)
    if drawing is None or content is None:
        tx.delete(Posted, screen.name)
        tx.mark_current(screen, weight)
        return None
    if drawing.final and (again := tx.apart()).marks(screen) != weight:
        # Its last mark came while it was being read. Left standing, that would send it a second time.
        return prepare(again, screen, bot, plain)
    chat = find_chat(tx, screen.chat_id) if screen.chat_id < 0 or drawing.thread_id else None
    address = chat.address if chat else screen.chat_id
    thread_id = chat.thread_for(drawing.thread_id) if chat else drawing.thread_id
    return Redraw(screen, weight, address, thread_id, drawing, content, tx.get(Posted, screen.name))


def _drawn(drawing: Drawing, screen: ScreenId, recipient: Recipient, plain: bool) -> Screen | None:
    if not plain:
        try:
            return drawing.screen()
        except RedisError:
            raise
        except Exception:
            log.exception("A screen could not be drawn, and is shown plain", extra={"screen": screen.name})
    return drawing.plain() if drawing.plain else Screen(recipient.t("plain-notice"))
