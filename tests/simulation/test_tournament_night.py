"""One whole event of a recurring tournament, with a no-show, a withdrawal and killed workers."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from itertools import combinations

import pytest

from engine.tables.storing import OPEN_TABLES
from tests.support.documents import events_in
from tests.support.playing import ANSWER_SECONDS, press
from tests.support.tournaments import (
    announce,
    enter,
    event_id_of,
    message_with,
    play_event,
    stored_event,
    table_of,
)


def points_from_the_cards(sim, event):
    """Each entrant's points, from the final scores of the games themselves."""
    points = dict.fromkeys(range(len(event.entrants)), 0)
    for match in event.matches:
        if match.forfeits:
            scores = [player not in match.forfeits for player in match.players]
        else:
            scores = sim.table(match.table_id).position.public_view()["scores"]
        for player, own, other in zip(match.players, scores, reversed(scores), strict=True):
            points[player] += 0 if player in match.forfeits else 0.5 if own == other else own > other
    return points


@pytest.mark.long
async def test_a_recurring_event_survives_a_no_show_a_withdrawal_and_killed_workers(sim):
    tg = sim.tg
    group, *people = sim.party("Ann", "Борис", "Quin", "Nora", "Sam", time_zone="UTC")
    ann, boris, quitter, no_show, sleeper = people
    slot = (datetime.fromtimestamp(sim.clock.now(), UTC) + timedelta(hours=2)).replace(second=0, microsecond=0)
    announcement = await announce(sim, group, ann, f"geier every day {slot:%I:%M%p}")
    event_id = event_id_of(announcement)
    for person in people:
        await enter(sim, person, announcement)
    for _ in range(2):
        await press(sim, ann, announcement, "tadd")

    await asyncio.sleep(slot.timestamp() - sim.clock.now() - 600)
    reminder = await message_with(sim, group, "tcheck")
    assert sleeper.id in reminder.mentions
    await press(sim, ann, reminder, "tcheck")
    for person in (boris, quitter, no_show):
        await press(sim, person, await message_with(sim, tg.dm(person), "tcheck"), "tcheck")
    await asyncio.sleep(600)

    def in_mid_round(event):
        tables = [table_of(sim, person, event_id) for person in (ann, boris, quitter)]
        return len(event.rounds) == 3 and any(table and table.position.turn >= 5 for table in tables)

    await play_event(sim, [ann, boris, quitter], event_id, until=in_mid_round)
    sim.workers.kill()
    await asyncio.sleep(10)
    assert stored_event(sim, event_id).phase == "playing"
    sim.workers.start()
    await play_event(sim, [ann, boris, quitter], event_id, until=lambda event: event.rounds_done >= 3)

    letter = await tg.sees(tg.dm(quitter), "Round 4 of 5", button="Withdraw", timeout=ANSWER_SECONDS)
    await press(sim, quitter, letter, "tquit")
    await press(sim, quitter, await message_with(sim, tg.dm(quitter), "tquit-yes"), "tquit-yes")
    event = await play_event(sim, [ann, boris], event_id)

    assert (event.ending, event.number_of(sleeper.id)) == ("played", None)
    matches = event.matches
    assert sorted(tuple(sorted(match.players)) for match in matches) == list(combinations(range(6), 2))
    absent, gone = event.number_of(no_show.id), event.number_of(quitter.id)
    forfeits = [{player for match in matches for player in match.forfeits} for matches in event.rounds]
    assert forfeits[:3] == [{absent}] * 3
    assert {absent} <= forfeits[3] <= forfeits[4] == {absent, gone}
    assert tg.dm(no_show).find("two forfeits in a row")

    podium = await message_with(sim, group, "tfile")
    assert podium.photo.content.startswith(b"\x89PNG")
    await tg.tap(boris, podium, "JSON")
    file = await tg.until(lambda: next((m.document for m in group.messages if m.document), None), timeout=30)
    ranked = json.loads(file.content)["standings"]
    assert [(row["struck"], row["points"]) for row in ranked if row["name"] == "Nora"] == [(False, 0)]
    expected = points_from_the_cards(sim, event)
    assert {row["player"]: row["points"] for row in ranked} == expected
    assert [row["points"] for row in ranked] == sorted(expected.values(), reverse=True)

    await tg.tap(boris, podium, "Season")
    season = await tg.sees(group, "Points from 1 tournament", timeout=ANSWER_SECONDS)
    assert f"Борис · points: {expected[event.number_of(boris.id)]:g} ·" in season.text
    assert "Nora · points: 0 ·" in season.text

    [following] = events_in(sim.store, group.id)
    assert following.starts_at == (slot + timedelta(days=1)).timestamp()
    assert f"{slot:%H:%M}" in podium.text.partition("The next one")[2]
    await asyncio.sleep(3600)
    await press(sim, boris, await tg.sees(tg.dm(boris), "You played last time", timeout=ANSWER_SECONDS), "tjoin")
    assert stored_event(sim, following.id).people == [boris.id]
    assert tg.dm(sleeper).find("it has started without you")
    assert not tg.dm(sleeper).find("You played last time")

    assert sim.store.redis.scard(OPEN_TABLES) == 0
