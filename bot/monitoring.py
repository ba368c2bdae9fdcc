"""`/health` and `/metrics`."""

import asyncio

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from redis import RedisError

from bot import metrics
from bot.health.monitor import HealthMonitor
from engine.store import Store
from engine.store.effects import QUEUES
from engine.tables.storing import OPEN_TABLES
from workers.sweep import queue_lag


def monitoring_app(store: Store, monitor: HealthMonitor) -> web.Application:
    async def health(request: web.Request) -> web.Response:
        found = (await asyncio.to_thread(monitor.status)).problems
        status = 503 if any(each.is_serious for each in found) else 200
        return web.Response(status=status, text="; ".join(map(str, found)) or "ok")

    async def measure(request: web.Request) -> web.Response:
        await asyncio.to_thread(_read_gauges, store)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", measure)])
    return app


def _read_gauges(store: Store) -> None:
    try:
        metrics.TABLES.set(store.redis.scard(OPEN_TABLES))
        metrics.HARD_FALLBACKS.set(store.fallbacks())
        metrics.STALE_SCREENS.set(store.count_stale())
        for queue in QUEUES:
            metrics.QUEUE_LAG.labels(queue).set(queue_lag(store, queue, store.clock.now()))
    except RedisError:
        metrics.REDIS_UP.set(0)
    else:
        metrics.REDIS_UP.set(1)
