"""The shared Redis keys. Features name their own. RQ's (`rq:*`) only carry wake-up calls, and can be lost."""

import hashlib

FORMAT_VERSION = 3

PREFIX = "ig:"
FORMAT = f"{PREFIX}format"
READY = (None, b"%d" % FORMAT_VERSION)  # what it holds while documents can be read
RESTORING = "restoring"  # what FORMAT holds while a restore has replaced only some of the data
MIGRATING = "2-to-3"  # what it holds during a migration. Earlier releases refuse any stamp that is no number
ABOUT = f"{PREFIX}about"  # hash: the store's `Lineage`. Its name puts it near the top of a backup
EXPIRING = f"{PREFIX}expiring"  # sorted set: durable keys, by when they expire, in ms of the service's own time
FORGOTTEN = f"{PREFIX}forgotten"  # sorted set: a digest of each forgotten person's id, by when they last asked
BOT = f"{PREFIX}bot"  # the id of the bot whose data this is
STALE = f"{PREFIX}stale"  # hash: screen -> the weight of its marks
FAILURES = f"{PREFIX}failures"  # hash: work -> how often it has raised in a row
RECEIPT_PREFIX = f"{PREFIX}done:"
MENTIONS_PREFIX = f"{PREFIX}mentions:"
INBOX = f"{PREFIX}inbox"  # hash: updates that wait for an answer from Telegram
PEOPLE = f"{PREFIX}people"  # sorted set: everyone who is stored, by when they last used the bot
GROUPS = f"{PREFIX}groups"  # sorted set: likewise, under their first ids
BANS = f"{PREFIX}bans"  # sorted set: banned people and groups, by the time of the ban

# These describe running processes, not games. A backup leaves them out.
TRANSIENT_PREFIX = f"{PREFIX}now:"
LEASE = f"{TRANSIENT_PREFIX}lease"  # expiring: which bot is the active one. The others stand by to take it
TIME = f"{TRANSIENT_PREFIX}time"  # expiring: the service's time, and that of the machine that wrote it down
UPTIME = f"{TRANSIENT_PREFIX}uptime"  # the bot's unbroken time in touch with Telegram; without it clocks restart
BEATS = f"{TRANSIENT_PREFIX}beats"  # sorted set: process name, by the time its heartbeat lapses
FALLBACKS = f"{TRANSIENT_PREFIX}fallbacks"  # how often `medium` has moved for `hard`
BACKUPS = f"{TRANSIENT_PREFIX}backups"  # hash: the last automatic backup, and the last failure
FINDINGS = f"{TRANSIENT_PREFIX}findings"  # sorted set, expiring: problems that a bot sees, by the time they lapse
PROBE = f"{TRANSIENT_PREFIX}probe"  # never exists: setting it only if it does tells whether Redis takes writes
RESTORER = f"{TRANSIENT_PREFIX}restorer"  # string, expiring: which restore may write
REPLACED = f"{TRANSIENT_PREFIX}replaced"  # the file in which an unfinished restore has saved what it replaces
STAGED_PREFIX = f"{TRANSIENT_PREFIX}staged:"  # expiring: a restore's keys, before they take their own names

STALE_CHANNEL = f"{PREFIX}stale"
CHANGE_CHANNEL = f"{PREFIX}changed"  # the keys of the documents that each commit has written


def is_durable(key: bytes) -> bool:
    return key.startswith(PREFIX.encode()) and not key.startswith(TRANSIENT_PREFIX.encode())


def document(kind: str, document_id: str | int) -> str:
    """String: one `Document` as JSON."""
    return f"{PREFIX}{kind}:{document_id}"


def mentions(user_id: int) -> str:
    """Sorted set: the keys of the documents that mention a person, by when they expire. It expires with the last."""
    return f"{MENTIONS_PREFIX}{user_id}"


def due(queue: str) -> str:
    """Sorted set: work, by the time it is due."""
    return f"{PREFIX}due:{queue}"


def receipt(operation: str) -> str:
    """String, expiring: proof that an update was applied, holding its answer. Hashed, as it may name a person."""
    return f"{RECEIPT_PREFIX}{hashlib.sha256(operation.encode()).hexdigest()[:32]}"
