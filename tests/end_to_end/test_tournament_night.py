"""One whole event of a recurring tournament, with a no-show, a withdrawal and killed workers."""

import asyncio
import json
import os
import signal
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import combinations

from engine.people import Chat
from engine.tournaments.event import Event
from tests.bot.cli.running import descendants
from tests.support.playing import ANSWER_SECONDS, press
from tests.support.stack import Stack
from tests.support.tournaments import (
    announce,
    change_event,
    enter,
    event_id_of,
    message_with,
    play_event,
    stored_event,
    table_of,
)

LONG_TURN = 120


def start_in(stack, event_id, seconds):
    def bring_forward(event):
        event.starts_at, event.last_call = time.time() + seconds, 0

    change_event(stack.store, event_id, bring_forward)


async def time_out(stack, person, event_id):
    """Shortens the turn only while this person alone is awaited, so that a slow machine fails nobody else."""
    while person.id in stored_event(stack, event_id).people:
        if table := table_of(stack, person, event_id):
            turn = 0.7 if [seat.user_id for seat in table.awaited_people] == [person.id] else LONG_TURN
            if turn != table.timing.turn:
                stack.set_timing(table.id, turn=turn)
        await asyncio.sleep(0.02)


def kill_the_workers(stack):
    workers = descendants(stack.processes["worker"].pid)
    assert sum("workers.worker" in command for command in workers.values()) == 2
    for pid in workers:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    stack.kill("worker")


def points_from_the_cards(stack, event, struck):
    """Each entrant's points, from the final scores of the games themselves."""
    points = dict.fromkeys(set(range(len(event.entrants))) - {struck}, 0)
    for match in (match for matches in event.rounds for match in matches if struck not in match.players):
        if match.forfeits:
            scores = [player not in match.forfeits for player in match.players]
        else:
            scores = stack.table(match.table_id).position.public_view()["scores"]
        for player, own, other in zip(match.players, scores, reversed(scores), strict=True):
            points[player] += 0.5 if own == other else own > other
    return points


async def test_a_recurring_event_survives_a_no_show_a_withdrawal_and_killed_workers(tmp_path):
    async with Stack(tmp_path, geier_turn_seconds=LONG_TURN) as stack:
        tg = stack.tg
        group, *people = stack.party("Ann", "Борис", "Quin", "Nora", "Sam", time_zone="UTC")
        ann, boris, quitter, no_show, sleeper = people
        slot = (datetime.now(UTC) + timedelta(hours=2)).replace(second=0, microsecond=0)
        announcement = await announce(stack, group, ann, f"geier every day {slot:%H:%M}")
        event_id = event_id_of(announcement)
        for person in people:
            await enter(stack, person, announcement)
        for _ in range(2):
            await press(stack, ann, announcement, "tadd")

        start_in(stack, event_id, 600)
        reminder = await message_with(stack, group, "tcheck")
        assert sleeper.id in reminder.mentions
        await press(stack, ann, reminder, "tcheck")
        for person in (boris, quitter, no_show):
            await press(stack, person, await message_with(stack, tg.dm(person), "tcheck"), "tcheck")
        start_in(stack, event_id, 0)

        def in_mid_round(event):
            tables = [table_of(stack, person, event_id) for person in (ann, boris, quitter)]
            return len(event.rounds) == 3 and any(table and table.position.turn >= 5 for table in tables)

        await asyncio.gather(
            time_out(stack, no_show, event_id), play_event(stack, [ann, boris, quitter], event_id, until=in_mid_round)
        )
        kill_the_workers(stack)
        assert stored_event(stack, event_id).phase == "playing"
        stack.start("worker")
        await play_event(stack, [ann, boris, quitter], event_id, until=lambda event: event.rounds_done >= 3)

        letter = await tg.sees(tg.dm(quitter), "Round 4 of 5", button="Withdraw", timeout=ANSWER_SECONDS)
        await press(stack, quitter, letter, "tquit")
        await press(stack, quitter, await message_with(stack, tg.dm(quitter), "tquit-yes"), "tquit-yes")
        event = await play_event(stack, [ann, boris], event_id)

        assert (event.ending, event.number_of(sleeper.id)) == ("played", None)
        matches = [match for matches in event.rounds for match in matches]
        assert sorted(tuple(sorted(match.players)) for match in matches) == list(combinations(range(6), 2))
        absent, gone = event.number_of(no_show.id), event.number_of(quitter.id)
        forfeits = [{player for match in matches for player in match.forfeits} for matches in event.rounds]
        assert forfeits[:3] == [{absent}] * 3
        assert {absent} <= forfeits[3] <= forfeits[4] == {absent, gone}
        assert tg.dm(no_show).find("two forfeits in a row")

        podium = await message_with(stack, group, "tfile")
        assert podium.photo.content.startswith(b"\x89PNG")
        await tg.tap(boris, podium, "JSON")
        file = await tg.until(lambda: next((m.document for m in group.messages if m.document), None), timeout=30)
        *ranked, last = json.loads(file.content)["standings"]
        assert (last["name"], last["struck"], last["place"]) == ("Nora", True, None)
        expected = points_from_the_cards(stack, event, absent)
        assert {row["player"]: row["points"] for row in ranked} == expected
        assert [row["points"] for row in ranked] == sorted(expected.values(), reverse=True)

        await tg.tap(boris, podium, "Season")
        season = await tg.sees(group, "Points from 1 tournament", timeout=ANSWER_SECONDS)
        assert f"Борис · points: {expected[event.number_of(boris.id)]:g} ·" in season.text
        assert "Nora" not in season.text

        [following] = stack.store.begin().get_all(Event, stack.get(Chat, group.id).events)
        assert following.starts_at == (slot + timedelta(days=1)).timestamp()
        assert f"{slot:%H:%M}" in podium.text.partition("The next one")[2]
        start_in(stack, following.id, 3600)
        await press(stack, boris, await tg.sees(tg.dm(boris), "You played last time", timeout=ANSWER_SECONDS), "tjoin")
        assert stored_event(stack, following.id).people == [boris.id]
        assert tg.dm(sleeper).find("it has started without you")
        assert not tg.dm(sleeper).find("You played last time")

        assert stack.store.count_tables() == 0
        assert "Traceback" not in stack.logs()
