import asyncio
import re
import subprocess
import sys
from hashlib import sha1

import pytest
from redis.connection import AbstractConnection

from bot.cli.check import run_check
from bot.cli.errors import CommandError
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import Settings
from bot.sandbox.model import Button
from bot.sandbox.server import Sandbox
from engine.clock import SYSTEM_CLOCK
from engine.people.model import User
from engine.store import scripts
from engine.uptime import Uptime
from tests.bot.cli.running import environment, eventually, started
from tests.support.backups import contents
from tests.support.network import free_port, proxy


@pytest.fixture
async def tg():
    async with Sandbox(flood=None) as running:
        yield running


@pytest.fixture
def check(tg, store, tmp_path, monkeypatch, capsys):
    """Gives what it printed, and its last word if it failed."""
    monkeypatch.setattr("bot.cli.check.load_aiogram", lambda: None)
    store.redis.config_set("appendfsync", "always")
    usual = {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url, "IGROTEKA_DATA": str(tmp_path)}
    usual["REDIS_URL"] = PrivateRedis(tmp_path / "redis").url

    async def run(chat=None, **variables):
        monkeypatch.setattr(Settings, "load", lambda role: Settings.from_variables(usual | variables))
        try:
            await asyncio.to_thread(run_check, chat)
        except CommandError as error:
            return capsys.readouterr().out, str(error)
        return capsys.readouterr().out, None

    run.redis_url = usual["REDIS_URL"]
    return run


def verdicts(printed, verdict):
    return re.findall(rf"^{verdict} +(.*)", printed, re.MULTILINE)


async def test_a_good_set_up_passes_and_nothing_is_left_behind(check, tg, store):
    boris = tg.user("Boris", "ru", started=True)
    store.transact(lambda tx: tx.put(User(id=boris.id, name="Boris", app_language="ru")))
    store.set_uptime(Uptime(1, store.clock.now()))  # the service has only just been stopped
    tg.faults.once("429", on="editMessageText")  # it sends faster than Telegram lets one chat receive
    before, messages = contents(store), list(tg.dm(boris).messages)
    async with proxy("socks5", "ann", "hunter2") as server:
        through = f"socks5://ann:hunter2@127.0.0.1:{server.port}"
        printed, failure = await check(IGROTEKA_OWNERS=str(boris.id), TELEGRAM_PROXY=through)
    assert failure is None and "hunter2" not in printed and tg.token not in printed
    subjects = {line.partition(":")[0] for line in verdicts(printed, "ok")}
    assert subjects >= {"route", "token", "webhook", "privacy mode", "inline mode", "Redis", "data", "clock"}
    assert printed.count(": sent, edited, deleted.") == 6 and printed.count(": sent, deleted.") == 2
    sent = str([call.params for call in tg.calls if call.method == "sendMessage"])
    for feature in ("t.me/share/url?", "?start=", "danger", 'format="r"', "blockquote expandable", "\u2800"):
        assert feature in sent
    assert {"sendPhoto", "sendDocument"} < {call.method for call in tg.calls}
    assert tg.faults.injected["429"] == 1
    assert "getUpdates" not in {call.method for call in tg.calls}
    assert all("Пробное" in call.params["text"] for call in tg.calls if call.method == "sendMessage")
    assert (contents(store), tg.dm(boris).messages) == (before, messages)


async def test_each_fault_gets_its_line(check, tg, store, tmp_path, monkeypatch):
    ann = tg.user("Ann", started=True)
    store.redis.set("ig:bot", 7)
    store.redis.config_set("appendfsync", "no")
    (tmp_path / "file").touch()
    modes = {"can_join_groups": False, "can_read_all_group_messages": True, "supports_inline_queries": False}
    me = tg._methods._table["getMe"]
    tg._methods._table["getMe"] = lambda params: me(params) | modes
    await tg._methods.webhook.start("http://127.0.0.1:1/hunter2", "", 1)
    tg.faults.once("5xx", on="editMessageText")
    tg.faults.once("5xx", on="sendPhoto")
    monkeypatch.setattr(SYSTEM_CLOCK, "now", lambda now=SYSTEM_CLOCK.now: now() + 300)

    printed, failure = await check(ann.id, IGROTEKA_OWNERS="5", IGROTEKA_BACKUP_FOLDER=str(tmp_path / "file/x"))
    assert failure == "the check failed. Mend: backups, clock, data, groups, owners, messages."
    failed, warned = ("\n".join(verdicts(printed, each)) for each in ("FAIL", "warn"))
    for words in ("ahead of Telegram", "ahead of Redis", "another bot (7)", "sent, not edited (", "picture: not sent"):
        assert words in failed
    for words in ("appendfsync always", "/setprivacy", "/setinline", "set at 127.0.0.1 that is not"):
        assert words in warned
    assert "hunter2" not in printed


async def test_the_ways_into_the_app_are_reported(check, tg):
    ann, port = tg.user("Ann", started=True), free_port()
    app = {"IGROTEKA_APP_URL": (url := f"http://127.0.0.1:{port}/"), "IGROTEKA_APP_PORT": str(port)}
    printed, failure = await check(ann.id, **app)
    assert failure is None and "its socket answers" in printed and "opens the app: sent, edited, deleted" in printed
    assert re.search(rf"^warn main app: the bot has none.*@BotFather.*{url}", printed, re.MULTILINE)

    tg.main_app, tg.menu_buttons[0] = url, Button("Shop", app="https://shop.example/hunter2")
    printed, failure = await check(tg.group("Family", [ann]).id, **app)
    assert failure is None and "ok   main app" in printed and "hunter2" not in printed
    assert "warn menu button: it opens another address, at shop.example" in printed


async def test_each_allowed_chat_is_looked_into(check, tg):
    ann = tg.user("Ann")
    good, plain = tg.group("Good", [ann], bot="administrator"), tg.group("Plain", [ann])
    printed, failure = await check(IGROTEKA_ALLOWED_CHATS=f"{good.id},{plain.id},-5")
    assert failure == "the check failed. Mend: allowed chats."
    assert f"the bot is an admin of {good.id}" in printed
    assert f"make the bot an admin of {plain.id}" in "\n".join(verdicts(printed, "warn"))


async def test_a_failure_on_one_side_does_not_hide_one_on_the_other(check, store):
    store.redis.execute_command("ACL", "SETUSER", "ann", "on", ">secret", "~*", "+@all", "resetchannels")
    printed, failure = await check(BOT_TOKEN="42:revoked", REDIS_URL=f"{check.redis_url}?username=ann&password=secret")
    assert failure.endswith("Mend: Redis, token.") and "&ig:*" in printed

    printed, failure = await check(TELEGRAM_API_URL="http://127.0.0.1:1", REDIS_URL="redis://127.0.0.1:1")
    assert failure.endswith("Mend: Redis, route.") and "refused. Where Telegram is blocked" in printed


async def test_a_picture_that_a_group_forbids_is_not_reported_as_sent(check, tg):
    group = tg.group("Family", [tg.user("Ann")])
    group.forbidden = {"photos"}
    printed, _ = await check(group.id)
    assert "FAIL messages: a picture: not sent (Bad Request: not enough rights to send photos" in printed


async def test_a_token_that_others_can_read_is_named_and_the_start_hides_it(check, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("BOT_TOKEN=42:made-up\n")
    (tmp_path / ".env").chmod(0o644)
    assert f"warn token: other users can read {tmp_path / '.env'}" in (await check())[0]
    with started(tmp_path, "bot", REDIS_URL=check.redis_url):
        await asyncio.to_thread(eventually, lambda: (tmp_path / ".env").stat().st_mode & 0o777 == 0o600)
    assert "other users" not in (await check())[0]


@pytest.mark.parametrize(
    ("is_refused", "line"),
    [
        (lambda words: words[:2] == ["CLIENT", "TRACKING"], "backups: Redis lacks what they need: CLIENT TRACKING"),
        (
            lambda words: words[:3] == ["EVALSHA", sha1(scripts.COMMIT.encode()).hexdigest(), "0"],
            "Redis: it lacks what play needs: scripts that use keys they have not declared",
        ),
        (lambda words: words[0] == "SUBSCRIBE", "Redis: it lacks what play needs: SUBSCRIBE"),
    ],
)
async def test_what_a_managed_redis_leaves_out_is_tried(check, monkeypatch, is_refused, line):
    def send(connection, *words, send=AbstractConnection.send_command, **options):
        refused = is_refused(" ".join(map(str, words)).split())
        send(connection, *(["UNSUPPORTED"] if refused else words), **options)

    monkeypatch.setattr(AbstractConnection, "send_command", send)
    printed, failure = await check()
    assert failure and f"FAIL {line}" in printed


@pytest.mark.long
def test_a_stop_that_a_finaliser_swallowed_during_the_start_still_stops_the_bot(check, tmp_path):
    script = "import bot.cli.app, bot.cli.errors as errors; errors.signals_received.append(15); bot.cli.app.main()"
    settings = environment(tmp_path, BOT_TOKEN="42:made-up", REDIS_URL=check.redis_url)
    assert (
        subprocess.run([sys.executable, "-c", script, "bot"], cwd=tmp_path, env=settings, timeout=60).returncode == 143
    )
