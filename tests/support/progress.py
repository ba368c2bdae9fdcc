"""Games against computers, and reviews, with the results that a test chooses."""

import asyncio

from engine.tables import Table, endings, lobby
from engine.tables.coach import Review, Verdict
from engine.tables.model import Suggestion
from engine.tables.storing import save_table
from tests.support.playing import current, press, start_game, verbs
from tests.support.tables import dealt, step


def verdict(best, played, sound=False):
    suggestion = Suggestion(move="bid 1", reason="mix")
    return Verdict(step=0, suggestion=suggestion, best_chance=best, played_chance=played, sound=sound)


def review_with(table, accuracy):
    """A review of seat 0."""
    verdicts = [verdict(50, 50)] * accuracy + [verdict(50, 0)] * (100 - accuracy)
    return Review(id=f"{table.id}:0", table_id=table.id, seat=0, verdicts=verdicts, done=True)


def solo(level="easy", seats=3, game="geier", **fields):
    """Person 1 and computers, once the person has moved."""
    table = dealt(game, 1, seats - 1, **fields)
    lobby.set_level(table, level)
    while not any(mover == 0 for mover, _ in table.moves):
        step(table, table.awaited[0])
    return table


def finished(table, place=1, now=1, seat=0):
    places = [3 - place] * len(table.seats)
    places[seat] = place
    endings.finish(table, "played", now, places)
    return table


def win(sim, person, table_id):
    def end(tx):
        table = tx.get(Table, table_id)
        save_table(tx, finished(table, now=tx.now, seat=table.seat_number(person.id)))

    sim.store.transact(end)


async def run_of_wins(sim, person, chat, game="geier", rules="basic"):
    """Three wins in a series. Returns the last table's id and its result."""
    table_id = await start_game(sim, chat, [person], game, computers=int(chat.id < 0))
    for number in range(3):
        win(sim, person, table_id)
        await asyncio.sleep(20)
        result = await current(sim, chat, table_id)
        assert ("next-level" in verbs(result)) == (number == 2)
        if number < 2:
            await press(sim, person, result, "rematch")
            lobby = await current(sim, chat, table_id := sim.table(table_id).rematch_id)
            if sim.table(table_id).rules != rules:
                await press(sim, person, lobby, "ruleset")
            await asyncio.sleep(5)
            await press(sim, person, lobby, "start")
    return table_id, result
