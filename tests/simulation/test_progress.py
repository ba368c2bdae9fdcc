"""The record against each level, accuracy, and the offer of the next level, as a player meets them."""

import asyncio
import re

import pytest

from bot.locales import texts
from bot.screens.fitting import fits
from bot.screens.wording import level_name
from engine.games import GAMES
from engine.ratings.accuracy import accuracy
from engine.ratings.model import RecentGame, Record, Stats
from engine.ratings.progress import GameProgress, LevelRecord, Progress, ReviewedGame
from engine.tables.coach import Review
from tests.support.playing import current, play_to_end, press, refusal, screen_of, start_game, verbs
from tests.support.progress import run_of_wins
from tests.support.tournaments import reply_to
from tests.support.wording import EACH_LANGUAGE


def levels(table):
    return [seat.level for seat in table.seats if seat.level]


@pytest.mark.parametrize("after_rematch", [False, True])
async def test_one_tap_deals_the_same_game_at_the_next_level_once(sim, after_rematch):
    dm = sim.tg.dm(ann := sim.tg.user("Ann"))
    past_id, result = await run_of_wins(sim, ann, dm, "jungo", "box")
    assert "3 wins in a row" in result.text
    if after_rematch:
        await press(sim, ann, result, "rematch")
        await asyncio.sleep(5)
    assert (await sim.tg.tap(ann, result, "Next level: ★★ medium")).text == "Computers now play at medium."
    table = sim.table(sim.table(past_id).rematch_id)
    assert (table.game, table.running.rules, levels(table)) == ("jungo", "box", ["medium"] * 2)
    assert (table.series_game, [seat.wins for seat in table.seats]) == (1, [0] * 3)
    await asyncio.sleep(5)
    assert "more" in verbs(screen_of(dm, table.id))
    assert (await press(sim, ann, result, "next-level")).text == refusal("rematch-started")
    assert "★ easy: won 3 of 3\n" in (await reply_to(sim, ann, dm, "/stats")).text


async def test_in_a_group_the_offer_is_the_winners_alone_and_starts_nobody_elses_game(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    past_id, result = await run_of_wins(sim, ann, group)
    assert (await press(sim, bob, result, "next-level")).text == refusal("not-seated")
    await press(sim, ann, result, "rematch")
    lobby = await current(sim, group, table_id := sim.table(past_id).rematch_id)
    await press(sim, bob, lobby, "join")
    assert (await press(sim, ann, result, "next-level")).text == refusal("next-level-not-alone")
    await press(sim, bob, lobby, "unjoin")
    await asyncio.sleep(5)
    await press(sim, ann, result, "next-level")
    assert levels(sim.table(table_id)) == ["hard"] and sim.table(table_id).position


@pytest.mark.parametrize("has_dm", [False, True])
async def test_in_a_busy_group_the_next_level_is_dealt_only_to_someone_who_will_see_it(sim, has_dm):
    group, ann, *others = sim.party("Ann", "Bob", "Cat", dm=has_dm)
    past_id, result = await run_of_wins(sim, ann, group)
    for person in others:
        await start_game(sim, group, [person], "geier", computers=1)
    answer = await press(sim, ann, result, "next-level")
    table = sim.table(sim.table(past_id).rematch_id)
    assert table.audience.off_board and levels(table) == ["hard"]
    assert (table.in_lobby, bool(answer.url)) == (not has_dm, not has_dm)
    await asyncio.sleep(10)
    assert ("more" in verbs(screen_of(sim.tg.dm(ann), table.id))) == has_dm


@pytest.mark.long
@pytest.mark.parametrize("hinted", [False, True])
async def test_a_reviewed_game_is_in_stats_once_unless_it_had_a_hint(sim, hinted):
    dm = sim.tg.dm(ann := sim.tg.user("Ann"))
    table_id = await start_game(sim, dm, [ann], "geier")
    if hinted:
        await press(sim, ann, screen_of(dm, table_id), "hint")
        await asyncio.sleep(5)
    table = await play_to_end(sim, dm, [ann], table_id, [ann])
    for _ in range(2):
        await asyncio.sleep(25 * 3600)  # by which a review has expired, and is made anew
        await press(sim, ann, screen_of(dm, table_id), "review")
        await asyncio.sleep(30)
    score = accuracy(sim.get(Review, f"{table_id}:{table.seat_number(ann.id)}").verdicts)
    shown = [line for line in (await reply_to(sim, ann, dm, "/stats")).text.splitlines() if "3+" in line]
    assert score and shown == ([] if hinted else [f"3+ players: {score}% in 1 game"])


def reviewed(scores):
    table = {"table_id": "t", "ended_at": 0, "players": 3, "rules": "basic", "rivals": None}
    return [ReviewedGame(**table, accuracy=each) for each in scores]


async def stats_with(sim, own, language="en", rated=0):
    """The messages that /stats sends to someone with this progress in each game."""
    dm = sim.tg.dm(ann := sim.tg.user("Ann", language))
    stats = Stats(id=ann.id, records=dict.fromkeys(GAMES, Record(played=900, won=450, rated=rated)))
    stats.recent = [RecentGame(game="geier", ended_at=0, place=1, players=3, forfeited=False, change=None)] * 5
    sim.store.transact(lambda tx: tx.put(stats))
    if own:
        sim.store.transact(lambda tx: tx.put(Progress(id=ann.id, games=dict.fromkeys(GAMES, own))))
    asked = sim.tg.command(ann, dm, "/stats")
    await asyncio.sleep(30)
    return [each for each in dm.messages if each.id > asked.id]


async def test_stats_show_only_what_there_is(sim):
    (old,) = await stats_with(sim, None)
    levels = {"hard": LevelRecord(played=5, won=3, won_with_hints=2, unfinished=4), "easy": LevelRecord(played=1)}
    own = GameProgress(levels=levels | {"medium": LevelRecord(unfinished=1)}, duels=reviewed([0, 40, 60, 80, 100]))
    own.larger_tables = reviewed([0, 76, 80, 90, 96, 100])
    (new,) = await stats_with(sim, own)
    added = [
        "🤖 Against computers",
        "★ easy: won 0 of 1",
        "★★★ hard: won 3 of 5 (2 with hints), left 4 unfinished",
        "🎯 Accuracy in reviews",
        "Duels: 56% in 5 games",
        "3+ players: 74% in 6 games",
        "▁▂▃▆▇█ 📈\u00a0rising",
    ]
    assert new.text.replace("\n".join(["", *added]), "") == old.text != new.text
    assert "Played 900, won 450 (50%)" in old.text


@pytest.mark.long
@pytest.mark.parametrize("language", EACH_LANGUAGE)
async def test_stats_that_are_too_long_for_a_caption_lose_neither_words_nor_graph(sim, language):
    record, games = LevelRecord(played=300, won=150, won_with_hints=100, unfinished=100), reviewed([70] * 20)
    own = GameProgress(levels=dict.fromkeys(["easy", "medium", "hard"], record), duels=games, larger_tables=games)
    words, graph = await stats_with(sim, own, language, rated=1)
    assert len(re.findall(r"70\s?%", words.text)) == 4 and not words.photo and graph.photo


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_the_offer_fits_a_narrow_phone(language):
    t = texts(language)
    assert all(fits(t("button-next-level", level=level_name(level, t))) for level in ("medium", "hard"))
