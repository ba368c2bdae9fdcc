"""Live play goes before a backlog of timers and screens, and the backlog drains."""

import asyncio

import pytest

from engine.store.backup import Backup
from engine.store.priority import in_background
from engine.tables.model import Table
from engine.tables.storing import redraw_in_bulk, screen_of
from tests.simulation.disasters import backup_folder, restore
from tests.support import crowds
from tests.support.backlog import DAY, Rounds, count_due, open_slow_tables, slow_parties

TABLES = 150  # their screens are 15 s of Telegram's whole budget


def slow_tables(tx):
    return tx.get_all(Table, [f"slow{number}" for number in range(TABLES)])


async def a_day_away(sim):
    """The bot is back first, so that every table's clocks restart and its screens are redrawn."""
    sim.workers.kill()
    await sim.kill_bot()
    await asyncio.sleep(DAY)
    await sim.start_bot()
    sim.workers.start()


async def a_redraw_of_everything(sim):
    for table in slow_tables(sim.store.begin()):
        sim.store.transact(lambda tx, table=table: redraw_in_bulk(tx, table, table.audience.surfaces, urgent=True))


async def marks_that_wait_for_a_new_bot(sim):
    await sim.kill_bot()
    sim.store.transact(
        lambda tx: [tx.mark_stale(screen_of(each, on)) for each in slow_tables(tx) for on in each.audience.surfaces]
    )
    await sim.start_bot()


@pytest.mark.long
@pytest.mark.parametrize("cause", [a_day_away, a_redraw_of_everything, marks_that_wait_for_a_new_bot])
async def test_rounds_take_no_longer_beside_a_backlog_and_it_drains(sim, cause):
    parties = slow_parties(sim, TABLES)
    open_slow_tables(sim.store, parties)
    tables = [await Rounds(sim).sit_down(), await Rounds(sim, turn_seconds=DAY).sit_down()]
    await asyncio.sleep(4)
    usual = [sum(await table.play(2)) for table in tables]
    await asyncio.sleep(4)

    await cause(sim)
    await asyncio.sleep(3.5)
    for table, seconds in zip(tables, usual, strict=True):
        assert sum(await table.play(2)) <= 2 * seconds
    assert sim.store.count_stale() > TABLES

    await asyncio.sleep(28)
    assert all(chat.messages for group, people in parties for chat in (group, *map(sim.tg.dm, people)))
    assert not count_due(sim.store) and {call.status for call in crowds.messages(sim)} == {200}


async def test_after_a_restore_a_live_game_gets_its_screen_before_the_slow_ones(sim):
    open_slow_tables(sim.store, slow_parties(sim, 2 * TABLES))  # Redis keeps fewer marks in their order
    tables = [await Rounds(sim).sit_down() for _ in range(4)]
    await asyncio.sleep(8)
    boards = [each.group.last_message_id for each in tables]
    with backup_folder() as folder:
        await restore(sim, Backup.take(sim.store), folder)
    await asyncio.sleep(1)
    assert all(each.group.last_message_id > board for each, board in zip(tables, boards, strict=True))
    assert [len([each for each in table.group.messages if each.buttons]) for table in tables] == [1] * 4
    assert sim.store.count_stale() > TABLES


async def test_a_tournament_deals_its_cards_before_a_backlog(sim):
    open_slow_tables(sim.store, slow_parties(sim, TABLES))
    await a_day_away(sim)
    await asyncio.sleep(0.5)
    crowd = crowds.start_events(sim, 1, entrants=8)
    await asyncio.sleep(0.1)
    assert all(chat.messages for chat in crowd) and count_due(sim.store)


async def test_a_call_goes_before_the_rest_of_the_backlog_which_moves_however_busy_the_bot_is(sim):
    *others, (called, _) = parties = slow_parties(sim, TABLES)
    open_slow_tables(sim.store, parties)
    for _ in range(3):
        crowds.write_to(sim, crowds.known_people(sim, 100))
    await asyncio.sleep(0.1)
    with in_background():
        sim.store.transact(
            lambda tx: [
                tx.mark_stale(screen_of(table, table.audience.board), urgent=table.chat_id == called.id)
                for table in slow_tables(tx)
            ]
        )
    await asyncio.sleep(5)
    assert called.messages and sum(bool(group.messages) for group, _ in others) <= 5


async def test_a_backlog_in_a_game_s_own_chat_leaves_it_a_burst(sim):
    table = await crowds.Bystanders(sim).sit_down()
    open_slow_tables(sim.store, [(table.group, people) for _, people in slow_parties(sim, 8)])
    before = len(table.group.messages)
    sim.store.transact(lambda tx: [redraw_in_bulk(tx, each, [each.audience.board], True) for each in slow_tables(tx)])
    await asyncio.sleep(0.5)
    assert max(await table.delays(3)) < 0.1
    await asyncio.sleep(60)
    assert len([each for each in table.group.messages if "slow" in str(each.buttons)]) == 8 > before
