"""The ways to a table in the app, and who may see it there."""

import asyncio

from bot.sandbox import opaque
from tests.simulation.app.playing import offered, open_page, play, press, start
from tests.simulation.app.port import ADDRESS
from tests.simulation.app.reading import calls_to
from tests.simulation.owners import restart_with
from tests.simulation.telegram import refuse
from tests.support.playing import (
    current,
    open_lobby,
    refusal,
    screen_of,
    start_by_link,
    start_game,
    start_inline,
    table_id_of,
    verbs,
)
from tests.support.tournaments import message_with, start_event, table_of, tap_newest

OPEN = "Open table"


def is_refused(page, reason="not-your-table"):
    return page.frame["type"] == "refused" and page.frame["text"] == refusal(reason) and not page.is_ended


def is_public(page):
    return page.phase == "playing" and page.frame["own"] is None and "hand" not in page.frame["cards"]


async def at_jungo(sim):
    """Eve is in the group, and does not play."""
    group, ann, bob, eve = sim.party("Ann", "Bob", "Eve", dm=True)
    return group, ann, eve, await start_game(sim, group, [ann, bob], "jungo")


async def test_a_panel_opens_the_table_and_a_board_leads_there_through_the_private_chat(sim):
    group, ann, eve, table_id = await at_jungo(sim)
    panel = await current(sim, sim.tg.dm(ann), table_id)
    assert panel.text.split("\n")[2].startswith("No updates")
    assert panel.button(OPEN).app == f"{ADDRESS}?table={table_id}"
    reply = await sim.tg.sees(sim.tg.dm(eve), after=sim.tg.follow(eve, screen_of(group, table_id).button(OPEN).url))
    launch = sim.tg.open_app(eve, reply, OPEN)
    assert launch.url == f"{ADDRESS}?table={table_id}"
    assert is_public(await open_page(sim, eve, table_id, init_data=launch.init_data))


async def test_a_board_opens_the_main_app_once_the_bot_has_one(sim):
    group, ann, _, table_id = await at_jungo(sim)
    sim.tg.main_app = ADDRESS
    await sim.entrance.identity.check()
    launch = sim.tg.open_app(ann, await current(sim, group, table_id), OPEN)
    assert f"start_param={table_id}" in launch.init_data
    assert (await open_page(sim, ann, table_id, init_data=launch.init_data)).frame["cards"]["hand"]


async def test_without_an_address_no_message_leads_to_the_app_and_an_old_link_brings_the_panel(sim):
    group, ann, _, table_id = await at_jungo(sim)
    link = screen_of(group, table_id).button(OPEN).url
    await open_page(sim, ann, table_id)
    await restart_with(sim, app_url=None)
    await asyncio.sleep(60)
    panel = await sim.tg.sees(sim.tg.dm(ann), after=sim.tg.follow(ann, link))
    assert "more" in verbs(panel) and sim.table(table_id).audience.in_app == {}
    assert not panel.button(OPEN) and not (await current(sim, group, table_id)).button(OPEN)
    assert "No updates" not in panel.text


async def test_a_groups_members_may_watch_and_an_outsider_with_a_copied_link_may_not(sim):
    _, _, eve, table_id = await at_jungo(sim)
    club, zed = sim.party("Zed", title="Club")
    onlooker = await open_page(sim, eve, table_id)
    assert is_public(onlooker) and all(each["type"] != "refused" for each in onlooker.frames)
    assert not (await onlooker.move("draw"))["ok"] and set(offered(onlooker)) == {"rules"}
    for more in ({}, {"chat_instance": opaque.chat_instance(club.id)}):
        outsider = await open_page(sim, zed, table_id, **more)
        assert is_refused(outsider) and "Ann" not in str(outsider.frames)
    assert (await outsider.look("nosuchtable"))["text"] == "This table is long gone."
    for _ in range(20):
        await outsider.look(table_id)
    assert sum(call.params.get("user_id") == str(zed.id) for call in sim.tg.calls) == 2


async def test_a_link_that_was_tapped_in_the_group_needs_no_word_from_telegram(sim):
    group, _, eve, table_id = await at_jungo(sim)
    refuse(sim, "getChatMember", "CHAT_ADMIN_REQUIRED")
    assert is_refused(await open_page(sim, eve, table_id))
    assert is_public(await open_page(sim, eve, table_id, chat_instance=opaque.chat_instance(group.id)))


async def test_the_people_in_an_inline_boards_chat_may_watch(sim):
    ann, bob, eve = people = [sim.tg.user(name) for name in ("Ann", "Bob", "Eve")]
    table_id, _ = await start_inline(sim, chat := sim.tg.friends_chat("Friends", people), [ann, bob], "jungo")
    assert is_public(await open_page(sim, eve, table_id, chat_instance=opaque.chat_instance(chat.id)))
    assert is_refused(await open_page(sim, eve, table_id))


async def test_someone_who_leaves_the_group_stops_seeing_its_table(sim):
    group, ann, bob, eve, zed = sim.party("Ann", "Bob", "Eve", "Zed", turn_seconds=8 * 3600)
    table_id = await start_game(sim, group, [ann, bob], "jungo")
    staying, leaving = [await open_page(sim, each, table_id) for each in (eve, zed)]
    sim.tg.leave(zed, group)
    assert is_refused(await open_page(sim, zed, table_id))
    await asyncio.sleep(650)
    assert is_refused(leaving)
    assert is_public(staying) and all(each["type"] != "refused" for each in staying.frames)


async def test_a_player_who_leaves_the_group_can_no_longer_move(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    page = await open_page(sim, bob, await start_game(sim, group, [ann, bob], "geier"))
    sim.tg.leave(bob, group)
    await page.until(lambda: not page.own)
    assert (await page.move("bid 1"))["text"] == refusal("you-left")


async def test_a_member_who_gives_up_their_seat_goes_on_seeing_the_lobby(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    lobby = await open_lobby(sim, group, ann, "geier")
    await sim.tg.tap(bob, lobby, "Join")
    await press(page := await open_page(sim, bob, table_id_of(lobby)), "unjoin")
    assert (page.phase, page.frame["own"]) == ("lobby", None)


async def test_a_table_by_link_is_for_its_players_alone(sim):
    _, ann, bob, eve = sim.party("Ann", "Bob", "Eve", dm=True)
    table_id = await start_by_link(sim, [ann, bob], "geier")
    page = await open_page(sim, eve, table_id, chat_instance=opaque.chat_instance(ann.id))
    assert is_refused(page)
    for verb in ("panel", "hint", "leave", "stop", "rematch", "review", "export", "add"):
        assert not (await page.tap(f"{verb}:{table_id}"))["ok"]


async def test_a_daily_deal_stays_secret_until_its_day_is_over(sim):
    _, ann, eve = sim.party("Ann", "Eve", dm=True)
    await start(page := await open_page(sim, ann), "jungo", "daily")
    assert page.own["hint_button"] is None and not (await page.tap(f"hint:{page.table_id}"))["ok"]
    await play(page, 0)
    table_id = page.table_id
    outsider = await open_page(sim, eve, table_id)
    assert is_refused(outsider)
    outsider.close()
    assert ["hand" in each for each in page.frame["result"]["open_cards"]].count(True) == 1
    for data in (f"review:{table_id}", f"export:{table_id}", "deal:jungo"):
        assert not (await page.tap(data))["ok"]
    page.close()
    await asyncio.sleep(7 * 3600)
    page = await open_page(sim, ann, table_id)
    assert all("hand" in each for each in page.frame["result"]["open_cards"])


async def test_a_competitions_spectator_watches_in_the_app_and_their_message_waits(sim):
    group, ann, bob, eve = sim.party("Ann", "Bob", "Eve")
    event_id = await start_event(sim, group, [ann, bob], "jungo duel in 10m")
    sim.tg.follow(eve, (await tap_newest(sim, eve, group, "twatch")).url)
    message, table_id = await message_with(sim, sim.tg.dm(eve), "twatch-stop"), table_of(sim, ann, event_id).id
    launch = sim.tg.open_app(eve, message, OPEN)
    page, since = await open_page(sim, eve, table_id, init_data=launch.init_data), sim.loop.time()
    await page.until(lambda: page.frame["cards"]["turn"] >= 2, 120)
    assert is_public(page) and calls_to(sim, eve, since) == []
    page.close()
    await asyncio.sleep(6)
    assert [call.method for call in calls_to(sim, eve, since)] == ["editMessageText"]
