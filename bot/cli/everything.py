"""Plain `igroteka`: Redis, the pool, the bot and, without a token, the sandbox, under one supervisor."""

import socket
import sys
import time
from contextlib import ExitStack, suppress

from pydantic import SecretStr
from redis import RedisError

from bot.cli.connection import blaming_a_full_disk, check_redis, connected
from bot.cli.errors import CommandError
from bot.cli.private_redis import PrivateRedis
from bot.cli.roles import FRUGAL_MALLOC, STOP_SECONDS, hide_settings_file, pool_child
from bot.cli.settings import SANDBOX_TOKEN, Settings
from bot.health.disks import full_disk
from engine.store import Store
from engine.store.connecting import connect
from engine.store.service import store_for_command
from workers.health import problems
from workers.supervisor import FATAL_STATUS, TICK, CannotStart, Child, python_module, stop_all, stop_on_signals

_PORTS_TRIED = 10


def run_everything() -> None:
    settings = Settings.load("supervisor")
    in_sandbox = settings.bot_token is None
    if not in_sandbox:
        settings.check_webhook()
        hide_settings_file()
    # The stack stops things in reverse order: the bot and the pool, the sandbox, and Redis last.
    with ExitStack() as stack:
        services, private = [], None
        folder = settings.folder
        if settings.redis_url and not in_sandbox:
            url = settings.redis_url.get_secret_value()
        else:
            stack.enter_context(blaming_a_full_disk(settings.data))
            private = stack.enter_context(PrivateRedis(folder))
            services.append(private.child)
            url = private.url
        check_redis(url)
        with connected(url) as store:
            last_uptime = store.stored_uptime().last
        stop = stop_on_signals()
        if sys.stdout.isatty():
            print("Starting Igroteka...", flush=True)
        settings = settings.model_copy(update={"redis_url": SecretStr(url)})
        greeting = "Igroteka is running. Ctrl-C stops it."
        if in_sandbox:
            port = _free_port(settings.sandbox_port)
            address = f"http://127.0.0.1:{port}"
            # Anyone can sign with the sandbox's token, so this keeps off the real app's port, which may be public.
            app_port = _free_port(port + _PORTS_TRIED, other_than=(port, settings.app_port))
            # To a browser, localhost is another site than 127.0.0.1, as the app is to Telegram.
            app = {"app_url": f"http://localhost:{app_port}/", "app_host": "127.0.0.1", "app_port": app_port}
            options = "--port", str(port), "--token", SANDBOX_TOKEN, "--state", str(folder / "telegram.json")
            sandbox = Child("the sandbox", python_module("bot.sandbox", *options, f"--main-app={app['app_url']}"))
            stack.callback(stop_all, [sandbox], STOP_SECONDS)
            services.append(sandbox)
            redirected = {"bot_token": SecretStr(SANDBOX_TOKEN), "telegram_api_url": address, "webhook_url": None}
            apart = {"backups_kept": 0, "backup_folder": folder / "backups", "telegram_proxy": None}
            settings = settings.model_copy(update=redirected | apart | app)
            greeting = f"No BOT_TOKEN is set, so this is the sandbox. Play at {address}/ (Ctrl-C stops it)"
        variables = settings.to_variables() | FRUGAL_MALLOC | ({"no_proxy": "*"} if in_sandbox else {})
        roles = [pool_child(settings), Child("the bot", python_module("bot", "bot"), variables)]
        stack.callback(stop_all, roles, STOP_SECONDS)

        redis = stack.enter_context(connect(url))
        greeted = tolerant = False
        while not stop.is_set():
            # Failures that a full disk has caused go on for a moment after room is made.
            tolerant = tolerant or greeted or full_disk(folder) is not None
            for child in (*services, *roles):
                _keep_alive(child, tolerant)
            if private:
                private.log_repairs()
            if not greeted and _is_playable(store_for_command(redis), last_uptime):
                with suppress(OSError):  # it may go to a file on a disk that is full
                    print(greeting, flush=True)
                greeted = True
            time.sleep(TICK)


def _keep_alive(child: Child, tolerant: bool) -> None:
    """Restarts the child, or ends the service if it cannot start. With `tolerant`, only a wrong setting ends it."""
    try:
        child.keep_alive()
    except CannotStart as error:
        if error.status == FATAL_STATUS:
            sys.exit(FATAL_STATUS)
        if tolerant:
            return
        where = "redis.log in the data folder" if child.output else "The log above"
        raise CommandError(f"{error}. {where} says why.") from None


def _is_playable(store: Store, last_uptime: float) -> bool:
    with suppress(RedisError):
        return store.stored_uptime().last not in (0, last_uptime) and not problems(store)
    return False


def _free_port(wanted: int, other_than: tuple[int, ...] = ()) -> int:
    """Returns the wanted port or one just above it, so that a bookmark tends to work, or else any free one."""
    for port in (*range(wanted, min(wanted + _PORTS_TRIED, 65536)), 0):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)) as probe:
            if (found := int(probe.getsockname()[1])) not in other_than:
                return found
    raise CommandError("the sandbox cannot listen on 127.0.0.1.")
