"""An arena in the chat: setting one up, seating, breaks, the end, and outages."""

import asyncio
import json
from datetime import UTC, datetime

import pytest

from engine.competitions import roster
from engine.competitions.arena.model import REST_SECONDS, SHORTEST_BREAK_SECONDS, Arena
from engine.competitions.arena.pairing import LONG_WAIT_SECONDS
from engine.competitions.model import Match
from engine.competitions.storing import open_in
from engine.people.model import User
from tests.chaos.check_keys import check_keys
from tests.simulation.owners import forget
from tests.support import organising
from tests.support.arenas import open_arena, start_arena
from tests.support.playing import leave_game, press, refusal, screen_of, verbs
from tests.support.tournaments import (
    change_event,
    choose,
    enter,
    event_id_of,
    finish_games,
    message_with,
    play_event,
    reply_to,
    stored_event,
    table_of,
)

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")


def seated_with(sim, person, arena_id):
    table = table_of(sim, person, arena_id)
    return table and {seat.name for seat in table.seats}


async def tap(sim, person, chat, verb):
    return await press(sim, person, await message_with(sim, chat, verb), verb)


async def finish_after(sim, arena_id, seconds=60, of=None):
    await asyncio.sleep(seconds)
    finish_games(sim, arena_id, of)
    await asyncio.sleep(0.5)


@pytest.mark.parametrize(
    ("phrase", "minutes", "starts_in"), [("geier", 45, 600), ("geier 5m", 5, 600), ('geier in 5m "Cup" 1h30', 90, 300)]
)
async def test_a_command_opens_sign_up_at_once(sim, phrase, minutes, starts_in):
    group, ann = sim.party("Ann", dm=True)
    announcement = await open_arena(sim, group, ann, phrase)
    arena = stored_event(sim, event_id_of(announcement))
    assert (arena.plan.minutes, round(arena.starts_at - sim.clock.now(), -1)) == (minutes, starts_in)
    assert "of 200" in announcement.text and "tadd" not in verbs(announcement)
    again = f'/arena geier "{arena.plan.name}"'
    assert (await reply_to(sim, ann, group, again)).text == refusal("arena-exists")
    assert "/arena" in (await reply_to(sim, ann, group, "/arena jungo quickly")).text


@pytest.mark.long
async def test_the_wizard_asks_for_the_length_and_the_card_changes_it(sim):
    group, ann = sim.party("Ann")
    sim.tg.command(ann, group, "/arena")
    for label in ("Jungo", "1 h 30 min", "In 30 min"):
        await choose(sim.tg, ann, await sim.tg.sees(group, button=label), label)
    await tap(sim, ann, group, "tmenu")
    [arena] = open_in(sim.store.begin(), Arena, group.id)
    assert (arena.plan.game, arena.plan.minutes) == ("jungo", 90)
    for label in ("Length", "15 min"):
        await choose(sim.tg, ann, await sim.tg.sees(group, button=label), label)
    assert stored_event(sim, arena.id).plan.minutes == 15


@pytest.mark.long
async def test_a_repeating_arena_is_played_to_its_podium_files_and_season(sim):
    group, *people = sim.party(*NAMES[:3], dm=True, time_zone="UTC")
    slot = datetime.fromtimestamp(sim.clock.now() + 7200, UTC)
    arena_id = await start_arena(sim, group, people, f"geier every day {slot:%I:%M%p} 5m")
    began = sim.clock.now()
    arena = await play_event(sim, people, arena_id)
    assert (arena.ending, arena.cut_short, len(arena.matches) > 2) == ("played", False, True)
    assert sim.clock.now() < began + 305

    due = dict.fromkeys(NAMES[:3], 0)
    for table in (sim.table(match.table_id) for match in arena.matches):
        scores = table.position.public_view()["scores"]
        for seat, own in zip(table.seats, scores, strict=True):
            due[seat.name] += 6 * sum(own > each for each in scores) + 3 * (scores.count(own) - 1)
    podium = await message_with(sim, group, "tfile")
    assert podium.photo and "The next one" in podium.text
    await sim.tg.tap(people[0], podium, "JSON")
    file = await sim.tg.until(lambda: next((each.document for each in group.messages if each.document), None))
    assert {row["name"]: row["points"] for row in json.loads(file.content)["standings"]} == due
    await sim.tg.tap(people[0], podium, "Season")
    assert f"Ann · points: {due['Ann']}" in (await sim.tg.sees(group, "Season 1")).text
    assert f"Points: {due['Bob']}." in (await sim.tg.sees(sim.tg.dm(people[1]), "In the arena", timeout=60)).text
    [following] = open_in(sim.store.begin(), Arena, group.id)
    assert (following.plan.minutes, len(following.invited)) == (5, 3)


async def test_tables_that_end_together_are_mixed_after_a_rest(sim):
    group, *people = sim.party(*NAMES, dm=True)
    arena_id = await start_arena(sim, group, people)
    first = seated_with(sim, people[0], arena_id)
    await finish_after(sim, arena_id, of=people[0])
    await finish_after(sim, arena_id, 15)
    await asyncio.sleep(REST_SECONDS - 1.5)
    assert not any(table_of(sim, person, arena_id) for person in people)
    await asyncio.sleep(3)
    second = seated_with(sim, people[0], arena_id)
    assert (len(first), len(second), len(first & second)) == (4, 4, 2)


@pytest.mark.long
async def test_a_break_lasts_a_minute_at_least_and_until_the_player_is_back(sim):
    group, ann, *others = sim.party(*NAMES[:4], dm=True)
    arena_id, dm = await start_arena(sim, group, [ann, *others]), sim.tg.dm(ann)
    await finish_after(sim, arena_id)
    assert "on a break" in (await tap(sim, ann, dm, "abreak")).text
    await asyncio.sleep(15)
    assert seated_with(sim, others[0], arena_id) == {"Bob", "Cat", "Dan"}
    await tap(sim, ann, dm, "aback")
    await finish_after(sim, arena_id, 5)
    await asyncio.sleep(15)
    assert table_of(sim, ann, arena_id) is None
    waiting = await sim.tg.sees(dm, "in line for your next game")
    await finish_after(sim, arena_id, SHORTEST_BREAK_SECONDS - 30)
    await asyncio.sleep(15)
    assert (seated_with(sim, ann, arena_id), waiting.deleted) == (set(NAMES[:4]), True)


async def test_a_latecomer_without_a_private_chat_practises_until_rivals_are_free(sim):
    group, *people, late = sim.party(*NAMES[:4])
    arena_id = await start_arena(sim, group, people)
    await asyncio.sleep(5)
    assert (await enter(sim, late, await message_with(sim, group, "twatch"))).url
    await asyncio.sleep(LONG_WAIT_SECONDS - 5)
    assert table_of(sim, late, arena_id) is None
    await asyncio.sleep(10)
    practice = table_of(sim, late, arena_id)
    assert "practice for no points" in screen_of(sim.tg.dm(late), practice.id).text
    await finish_after(sim, arena_id, 5, of=people[0])
    await asyncio.sleep(15)
    assert (sim.table(practice.id).ending, seated_with(sim, late, arena_id)) == ("stopped", set(NAMES[:4]))
    assert [row.played for row in stored_event(sim, arena_id).standings()] == [1, 1, 1, 0]


@pytest.mark.long
async def test_someone_absent_is_put_on_a_break_and_so_is_someone_not_checked_in(sim):
    group, *people, absent, unchecked = sim.party(*NAMES[:5], dm=True)
    announcement = await open_arena(sim, group, people[0], "geier in 20m")
    arena_id = event_id_of(announcement)
    await enter(sim, unchecked, announcement)
    await asyncio.sleep(1100)
    for person in (*people, absent):
        await tap(sim, person, group, "tcheck")
    await play_event(sim, people, arena_id, until=lambda arena: len(arena.matches) == 2)
    assert seated_with(sim, people[0], arena_id) == set(NAMES[:3])
    for person in (absent, unchecked):
        assert "You are on a break" in (await message_with(sim, sim.tg.dm(person), "aback")).text
        await tap(sim, person, group, "tjoin")
    for _ in range(2):
        await finish_after(sim, arena_id, 90)
        await asyncio.sleep(15)
    assert seated_with(sim, absent, arena_id) == set(NAMES[:5])


@pytest.mark.long
async def test_a_leaver_is_not_seated_before_the_game_would_have_ended(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    arena_id, dm = await start_arena(sim, group, [ann, bob]), sim.tg.dm(ann)
    await finish_after(sim, arena_id, 100)
    await asyncio.sleep(15)
    await leave_game(sim, ann, dm, (table := table_of(sim, ann, arena_id)).id)
    await tap(sim, ann, dm, "aback")
    again = await sim.eventually(lambda: table_of(sim, ann, arena_id), 300)
    assert again.started_at > table.started_at + 100 + SHORTEST_BREAK_SECONDS


@pytest.mark.long
async def test_a_leaver_whose_game_goes_on_is_on_a_break_and_can_ask_to_be_back_at_once(sim):
    group, ann, *others = sim.party(*NAMES[:3], dm=True)
    arena_id, dm = await start_arena(sim, group, [ann, *others], "geier 10m"), sim.tg.dm(ann)
    await finish_after(sim, arena_id, 30)
    await asyncio.sleep(15)
    await leave_game(sim, ann, dm, table_of(sim, ann, arena_id).id)
    await asyncio.sleep(5)
    assert "You are on a break" in (await reply_to(sim, ann, dm, "/hand")).text
    await tap(sim, ann, group, "tjoin")
    await sim.tg.sees(dm, "in line for your next game")
    await finish_after(sim, arena_id, 40)
    await asyncio.sleep(SHORTEST_BREAK_SECONDS - 1)
    assert table_of(sim, ann, arena_id) is None
    await asyncio.sleep(2 * REST_SECONDS + 5)
    assert seated_with(sim, ann, arena_id) == set(NAMES[:3])


@pytest.mark.long
async def test_whoever_hurries_a_lost_game_waits_for_the_time_that_they_saved(sim):
    group, ann, bob, cat = sim.party(*NAMES[:3], dm=True)
    arena_id = await start_arena(sim, group, [ann, bob, cat])

    async def play(person, seconds, shift=0):
        table, dm = await sim.eventually(lambda: table_of(sim, person, arena_id), 60), sim.tg.dm(person)
        for turn in range(14):  # the last card plays itself
            await sim.tg.until(
                lambda shown=f"round {turn + 1} of": shown in getattr(screen_of(dm, table.id), "text", "")
            )
            await asyncio.sleep(seconds)
            await sim.tg.tap(person, screen_of(dm, table.id), str((turn + shift) % 15 + 1))

    await asyncio.gather(play(ann, 4), play(bob, 4), play(cat, 4))  # equal bids, and so a draw
    await finish_after(sim, arena_id, 0)
    await asyncio.gather(play(ann, 2), play(bob, 4), play(cat, 2, shift=1))  # Cat takes every card
    await finish_after(sim, arena_id, 0)
    arena = stored_event(sim, arena_id)
    ready = {each.name: pace.ready_at for each, pace in zip(arena.entrants, arena.paces, strict=True)}
    assert next((arena.entrants[row.player].name, row.points) for row in arena.standings()) == ("Cat", 18)
    assert (ready["Ann"] - ready["Bob"], ready["Cat"]) == (pytest.approx(14 * (0.9 * 4 - 2), abs=2), ready["Bob"])


@pytest.mark.long
async def test_leaving_a_practice_game_costs_only_the_shortest_break(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    arena_id, dm = await start_arena(sim, group, [ann], "jungo"), sim.tg.dm(ann)
    practice = await sim.eventually(lambda: table_of(sim, ann, arena_id), 60)
    await leave_game(sim, ann, dm, practice.id)
    await tap(sim, ann, dm, "aback")
    await asyncio.sleep(SHORTEST_BREAK_SECONDS - 20)
    await tap(sim, bob, group, "tjoin")
    await asyncio.sleep(40)
    assert seated_with(sim, ann, arena_id) == {"Ann", "Bob"}


@pytest.mark.long
async def test_the_podium_does_not_wait_for_a_practice_game(sim):
    group, *people, late = sim.party(*NAMES[:4], dm=True)
    arena_id = await start_arena(sim, group, people, "geier 5m")
    await asyncio.sleep(90)
    await tap(sim, late, group, "tjoin")
    practice = await sim.eventually(lambda: table_of(sim, late, arena_id), 60)
    await finish_after(sim, arena_id, 20, of=people[0])
    await asyncio.sleep(5)
    assert (stored_event(sim, arena_id).ending, sim.table(practice.id).ending) == ("played", "stopped")


@pytest.mark.long
async def test_a_full_arena_gives_the_place_of_someone_not_checked_in_to_someone_who_waits(sim, monkeypatch):
    monkeypatch.setattr(Arena, "most_entrants", 3)
    group, ann, bob, cat, dan = sim.party(*NAMES[:4], dm=True)
    announcement = await open_arena(sim, group, ann, "geier in 20m")
    for person in (ann, bob, cat, dan):
        await enter(sim, person, announcement)
    await asyncio.sleep(1100)
    for person in (ann, dan):
        await tap(sim, person, group, "tcheck")
    await sim.tg.sees(sim.tg.dm(dan), "places of those who don't check in go to the waiting list")
    await asyncio.sleep(110)
    assert seated_with(sim, ann, event_id_of(announcement)) == {"Ann", "Dan"}
    assert sim.tg.dm(bob).find("You are on a break") and sim.tg.dm(cat).find("started without you")


@pytest.mark.long
async def test_late_in_the_arena_nothing_is_dealt_and_computers_finish_what_is_left(sim):
    group, *people, late = sim.party(*NAMES[:7], dm=True)
    arena_id = await start_arena(sim, group, people, "geier 5m")
    board = await message_with(sim, group, "twatch")
    joining = board.button("Join").data
    await finish_after(sim, arena_id, 90)
    await finish_after(sim, arena_id, 100)
    await finish_after(sim, arena_id, 40, of=people[0])
    await asyncio.sleep(20)
    assert "Too little time" in sim.tg.dm(people[0]).messages[-1].text
    assert (await sim.tg.tap(late, board, data=joining)).text == refusal("arena-closed")
    [unfinished] = stored_event(sim, arena_id).open_table_ids()
    await asyncio.sleep(90)
    arena, table = stored_event(sim, arena_id), sim.table(unfinished)
    assert (arena.ending, len(arena.results), table.autoplay, table.result.forfeits) == ("played", 6, True, [])
    assert table.ended_at == pytest.approx(arena.starts_at + 300, abs=10)
    assert sum(row.points for row in arena.standings()) == 6 * 18
    assert list(check_keys(sim.store)) == []


@pytest.mark.parametrize(("seconds", "waits"), [(40, 0), (1200, 180)])
@pytest.mark.long
async def test_an_outage_is_added_to_the_end_and_puts_nobody_on_a_break(sim, seconds, waits):
    group, *people = sim.party(*NAMES[:3], dm=True)
    arena_id = await start_arena(sim, group, people, "geier 10m")
    before = stored_event(sim, arena_id).ends_at
    await sim.outage(seconds)
    await asyncio.sleep(15 + waits)
    assert 0 <= stored_event(sim, arena_id).ends_at - before - seconds - waits < 20
    assert table_of(sim, people[0], arena_id).moves == []
    assert bool(sim.tg.dm(people[0]).find("I was offline")) == bool(waits)
    finish_games(sim, arena_id)
    await asyncio.sleep(10)
    assert seated_with(sim, people[0], arena_id) == set(NAMES[:3])
    assert stored_event(sim, arena_id).game_seconds < 40 + waits


@pytest.mark.long
async def test_an_outage_of_over_an_hour_closes_it_as_it_stands(sim):
    group, *people = sim.party(*NAMES[:3], dm=True)
    arena_id = await start_arena(sim, group, people)
    await finish_after(sim, arena_id, 130)
    await asyncio.sleep(15)
    await sim.outage(4000)
    board = await sim.tg.sees(group, "Time played: 2 of 45 min.", timeout=60)
    arena = stored_event(sim, arena_id)
    assert ("offline" in board.text, len(arena.results), arena.medals) == (True, 1, {})


@pytest.mark.long
async def test_an_organiser_who_removes_a_rival_between_games_gets_no_medal(sim):
    group, ann, bob, *others = sim.party(*NAMES[:4], dm=True)
    arena_id = await start_arena(sim, group, [ann, bob, *others])
    await tap(sim, bob, group, "abreak")
    await finish_after(sim, arena_id)
    await organising.remove(sim, ann, group, arena_id, bob)
    assert stored_event(sim, arena_id).entry_of(ann.id).interfered
    assert (await tap(sim, bob, group, "tjoin")).text == refusal("arena-out")
    await organising.decide(sim, ann, group, arena_id, "abort")
    assert "Ann has ended it" in (await sim.tg.sees(sim.tg.dm(others[0]), "In the arena", timeout=60)).text


@pytest.mark.long
@pytest.mark.parametrize("into_next_game", [0, 15])
async def test_someone_forgotten_keeps_only_their_points(sim, into_next_game):
    group, ann, bob, *others = sim.party(*NAMES[:4], dm=True)
    arena_id = await start_arena(sim, group, [ann, bob, *others])
    await finish_after(sim, arena_id)
    await asyncio.sleep(into_next_game)
    await forget(sim, bob)
    await finish_after(sim, arena_id, 30)
    await asyncio.sleep(15)
    assert sim.tg.dm(bob).find("on a break") is None
    arena = stored_event(sim, arena_id)
    assert (sim.get(User, bob.id), bob.id in arena.mentions(), "Bob" in arena.model_dump_json()) == (None, False, False)
    assert (len(arena.standings()), seated_with(sim, ann, arena_id)) == (4, {"Ann", "Cat", "Dan"})


@pytest.mark.long
async def test_the_messages_of_a_full_arena_fit_telegram(sim):
    group, ann, late = sim.party("Ann", "Bob", dm=True)
    arena_id = event_id_of(await open_arena(sim, group, ann))

    def fill(arena):
        for number in range(200):
            roster.join(arena, 10**9 + number, "🦅" * 17 + f"{number:03}")

    def start_with_results(arena):
        arena.settle_field(sim.clock.now())
        arena.phase, arena.post_count = "playing", arena.post_count + 1
        arena.rounds = [[Match(players=list(range(at, at + 5)), places=[1, 1, 3, 4, 5]) for at in range(0, 200, 5)]]
        for entrant in arena.entrants:
            entrant.checked_in = False

    change_event(sim.store, arena_id, fill)
    assert "number 1 on the waiting list" in (await tap(sim, late, group, "tjoin")).text
    await sim.tg.sees(group, "200 of 200", timeout=30)
    change_event(sim.store, arena_id, start_with_results)
    await sim.tg.sees(group, "Standings", timeout=30)
    await tap(sim, ann, group, "tmenu")
    await tap(sim, ann, group, "tfield")
    await tap(sim, ann, group, "tfield-page")
    await sim.tg.sees(group, button="063", timeout=30)
    await organising.decide(sim, ann, group, arena_id, "abort")
    assert (await message_with(sim, group, "tfile", timeout=60)).photo
