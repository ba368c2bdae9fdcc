"""The part of a life cycle that is the same for all that is played in one sitting."""

from zlib import crc32

from engine.competitions.leaving import cut_short
from engine.competitions.model import Ending
from engine.competitions.sitting import downtime, timeline
from engine.competitions.sitting.model import S, Sitting
from engine.competitions.storing import LifeCycle, open_in, open_tables, save_competition
from engine.people.model import Chat
from engine.store import LIVE, ScreenId, Transaction
from engine.tables.storing import save_clocks
from engine.uptime import Uptime


def end_early(tx: Transaction, event: S, ending: Ending, by: int | None = None) -> S | None:
    """Ends it before its time, and stops its games. Returns the one that follows."""
    cut_short(tx, event, ending, by)
    return save_competition(tx, event)


def give_up_leaving_tables(tx: Transaction, event: Sitting) -> None:
    """Ends it without stopping its tables, in case one of them is what fails. They play on to their own end."""
    event.end("failed")
    save_competition(tx, event)


def recall_players(tx: Transaction, event: Sitting, uptime: Uptime) -> None:
    tables = open_tables(tx, event)
    downtime.recall(event, tables, tx.now, uptime)
    for table in tables:
        save_clocks(tx, table, uptime)


def reminder_screen(model: type[Sitting], user_id: int, event_id: str) -> ScreenId:
    """A reminder is a screen and not a notice, so that it changes or goes when it no longer holds."""
    return ScreenId(user_id, model.reminder_kind, event_id)


def _follow_reminders(tx: Transaction, event: Sitting) -> None:
    """Posts the reminders that the event's news asks for, and marks stale the posted ones that no longer hold."""
    called = {user_id for user_id, news in event.news if news in ("reminder", "invitation")}
    event.news = [each for each in event.news if each[1] not in ("reminder", "invitation")]
    before, event.reminded = event.reminded, {}
    for user_id in sorted(called | before.keys()):
        if event.ending is None and (shown := event.reminder_of(user_id)) is not None:
            post_count = before.get(user_id, (0, 0))[0] + (user_id in called)
            event.reminded[user_id] = post_count, crc32(repr(shown).encode())
        if event.reminded.get(user_id) != before.get(user_id):
            tx.mark_stale(reminder_screen(type(event), user_id, event.id), urgent=user_id in called)


class SittingLifeCycle(LifeCycle[S]):
    queue, news_seconds = LIVE, 3600

    def successor(self, competition: S, new_id: str, seed: str, now: float, /) -> S | None:
        return timeline.successor(competition, new_id, seed, now)

    def prepare_save(self, tx: Transaction, competition: S) -> None:
        _follow_reminders(tx, competition)
        competition.rewind(tx.now)

    def chat_closed(self, tx: Transaction, chat: Chat) -> None:
        for event in open_in(tx, self.model, chat.id):
            end_early(tx, event, "banned")

    def chat_reachable(self, tx: Transaction, chat: Chat, is_reachable: bool) -> None:
        for event in open_in(tx, self.model, chat.id):
            if event.plan.suspended == is_reachable:
                (timeline.resume if is_reachable else timeline.suspend)(event)
                save_competition(tx, event)

    def is_live(self, tx: Transaction, screen: ScreenId) -> bool:
        return (event := tx.get(self.model, screen.ref)) is not None and event.has_started
