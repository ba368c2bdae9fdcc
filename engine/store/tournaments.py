"""Saving a tournament, with all that follows from its change."""

from zlib import crc32

from engine.document import new_id
from engine.games import Refusal, new_seed
from engine.store import keys
from engine.store.chats import find_chat
from engine.store.effects import Notice
from engine.store.entries import Entries, EntryPass, list_entries
from engine.store.past_events import list_past_event, season_of
from engine.store.reminders import follow_reminders
from engine.store.spectators import turn_away
from engine.store.tables import add_table, event_screen, event_work, leave_table, save_table
from engine.store.transaction import Transaction
from engine.tables import conduct, endings, stopping
from engine.tables.contact import Contact
from engine.tables.model import PastTable, Table
from engine.tournaments import downtime, entry, halts, rounds, timeline
from engine.tournaments.event import Ending, Event, Match, PastEvent
from engine.tournaments.season import Season

_DAY_SECONDS = 24 * 3600
_NEWS_SECONDS = 3600
_NOT_ON_THE_BOARD = {
    "seen",
    "attended_at",
    "paused_at",
    "held_until",
    "recalled",
    "invited",
    "reminded",
    "spectators",
    "turns_at",
}


def find_event(tx: Transaction, event_id: str) -> Event | None:
    """An open event, or one that has ended and is still kept."""
    return tx.get(Event, event_id) or tx.get(PastEvent, event_id)


def require_open_event(tx: Transaction, event_id: str) -> Event:
    event = tx.get(Event, event_id)
    if event is None:
        raise Refusal("event-over")
    return event


def open_tables_of(tx: Transaction, event: Event) -> list[Table]:
    return tx.get_all(Table, _table_ids(event))


def add_event(tx: Transaction, event: Event) -> None:
    if chat := find_chat(tx, event.plan.chat_id):
        chat.events.append(event.id)
        tx.put(chat)
    save_event(tx, event)


def save_event(tx: Transaction, event: Event, contact: Contact | None = None) -> Event | None:
    """Writes the event, what it has to tell and what is due next. If it has ended, returns the one that follows."""
    _tell(tx, event)
    downtime.rewind(event, tx.now)
    if event.ending is not None:
        return _close(tx, event)
    # Outside Telegram an event expires, in case the command that waits for it has been killed.
    tx.put(event, None if event.plan.chat_id else _DAY_SECONDS)
    if event.is_dormant:
        tx.clear_due(event_work(event.id))
    else:
        tx.set_due(event_work(event.id), rounds.next_due(event, tx.now, contact))
    list_entries(tx, event)
    return None


def end_event(tx: Transaction, event: Event, ending: Ending, by: int | None = None) -> Event | None:
    """Ends an event before its time, and stops its games. Returns the one that follows."""
    stop_tables(tx, open_tables_of(tx, event), by)
    erase_outside_games(tx, event)
    timeline.end(event, ending)
    return save_event(tx, event)


def halt_event(tx: Transaction, event: Event) -> None:
    """After a long outage. Nobody is at the unfinished games any more, so they are stopped with no result."""
    take_results(tx, event)
    stop_tables(tx, open_tables_of(tx, event), by=None)
    halts.halt(event, tx.now)
    save_event(tx, event)


def resume_halted(tx: Transaction, event: Event) -> None:
    halts.resume(event, tx.now)
    for table, facts in rounds.deal_unplayed(event, tx.now):
        add_table(tx, table, facts)
    save_event(tx, event)


def stop_tables(tx: Transaction, tables: list[Table], by: int | None) -> None:
    for table in tables:
        # An admin who stops their own game is placed last, like any player.
        if by is not None and (number := table.seat_number(by)) is not None and conduct.is_contested(table):
            table.seats[number].presence = "left"
            stopping.cut_short(table, tx.now)
        else:
            endings.finish(table, "stopped", tx.now)
        save_table(tx, table)


def erase_event(tx: Transaction, event_id: str) -> None:
    """Leaves nothing of an event outside Telegram, whether or not it has ended."""
    if event := tx.get(Event, event_id):
        end_event(tx, event, "cancelled")
    tx.delete(PastEvent, event_id)


def erase_outside_games(tx: Transaction, event: Event) -> None:
    """Outside Telegram nobody looks at a game again, so the latest round's ended tables are not kept."""
    for table_id in [] if event.plan.chat_id else _table_ids(event):
        tx.delete(PastTable, table_id)


def round_is_over(tx: Transaction, event: Event) -> bool:
    """If it is not, the commit depends on one game that is still on, whose end will make the event due again."""
    return all(match_is_over(tx, match) for match in reversed(event.rounds[-1]))


def take_results(tx: Transaction, event: Event) -> int:
    """Copies into the event the results of those tables that have ended, and says how many. It saves nothing."""
    waiting = [match for match in event.rounds[-1] if match.places is None] if event.rounds else []
    tx.fetch(*(keys.document(PastTable.kind, match.table_id) for match in waiting if match.table_id))
    over = [match for match in waiting if match_is_over(tx, match)]
    for match in over:
        rounds.record(match, table := tx.get(PastTable, match.table_id or ""))
        if table is not None:
            downtime.note_who_is_back(event, table, tx.now)
    return len(over)


def withdraw_entrant(tx: Transaction, event: Event, number: int, removed: bool = False) -> None:
    """Takes an entrant out of an open event and of the game they are in. The event is left to be saved."""
    user_id = event.entrants[number].user_id
    entry.withdraw(event, number)
    for table in tx.get_all(Table, _table_ids(event, number)):
        if user_id is not None and any(seat.user_id == user_id and seat.is_staying for seat in table.seats):
            table.own_seat(user_id)[1].removed = removed
            leave_table(tx, table, user_id)


def drop_person(tx: Transaction, event: Event, user_id: int, removed: bool = False) -> None:
    """Takes a person out of an open event, if they are in, and off all its lists. The event is left to be saved."""
    if (number := event.number_of(user_id)) is not None:
        event.entrants[number].invite_again = False
        if not event.entrants[number].withdrawn:
            withdraw_entrant(tx, event, number, removed)
    event.invited = [each for each in event.invited if each != user_id]
    entry.stop_waiting(event, user_id)
    turn_away(tx, event, user_id)


def forget_entrant(tx: Transaction, user_id: int) -> None:
    """Takes a person out of open events, and their name and id out of all events and seasons. Others' results stay."""
    entries = tx.get(Entries, user_id)
    event_ids = list(entries.events) if entries else []
    for event in tx.get_all(Event, event_ids):
        drop_person(tx, event, user_id)
        blank_entrant(event, user_id)
        save_event(tx, event)
    for past in tx.get_all(PastEvent, event_ids):
        blank_entrant(past, user_id)
        tx.put(past)
        if (season := season_of(tx, past)) and user_id in season.rows:
            season.forget(user_id)
            tx.put(season)
    tx.delete(Entries, user_id)
    tx.delete(EntryPass, user_id)


def blank_entrant(event: Event, user_id: int) -> None:
    event.recalled = [each for each in event.recalled if each != user_id]
    for entrant in event.entrants:
        if entrant.user_id == user_id:
            entrant.name, entrant.user_id = "", None


def _table_ids(event: Event, player: int | None = None) -> list[str]:
    """Of the latest round; with `player`, only that entrant's."""
    matches = event.rounds[-1] if event.rounds else []
    return [match.table_id for match in matches if match.table_id and player in (None, *match.players)]


def match_is_over(tx: Transaction, match: Match) -> bool:
    if match.places is not None or match.table_id is None:
        return match.places is not None
    if tx.get(PastTable, match.table_id) is not None:
        return True
    # An open table changes with every move, so the commit must not depend on it. It may also have ended just now.
    return not tx.redis.exists(*(keys.document(model.kind, match.table_id) for model in (Table, PastTable)))


def _tell(tx: Transaction, event: Event) -> None:
    follow_reminders(tx, event)
    for user_id, news in (each for each in event.news if each[1] != "reminder"):
        data = {"event": event.id, "rounds": event.rounds_done}
        notice = Notice(id=f"{user_id}:event:{event.id}", chat_id=user_id, subject=f"event-{news}", data=data)
        tx.notify(notice, _NEWS_SECONDS)
    event.news = []
    # Computers alone race through their rounds, and the board waits for the end.
    unwatched = event.ending is None and (event.is_dormant or (event.has_started and not event.people))
    if event.plan.chat_id and not unwatched:
        stage = repr((event.posts, event.phase, len(event.rounds), event.ending))
        seen = crc32(stage.encode()), crc32(event.model_dump_json(exclude=_NOT_ON_THE_BOARD).encode())
        if seen != event.seen:
            tx.mark_stale(event_screen(event.plan.chat_id, event.id), urgent=seen[0] != event.seen[0])
        event.seen = seen


def _close(tx: Transaction, event: Event) -> Event | None:
    following = timeline.successor(event, new_id(), new_seed(), tx.now)
    event.next_at = following.starts_at if following else None
    tx.delete(Event, event.id)
    tx.clear_due(event_work(event.id))
    if chat := find_chat(tx, event.plan.chat_id):
        chat.events = [each for each in chat.events if each != event.id]
        tx.put(chat)
    archive(tx, event, in_season=event.plan.repeats)
    if following:
        add_event(tx, following)
    return following


def archive(tx: Transaction, event: Event, in_season: bool) -> None:
    """Keeps a live event or a league that has ended. One that was played gets its podium, and counts in its season."""
    plan, played = event.plan, event.ending == "played"
    event.seed, event.invited, event.recalled, event.waiting, event.spectators = "", [], [], [], []
    if not played:
        event.entrants, event.rounds = [], []
    if played and in_season:
        season = tx.get(Season, plan.season_id) or Season(id=plan.season_id, chat_id=plan.chat_id, game=plan.game)
        season.add(event)
        tx.put(season)
    list_entries(tx, event)
    past = PastEvent(**dict(event), final_standings=event.standings() if played else [])
    tx.put(past, None if played and plan.chat_id else _DAY_SECONDS)
    if played and plan.chat_id:
        podium = Notice(
            id=f"podium:{event.id}",
            chat_id=plan.chat_id,
            subject="event-podium",
            data={"event": event.id},
            thread_id=plan.thread_id,
        )
        tx.notify(podium, _DAY_SECONDS)
    list_past_event(tx, event)
