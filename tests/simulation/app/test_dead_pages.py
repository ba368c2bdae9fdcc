"""A dead page costs no turn, a live one is no shelter, and playing dead gains no more than half a turn."""

import asyncio

import pytest

from engine.tables import conduct
from tests.simulation.app.page import Page
from tests.simulation.app.playing import invitation_on, open_page, play, press, start
from tests.simulation.app.reading import calls_to, sounds
from tests.support.leagues import agenda_of, start_league, tables_of
from tests.support.playing import (
    play_to_end,
    screen_of,
    start_by_link,
    start_game,
    start_inline,
    take_turn,
    verbs,
)

pytestmark = pytest.mark.long

TURN, PATIENCE, HOUR = 60, 5, 3600


class Duel:
    """Ann is in the app. Bob is in the chat, and has made his bid."""

    @classmethod
    async def begin(cls, sim, screen="panel", **chat_settings):
        self = cls()
        group, ann, bob = sim.party("Ann", "Bob", dm=screen in ("panel", "link"), **chat_settings)
        self.sim, self.ann, self.bob, self.bobs_chat, self.rng = sim, ann, bob, group, sim.rng("taps")
        if screen == "inline":
            self.bobs_chat = sim.tg.friends_chat("Friends", [ann, bob])
            self.id, _ = await start_inline(sim, self.bobs_chat, [ann, bob], "geier")
        elif screen == "link":
            self.id, self.bobs_chat = await start_by_link(sim, [ann, bob], "geier"), sim.tg.dm(bob)
        else:
            self.id = await start_game(sim, group, [ann, bob], "geier")
        self.anns_chat = sim.tg.dm(ann) if screen in ("panel", "link") else self.bobs_chat
        self.page = await open_page(sim, ann, self.id)
        await self.page.move("bid 1")
        return self

    @property
    def table(self):
        return self.sim.table(self.id)

    @property
    def misses(self):
        return self.table.seats[self.table.seat_number(self.ann.id)].timeouts

    async def begin_a_turn(self):
        await asyncio.sleep(10)
        await take_turn(self.sim, self.bob, self.bobs_chat, self.id, self.rng)
        self.began = self.sim.loop.time()
        await take_turn(self.sim, self.bob, self.bobs_chat, self.id, self.rng)

    async def until(self, second):
        await asyncio.sleep(self.began + second - self.sim.loop.time())

    async def time_of_the_miss(self, timeout=400):
        missed = asyncio.Event()
        self.sim.listeners.append(lambda _: self.misses and missed.set())
        await asyncio.wait_for(missed.wait(), timeout)
        self.sim.listeners.pop()
        return self.sim.loop.time()

    def calls(self, since):
        """When the chat has called Ann. An inline board can only be edited."""
        if self.table.audience.is_inline:
            return [each.time for each in self.sim.tg.calls if "inline_message_id" in each.params and each.time > since]
        return sounds(self.sim, self.anns_chat, since)


async def kill_the_process(duel):
    """The page does not come back."""
    duel.page.freeze()
    await duel.sim.kill_bot()
    await duel.sim.start_bot()


DEATHS = {
    "closed": lambda duel: duel.page.close(),
    "hidden": lambda duel: duel.page.hide(),
    "frozen": lambda duel: duel.page.freeze(),
    "unreachable": lambda duel: setattr(duel.sim.app, "reachable", False),
    "killed": kill_the_process,
}


@pytest.mark.parametrize("second", [None, 3, 31, 59])
@pytest.mark.parametrize(
    ("screen", "death"),
    [*(("panel", each) for each in DEATHS), ("board", "closed"), ("board", "frozen"), ("inline", "frozen")],
)
async def test_the_chat_calls_the_player_and_leaves_them_half_a_turn(sim, screen, death, second):
    duel = await Duel.begin(sim, screen)
    if second is not None:
        await duel.begin_a_turn()
        await duel.until(second)
    died = sim.loop.time()
    await (DEATHS[death](duel) or asyncio.sleep(0))
    if second is None:
        await duel.begin_a_turn()
    missed = await duel.time_of_the_miss()
    assert duel.calls(max(died, duel.began - 1))[0] <= missed - TURN / 2 + 0.1
    assert TURN <= missed - duel.began <= 1.5 * TURN + 2 * PATIENCE + TURN * (death == "killed")
    assert not duel.table.lost_unseen_turn


@pytest.mark.parametrize("has_seen_turn", [False, True])
@pytest.mark.parametrize("death", ["closed", "frozen"])
async def test_a_turn_waits_for_the_chat_while_no_worker_can_hand_it_over(sim, death, has_seen_turn):
    duel = await Duel.begin(sim, "link")
    sim.workers.kill()
    if not has_seen_turn:
        DEATHS[death](duel)
    await duel.begin_a_turn()
    await duel.until(3)
    DEATHS[death](duel)
    await duel.until(10 * TURN)
    sim.workers.start()
    await asyncio.sleep(TURN / 2 - 1)
    assert duel.calls(duel.began + 10 * TURN) and (duel.table.stand_in_moves, duel.misses) == ([], 0)


async def test_the_message_that_calls_shows_the_turn_and_its_buttons_work(sim):
    duel = await Duel.begin(sim, "link")
    await duel.begin_a_turn()
    await duel.until(59)
    duel.page.freeze()
    await duel.until(90)
    assert (await sim.tg.tap(duel.ann, screen_of(duel.anns_chat, duel.id), "15")).text
    assert (duel.table.stand_in_moves, len(duel.table.moves)) == ([], 4)


async def test_a_clock_stands_while_telegram_holds_the_call_up(sim):
    duel = await Duel.begin(sim, "link")
    await duel.begin_a_turn()
    await duel.until(20)
    sim.tg.faults.at_rates({"5xx": 1})
    duel.page.close()
    await duel.until(100)
    sim.tg.faults.clear()
    assert await duel.time_of_the_miss() >= duel.calls(duel.began)[0] + TURN / 2


async def test_a_page_that_has_been_away_early_in_the_turn_can_still_die_at_its_end(sim):
    duel = await Duel.begin(sim)
    await duel.begin_a_turn()
    duel.page.hide()
    await duel.until(15)
    duel.page.show()
    await duel.until(58)
    duel.page.freeze()
    assert await duel.time_of_the_miss() >= duel.calls(duel.began + 58)[0] + TURN / 2


async def test_a_page_that_dies_at_the_end_of_a_clock_which_an_outage_has_restarted(sim):
    duel = await Duel.begin(sim)
    await duel.begin_a_turn()
    await sim.outage(HOUR)
    await asyncio.sleep(55)
    died = sim.loop.time()
    duel.page.freeze()
    assert await duel.time_of_the_miss() >= duel.calls(died)[0] + TURN / 2
    assert not duel.table.lost_unseen_turn


@pytest.mark.parametrize("screen", ["panel", "board"])
async def test_a_slow_games_turn_sounds_although_it_came_to_a_dead_page(sim, screen):
    duel = await Duel.begin(sim, screen, turn_seconds=8 * HOUR)
    duel.page.freeze()
    await duel.begin_a_turn()
    await duel.until(PATIENCE + 3)
    assert duel.calls(duel.began + PATIENCE - 1)
    assert 8 * HOUR <= await duel.time_of_the_miss(9 * HOUR) - duel.began < 8 * HOUR + 60


async def test_closing_the_page_on_a_slow_turn_makes_no_sound_and_gains_no_time(sim):
    duel = await Duel.begin(sim, turn_seconds=8 * HOUR)
    await duel.begin_a_turn()
    clock = duel.table.awaited_people[0].clock
    duel.page.close()
    await duel.until(60)
    assert (duel.calls(duel.began), duel.table.awaited_people[0].clock) == ([], clock)
    assert "move" in verbs(screen_of(duel.anns_chat, duel.id))


async def test_a_leagues_agenda_catches_up_and_calls_once_the_page_has_gone(sim):
    group, *people = sim.party("Ann", "Bob", dm=True)
    await start_league(sim, group, people)
    await asyncio.sleep(10)
    table_id = tables_of(sim, people[0])[0].id
    ann, bob = [await open_page(sim, each, table_id) for each in people]
    await ann.move("bid 1")
    ann.freeze()
    await bob.move("bid 2")
    bob.close()
    began = sim.loop.time()
    await asyncio.sleep(12 * HOUR)
    assert sounds(sim, people[0], began) and sim.table(table_id).stand_in_moves == []
    assert any(table_id in (each.data or "") for each in agenda_of(sim, people[0]).buttons)
    assert all(seat.clock for seat in sim.table(table_id).awaited_people)


@pytest.mark.parametrize("death", [Page.close, Page.freeze, None])
async def test_a_friend_who_joins_a_lobby_is_announced_wherever_its_host_is(sim, death):
    _, ann, bob = sim.party("Ann", "Bob", dm=True)
    await start(page := await open_page(sim, ann), "geier")
    await asyncio.sleep(1)
    death and death(page)
    await asyncio.sleep(10)
    joined = sim.loop.time()
    sim.tg.follow(bob, invitation_on(page))
    await asyncio.sleep(51)
    assert len(sounds(sim, ann, joined)) == bool(death)
    assert "Bob" in (screen_of(sim.tg.dm(ann), page.table_id).text if death else str(page.frame["players"]))


async def test_a_result_sounds_for_someone_whose_page_has_just_closed(sim):
    duel = await Duel.begin(sim, "link")
    bob = await open_page(sim, duel.bob, duel.id)
    await press(duel.page, "stop")
    await asyncio.sleep(20)
    duel.page.close()
    await asyncio.sleep(1)
    closed = sim.loop.time()
    await press(bob, "stop-yes")
    await asyncio.sleep(5)
    assert len(sounds(sim, duel.ann, closed)) == 1 and not sounds(sim, duel.bob, closed)


@pytest.mark.parametrize("leave", [Page.close, Page.freeze], ids=["closed", "left half open"])
async def test_a_reload_costs_no_message(sim, leave):
    duel = await Duel.begin(sim, "link")
    await duel.begin_a_turn()
    for _ in range(7):
        leave(duel.page)
        await asyncio.sleep(3)
        duel.page = await open_page(sim, duel.ann, duel.id)
        await asyncio.sleep(4)
    await duel.page.move("bid 2")
    await asyncio.sleep(40)
    assert calls_to(sim, duel.ann, duel.began) == []


@pytest.mark.parametrize("screen", ["panel", "board", "link"])
async def test_a_player_who_does_nothing_in_a_live_page_times_out_and_forfeits(sim, screen):
    duel = await Duel.begin(sim, screen)
    await duel.begin_a_turn()
    assert TURN <= await duel.time_of_the_miss() - duel.began < TURN + 2
    await duel.page.until(lambda: duel.page.frame["players"][duel.page.own["seat"]]["misses_left"] == 2)
    table = await play_to_end(sim, duel.bobs_chat, [duel.bob], duel.id)
    assert conduct.placed_last(table) == [table.seat_number(duel.ann.id)] and conduct.is_rated(table)
    assert sim.loop.time() - duel.began < 3 * TURN + 40
    assert duel.page.frame["result"]["forfeits"] == [duel.page.own["seat"]]


@pytest.mark.parametrize(
    ("screen", "away", "back", "blocks"),
    [
        ("panel", 1, 3, False),
        ("panel", 6, 1, False),
        ("panel", 7, 45, True),
        ("link", 6, 20, True),
        ("inline", 6, 20, False),
    ],
)
async def test_playing_dead_over_and_over_gains_half_a_turn_at_most(sim, screen, away, back, blocks):
    duel = await Duel.begin(sim, screen)
    await duel.begin_a_turn()
    if blocks:
        sim.tg.block(duel.ann)

    async def flicker():
        while True:
            await asyncio.sleep(back)
            duel.page.hide()
            await asyncio.sleep(away)
            duel.page.show()

    flickering = asyncio.create_task(flicker())
    assert await duel.time_of_the_miss() - duel.began <= 1.5 * TURN + 2 * PATIENCE
    table = await play_to_end(sim, duel.bobs_chat, [duel.bob], duel.id)
    flickering.cancel()
    assert conduct.winners(table) == [table.seat_number(duel.bob.id)] and conduct.is_rated(table)


async def test_a_panel_that_is_refused_leaves_the_call_to_the_board(sim):
    duel = await Duel.begin(sim)
    await duel.begin_a_turn()
    await duel.until(40)
    sim.tg.dm(duel.ann).statuses[sim.tg.bot.id] = "kicked"  # and Telegram's word of that is lost
    duel.page.close()
    assert await duel.time_of_the_miss() - duel.began <= 1.5 * TURN
    assert sounds(sim, duel.bobs_chat, duel.began + 40) and not duel.table.lost_unseen_turn


async def test_whoever_has_muted_the_bot_cannot_stop_their_clock_by_closing_the_page(sim):
    duel = await Duel.begin(sim, "board")
    await duel.begin_a_turn()
    sim.tg.mute_bot(duel.bobs_chat)
    await duel.until(40)
    duel.page.close()
    assert await duel.time_of_the_miss() - duel.began < TURN + 2


async def test_a_game_goes_on_in_the_app_while_the_bot_is_muted(sim):
    group, *people = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, people, "geier")
    pages = [await open_page(sim, each, table_id) for each in people]
    sim.tg.mute_bot(group)
    await asyncio.gather(*(play(page, 10) for page in pages))
    assert conduct.is_rated(sim.table(table_id)) and sim.table(table_id).stand_in_moves == []
