"""The life cycle of a live event."""

from engine.competitions.live import downtime, jobs, rounds, timeline
from engine.competitions.live.model import Event, Round
from engine.competitions.live.storing import end_event, follow_reminders
from engine.competitions.storing import LifeCycle, job, open_in, save_competition
from engine.people.model import Chat
from engine.store.effects import LIVE, ScreenId
from engine.store.transaction import Transaction
from engine.uptime import Uptime


class Live(LifeCycle[Event]):
    model, queue, news_seconds = Event, LIVE, 3600
    jobs = {Event.kind: [job(Event, step) for step in (jobs.advance, jobs.give_up, jobs.give_up_leaving_tables)]}
    origins = (Round,)
    successor = staticmethod(timeline.successor)

    def prepare_save(self, tx: Transaction, competition: Event) -> None:
        follow_reminders(tx, competition)
        downtime.rewind(competition, tx.now)

    def next_due(self, competition: Event, now: float, uptime: Uptime | None) -> float | None:
        return None if competition.is_dormant else rounds.next_due(competition, now, uptime)

    def chat_closed(self, tx: Transaction, chat: Chat) -> None:
        for event in open_in(tx, Event, chat.id):
            end_event(tx, event, "cancelled")

    def chat_reachable(self, tx: Transaction, chat: Chat, is_reachable: bool) -> None:
        for event in open_in(tx, Event, chat.id):
            if event.plan.suspended == is_reachable:
                (timeline.resume if is_reachable else timeline.suspend)(event)
                save_competition(tx, event)

    def is_live(self, tx: Transaction, screen: ScreenId) -> bool:
        return (event := tx.get(Event, screen.ref)) is not None and event.has_started
