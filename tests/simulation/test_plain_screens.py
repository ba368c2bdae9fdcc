"""A screen that cannot be drawn, or that Telegram rejects, is logged and shown plain, and play goes on."""

import asyncio

import pytest

from bot.competitions.live.screens import board
from bot.competitions.screens import results
from bot.games.geier import screens as geier
from bot.games.jungo import screens as jungo
from bot.tables.screens import lobby, result
from tests.support.playing import current, play_to_end, screen_of, start_game
from tests.support.tournaments import play_event, start_event


def broken(*_, **__):
    raise ZeroDivisionError


def logged(sim, words):
    """Takes the errors that were expected out of the log."""
    found, sim.errors[:] = [each for each in sim.errors if words in each], [e for e in sim.errors if words not in e]
    return found


@pytest.mark.parametrize(("game", "screens"), [("geier", geier), ("jungo", jungo)])
@pytest.mark.parametrize("fault", ["raises", "is rejected"])
async def test_a_game_is_played_to_its_end_on_plain_screens(sim, monkeypatch, game, screens, fault):
    monkeypatch.setattr(screens, "table_top", broken if fault == "raises" else lambda *_: "<b>")
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], game)
    shown = screen_of(group, table_id)
    assert "plain view" in shown.text and shown.mentions and "hand:" not in shown.text
    assert (await play_to_end(sim, group, [ann, bob], table_id)).stand_in_moves == []
    assert "wins!" in screen_of(group, table_id).text
    assert logged(sim, "ZeroDivisionError" if fault == "raises" else "Telegram rejected a screen")


@pytest.mark.parametrize(("game", "screens"), [("geier", geier), ("jungo", jungo)])
async def test_a_plain_panel_has_every_move_though_keyboard_and_answers_are_broken(sim, monkeypatch, game, screens):
    for part in ("keyboard", "answer"):
        monkeypatch.setattr(screens, part, broken)
    ann = sim.tg.user("Ann")
    sim.tg.command(ann, sim.tg.dm(ann), f"/{game}")
    panel = await sim.tg.sees(sim.tg.dm(ann), button="Start")
    table_id = panel.button("Start").data.split(":")[1]
    await sim.tg.tap(ann, panel, "Start")
    while (now := sim.table(table_id)).ending is None and len(now.moves) < 30:
        await asyncio.sleep(5)
        if (now := sim.table(table_id)).awaited_people:
            panel = await current(sim, sim.tg.dm(ann), table_id)
            legal = now.position.legal_moves(now.seat_number(ann.id))
            assert [button.text for button in panel.buttons] == legal
            await sim.tg.tap(ann, panel, legal[0])
    assert now.stand_in_moves == [] and logged(sim, "ZeroDivisionError")


async def test_a_plain_lobby_starts_its_game_and_a_plain_result_gives_the_places(sim, monkeypatch):
    monkeypatch.setattr(lobby, "paragraphs", broken)
    monkeypatch.setattr(result, "paragraphs", broken)
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    ended = await play_to_end(sim, group, [ann, bob], table_id)
    shown = group.messages[-1]
    assert all(f"{place}. {seat.name}" in shown.text for place, seat in zip(ended.places, ended.seats, strict=True))
    assert logged(sim, "ZeroDivisionError")


async def test_a_tournament_goes_on_without_its_board_and_its_podium(sim, monkeypatch):
    monkeypatch.setattr(board, "standings_text", broken)
    monkeypatch.setattr(results, "crosstable_png", broken)
    group, *people = sim.party("Ann", "Bob", "Cat", dm=True)
    event_id = await start_event(sim, group, people)
    await play_event(sim, people, event_id, until=lambda event: event.rounds_done == 1)
    await sim.tg.sees(group, "plain view", button="My hand")
    assert (await play_event(sim, people, event_id)).ending == "played"
    await sim.tg.sees(group, "couldn't show a message")
    assert logged(sim, "ZeroDivisionError")


async def test_a_screen_that_cannot_even_be_plain_stays_stale_and_comes_once_it_can(sim, monkeypatch):
    group, ann = sim.party("Ann")
    with monkeypatch.context() as patched:
        patched.setattr("bot.tables.feature.view_on", broken)
        sim.tg.command(ann, group, "/geier")
        await asyncio.sleep(300)
    assert len(logged(sim, "ZeroDivisionError")) == 1
    await sim.tg.sees(group, button="Start", timeout=61)
