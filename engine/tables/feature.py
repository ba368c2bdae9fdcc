"""The jobs and hooks of tables."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from engine.features import Feature, one_commit
from engine.opponents.thinking import any_move
from engine.people.departures import erase_each, group_documents
from engine.people.model import Chat, Departure, User, is_inline_chat
from engine.store import Forgetting, ScreenId, Store, Transaction, job_for_all
from engine.store.backup import Restore
from engine.tables import coaching, held_questions, jobs, lobby_news, overflow, starting
from engine.tables.forgetting import erase_from_table
from engine.tables.model import PastTable, Table
from engine.tables.origin import Origin
from engine.tables.recovery import recover_tables
from engine.tables.storing import (
    OPEN_TABLES,
    leave_table,
    redraw_in_bulk,
    remove_from_table,
    save_table,
    screen_of,
    stop_tables,
)


class Tables(Feature):
    jobs = {
        "table": [jobs.tick, partial(jobs.tick, think=any_move), jobs.give_up],
        "playout": [jobs.play_out, partial(jobs.play_out, think=any_move), jobs.give_up],
        jobs.OUTAGE_WORK.kind: [job_for_all(Table, jobs.wake_if_slow, jobs.OUTAGE_WORK)],
        "result": [one_commit(jobs.sound_results)],
        "rematch": [one_commit(held_questions.release_rematch)],
        "deal": [starting.deal_later],
        "hint": [coaching.hint, coaching.give_up_hint],
        "review": [coaching.review, coaching.give_up_review],
    }
    origins = (Origin,)

    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        if table.position is None:
            lobby_news.tell_of_closing(tx, table)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        user_id, is_forgotten = departure.user_id, departure.why == "forgotten"
        for table in tx.mentioning(Table, user_id):
            if is_forgotten and (surface := table.audience.at(user_id)) and surface.open:
                table.audience.remove_panel(user_id)
                tx.take_down(screen_of(table, surface))
            elif departure.why == "banned" and (panel := table.audience.panel(user_id)):
                panel.open = False
            if (number := table.seat_number(user_id)) is not None and departure.is_from(table.chat_id):
                # Also where they left the table earlier: its result must not put them back in the group's ranking.
                table.seats[number].left_group |= departure.why == "left"
                if not table.seats[number].is_staying:
                    tx.put(table)
                elif departure.by and not table.in_lobby:
                    remove_from_table(tx, table, table.seats[number], departure.by)
                else:
                    leave_table(tx, table, user_id)
            # This cannot wait for the job, as a result is shown once and never edited again.
            if is_forgotten and table.ending is None:
                erase_from_table(tx, table, Forgetting(id=user_id, asked_at=tx.now))
        for chat in group_documents(tx, Chat, departure):
            chat.stop_telling(user_id)
            tx.put(chat)

    def erase_traces(self, store: Store, request: Forgetting) -> None:
        # Open tables go first: one that ends meanwhile is then found among the past ones.
        for model in (Table, PastTable):
            erase_each(store, model, request.id, partial(erase_from_table, request=request))

    def is_playing(self, tx: Transaction, user: User) -> bool:
        return bool(user.tables)

    def dm_opened(self, tx: Transaction, user: User) -> None:
        for table in tx.get_all(Table, user.tables):
            if table.audience.is_panel_wanted(user) and not table.policy.silent:
                table.audience.set_panel(user.id, wanted=True, afresh=True)
                if table.in_lobby:
                    overflow.offer_panels(tx, table)
                save_table(tx, table)

    def chat_closed(self, tx: Transaction, chat: Chat) -> None:
        stop_tables(tx, tx.get_all(Table, chat.tables), by=None)

    def chats_merged(self, tx: Transaction, duplicate: Chat, chat: Chat) -> None:
        chat.tables += duplicate.tables
        # An inline board moves too, so that it is edited out of the group's budget.
        for table in tx.get_all(Table, duplicate.tables if is_inline_chat(duplicate.id) else []):
            board = table.audience.board
            assert board is not None
            is_stale = tx.marks(screen_of(table, board))
            table.chat_id = board.chat_id = chat.id
            if is_stale:
                tx.mark_stale(screen_of(table, board))
            save_table(tx, table)

    def screens_in(self, tx: Transaction, chat_id: int) -> Iterator[ScreenId]:
        if chat_id < 0 and (chat := tx.get(Chat, chat_id)):
            yield from (ScreenId(chat_id, "board", table_id) for table_id in chat.tables)
        for table in tx.mentioning(Table, chat_id) if chat_id > 0 else ():
            if (surface := table.audience.at(chat_id)) and surface.open and surface.seen:
                yield screen_of(table, surface)

    def is_live(self, tx: Transaction, screen: ScreenId) -> bool:
        return (table := tx.get(Table, screen.ref)) is not None and not table.timing.slow

    def bot_renamed(self, tx: Transaction) -> None:
        table_ids = [each.decode() for each in cast(set[bytes], tx.redis.smembers(OPEN_TABLES))]
        # They are read apart, as a commit that depended on every table would never pass.
        for table in tx.apart().get_all(Table, table_ids):
            linking = (
                each for each in table.audience.surfaces if each.kind == "board" or (table.in_lobby and each.open)
            )
            redraw_in_bulk(tx, table, linking)

    def outage_ended(self, tx: Transaction) -> None:
        tx.set_due(jobs.OUTAGE_WORK, tx.now)

    def store_went_back(self, store: Store, restore: Restore | None) -> dict[str, int]:
        return recover_tables(store, restore)
