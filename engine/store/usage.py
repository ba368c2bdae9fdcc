"""Who has used the bot and when, and how many games were played. Commits keep these, so reading searches nothing."""

from typing import cast

from engine.people import Chat, User, is_inline_chat
from engine.store import keys
from engine.store.transaction import Transaction
from engine.tables.daily import DAY_SECONDS, day_of, end_of
from engine.usage import PERIODS_IN_DAYS, Usage


def note_seen(tx: Transaction, seen: User | Chat | None, at: float) -> None:
    """To the minute, so that most moves change nothing here and cost the disk nothing."""
    if isinstance(seen, User):
        tx.command("ZADD", keys.PEOPLE, "GT", at // 60 * 60, seen.id)
    elif seen and seen.id < 0 and seen.same_as is None and not is_inline_chat(seen.id):
        tx.command("ZADD", keys.GROUPS, "GT", at // 60 * 60, seen.id)


def forget_seen(tx: Transaction, user_id: int) -> None:
    for key in (keys.PEOPLE, keys.UNANNOUNCED):
        tx.command("ZREM", key, user_id)
    tx.command("HDEL", keys.ANNOUNCING, user_id)


def count_game(tx: Transaction) -> None:
    key = keys.games_on(day_of(tx.now))
    tx.command("INCR", key)
    tx.expire(key, end_of(day_of(tx.now) + max(PERIODS_IN_DAYS)) - tx.now)


def usage(tx: Transaction) -> Usage:
    """The commit does not depend on it."""
    today, reads = day_of(tx.now), tx.redis.pipeline(transaction=False)
    reads.mget([keys.games_on(today - ago) for ago in range(max(PERIODS_IN_DAYS))])
    reads.scard(keys.TABLES)
    for key in (keys.PEOPLE, keys.GROUPS):
        reads.zcard(key)
    for days in PERIODS_IN_DAYS:
        for key in (keys.PEOPLE, keys.GROUPS):
            reads.zcount(key, (today + 1 - days) * DAY_SECONDS, "+inf")
    by_day, open_tables, all_people, all_groups, *active = reads.execute()
    games = [sum(int(count or 0) for count in by_day[:days]) for days in PERIODS_IN_DAYS]
    return Usage(active[::2], active[1::2], games, all_people, all_groups, open_tables)


def latest(tx: Transaction, key: str, skip: int, most: int) -> list[int]:
    """The ids in `keys.PEOPLE`, `keys.GROUPS` or `keys.BANS`, the newest first. The commit does not depend on it."""
    return [int(each) for each in cast(list[bytes], tx.redis.zrevrange(key, skip, skip + most - 1))]


def all_groups(tx: Transaction) -> list[int]:
    """The commit does not depend on it."""
    return [int(each) for each in cast(list[bytes], tx.redis.zrange(keys.GROUPS, 0, -1))]


def last_seen(tx: Transaction, chat_id: int) -> float | None:
    """None also for someone who has not come since the upgrade from a release that did not note it."""
    return tx.redis.zscore(keys.PEOPLE if chat_id > 0 else keys.GROUPS, chat_id) or None
