"""Faults of the processes and of Redis, and how soon play resumed after each."""

import asyncio
import bisect
import math
import signal
import time
from contextlib import contextmanager, suppress

from tests.chaos.ledger import Outage

KILLS, REDIS, SILENCES = "process kills", "Redis outages", "long silences"
_QUICKLY_OVER = ("worker", "redis")  # such a kill during a recovery is counted against that recovery
_ECHO_SECONDS = 1  # a sign of life sooner than this may be the last work of the processes before


@contextmanager
def _outage(scene, kind):
    outage = Outage(kind)
    scene.ledger.outages.append(outage)
    yield outage
    outage.back = time.monotonic()


async def _victim(scene, rng, role):
    """Most kills come within moments of a tap, when there is something to lose."""
    scene.tg.tapped.clear()
    with suppress(TimeoutError):
        await asyncio.wait_for(scene.tg.tapped.wait(), 1)
    await asyncio.sleep(rng.choice([0.005, 0.02, 0.3]) * rng.random())
    while not (running := scene.machine.processes(role)):
        await asyncio.sleep(0.05)
    return rng.choice(running)


async def _replaced(scene, role, others):
    while not set(scene.machine.processes(role)) - others:
        await asyncio.sleep(0.05)


async def kill(scene, rng, role):
    victim = await _victim(scene, rng, role)
    # To kill what is frozen would end its outage early.
    if role in scene.frozen or (role == "supervisor" and scene.frozen):
        return
    others = set(scene.machine.processes(role))
    scene.ledger.count(KILLS, role)
    with _outage(scene, role):
        victim.send(signal.SIGKILL)
        await _replaced(scene, role, others)


async def freeze(scene, rng, role, seconds):
    """Its clients time out without knowing what became of their calls. Then it either goes on or is killed."""
    victim = await _victim(scene, rng, role)
    if role in scene.frozen:
        return
    scene.frozen.add(role)
    with _outage(scene, f"{role} away for {seconds} s") as outage:
        victim.send(signal.SIGSTOP)
        await scene.pause(seconds)
        if scene.stormy:
            scene.ledger.count(REDIS if role == "redis" else SILENCES, outage.kind)
        killed = rng.random() < 0.5
        victim.send(signal.SIGKILL if killed else signal.SIGCONT)
        scene.frozen.remove(role)
        await _replaced(scene, role, {victim} if killed else set())


async def fill_memory(scene, rng, most_seconds=12):
    await _victim(scene, rng, "redis")
    redis = scene.lookout.store.redis
    await scene.lookout.patiently(redis.config_set, "maxmemory", 1)
    scene.ledger.count(REDIS, "out of memory")
    with _outage(scene, "out of memory"):
        await scene.pause(rng.uniform(1, most_seconds))
        await scene.lookout.patiently(redis.config_set, "maxmemory", 0)


async def keep_supervisor(scene):
    """What systemd would do. A supervisor may give up by itself only if Redis fails it as it starts."""
    started = 0.0
    while True:
        await asyncio.sleep(0.1)
        if (status := scene.machine.exit_status) is not None:
            redis_failed = any("redis" in each.kind and each.back > started for each in scene.ledger.outages[-5:])
            if status != -signal.SIGKILL and not (redis_failed and time.monotonic() < started + 30):
                scene.ledger.violations.append(f"process: the supervisor exited with status {status}")
            scene.machine.start()
            started = time.monotonic()


def times_to_resume(ledger, until):
    """From coming back until a tap was answered, a screen sent and a computer's move made.

    Gives (kind, seconds, whole). A recovery that the next outage cut short is not whole: it took at least that long.
    """
    for outage in ledger.outages:
        others = [other for other in ledger.outages if other is not outage and other.back > outage.back]
        cut = min([until, *(other.began for other in others if other.kind not in _QUICKLY_OVER)])
        if outage.back < cut:
            resumed = max(
                _first_after(sorted(times), outage.back + _ECHO_SECONDS) for times in ledger.signs_of_life.values()
            )
            yield outage.kind, min(resumed, cut) - outage.back, resumed <= cut


def _first_after(times, moment):
    index = bisect.bisect(times, moment)
    return times[index] if index < len(times) else math.inf
