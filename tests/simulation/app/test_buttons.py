"""The chat's buttons in the page: those that the features list work there, and no others."""

import asyncio

from bot.app.sheets import is_app_button
from engine.tables import conduct
from tests.simulation.app.playing import buttons_of, invitation_on, offered, open_page, play, press, start, words_of
from tests.simulation.app.reading import calls_to
from tests.support.playing import open_lobby, refusal, screen_of, start_by_link, start_game, table_id_of, verbs


async def friends(sim, game="geier"):
    _, *people = sim.party("Ann", "Bob", dm=True)
    table_id = await start_by_link(sim, people, game)
    await asyncio.sleep(10)
    return [await open_page(sim, each, table_id) for each in people]


async def test_a_button_that_is_not_listed_does_nothing(sim):
    ann, _ = await friends(sim)
    table_id, since, table = ann.table_id, sim.loop.time(), sim.table(ann.table_id)
    unlisted = [each.data for each in screen_of(sim.tg.dm(ann.person), table_id).buttons if each.data]
    unlisted += ["search:geier:quick", "newsettings", f"adm-ban:{ann.person.id}", f"peek:{table_id}", "", ":", "\0"]
    malformed = ["open", "open:", "open:chess", "open:geier:x", "start:x", "quit:::", "stop-yes:x:y", "deal:chess"]
    for data in [each for each in unlisted if not is_app_button(each)] + malformed:
        assert (await ann.tap(data))["text"] == refusal("unknown-button"), data
    await asyncio.sleep(3)
    assert sim.table(table_id).seats == table.seats and calls_to(sim, ann.person, since) == []


async def test_a_lobbys_options(sim):
    _, ann, bob = sim.party("Ann", "Bob", dm=True)
    await start(page := await open_page(sim, ann), "jungo")
    for verb, read in (("add", "seats"), ("remove", "seats"), ("ruleset", "rules"), ("level", "level")):
        before = getattr(sim.table(page.table_id), read)
        await press(page, verb)
        assert getattr(sim.table(page.table_id), read) != before
    sim.tg.follow(bob, invitation_on(page))
    await page.until(lambda: "friendly" in offered(page))
    guest = await open_page(sim, bob, page.table_id)
    assert not (await guest.tap(offered(page)["pace"]))["ok"]
    for verb in ("pace", "friendly", "start"):
        await press(page, verb)
    await guest.until(lambda: guest.phase == "playing")
    table = sim.table(page.table_id)
    assert (table.friendly, table.rules, guest.frame["turn_seconds"] != 60) == (True, "box", True)


async def test_a_groups_lobby_is_started_from_the_page(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    page = await open_page(sim, ann, table_id_of(lobby := await open_lobby(sim, group, ann, "geier")))
    await sim.tg.tap(bob, lobby, "Join")
    await asyncio.sleep(1)
    await press(page, "start")
    await sim.settled(group)
    assert page.is_asked and "move" in verbs(screen_of(group, page.table_id))
    assert all(call.status == 200 for call in sim.tg.calls)


async def test_a_hint_and_the_rules_come_in_the_page_alone(sim):
    _, ann = sim.party("Ann", dm=True)
    await asyncio.sleep(3)
    since = sim.loop.time()
    await start(page := await open_page(sim, ann), "jungo")
    await press(page, "start")
    await page.until(lambda: page.is_asked)
    await page.tap(page.own["hint_button"])
    hint = await page.until(lambda: page.own["hint"])
    assert hint["text"] and (await page.move(hint["move"]))["ok"] and page.own["hint"] is None
    rules = (await press(page, "rules"))["sheet"]
    assert "Jungo" in words_of(rules) and "<" not in words_of(rules)
    for button in buttons_of(rules):
        assert button["url"] or (await page.tap(button["data"]))["sheet"]
    await asyncio.sleep(3)
    assert calls_to(sim, ann, since) == []


async def test_leaving_asks_first(sim):
    ann, bob = await friends(sim)
    await press(ann, "stay", (await press(ann, "leave"))["sheet"])
    assert ann.is_asked
    await press(ann, "quit", (await press(ann, "leave"))["sheet"])
    assert not ann.is_asked and set(offered(ann)) == {"rules"}
    await play(bob, 1)
    assert bob.frame["result"]["forfeits"] == [ann.own["seat"]] and conduct.is_rated(sim.table(ann.table_id))


async def test_an_offer_to_stop_is_declined_and_then_accepted(sim):
    ann, bob = await friends(sim)
    await press(ann, "stop")
    assert "stop-yes" not in offered(ann)
    await bob.until(lambda: bob.frame["question"])
    await press(bob, "stop-no")
    await ann.until(lambda: "stop-no" not in offered(ann))
    assert "Bob" in words_of(ann.frame["question"])
    await press(bob, "stop")
    await ann.until(lambda: "stop-yes" in offered(ann))
    await press(ann, "stop-yes")
    await bob.until(lambda: bob.phase == "ended")
    assert sim.table(ann.table_id).ending == "stopped"


async def test_the_last_player_who_stays_is_asked_before_stopping(sim):
    ann, bob = await friends(sim)
    stop = offered(ann)["stop"]
    await press(bob, "quit", (await press(bob, "leave"))["sheet"])
    await press(ann, "stop-not", (await ann.tap(stop))["sheet"])
    assert ann.phase == "playing"
    await press(ann, "stop-now", (await ann.tap(stop))["sheet"])
    assert ann.phase == "ended"


async def test_a_games_file_comes_to_the_private_chat(sim):
    ann, _ = pages = await friends(sim)
    await asyncio.gather(*(play(page, 1) for page in pages))
    await asyncio.sleep(5)
    since = sim.loop.time()
    assert "private" in (await press(ann, "export"))["text"]
    await asyncio.sleep(20)
    assert "sendDocument" in [call.method for call in calls_to(sim, ann.person, since)]


async def test_the_first_screen_lists_ones_games_as_they_change(sim):
    group, ann, bob = sim.party("Ann", "<b>Bob</b> & @co", dm=True, title="<i>Club</i>")
    home = await open_page(sim, ann)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await home.until(lambda: [(each["id"], each["state"]) for each in home.frame["games"]] == [(table_id, "turn")])
    page = await open_page(sim, ann)
    assert (await page.tap(f"panel:{table_id}"))["table"] == table_id
    assert "<i>Club</i>" in page.frame["title"]
    assert any(each["name"].startswith("<b>Bob</b> & ") for each in page.frame["players"])
    await page.move("bid 1")
    await home.until(lambda: home.frame["games"][0]["state"] == "waiting")
