"""The life cycle of a league."""

from collections.abc import Sequence

from engine.competitions.league import jobs
from engine.competitions.league.agenda import Agenda
from engine.competitions.league.model import DAY, League, LeagueGame, successor
from engine.competitions.league.storing import agenda_screen, agenda_work, card_screen, end_early
from engine.competitions.storing import LifeCycle, job, open_in
from engine.people.model import Chat, Departure
from engine.store.effects import SLOW, ScreenId
from engine.store.transaction import Transaction
from engine.tables.model import Fact, Table
from engine.uptime import Uptime


class Leagues(LifeCycle[League]):
    model, queue, news_seconds = League, SLOW, DAY
    jobs = {League.kind: [job(League, jobs.advance)], "agenda": [jobs.keep_agenda]}
    origins = (LeagueGame,)
    successor = staticmethod(successor)

    def prepare_save(self, tx: Transaction, competition: League) -> None:
        if competition.card_phase and (competition.ending or competition.card_phase != competition.phase):
            competition.card_phase = None
            tx.mark_stale(card_screen(competition))

    def next_due(self, competition: League, now: float, uptime: Uptime | None) -> float:
        return now  # its job works out the time after that

    def table_saved(self, tx: Transaction, table: Table, facts: Sequence[Fact]) -> None:
        """Wakes the agendas of the players whom the change concerns, and no more, as each reads all its tables."""
        if isinstance(table.origin, LeagueGame):
            concerns_all = table.ending is not None or any(fact.kind == "dealt" for fact in facts)
            named = {fact.seat for fact in facts}
            for number, seat in enumerate(table.seats):
                if seat.user_id is not None and (concerns_all or number in named or not seat.is_staying):
                    tx.set_due(agenda_work(seat.user_id), tx.now)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        if departure.why == "forgotten":
            tx.delete(Agenda, departure.user_id)
            tx.take_down(agenda_screen(departure.user_id))

    def chat_closed(self, tx: Transaction, chat: Chat) -> None:
        for league in open_in(tx, League, chat.id):
            end_early(tx, league, by=0)

    def screens_in(self, tx: Transaction, chat_id: int) -> list[ScreenId]:
        if chat_id < 0:
            return [card_screen(league) for league in open_in(tx, League, chat_id) if league.card_phase]
        agenda = tx.get(Agenda, chat_id)
        return [agenda_screen(chat_id)] if agenda and agenda.post_count and not agenda.closed else []
