"""Every Redis key. RQ's own keys (`rq:*`) only carry wake-up calls, and losing them loses nothing."""

import hashlib

FORMAT_VERSION = 1

PREFIX = "ig:"
FORMAT = f"{PREFIX}format"
TABLES = f"{PREFIX}tables"  # set: the ids of open tables
STALE = f"{PREFIX}stale"  # hash: screen -> the weight of its marks
FAILURES = f"{PREFIX}failures"  # hash: work -> how often it has raised in a row
INBOX = f"{PREFIX}inbox"  # hash: updates that wait for an answer from Telegram

# These describe running processes, not games. A backup leaves them out.
TRANSIENT_PREFIX = f"{PREFIX}now:"
LEASE = f"{TRANSIENT_PREFIX}lease"  # which bot is the active one
CONTACT = f"{TRANSIENT_PREFIX}contact"  # the bot's unbroken time in touch with Telegram; without it clocks restart
BEATS = f"{TRANSIENT_PREFIX}beats"  # sorted set: process name, by the time its heartbeat lapses

STALE_CHANNEL = f"{PREFIX}stale"


def document(kind: str, document_id: str | int) -> str:
    """String: one `Document` as JSON."""
    return f"{PREFIX}{kind}:{document_id}"


def due(queue: str) -> str:
    """Sorted set: work, by the time it is due."""
    return f"{PREFIX}due:{queue}"


def receipt(operation: str) -> str:
    """String, expiring: proof that an update was applied, holding its answer. Hashed, as it may name a person."""
    return f"{PREFIX}done:{hashlib.sha256(operation.encode()).hexdigest()[:32]}"
