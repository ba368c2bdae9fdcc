"""Processes that stop, die and take over from each other, and the ways in which Telegram reaches them."""

import asyncio
import signal
import time

import aiohttp
import pytest

from bot.sandbox.server import Sandbox
from tests.support.network import free_port
from tests.support.playing import open_lobby, play_to_end, refusal, screen_of, start_game
from tests.support.stack import START_SECONDS, Stack

pytestmark = pytest.mark.long


async def test_games_go_on_after_everything_is_killed(tmp_path):
    async with Stack(tmp_path) as stack:
        tg = stack.tg
        group, ann, bob = stack.party("Ann", "Bob")
        table_id = await start_game(stack, group, [ann, bob], "geier", computers=1)
        board = screen_of(group, table_id)
        await tg.tap(ann, board, "15")
        stack.kill("bot")
        tg.fire(bob, board, "14")
        stack.kill("worker")
        stack.kill_redis()
        stack.start("worker")
        await stack.start_bot()
        table = await play_to_end(stack, group, [ann], table_id, until=lambda table: table.position.turn == 1)
        assert {(table.seat_number(ann.id), "bid 15"), (table.seat_number(bob.id), "bid 14")} < set(table.moves)
        assert (await play_to_end(stack, group, [ann, bob], table_id)).ending == "played"
        assert stack.kill("bot", signal.SIGINT) == 0
        assert tg.token not in stack.logs()


async def test_a_webhook_checks_its_secret_and_a_standby_takes_it_over(tmp_path):
    port, metrics_port = free_port(), free_port()
    url = f"http://127.0.0.1:{port}/telegram"
    webhook = {"WEBHOOK_URL": url, "WEBHOOK_SECRET": "s3cret"}
    async with Stack(tmp_path, environment=webhook, webhook_port=port) as stack, aiohttp.ClientSession() as http:
        stack.start("bot", "standby", IGROTEKA_METRICS_PORT=str(metrics_port))
        group, ann = stack.party("Ann")
        table_id = await start_game(stack, group, [ann], "jungo", computers=1)
        for secret, body, status in [
            ("", b"{}", 401),
            ("wrong", b"{}", 401),
            ("s3cret", b"[1]", 200),
        ]:
            assert (
                await http.post(url, data=body, headers={"X-Telegram-Bot-Api-Secret-Token": secret})
            ).status == status

        killed = time.time()
        stack.kill("bot")
        await stack.eventually(lambda: stack.store.uptime().since > killed, START_SECONDS)
        metrics = await (await http.get(f"http://127.0.0.1:{metrics_port}/metrics")).text()
        assert all(line in metrics for line in ("igroteka_active 1.0", "igroteka_tables 1.0", "queue_lag_seconds{"))
        assert (await play_to_end(stack, group, [ann], table_id)).ending == "played"

        assert (await http.get(f"http://127.0.0.1:{metrics_port}/health")).status == 200
        stack.kill("worker", signal.SIGTERM)
        unhealthy = await http.get(f"http://127.0.0.1:{metrics_port}/health")
        assert unhealthy.status == 503 and "no worker pool" in await unhealthy.text()
        assert "s3cret" not in stack.logs()


async def test_with_the_budget_on_nothing_floods_and_a_busy_group_holds_up_no_other(tmp_path):
    defaults = dict.fromkeys(["chat_budget", "dm_budget", "global_budget", "taps_per_minute", "commands_per_minute"])
    async with Stack(tmp_path, Sandbox(), **defaults) as stack:
        tg = stack.tg
        busy, ann, bob = stack.party("Ann", "Bob")
        table_id = await start_game(stack, busy, [ann, bob], "geier")
        board = screen_of(busy, table_id)
        for turn in range(15):
            for person in (ann, bob):
                await tg.tap(person, board, data=f"move:{table_id}:{turn}:bid-{turn + 1}")
        others = [stack.party("Cat") for _ in range(45)]
        await asyncio.gather(*(open_lobby(stack, group, cat, "jungo") for group, cat in others))
        await tg.sees(busy, "game over", timeout=30)
        assert not [call for call in tg.calls if call.status == 429]

        answers = await asyncio.gather(*(tg.tap(ann, board, data="nonsense", timeout=30) for _ in range(80)))
        assert {answer.text for answer in answers} == {refusal("unknown-button"), refusal("too-fast")}

        tg.faults.retry_after = 2
        tg.faults.once("429", on="sendMessage")
        group, cat = stack.party("Cat")
        await open_lobby(stack, group, cat, "geier")
        refused, accepted = [call for call in tg.calls if call.chat_id == group.id]
        assert refused.status == 429 and accepted.time - refused.time >= 2


async def test_faults_of_telegram_change_nothing(stack, tg):
    group, ann, bob = stack.party("Ann", "Bob")
    table_id = await start_game(stack, group, [ann, bob], "geier")
    board = screen_of(group, table_id)
    faults = [("repeat", "callback_query"), ("undecodable", "callback_query"), ("id_restart", "callback_query")]
    faults += [(fault, "editMessageText") for fault in ("5xx", "not_json", "cut_json", "drop")]
    faults += [("5xx", "answerCallbackQuery"), ("cut_json", "getUpdates")]
    for card, (fault, where) in enumerate(faults, 1):
        tg.faults.once(fault, on=where)
        for person in (ann, bob):
            assert (await tg.tap(person, board, str(card))).text.startswith(f"You bid {card}.")
        await tg.sees(group, f"round {card + 1} of 15")
    tg.faults.clear()
    assert [move for _, move in stack.table(table_id).moves][::2] == [
        f"bid {card}" for card in range(1, len(faults) + 1)
    ]
