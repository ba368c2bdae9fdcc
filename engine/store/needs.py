"""What Redis must allow its user, and must offer, as managed ones leave things out. Trying it changes no data."""

from collections.abc import Callable, Mapping, Sequence
from typing import cast

from redis import Redis, ResponseError

from engine.store import keys
from engine.store.backup.snapshot import try_copying
from engine.store.lineage import lineage_of
from engine.store.redis_store import Store

Command = tuple[str, ...]
Needs = Mapping[str, Callable[[Redis], object]]

_ANY = keys.FORMAT
_CHANNELS = keys.STALE_CHANNEL, keys.CHANGE_CHANNEL
# One command of each sort that play needs. They are only checked against the user's rights, and never run.
RIGHTS_FOR_PLAY: tuple[Command, ...] = (
    *(("PUBLISH", channel, "") for channel in _CHANNELS),
    *(("SUBSCRIBE", channel) for channel in _CHANNELS),
    ("MGET", _ANY),
    ("DEL", _ANY),
    ("HINCRBY", _ANY, "", "1"),
    ("SADD", _ANY, ""),
    ("ZADD", _ANY, "1", ""),
    ("SCAN", "0"),
    ("MULTI",),
    ("RPUSH", "rq:queue:live", ""),
    ("BLPOP", "rq:queue:live", "1"),
)
RIGHTS_FOR_BACKUPS: tuple[Command, ...] = (
    ("CLIENT", "TRACKING", "ON"),
    ("MEMORY", "USAGE", _ANY),
    ("PEXPIRETIME", _ANY),
    ("RENAME", _ANY, _ANY),
    ("UNLINK", _ANY),
)
_ALLOWED = "return redis.acl_check_cmd(unpack(ARGV))"


def _commit_nothing(redis: Redis) -> None:
    """Runs the real commit script with a read that no value fits, so that nothing is written."""
    stamp = cast(bytes, redis.get(keys.FORMAT) or b"")
    Store(redis, stamp=stamp.decode(errors="replace")).commit([({keys.PROBE: "never"}, [])])


def _subscribe(redis: Redis) -> None:
    with redis.pubsub() as channel:
        channel.subscribe(*_CHANNELS)
        channel.get_message(timeout=5)


NEEDED_FOR_PLAY: Needs = {
    "scripts that use keys they have not declared": _commit_nothing,
    "redis.set_repl in scripts": lambda redis: redis.eval("redis.set_repl(redis.REPL_REPLICA)", 0),
    "SUBSCRIBE": _subscribe,
    "SCAN": lambda redis: redis.scan(0, keys.PROBE, 1),
    "MULTI": lineage_of,
    "BLPOP": lambda redis: redis.blpop([keys.PROBE], 0.01),
}
NEEDED_FOR_BACKUPS: Needs = {
    "CLIENT TRACKING over RESP3, and scripts with flags": try_copying,
    "MEMORY USAGE in scripts": lambda redis: redis.eval("redis.call('MEMORY', 'USAGE', KEYS[1])", 1, keys.PROBE),
}


def forbidden(redis: Redis, commands: Sequence[Command]) -> list[str]:
    """Returns the commands that Redis's user may not run, each with its first argument."""
    allowed = redis.register_script(_ALLOWED)
    return [" ".join(command[:2]) for command in commands if not allowed(args=command)]


def unsupported(redis: Redis, needs: Needs) -> list[str]:
    """Tries each need, and returns those that the server refuses, with its own words."""
    refused = []
    for name, attempt in needs.items():
        try:
            attempt(redis)
        except ResponseError as error:
            refused.append(f"{name} ({str(error)[:150].strip()})")
    return refused
