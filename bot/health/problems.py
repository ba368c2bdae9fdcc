"""The kinds of problem, and their words for the log and the command line. Owners read `problem-<kind>`."""

from typing import Literal, NamedTuple

from redis import AuthenticationError, OutOfMemoryError, ReadOnlyError, RedisError, ResponseError
from redis.exceptions import NoPermissionError

Kind = Literal[
    "redis-away",
    "redis-read-only",
    "redis-memory",
    "redis-disk",
    "redis-rights",
    "redis-refuses",
    "data-lost",
    "disk-full",
    "disk-low",
    "workers",
    "work-late",
    "conflict",
    "telegram",
    "webhook",
    "app-address",
    "membership",
    "clock",
    "backup-failed",
    "backup-overdue",
]

RIGHTS = "~ig:* ~rq:* &ig:* +@all -@dangerous +info"

# What is wrong, and what to do.
_WORDS: dict[Kind, tuple[str, str]] = {
    "redis-away": ("cannot reach Redis", "Start it, or check REDIS_URL"),
    "redis-read-only": ("Redis is a read-only replica", "REDIS_URL must lead to the primary"),
    "redis-memory": ("Redis is out of memory", "Raise its maxmemory"),
    "redis-disk": ("Redis cannot write to its disk, which may be full", "Make room there"),
    "redis-rights": ("Redis's user lacks rights to a key, channel or command", f"Give it: {RIGHTS}"),
    "redis-refuses": ("Redis refused a command", ""),
    "data-lost": (
        "data has been lost: the store is emptier or older than it was",
        "To go on without it, run `igroteka accept-loss`",
    ),
    "disk-full": ("the disk is full", "Make room on it"),
    "disk-low": ("the disk is nearly full", "Make room on it"),
    "workers": ("the workers have stopped", ""),
    "work-late": ("the workers do not keep up", "Give them more processor time, or raise IGROTEKA_WORKERS"),
    "conflict": (
        "409 conflict: another program is taking this bot's updates",
        "Stop it, or get a new token with /revoke at @BotFather",
    ),
    "telegram": ("no bot is in touch with Telegram", ""),
    "webhook": ("Telegram cannot deliver to the webhook, so the bot polls", "Check the way to the bot"),
    "app-address": ("Telegram rejects IGROTEKA_APP_URL, so games are in the chat alone", "Change it, and restart"),
    "membership": ("Telegram will not say who is in an allowed group", "Make the bot an admin there"),
    "clock": ("the bot's machine has the wrong time", "Turn on NTP: timedatectl set-ntp true"),
    "backup-failed": ("the last backup failed", ""),
    "backup-overdue": ("a backup is overdue", "Try `igroteka backup FILE`"),
}
_MINOR = ("disk-low", "webhook", "app-address", "membership", "clock", "backup-failed", "backup-overdue")


class Problem(NamedTuple):
    kind: Kind
    cause: str = ""  # in English, and with no secret in it

    @property
    def is_serious(self) -> bool:
        """Whether the service counts as unhealthy. Otherwise games go on as usual."""
        return self.kind not in _MINOR

    @property
    def is_of_redis(self) -> bool:
        return self.kind.startswith("redis")

    def __str__(self) -> str:
        what, advice = _WORDS[self.kind]
        cause = f" ({self.cause.rstrip('.')})" if self.cause else ""
        return what + cause + (f". {advice}" if advice else "")


def redis_problem(error: RedisError) -> Problem:
    cause = str(error)[:300]
    if isinstance(error, ReadOnlyError):
        return Problem("redis-read-only")
    if isinstance(error, OutOfMemoryError):
        return Problem("redis-memory")
    if isinstance(error, NoPermissionError):
        return Problem("redis-rights", cause)
    if isinstance(error, AuthenticationError):
        return Problem("redis-away", "it refused the user name or password")
    if "MISCONF" in cause:
        return Problem("redis-disk", cause.partition(". ")[0])
    return Problem("redis-refuses" if isinstance(error, ResponseError) else "redis-away", cause)
