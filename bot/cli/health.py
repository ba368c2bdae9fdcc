"""`igroteka health`: exits 0 if all is well, and otherwise says what is not."""

import http.client
import time

from bot.cli.connection import plain_errors
from bot.cli.errors import CommandError, UsageError
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import Settings
from engine.store.redis_store import Store
from workers.health import problems

_LONGEST_SILENCE = 60


def check_health(role: str | None) -> None:
    if role not in (None, "bot", "worker"):
        raise UsageError(f"unknown role {role!r}. Use bot or worker, or neither to check the whole service.")
    settings = Settings.load("health")
    found = _bot_problems(settings) if role == "bot" else _stored_problems(settings, worker=role == "worker")
    if found:
        raise CommandError(f"unhealthy: {'; '.join(found)}.")
    print("healthy")


def _stored_problems(settings: Settings, *, worker: bool) -> list[str]:
    if settings.redis_url:
        url = settings.redis_url.get_secret_value()
    elif (private := PrivateRedis(settings.folder)).answers():
        url = private.url
    else:
        return [f"no igroteka is running on {settings.folder}"]
    store = Store.connect(url)
    with plain_errors(), store.redis:
        found = problems(store, this_host=worker)
        if not worker and time.time() - store.contact().last > _LONGEST_SILENCE:
            found.append("no bot is in touch with Telegram")
        return found


def _bot_problems(settings: Settings) -> list[str]:
    if settings.metrics_port is None:
        raise UsageError("`health bot` asks the bot over HTTP. Set IGROTEKA_METRICS_PORT for both.")
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.metrics_host, settings.metrics_host)
    connection = http.client.HTTPConnection(host, settings.metrics_port, timeout=5)
    try:
        connection.request("GET", "/health")
        response = connection.getresponse()
        return [] if response.status == 200 else [f"the bot says {response.read(300).decode(errors='replace').strip()}"]
    except (OSError, http.client.HTTPException):
        return [f"no bot answers on port {settings.metrics_port}"]
    finally:
        connection.close()
