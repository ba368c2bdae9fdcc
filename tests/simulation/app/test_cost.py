"""What a game in the app costs of Telegram's budget, at every kind of table."""

import asyncio

import pytest

from tests.simulation import strangers
from tests.simulation.app.playing import offered, open_page, play, press, start
from tests.simulation.app.reading import calls_to, sounds
from tests.support.leagues import start_league, tables_of
from tests.support.playing import screen_of, start_by_link, start_game, start_inline, verbs
from tests.support.tournaments import start_event, table_of

pytestmark = pytest.mark.long


async def play_out(sim, pages, since=None, pause=3):
    """Plays their table to its end. It may cost each two calls from `since` on, and its result must reach them."""
    since, table_id = since or sim.loop.time(), pages[0].table_id
    await asyncio.gather(*(play(page, pause) for page in pages))
    await asyncio.sleep(10)
    table = sim.table(table_id)
    assert (table.ending, table.stand_in_moves) == ("played", [])
    for person in (page.person for page in pages):
        assert len(calls := calls_to(sim, person, since)) <= 2, calls
        if table.audience.has_panel(person.id):
            assert "review" in verbs(screen_of(sim.tg.dm(person), table_id)) or table.origin.kind == "daily"


async def sit_down(sim, people, table_id):
    await asyncio.sleep(3)
    return [await open_page(sim, person, table_id) for person in people]


def check_board(sim, times, began, ended):
    """`times` are those of its edits. The result is the last, and waits for nothing."""
    during = [each for each in times if began < each < ended]
    assert all(third - first >= 60 for first, third in zip(during, during[2:], strict=False)), during
    assert all(later - earlier < 60 for earlier, later in zip([began, *during], [*during, ended], strict=True)), during
    assert ended - began > 120


def ended_at(sim, table_id):
    return sim.loop.time() - (sim.clock.now() - sim.table(table_id).ended_at)


@pytest.mark.parametrize("game", ["geier", "jungo"])
@pytest.mark.parametrize("kind", ["computers", "daily"])
async def test_a_game_from_the_first_screen_costs_one_silent_message(sim, game, kind):
    _, ann = sim.party("Ann", dm=True)
    await asyncio.sleep(3)
    since, page = sim.loop.time(), await open_page(sim, ann)
    await start(page, game, kind)
    if kind == "computers":
        await press(page, "add")
        await press(page, "start")
    await play_out(sim, [page], since, pause=20)
    assert [call.method for call in calls_to(sim, ann, since)] == ["sendMessage"]
    assert sounds(sim, ann, since) == []


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_game_by_link_and_its_rematch(sim, game):
    _, *people = sim.party("Ann", "Bob", dm=True)
    ann, bob = pages = await sit_down(sim, people, await start_by_link(sim, people, game))
    await play_out(sim, pages, pause=25)
    since = sim.loop.time()
    await press(ann, "rematch")
    await bob.until(lambda: "Ann" in str(bob.frame["notes"]["lines"]))
    await asyncio.sleep(3)
    await press(bob, "rematch")
    await ann.until(lambda: ann.phase == "playing" or len(ann.frame["players"]) == 2)
    if ann.phase == "lobby":
        await press(ann, "start")
    await play_out(sim, pages, since)


@pytest.mark.parametrize(("game", "dm"), [("geier", False), ("jungo", True)])
async def test_a_groups_game_and_its_rematch(sim, game, dm):
    group, *people = sim.party("Ann", "Bob", "Cat", dm=dm)
    table_id = await start_game(sim, group, people, game, computers=1)
    pages = await sit_down(sim, people, table_id)
    since = None
    for _ in range(2):
        await pages[0].until(lambda: pages[0].phase == "playing")
        await sim.settled(group)
        began = sim.loop.time()
        await play_out(sim, pages, since, pause=10 if game == "geier" else 6)
        table_id, since = pages[0].table_id, sim.loop.time()
        check_board(sim, [call.time for call in calls_to(sim, group, began)], began, ended_at(sim, table_id))
        assert "review" in verbs(screen_of(group, table_id))
        for page in pages:
            await press(page, "rematch")
        if pages[0].phase == "lobby":
            await press(pages[0], "start")


async def test_an_inline_game(sim):
    _, *people = sim.party("Ann", "Bob", dm=True)
    table_id, board = await start_inline(sim, sim.tg.friends_chat("Friends", people), people, "geier")
    pages = await sit_down(sim, people, table_id)
    await asyncio.sleep(2)
    began = sim.loop.time()
    await play_out(sim, pages, pause=12)
    edits = [call.time for call in sim.tg.calls if "inline_message_id" in call.params]
    check_board(sim, edits, began, ended_at(sim, table_id))
    assert "review" in verbs(board)


async def test_a_game_of_strangers(sim):
    people = [await strangers.at_the_choice(sim, name) for name in ("Ann", "Bob")]
    pages = [await open_page(sim, person) for person in people]
    await strangers.search(sim, *people)
    for page in pages:
        await page.until(lambda page=page: page.frame["games"])
        await page.look(page.frame["games"][0]["id"])
    await asyncio.sleep(3)
    assert pages[0].frame["most_players"] == 2
    since = sim.loop.time()
    for page in pages:
        await press(page, "ready")
    await play_out(sim, pages, since)
    question = await press(pages[0], "ask-avoid")
    await press(pages[0], "avoid", question["sheet"])
    assert not (await pages[1].tap(offered(pages[1])["rematch"]))["ok"]


async def test_a_game_of_a_live_tournament(sim):
    group, *people = sim.party("Ann", "Bob", dm=True)
    event_id = await start_event(sim, group, people)
    pages = await sit_down(sim, people, table_of(sim, people[0], event_id).id)
    await play_out(sim, pages)


async def test_a_leagues_games_one_after_another(sim):
    group, *people = sim.party("Ann", "Bob", "Cat", dm=True)
    await start_league(sim, group, people)
    await asyncio.sleep(10)
    first, *_ = tables_of(sim, people[0])
    players = [each for each in people if first.seat_number(each.id) is not None]
    pages = await sit_down(sim, players, first.id)
    await play_out(sim, pages, pause=40)
    page = pages[0]
    await press(page, "next")
    assert page.table_id != first.id and page.is_asked


async def test_someone_whom_the_bot_cannot_write_to_plays_all_the_same(sim):
    await start(page := await open_page(sim, ann := sim.tg.user("Ann")), "geier")
    await press(page, "start")
    await play(page)
    await asyncio.sleep(120)
    assert page.frame["result"]["places"] and [call.status for call in calls_to(sim, ann)] == [403]
