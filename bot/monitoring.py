"""`/health` and `/metrics`."""

import asyncio
import time

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from redis import RedisError

from bot import metrics
from engine.store.effects import BATCH, LIVE
from engine.store.redis_store import Store
from workers.health import problems
from workers.sweep import queue_lag

_SILENT_SECONDS = 60


def monitoring_app(store: Store) -> web.Application:
    async def health(request: web.Request) -> web.Response:
        found = await asyncio.to_thread(_problems, store)
        return web.Response(status=503 if found else 200, text="; ".join(found) or "ok")

    async def measure(request: web.Request) -> web.Response:
        await asyncio.to_thread(_read_gauges, store)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", measure)])
    return app


def _problems(store: Store) -> list[str]:
    try:
        silent = time.time() - store.contact().last > _SILENT_SECONDS
        return problems(store) + (["no bot is in touch with Telegram"] if silent else [])
    except RedisError:
        return ["Redis is away"]


def _read_gauges(store: Store) -> None:
    try:
        metrics.TABLES.set(store.count_tables())
        metrics.STALE_SCREENS.set(store.count_stale())
        for queue in (LIVE, BATCH):
            metrics.QUEUE_LAG.labels(queue).set(queue_lag(store, queue, time.time()))
    except RedisError:
        metrics.REDIS_UP.set(0)
    else:
        metrics.REDIS_UP.set(1)
