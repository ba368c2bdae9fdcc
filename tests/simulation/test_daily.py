"""The daily deal: the same for everyone, one try, and closed until its day is over."""

import asyncio
import json
from urllib.parse import parse_qs, urlsplit

import pytest

from engine.clock import DAY_SECONDS, end_of
from engine.daily.model import DailyGroup, DailyPlayer
from engine.daily.storing import tally_of
from engine.games import GAMES
from engine.tables import Table, endings
from engine.tables.storing import save_table
from tests.simulation.daily import begin, menu, say, today
from tests.support.backups import put_back, through_a_file
from tests.support.playing import leave_game, play_to_end, press, refusal, screen_of, verbs


async def until_midnight(sim, offset):
    await asyncio.sleep(end_of(today(sim)) - sim.clock.now() + offset)


async def finish(sim, person, table_id, seed=0):
    """Returns the result's message."""
    await play_to_end(sim, sim.tg.dm(person), [person], table_id, seed=seed)
    return screen_of(sim.tg.dm(person), table_id)


def tally(sim, day=None):
    return tally_of(sim.store.begin(), day or today(sim), "geier")


@pytest.mark.parametrize("game", GAMES)
async def test_the_same_moves_make_the_same_game_even_across_a_restart(sim, game):
    await until_midnight(sim, 60)
    _, ann, bob = sim.party("Ann", "Bob")
    first = await begin(sim, ann, game)
    await sim.settled(sim.tg.dm(ann))
    panel = screen_of(sim.tg.dm(ann), first)
    assert "daily deal" in panel.text and "hint" not in verbs(panel)
    assert (await sim.tg.tap(ann, panel, data=f"hint:{first}")).text == refusal("no-hints")
    assert "first to finish" in (await finish(sim, ann, first)).text
    await sim.outage(30)
    second = await begin(sim, bob, game)
    result = await finish(sim, bob, second)
    assert sim.table(first).moves == sim.table(second).moves
    assert "#1 of 2 players" in result.text and "rating" not in result.text


async def test_the_menu_that_began_a_try_follows_it(sim):
    await until_midnight(sim, 60)
    _, ann = sim.party("Ann")
    dm, shown = sim.tg.dm(ann), await menu(sim, ann)
    await sim.tg.tap(ann, shown, "Geier")
    await sim.settled(dm)
    assert "Geier\nUnder way." in shown.text
    result = await finish(sim, ann, sim.get(DailyPlayer, ann.id).tries[0].table_id)
    assert "Nobody else has finished it" in shown.text and "Streak: 1 day" in shown.text
    assert "Jungo\nNot played yet." in shown.text and dm.messages[-1] is result


async def test_each_day_has_its_own_deal_which_an_older_backup_brings_back(sim):
    await until_midnight(sim, 60)
    _, ann, bob = sim.party("Ann", "Bob")
    yesterday, backup = sim.table(await begin(sim, ann)), through_a_file(sim.store)
    await until_midnight(sim, 60)
    before = sim.table(await begin(sim, bob))
    sim.workers.kill()
    await sim.kill_bot()
    put_back(backup, sim.store, overwrite=True)
    await sim.outage(10)
    assert sim.table(before.id) is None and sim.get(DailyPlayer, ann.id).tries[0].table_id == yesterday.id
    after = sim.table(await begin(sim, ann))
    assert (after.seed, after.opponent_seed) == (before.seed, before.opponent_seed)
    assert after.seed != yesterday.seed


async def test_the_seed_export_and_review_open_when_the_day_is_over(sim):
    await until_midnight(sim, 60)
    _, ann = sim.party("Ann")
    table_id, dm = await begin(sim, ann), sim.tg.dm(ann)
    result, seed = await finish(sim, ann, table_id), sim.table(table_id).seed
    for verb in ("review", "export"):
        assert (await press(sim, ann, result, verb)).text == refusal("daily-secret", hours=24)
    assert (await say(sim, ann, dm, f"/start review_{table_id}")).text == refusal("daily-secret", hours=24)
    assert (await sim.tg.tap(ann, result, data=f"rematch:{table_id}")).text == refusal("no-rematch")
    assert not any(seed in str(call.params) or call.method == "sendDocument" for call in sim.tg.calls)

    shared = parse_qs(urlsplit(result.button("Share").url).query)
    assert shared["text"][0] in result.text and "point" in shared["text"][0]
    friend = sim.tg.user("Friend")
    sim.tg.follow(friend, shared["url"][0])
    await sim.tg.sees(sim.tg.dm(friend), "Not played yet", button="Geier")

    await until_midnight(sim, 1)
    await sim.tg.tap(ann, await menu(sim, ann), "Export")
    file = await sim.tg.until(lambda: dm.messages[-1].document)
    assert json.loads(file.content)["seed"] == seed


@pytest.mark.parametrize("way_out", ["leave", "forgetme", "forgetme after the end"])
async def test_there_is_no_second_try(sim, way_out):
    await until_midnight(sim, 60)
    group, ann = sim.party("Ann")
    await say(sim, ann, group, "/daily")
    offer, dm = await menu(sim, ann), sim.tg.dm(ann)
    deal = offer.button("Geier").data
    await asyncio.gather(*(sim.tg.tap(ann, offer, data=deal) for _ in range(2)))
    (table_id,) = sim.store.redis.smembers("ig:tables")
    assert (await say(sim, ann, dm, "/stop")).text == refusal("daily-table")
    if way_out == "leave":
        await leave_game(sim, ann, dm, table_id.decode())
    else:
        if way_out != "forgetme":
            await finish(sim, ann, table_id.decode())
        await press(sim, ann, await say(sim, ann, dm, "/forgetme"), "forget")
        await asyncio.sleep(30)
        assert (sim.get(DailyPlayer, ann.id), sim.get(DailyGroup, group.id).players) == (None, [])
    await until_midnight(sim, -60)
    assert (await sim.tg.tap(ann, offer, data=deal)).text == refusal("daily-tried")
    again = await menu(sim, ann)
    assert again.button("Jungo") and not again.button("Geier") and "start a streak" in again.text
    assert (sim.store.redis.smembers("ig:tables"), tally(sim).players) == (set(), 0)


async def test_a_game_that_outlasts_its_day_keeps_the_streak_and_is_not_ranked(sim):
    await until_midnight(sim, 60)
    _, ann = sim.party("Ann")
    await finish(sim, ann, await begin(sim, ann))
    await until_midnight(sim, DAY_SECONDS - 60)
    day, late = today(sim), await begin(sim, ann)
    await asyncio.sleep(3600)
    assert "Streak: 1 day" in (await finish(sim, ann, await begin(sim, ann))).text
    await sim.tg.tap(ann, await menu(sim, ann), "Finish yesterday's game")
    result = await finish(sim, ann, late)
    assert "not ranked" in result.text and "Streak: 3 days" in result.text
    assert (tally(sim, day).players, tally(sim).players) == (0, 1)

    await until_midnight(sim, 60)
    assert "Streak: 3 days" in (await menu(sim, ann)).text
    await until_midnight(sim, 2 * 3600)
    assert "start a streak · best 3" in (await menu(sim, ann)).text
    assert sim.store.redis.keys("ig:daily-tally:*") == []


async def test_monday_afternoon_and_tuesday_evening_in_los_angeles_make_a_streak(sim):
    _, ann = sim.party("Ann")
    await until_midnight(sim, 22 * 3600)
    assert "Streak: 1 day" in (await finish(sim, ann, await begin(sim, ann))).text
    await until_midnight(sim, 26 * 3600)
    assert "Streak: 1 day" in (await menu(sim, ann)).text
    assert "Streak: 2 days" in (await finish(sim, ann, await begin(sim, ann))).text


async def test_a_deal_in_which_everyone_ties_is_a_draw(sim):
    await until_midnight(sim, 60)
    _, ann = sim.party("Ann")
    table_id = await begin(sim, ann)

    def tie(tx):
        endings.finish(table := tx.get(Table, table_id), "played", tx.now, [1, 1, 1])
        save_table(tx, table)

    sim.store.transact(tie)
    shown = (await menu(sim, ann)).text
    assert "A draw, 0 points" in shown and "A win" not in shown


async def test_a_group_lists_its_own_players_by_how_they_did(sim):
    await until_midnight(sim, 60)
    group, ann, bob = sim.party("Ann", "<b>Bob")
    outsider, listing = sim.tg.user("Outsider"), await say(sim, ann, group, "/daily")
    sim.tg.follow(ann, (await sim.tg.tap(ann, listing, "Geier")).url)
    await sim.tg.sees(sim.tg.dm(ann), "daily deal", button="15")
    ids = {ann: sim.get(DailyPlayer, ann.id).tries[0].table_id}
    ids |= {person: await begin(sim, person) for person in (bob, outsider)}
    merit = {}
    for seed, (person, table_id) in enumerate(ids.items()):
        await finish(sim, person, table_id, seed)
        table = sim.table(table_id)
        seat = table.seat_number(person.id)
        merit[person] = table.places[seat], -table.position.public_view()["scores"][seat]
    assert len(set(merit.values())) == 3
    best, second = sorted([ann, bob], key=merit.get)

    await sim.tg.tap(bob, listing, "Geier")
    await sim.tg.until(lambda: "Bob" in listing.text)
    assert f"🥇 {best.name}" in listing.text and f"🥈 {second.name}" in listing.text and "Outsider" not in listing.text
    for here, person in enumerate([best, second], 1):
        overall = sorted(merit, key=merit.get).index(person) + 1
        assert f"Among all players: #{overall} of 3\nFamily: #{here} of 2" in (await menu(sim, person)).text

    sim.tg.leave(bob, group)
    assert "Bob" not in (await say(sim, ann, group, "/daily")).text
