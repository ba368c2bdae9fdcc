"""Competitions with the results that a test needs, and what their chats are then told."""

import asyncio
from datetime import UTC, datetime

from engine.competitions.storing import find_open, open_tables
from engine.tables import endings
from engine.tables.storing import save_table

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")


async def beat(sim, competition_id, *pairs):
    """Ends the open duel of each pair with a win for the first."""

    def decide(tx):
        for winner, loser in pairs:
            tables = open_tables(tx, find_open(tx, competition_id))
            [table] = [each for each in tables if {seat.user_id for seat in each.seats} == {winner.id, loser.id}]
            endings.finish(table, "played", tx.now, [1 if seat.user_id == winner.id else 2 for seat in table.seats])
            save_table(tx, table)

    sim.store.transact(decide)
    await asyncio.sleep(5)


def points_of(competition):
    return {competition.entrants[row.player].name: row.points for row in competition.standings()}


def medals_of(competition):
    return {competition.entrants[player].name: medal for player, medal in competition.medals.items()}


class NewMessages:
    """Call it with a chat or a person, for the bot's messages there since it was made."""

    def __init__(self, sim):
        self._tg = sim.tg
        self._known = {(chat.id, each.id) for chat in sim.tg.chats.values() for each in chat.messages}

    def __call__(self, chat_or_person, text=""):
        chat = self._tg.chats[chat_or_person.id]
        new = (each for each in chat.messages if each.sender.is_bot and (chat.id, each.id) not in self._known)
        return [each for each in new if text in each.text]


async def until_hour(sim, hour):
    """Waits until the clock next shows that hour in UTC."""
    now = datetime.fromtimestamp(sim.clock.now(), UTC)
    await asyncio.sleep((hour * 3600 - now.hour * 3600 - now.minute * 60 - now.second) % (24 * 3600))
