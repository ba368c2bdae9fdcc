"""/admin: usage, bans and announcements."""

import asyncio

from bot.sandbox.profile import menu_for
from engine.people.model import User
from engine.ratings.model import Stats
from engine.store import keys
from engine.store.health import record_backup
from engine.strangers.model import Search
from engine.tables.storing import OPEN_TABLES
from tests.simulation.owners import an_owner, announced, ban, forget, restart_with, says
from tests.simulation.strangers import at_the_choice, search
from tests.support.crowds import known_people
from tests.support.finished import traces
from tests.support.leagues import start_league, stored_league
from tests.support.playing import open_lobby, play_to_end, press, refusal, screen_of, start_game
from tests.support.tournaments import choose, reply_to, start_event, stored_event


def has_admin_in_menu(sim, person):
    return any(each["command"] == "admin" for each in menu_for(sim.tg, person, sim.tg.dm(person)))


async def test_an_owner_sees_usage_and_health_and_anyone_else_only_their_own_id(sim):
    owner = await an_owner(sim)
    group, ann, bob = sim.party("Ann", "Bob")
    await play_to_end(sim, group, [ann, bob], await start_game(sim, group, [ann, bob], "geier"))
    await asyncio.sleep(2 * 24 * 3600)
    record_backup(sim.store.redis, sim.clock.now(), 2_500_000, "file")
    await says(sim, ann, "/start")
    overview = await says(sim, owner, "/admin")
    assert "(UTC)\npeople: 1 · groups: 0 · games: 0\n7 days\npeople: 2 · groups: 1 · games: 1" in overview.text
    assert "2.5 MB" in overview.text
    assert "The workers have stopped" in overview.text  # the simulation's have no heartbeats

    told = await says(sim, bob, f"/admin ban {ann.id}")
    assert (str(bob.id) in told.text, told.buttons) == (True, [])
    assert (await sim.tg.tap(bob, told, data=f"adm-ban:{ann.id}")).text == refusal("owners-only")
    assert (await says(sim, owner, "/admin ban @ann")).text == refusal("admin-usage")
    assert (await says(sim, owner, f"/admin ban {owner.id}")).text == refusal("admin-ban-owner")
    assert (has_admin_in_menu(sim, owner), has_admin_in_menu(sim, ann)) == (True, False)
    await restart_with(sim)
    await asyncio.sleep(10)
    assert not has_admin_in_menu(sim, owner)


async def test_a_ban_is_found_by_name_frees_the_rival_outlasts_forgetme_and_can_be_lifted(sim):
    owner = await an_owner(sim)
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    menu = await says(sim, owner, "/admin")
    for label in ("People", "Bob", "Ban…", "Yes, ban"):
        await asyncio.sleep(4)
        await sim.tg.tap(owner, menu, label)
    assert (await press(sim, bob, screen_of(group, table_id), "move")).text == refusal("banned")
    await play_to_end(sim, group, [ann], table_id)
    assert sim.get(Stats, ann.id).records["geier"].won == 1

    await forget(sim, bob)
    assert (await says(sim, bob, "/start")).text == refusal("banned")
    assert await sim.tg.query(bob, group) == []
    assert (await says(sim, bob, "/forgetme")).text == refusal("nothing-kept")
    await asyncio.sleep(3)
    assert (sim.get(User, bob.id), sim.store.redis.zscore(keys.PEOPLE, bob.id)) == (None, None)
    await says(sim, owner, f"/admin unban {bob.id}")
    assert (await says(sim, bob, "/start")).buttons


async def test_a_ban_takes_a_person_out_of_searches_tournaments_and_leagues(sim):
    owner, cat = await an_owner(sim), await at_the_choice(sim, "Cat")
    group, *people = sim.party("Ann", "Bob", "Dan", dm=True)
    league_id = await start_league(sim, group, people)
    event_id = await start_event(sim, group, people)
    await search(sim, cat)
    await ban(sim, owner, cat)
    await ban(sim, owner, bob := people[1])
    assert sim.get(Search, cat.id).outcome == "cancelled"
    assert sim.get(User, bob.id).tables == []
    for event in (stored_league(sim, league_id), stored_event(sim, event_id)):
        assert [each.name for each in event.entrants if each.withdrawn] == ["Bob"]

    await ban(sim, owner, group)
    assert sim.store.redis.scard(OPEN_TABLES) == 0
    assert stored_event(sim, event_id).reason == "banned"
    assert stored_league(sim, league_id).ending is not None


async def test_a_groups_ban_follows_it_to_a_supergroup_and_spares_its_people(sim):
    owner = await an_owner(sim)
    group, ann, bob = sim.party("Ann", "Bob", kind="group")
    sim.tg.join(owner, group)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    sim.tg.command(owner, group, "/admin")
    await sim.tg.sees(sim.tg.dm(owner), str(group.id), button="Bob")
    await ban(sim, owner, group)
    assert (sim.table(table_id).ending, sim.table(table_id).places) == ("stopped", None)
    await asyncio.sleep(60)
    supergroup = sim.tg.migrate(group)
    await asyncio.sleep(5)
    assert (await reply_to(sim, ann, supergroup, "/geier")).text == refusal("banned-group")
    assert (await says(sim, ann, "/start")).buttons
    await says(sim, owner, f"/admin unban {supergroup.id}")
    await open_lobby(sim, supergroup, ann, "geier")


async def test_an_announcement_asks_first_is_paced_and_comes_once_in_spite_of_kills(sim):
    people = known_people(sim, 60)
    sim.store.redis.zadd(keys.PEOPLE, {each.id: 0 for each in people})
    await sim.outage(1)
    owner, (group, ann) = await an_owner(sim), sim.party("Ann")
    await open_lobby(sim, group, ann, "geier")
    sim.tg.block(people[0])
    await ban(sim, owner, people[1])
    chats = [*map(sim.tg.dm, people), group]
    assert (await says(sim, owner, "/admin announce " + "🙂" * 1751)).text.startswith("An announcement can have")
    question = await says(sim, owner, "/admin announce <b>Tea</b> & {cards}\nat five")
    await asyncio.sleep(10)
    assert sum(announced(sim, chats)) == 0

    sim.tg.faults.once("429", on="sendMessage")
    data = question.button("and groups").data
    answers = [await sim.tg.tap(owner, question, data=data) for _ in range(2)]
    assert answers[1].text == refusal("announcement-answered")
    await asyncio.sleep(3.5)
    assert 0 < sum(announced(sim, chats)) <= 30
    # Killed after Telegram has taken a message, and before the bot hears of it.
    so_far = sum(announced(sim, chats))
    await sim.tg.until(lambda: sum(announced(sim, chats)) > so_far)
    await sim.outage(30)
    report = await sim.tg.sees(sim.tg.dm(owner), "has gone out. Delivered", timeout=60)
    counts = announced(sim, chats)
    assert (counts[:2], max(counts), counts[-1]) == ([0, 0], 1, 1)
    assert sum(counts) >= 59 - 10
    assert "Not reached" in report.text
    assert group.find("From the bot").text.endswith("<b>Tea</b> & {cards}\nat five")
    assert not any(call.chat_id == people[0].id for call in sim.tg.calls)
    assert traces(sim.store, "at five") == []


async def test_an_announcement_waits_out_a_flood_limit_and_can_be_cancelled_or_stopped(sim):
    owner, people = await an_owner(sim), [sim.tg.user(f"P{number}") for number in range(40)]
    for person in people:
        sim.tg.command(person, sim.tg.dm(person), "/start")
    chats = [sim.tg.dm(person) for person in (owner, *people)]
    await choose(sim.tg, owner, await says(sim, owner, "/admin announce No"), "Cancel")
    question = await says(sim, owner, "/admin announce One")
    sim.tg.faults.once("429", on="sendMessage")
    await sim.tg.tap(owner, question, "Send to people")
    report = await sim.tg.sees(sim.tg.dm(owner), "Delivered: 41.", timeout=60)  # the owner too
    assert announced(sim, chats) == [1] * 41

    await sim.tg.tap(owner, question := await says(sim, owner, "/admin announce Two"), "Send to people")
    await sim.tg.sees(sim.tg.dm(owner), "is accepted", after=report)
    await sim.tg.until(lambda: sum(announced(sim, chats)) > 41)
    await sim.tg.tap(owner, question, data="adm-stop:0")
    report = await sim.tg.sees(sim.tg.dm(owner), "was stopped", timeout=60)
    assert (sent := sum(announced(sim, chats)) - 41) <= 20
    assert f"Delivered: {sent}." in report.text


async def test_a_forged_announcement_button_starts_no_work(sim, monkeypatch):
    group, eve = sim.party("Eve")
    started = []
    monkeypatch.setattr("bot.owners.feature.check_recipients", lambda *_: started.append(1) or asyncio.sleep(0))
    message = await reply_to(sim, eve, group, "/play")
    started.clear()
    assert (await sim.tg.tap(eve, message, data="announce-cancel:x")).text == refusal("owners-only")
    await asyncio.sleep(1)
    assert not started
