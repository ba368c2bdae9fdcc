"""`igroteka health`: exits 0 if all is well, and otherwise says what is not."""

import http.client
import sys

from bot.cli.connection import connected
from bot.cli.errors import CommandError, UsageError
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import Settings
from bot.cli.witness import Witness
from bot.health.disks import disk_problems
from bot.health.status import service_status
from engine.plain_text import printable
from engine.store.health import try_writing
from workers.health import problems


def check_health(role: str | None) -> None:
    if role not in (None, "bot", "worker"):
        raise UsageError(f"unknown role {role!r}. Use bot or worker, or neither to check the whole service.")
    settings = Settings.load("health")
    found = _bot_problems(settings) if role == "bot" else _stored_problems(settings, worker=role == "worker")
    if found:
        raise CommandError(f"unhealthy: {'; '.join(found)}.")
    print("healthy")


def _stored_problems(settings: Settings, *, worker: bool) -> list[str]:
    disks = disk_problems(settings.folders)
    if settings.redis_url:
        url = settings.redis_url.get_secret_value()
    elif (private := PrivateRedis(settings.folder)).answers():
        url = private.url
    else:
        return [str(each) for each in disks if each.is_serious] or [f"no igroteka is running on {settings.folder}"]
    with connected(url) as store:
        if worker:
            try_writing(store.redis)
            return problems(store, this_host=True)
        witness = Witness.of(settings)
        found = service_status(store.begin(), disks + (witness.problems(store.redis) if witness else [])).problems
    if not any(each.is_serious for each in found):
        for each in found:
            print(f"igroteka: warning: {printable(str(each))}.", file=sys.stderr)
        return []
    return list(map(str, found))


def _bot_problems(settings: Settings) -> list[str]:
    if settings.metrics_port is None:
        raise UsageError("`health bot` asks the bot over HTTP. Set IGROTEKA_METRICS_PORT for both.")
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.metrics_host, settings.metrics_host)
    connection = http.client.HTTPConnection(host, settings.metrics_port, timeout=8)
    try:
        connection.request("GET", "/health")
        response = connection.getresponse()
        return (
            [] if response.status == 200 else [f"the bot says {response.read(2000).decode(errors='replace').strip()}"]
        )
    except (OSError, http.client.HTTPException):
        return [f"no bot answers on port {settings.metrics_port}"]
    finally:
        connection.close()
