"""No frame gives a secret away, and the check of that can fail."""

import asyncio

import pytest

from bot.app import snapshots
from tests.simulation.app.leaks import check_frames
from tests.simulation.app.playing import open_page, play, start
from tests.simulation.history import History
from tests.support.playing import start_game


async def leaks_in_a_game(sim, game, turns=1000):
    history, (group, ann, bob, eve) = History(sim), sim.party("Ann", "Bob", "Eve")
    table_id = await start_game(sim, group, [ann, bob], game, computers=1)
    *pages, onlooker = [await open_page(sim, each, table_id) for each in (ann, bob, eve)]

    def is_enough():
        return onlooker.frame["stamp"] >= turns

    await asyncio.gather(*(play(page, 1 + number, is_enough) for number, page in enumerate(pages)))
    found = list(check_frames(history))
    assert len(sim.app.sent) > 20
    sim.app.sent.clear()  # or a sabotage would fail the check that follows every test
    return found


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_whole_game_gives_nothing_away(sim, game):
    assert await leaks_in_a_game(sim, game) == []


def sabotage(monkeypatch, change):
    def draw(*arguments, honestly=snapshots._table):
        frame, table = honestly(*arguments), arguments[-1]
        return frame | change(frame, table) if table.position else frame

    monkeypatch.setattr(snapshots, "_table", draw)


def bids_of(table):
    return [seat.sealed_move for seat in table.seats]


def without_the_bids(frame, table):
    hands = zip(frame["cards"]["hands"], bids_of(table), strict=True)
    return {
        "cards": frame["cards"] | {"hands": [[each for each in hand if f"bid {each}" != bid] for hand, bid in hands]}
    }


@pytest.mark.parametrize(
    ("game", "what", "change"),
    [
        ("jungo", "another's hand", lambda _, table: {"cards": table.position.view(0)}),
        ("jungo", "another's hand", lambda _, table: {"extra": table.position.hands}),
        ("jungo", "another's hand", lambda _, table: {"result": {"open_cards": [table.position.view(0)]}}),
        ("jungo", "order of the deck", lambda _, table: {"extra": table.position.deck}),
        ("geier", "order of the deck", lambda _, table: {"extra": table.position.prizes[table.position.turn + 1 :]}),
        ("geier", "sealed bid", lambda _, table: {"extra": bids_of(table)}),
        ("geier", "sealed bid", lambda _, table: {"extra": [{"sealed_move": each} for each in bids_of(table)]}),
        ("geier", "by its absence", without_the_bids),
        ("geier", "a seed", lambda _, table: {"seed_hash": table.seed}),
        ("geier", "a seed", lambda _, table: {"title": f"({table.opponent_seed})"}),
        ("geier", "Telegram id", lambda _, table: {"title": f"tg://user?id={table.people[0].user_id}"}),
        ("geier", "Telegram id", lambda _, table: {"extra": table.chat_id}),
    ],
)
async def test_a_leak_is_caught(sim, monkeypatch, game, what, change):
    sabotage(monkeypatch, change)
    found = await leaks_in_a_game(sim, game, turns=8)
    assert found and all(what in each for each in found)


async def test_open_hands_at_the_end_of_a_daily_deal_are_caught(sim, monkeypatch):
    history, (_, ann) = History(sim), sim.party("Ann", dm=True)
    await start(page := await open_page(sim, ann), "jungo", "daily")
    await play(page, 0)
    assert list(check_frames(history)) == []
    monkeypatch.setattr("engine.daily.model.DailyDeal.is_secret", lambda *_: False)
    await page.look(page.table_id)
    assert "another's hand" in next(check_frames(history))
