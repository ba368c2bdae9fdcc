"""A tournament's board, its podium and files, and its letters. A letter that is out of date is dropped."""

from bot.delivery.drawing import Drawing, draws, texts_for, words
from bot.locales import Texts
from bot.screens.parts import Screen
from bot.screens.tournaments.board import board_screen, ending_screen
from bot.screens.tournaments.letters import entry_letter, note, recall_letter, round_letter
from bot.screens.tournaments.results import file_screen, podium_screen
from bot.screens.tournaments.wording import Setting
from engine.store.chats import find_chat
from engine.store.effects import Notice, ScreenId
from engine.store.tournaments import find_event, take_results
from engine.store.transaction import Transaction
from engine.tournaments.event import Event, PastEvent


@draws("event")
def board(tx: Transaction, screen: ScreenId, bot_name: str) -> Drawing | None:
    event = find_event(tx, screen.ref)
    if event is None or event.plan.chat_id != screen.chat_id or (event.phase == "planned" and not event.call):
        return None
    take_results(tx, event)
    shown = board_screen(event, _setting(tx, event, screen.chat_id, texts_for(tx, screen.chat_id)), bot_name)
    return Drawing(shown, event.plan.thread_id, event.call, final=event.ending is not None)


@words("event-podium")
def podium(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    event = tx.get(PastEvent, notice.data["event"])
    return podium_screen(event, _setting(tx, event, notice.chat_id, t)) if event else None


@words("event-file")
def file(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    event = tx.get(PastEvent, notice.data["event"])
    return file_screen(event, notice.data["kind"], _setting(tx, event, notice.chat_id, t)) if event else None


@words("event-invitation")
@words("event-reminder")
def before_start(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    event, user_id = tx.get(Event, notice.data["event"]), notice.chat_id
    if event is None or event.has_started or user_id not in (*event.people, *event.invited):
        return None
    return entry_letter(event, user_id, _setting(tx, event, user_id, t))


@words("event-round")
def between_rounds(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    event = find_event(tx, notice.data["event"])
    if event is None or (player := event.number_of(notice.chat_id)) is None:
        return None
    return round_letter(event, player, notice.data["rounds"], _setting(tx, event, notice.chat_id, t))


@words("event-removed")
@words("event-late")
@words("event-suspended")
def left_out(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    event, key = find_event(tx, notice.data["event"]), notice.topic.replace("event-", "letter-")
    return note(event, key, _setting(tx, event, notice.chat_id, t)) if event else None


@words("event-recall")
def recall(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    event = tx.get(Event, notice.data["event"])
    return recall_letter(event, _setting(tx, event, notice.chat_id, t)) if event else None


@words("event-off")
def off(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    event = tx.get(PastEvent, notice.data["event"])
    return ending_screen(event, _setting(tx, event, notice.chat_id, t)) if event else None


def _setting(tx: Transaction, event: Event, reader: int, t: Texts) -> Setting:
    group = find_chat(tx, event.plan.chat_id)
    return Setting(t, tx.now, group.time_zone if group else None, group.title if group and reader > 0 else "")
