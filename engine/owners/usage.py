"""Counting games, and reading how much the bot is used."""

from engine.clock import DAY_SECONDS, day_of, end_of
from engine.owners.figures import PERIODS_IN_DAYS, Usage
from engine.store import Transaction, keys
from engine.tables.storing import OPEN_TABLES


def count_game(tx: Transaction) -> None:
    key = _games_on(day_of(tx.now))
    tx.command("INCR", key)
    tx.expire(key, end_of(day_of(tx.now) + max(PERIODS_IN_DAYS)) - tx.now)


def usage(tx: Transaction) -> Usage:
    """Counts people, groups and games. The commit does not depend on them."""
    today, reads = day_of(tx.now), tx.redis.pipeline(transaction=False)
    reads.mget([_games_on(today - ago) for ago in range(max(PERIODS_IN_DAYS))])
    reads.scard(OPEN_TABLES)
    for key in (keys.PEOPLE, keys.GROUPS):
        reads.zcard(key)
    for days in PERIODS_IN_DAYS:
        for key in (keys.PEOPLE, keys.GROUPS):
            reads.zcount(key, (today + 1 - days) * DAY_SECONDS, "+inf")
    by_day, open_tables, all_people, all_groups, *active = reads.execute()
    games = [sum(int(count or 0) for count in by_day[:days]) for days in PERIODS_IN_DAYS]
    return Usage(active[::2], active[1::2], games, all_people, all_groups, open_tables)


def _games_on(day: int) -> str:
    """The key of an expiring count of the games with a person in them that got a result on that day."""
    return f"{keys.PREFIX}games-on:{day}"
