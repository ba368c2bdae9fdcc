"""Whether due work is being done, judged by the heartbeats in Redis."""

import socket

from engine.store import Store, Transaction

BEAT_EVERY_SECONDS = 3


def on_this_host(role: str) -> str:
    """The name of a heartbeat that tells one machine or container from another."""
    return f"{role}@{socket.gethostname()}"


def problems(store: Store | Transaction, *, this_host: bool = False) -> list[str]:
    """Returns what is wrong with the sweep and the pools, in words. Raises `RedisError` if Redis is away."""
    beats = store.beats()
    found = [] if "sweep" in beats else ["no sweep is running"]
    if this_host and on_this_host("pool") not in beats:
        found.append("the worker pool of this host is not working")
    elif not any(name.startswith("pool@") for name in beats):
        found.append("no worker pool is working")
    return found
