"""After a restore, people find a present that is fair to all of them."""

import asyncio

import pytest

from bot.cli.witness import Witness
from engine.competitions.league.model import League
from engine.owners import bans
from engine.people.bans import is_banned
from engine.people.model import User
from engine.ratings.model import Stats
from engine.ratings.storing import ranked_players
from engine.store import keys
from engine.store.backup import Backup
from engine.tables.model import PastTable
from engine.tables.record import GameRecord, record_of
from tests.chaos.check_keys import check_keys, documents
from tests.simulation.daily import begin, menu
from tests.simulation.disasters import backup_folder, restore, wipe
from tests.simulation.owners import Owners
from tests.support.finished import traces
from tests.support.leagues import start_league
from tests.support.playing import current, play_to_end, press, refusal, screen_of, start_game, verbs
from tests.support.tournaments import play_event, reply_to, start_event

pytestmark = pytest.mark.long


@pytest.fixture
def folder():
    with backup_folder() as made:
        yield made


def turns(number):
    return lambda table: table.position.turn >= number


def rated(sim, person):
    stats = sim.get(Stats, person.id)
    return stats.records["geier"].rated if stats else 0


async def forget_me(sim, person):
    await asyncio.sleep(5)
    question = await reply_to(sim, person, sim.tg.dm(person), "/forgetme")
    await asyncio.sleep(2)
    await press(sim, person, question, "forget")
    await asyncio.sleep(10)
    assert sim.get(User, person.id) is None


async def test_a_game_that_has_ended_since_stays_ended_and_counts_once(sim, folder):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    backup = Backup.take(sim.store)
    ended = await play_to_end(sim, group, [ann, bob], table_id)
    ratings = [sim.get(Stats, person.id) for person in (ann, bob)]

    assert (await restore(sim, backup, folder))["results"] == 1
    await asyncio.sleep(3600)
    assert record_of(sim.table(table_id)) == record_of(ended)
    assert [sim.get(Stats, person.id) for person in (ann, bob)] == ratings and rated(sim, ann) == 1
    assert list(check_keys(sim.store)) == []


@pytest.mark.parametrize(
    ("since", "is_rated"),
    [("nothing", True), ("nothing, then a wipe", True), ("moves", False), ("the end, then a wipe", False)],
)
async def test_a_game_goes_on_with_fresh_screens_and_rated_only_if_nobody_has_seen_further(
    sim, folder, since, is_rated
):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id, chats = await start_game(sim, group, [ann, bob], "geier"), (group, sim.tg.dm(ann), sim.tg.dm(bob))
    await play_to_end(sim, group, [ann, bob], table_id, until=turns(2))
    backup = Backup.take(sim.store)
    if not since.startswith("nothing"):
        await play_to_end(sim, group, [ann, bob], table_id, until=turns(5) if since == "moves" else None)
    if since.endswith("wipe"):
        assert wipe(sim, folder)
    last = {chat: chat.last_message_id for chat in chats}

    assert (await restore(sim, backup, folder))["unrated"] == (not is_rated)
    for chat in chats:
        screen = await current(sim, chat, table_id)
        assert screen.id > last[chat] and "round 3 of 15" in screen.text
        assert [each for each in chat.messages if "move" in verbs(each)] == [screen]
    ended = await play_to_end(sim, group, [ann, bob], table_id)
    assert (ended.ending, ended.stand_in_moves, rated(sim, ann)) == ("played", [], is_rated)
    assert ("brought back from an earlier copy" in screen_of(group, table_id).text) != is_rated
    assert GameRecord.read(record_of(ended).model_dump_json().encode()).unrated == (None if is_rated else "rewound")


async def test_the_screens_of_a_game_begun_since_are_taken_down(sim, folder):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    await asyncio.sleep(5)
    backup = Backup.take(sim.store)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await sim.settled(group, sim.tg.dm(ann))
    await restore(sim, backup, folder)
    await asyncio.sleep(10)
    assert [screen_of(chat, table_id) for chat in (group, sim.tg.dm(ann))] == [None, None]


@pytest.mark.parametrize("marks", [True, False], ids=["today", "by an earlier release"])
async def test_someone_forgotten_since_stays_forgotten_through_one_restore_after_another(sim, folder, marks):
    group, ann, zed = sim.party("Ann", "Zed", dm=True)
    table_id = await start_game(sim, group, [ann, zed], "geier")
    await play_to_end(sim, group, [ann, zed], table_id)
    backup = Backup.take(sim.store)
    await forget_me(sim, zed)
    if not marks:
        sim.store.redis.delete(keys.FORGOTTEN)
    heard = sim.tg.dm(zed).last_message_id

    for _ in range(2):
        assert (await restore(sim, backup, folder))["forgotten"] == 1
        assert [user.name for user, _ in ranked_players(sim.store.begin(), group.id, "geier")] == ["Ann"]
        assert sim.store.redis.zscore(keys.PEOPLE, zed.id) is None
        await asyncio.sleep(10)
        assert not traces(sim.store, "Zed", zed.id)
    assert sim.tg.dm(zed).last_message_id == heard


async def test_someone_who_came_back_after_being_forgotten_is_not_forgotten_again(sim, folder):
    _, zed = sim.party("Zed", dm=True)
    await forget_me(sim, zed)
    await reply_to(sim, zed, sim.tg.dm(zed), "/start")
    await restore(sim, Backup.take(sim.store), folder)
    assert sim.get(User, zed.id)


@pytest.mark.parametrize(("wiped", "still_banned"), [(False, [2, 3]), (True, [1, 2, 3])])
async def test_a_ban_stays_and_is_lifted_only_if_the_replaced_store_saw_that(sim, folder, wiped, still_banned):
    for user_id in (1, 2):
        sim.store.transact(lambda tx, user_id=user_id: bans.ban(tx, user_id))
    backup = Backup.take(sim.store)
    if wiped:
        wipe(sim, folder)
    sim.store.transact(lambda tx: (bans.unban(tx, 1), bans.ban(tx, 3)))
    await restore(sim, backup, folder)
    assert [user_id for user_id in (1, 2, 3) if is_banned(sim.store.begin(), user_id)] == still_banned


async def test_a_daily_deal_that_was_played_since_cannot_be_tried_again(sim, folder):
    _, ann, bob = sim.party("Ann", "Bob", dm=True)
    await asyncio.sleep(5)
    offer = await menu(sim, ann)
    data, backup = offer.button("Geier").data, Backup.take(sim.store)
    played = await play_to_end(sim, sim.tg.dm(ann), [ann], await begin(sim, ann))
    await restore(sim, backup, folder)
    assert (await sim.tg.tap(ann, offer, data=data)).text == refusal("daily-tried")
    assert sim.table(await begin(sim, bob)).seed == played.seed


async def test_a_daily_deal_that_goes_back_is_not_ranked_and_keeps_the_streak(sim, folder):
    _, ann = sim.party("Ann", dm=True)
    await asyncio.sleep(5)
    table_id, dm = await begin(sim, ann), sim.tg.dm(ann)
    backup = Backup.take(sim.store)
    await play_to_end(sim, dm, [ann], table_id, until=turns(5))
    await restore(sim, backup, folder)
    ended = await play_to_end(sim, dm, [ann], table_id)
    assert (ended.origin.rank, ended.origin.streak) == (None, 1)
    assert "brought back from an earlier copy" in screen_of(dm, table_id).text


async def test_a_tournament_deals_no_cards_that_have_been_shown(sim, folder):
    group, *people = sim.party("Ann", "Bob", "Cat", dm=True)
    event_id = await start_event(sim, group, people, "geier duels in 10m")
    await play_event(sim, people, event_id, until=lambda event: len(event.rounds) == 1)
    backup = Backup.take(sim.store)
    first_time = await play_event(sim, people, event_id)
    shown = {table.id: table.seed for table in documents(sim.store, PastTable)}

    await restore(sim, backup, folder)
    again = await play_event(sim, people, event_id)
    assert again.ending == "played" and again.rounds[0] == first_time.rounds[0] and len(again.rounds) > 1
    later = [table for table in documents(sim.store, PastTable) if table.id not in shown]
    assert later and not {table.seed for table in later} & set(shown.values())


async def test_a_league_gets_new_seeds_too(sim, folder):
    group, *people = sim.party("Ann", "Bob", "Cat", dm=True)
    league_id = await start_league(sim, group, people)
    seed = sim.get(League, league_id).seed
    await restore(sim, Backup.take(sim.store), folder)
    assert sim.get(League, league_id).seed != seed


async def test_a_store_that_has_gone_back_by_itself_rates_no_open_game_either(sim, folder):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    (witness := Witness(folder)).look(sim.store)
    sim.store.redis.hincrby(keys.ABOUT, "commits", -2)
    witness.look(sim.store)
    assert (await play_to_end(sim, group, [ann, bob], table_id)).ending == "played"
    assert rated(sim, ann) == 0 and witness.problems(sim.store.redis)


async def test_the_owners_hear_of_a_wipe_with_the_command_that_undoes_it(sim, folder):
    owners = Owners(sim)
    await asyncio.sleep(10)
    (witness := Witness(folder)).look(sim.store)
    saved = folder.save_before("upgrade", sim.store)
    sim.store.redis.flushall()
    for _ in range(40):
        witness.look(sim.store)
        await asyncio.sleep(1)
    assert owners.read() == ["⚠️ Data has been lost"]
    assert f"igroteka restore {saved} --force" in sim.tg.dm(owners.people[0]).messages[-1].text


@pytest.mark.parametrize(("wiped", "copies"), [(False, 1), (True, 2)])
async def test_a_message_that_waited_in_the_backup_is_not_sent_again_if_the_store_knows_that_it_went(
    sim, folder, wiped, copies
):
    group, ann = sim.party("Ann")
    await asyncio.sleep(5)
    sim.tg.faults.once("5xx", on="sendMessage")
    before = len(group.messages)
    sim.tg.command(ann, group, "/help")
    await asyncio.sleep(0.1)
    backup = Backup.take(sim.store)
    await asyncio.sleep(10)
    if wiped:
        wipe(sim, folder)
    await restore(sim, backup, folder)
    await asyncio.sleep(10)
    assert len(group.messages) - before - 1 == copies
