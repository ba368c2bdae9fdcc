"""Jungo's panel and board when the chat's budget cannot keep up with the players."""

import asyncio
from dataclasses import replace

from engine.tables.storing import find_table, save_table
from tests.support.playing import awaited, current, refusal, start_game


async def panel_holding(sim, *hand):
    """The table's id, the player who leads, and their panel."""
    group, *people = sim.party("Ann", "Bob", dm=True, turn_seconds=300)
    table_id = await start_game(sim, group, people, "jungo")
    (mover,) = awaited(sim, table_id, people)

    def deal(tx):
        table = find_table(tx, table_id)
        table.position = replace(table.position, hands=(hand, table.position.hands[1]))
        table.audience.set_panel(mover.id, wanted=True, afresh=True)
        save_table(tx, table)

    sim.store.transact(deal)
    return table_id, mover, await current(sim, sim.tg.dm(mover), table_id)


async def spend_the_budget(sim, person, panel):
    """Taps about once a second until the panel lags by seconds. It ends as it began, just after an edit."""
    while True:
        for label in ("Part of a run", "Back"):
            edits, began = panel.edits, sim.loop.time()
            await sim.tg.tap(person, panel, label)
            await sim.tg.until(lambda edits=edits: panel.edits > edits, chat=sim.tg.dm(person), timeout=30)
            lag = sim.loop.time() - began
            await asyncio.sleep(1.05)
        if lag > 3:
            return


async def test_a_card_tapped_after_part_of_a_run_is_marked_though_the_panel_lags(sim):
    table_id, mover, panel = await panel_holding(sim, "1", "3", "3/4", "7")
    await spend_the_budget(sim, mover, panel)
    opened = await sim.tg.tap(mover, panel, "Part of a run")
    await asyncio.sleep(1.2)
    assert panel.button("Part of a run"), "the old keyboard"
    marked = await sim.tg.tap(mover, panel, "3")
    assert opened.text.startswith("Nothing is marked") and marked.text == "Marked: 1 [3] 3|4 7"
    assert sim.table(table_id).moves == []
    await sim.tg.sees(sim.tg.dm(mover), button="•3")


async def test_a_first_and_a_last_card_are_both_marked_though_the_panel_lags(sim):
    table_id, mover, panel = await panel_holding(sim, "3", "3", "3", "3/4", "7")
    await spend_the_budget(sim, mover, panel)
    await sim.tg.tap(mover, panel, "Part of a run")
    await sim.tg.sees(sim.tg.dm(mover), button="Back")
    old = panel.buttons
    for at in (0, 2):
        await asyncio.sleep(1.2)
        assert panel.buttons == old
        answer = await sim.tg.tap(mover, panel, data=old[at].data)
    assert answer.text == "Marked: [3 3 3] 3|4 7"
    assert (await sim.tg.tap(mover, panel, "Play")).text == "You played 3 3 3."
    assert sim.table(table_id).moves == [(0, "play 0 3 3")]


async def test_a_double_tap_on_part_of_a_run_does_not_go_back(sim):
    _, mover, panel = await panel_holding(sim, "3", "3", "7")
    await asyncio.sleep(5)
    await sim.tg.tap(mover, panel, "Part of a run")
    await sim.tg.sees(sim.tg.dm(mover), button="Back")
    assert (await sim.tg.tap(mover, panel, "Back")).text == refusal("double-tap")
    assert (await sim.tg.tap(mover, panel, "7")).text == "Marked: 3 3 [7]"


async def test_half_made_turns_never_hold_up_the_next_turn_for_long(sim):
    """At the dearest pace: each turn begins at once, and pauses just long enough to be shown half made."""
    group, *people = sim.party("Ann", "Bob")
    sim.tg.command(people[0], group, "/jungo")
    lobby = await sim.tg.sees(group, button="Start")
    for person, label in ((people[0], "basic"), (people[1], "Join"), (people[0], "Start")):
        await sim.tg.tap(person, lobby, label)
    board = await sim.tg.sees(group, button="Peek")
    waits = []
    for turn in range(1, 40):
        mover = next(person for person in people if person.id in board.mentions)
        await sim.tg.tap(mover, board, "Draw")
        await asyncio.sleep(3.5)
        await sim.tg.tap(mover, board, "Discard")
        began = sim.loop.time()
        await sim.tg.sees(group, f"turn {turn + 1} ", timeout=30)
        waits.append(sim.loop.time() - began)
        await asyncio.sleep(1)
    assert max(waits) < 6 and sum(waits) / len(waits) < 1.5
    assert not any(call.status == 429 for call in sim.tg.calls)
