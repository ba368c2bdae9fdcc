"""A club that opens many quick tables. `python -m tests.simulation.club_night` prints how long its group waits."""

import asyncio
from statistics import quantiles
from typing import NamedTuple

from engine.people.model import Chat
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis
from tests.support.playing import open_lobby, press, screen_of, table_id_of, verbs

TABLE_SIZE, BOARDS = 5, 2
_PATIENCE_SECONDS = 1800


class Waits(NamedTuple):
    """In seconds."""

    boards: list[float]  # from a round's beginning until its board shows it
    lobbies: list[float]  # from the request for a table off the board until the group shows its lobby
    results: list[float]  # likewise from such a game's end


async def crowded(sim, *names, closed=(), **settings):
    """A group whose two boards are taken by lobbies of Jungo, and its other members. The first is its admin."""
    group, *people, host = sim.party(*names, "Host", **settings)
    for person in people:
        if person.name not in closed:
            sim.tg.say(person, sim.tg.dm(person), "/start")
    first = await open_lobby(sim, group, host, "jungo")
    again = await open_lobby(sim, group, host, "jungo")
    await press(sim, host, again, "another")
    await sim.settled(group)
    assert first.deleted and len(sim.get(Chat, group.id).tables) == 2
    return group, *people


async def club_night(sim, tables):
    """Plays one game of Geier at each table. Those at the two boards have no private chat, and all think 2 to 17 s."""
    group, *people = sim.party(*(f"P{number}" for number in range(tables * TABLE_SIZE)))
    parties, waits = [people[at : at + TABLE_SIZE] for at in range(0, len(people), TABLE_SIZE)], Waits([], [], [])
    for person in people[BOARDS * TABLE_SIZE :]:
        sim.tg.say(person, sim.tg.dm(person), "/start")
    async with asyncio.TaskGroup() as games:
        for number, party in enumerate(parties):
            table_id = await _gather(sim, group, party, waits.lobbies if number >= BOARDS else [])
            games.create_task(_play(sim, group, party, table_id, waits))
    return group, waits


async def _gather(sim, group, party, waits):
    """A request leads to an open lobby, so a group fills one at a time."""
    asked_at, command = sim.loop.time(), sim.tg.command(party[0], group, "/geier")

    def posted():
        return next((each for each in group.messages if each.id > command.id and "join" in verbs(each)), None)

    lobby = await _until(sim, group, posted)
    waits.append(sim.loop.time() - asked_at)
    for person in party[1:]:
        await press(sim, person, lobby, "join")
        await asyncio.sleep(0.5)
    await press(sim, party[0], lobby, "start")
    return table_id_of(lobby)


async def _play(sim, group, party, table_id, waits):
    off_board = sim.table(table_id).audience.off_board

    async def bid(person, card):
        chat = sim.tg.dm(person) if off_board else group
        await _until(sim, chat, lambda: (shown := screen_of(chat, table_id)) and f"round {card} of" in shown.text)
        if not off_board and person is party[0]:
            waits.boards.append(sim.clock.now() - sim.table(table_id).changed_at)
        rng = sim.rng(f"{person.name} {card}")
        await asyncio.sleep(rng.uniform(2, 17))
        table = sim.table(table_id)
        move = rng.choice(table.position.legal_moves(table.seat_number(person.id)))
        await sim.tg.tap(person, screen_of(chat, table_id), move.split()[1])

    for card in range(1, 16):
        await asyncio.gather(*(bid(person, card) for person in party))
    await _until(sim, group, lambda: "rematch" in verbs(screen_of(group, table_id)))
    if off_board:
        waits.results.append(sim.clock.now() - sim.table(table_id).ended_at)


def _until(sim, chat, condition):
    return sim.tg.until(condition, chat=chat, timeout=_PATIENCE_SECONDS)


def _spread(waits):
    cuts = quantiles(waits, n=20, method="inclusive") if waits else None
    return f"median {cuts[9]:.1f}, 95% {cuts[18]:.1f}, longest {max(waits):.1f} s" if cuts else "none"


if __name__ == "__main__":
    with scratch_redis() as url:
        for count in (2, 8, 40):
            _, measured = simulate(url, lambda sim, count=count: club_night(sim, count))
            print(f"{count} tables:", "; ".join(f"{name} {_spread(each)}" for name, each in measured._asdict().items()))
