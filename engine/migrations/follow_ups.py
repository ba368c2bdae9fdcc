"""The migration's tasks that must wait until every document is in today's format: lists, ratings and screens."""

from collections.abc import Iterator
from typing import cast

from redis import Redis

from engine.accounts.storing import enter_in_histories
from engine.competitions.archive import list_past_event
from engine.competitions.league.model import League
from engine.competitions.live.model import Event
from engine.competitions.model import Competition, PastEvent
from engine.competitions.storing import board_of
from engine.migrations.format_1 import Json
from engine.people.departures import depart, mark_of
from engine.people.model import Departure, User
from engine.ratings.groups import GroupRanking, GroupRecord
from engine.ratings.model import Stats
from engine.ratings.storing import enter_in_stats
from engine.store import LIVE, Forgetting, Posted, ScreenId, Transaction, in_background, keys
from engine.tables import PastTable, Table
from engine.tables.storing import redraw_in_bulk, screen_of

BATCHES_DONE = f"{keys.PREFIX}migration:batches-done"
_FOLLOW_UPS = f"{keys.PREFIX}migration:follow-ups"  # sorted set: "task:id", in the order in which to do them


def note(tx: Transaction, kind: str, old: Json) -> None:
    for task, order in _tasks(tx, kind, old):
        tx.command("ZADD", _FOLLOW_UPS, order, f"{task}:{old['id']}")


def _tasks(tx: Transaction, kind: str, old: Json) -> Iterator[tuple[str, float]]:
    """Yields the tasks for an old document, each with its sort key."""
    if kind in ("table", "event", "league", "past-event", "forgetting"):
        yield kind, 0
    elif kind == "roster":
        yield "ranking", 0  # before any game is entered in it
    elif kind == "game":
        if not old.get("listed"):
            yield "history", old["ended_at"]
        # Format 1 entered a game in the stats by a job of its own.
        if not old.get("settled") and tx.redis.zscore(keys.due(LIVE), f"settle:{old['id']}") is not None:
            yield "stats", old["ended_at"]


def waiting(redis: Redis, at_once: int) -> Iterator[str]:
    """Yields the first batch again and again, so the caller must remove each before it asks for more."""
    while batch := cast(list[bytes], redis.zrange(_FOLLOW_UPS, 0, at_once - 1)):
        yield from (each.decode() for each in batch)
        if len(batch) < at_once:
            return


def carry_out(tx: Transaction, batch: list[str]) -> None:
    # Another process may have taken the same batch. What it has struck off is skipped, and what it has not conflicts.
    tx.raw(BATCHES_DONE)
    tx.command("INCR", BATCHES_DONE)
    places = tx.redis.zmscore(_FOLLOW_UPS, batch)
    tasks = [each.split(":", 1) for each, place in zip(batch, places, strict=True) if place is not None]
    tx.fetch(*(keys.document("game" if task in ("history", "stats") else task, ref) for task, ref in tasks))
    for task, ref in tasks:
        if task == "table" and (table := tx.get(Table, ref)):
            _redraw(tx, table)
        elif task == "past-event" and (event := tx.get(PastEvent, ref)):
            list_past_event(tx, event)
        elif task in ("event", "league") and (board := _posted_board(tx, Event if task == "event" else League, ref)):
            with in_background():
                tx.mark_stale(board, urgent=False)
        elif task == "forgetting" and (request := tx.get(Forgetting, ref)) and tx.get(User, ref) is None:
            depart(tx, Departure(request.id, "forgotten"))  # format 2 left their groups' lists to the job
            tx.command("ZADD", keys.FORGOTTEN, request.asked_at, mark_of(request.id))
        elif task == "ranking" and (ranked := tx.get(GroupRanking, ref)):
            _copy_ratings(tx, ranked)
        elif task == "history" and (game := tx.get(PastTable, ref)):
            enter_in_histories(tx, game)
        elif task == "stats" and (game := tx.get(PastTable, ref)):
            enter_in_stats(tx, game)
            tx.put(game)
    strike_off(tx, batch)


def strike_off(tx: Transaction, batch: list[str]) -> None:
    tx.command("ZREM", _FOLLOW_UPS, *batch)


def _posted_board(tx: Transaction, model: type[Competition], ref: str) -> ScreenId | None:
    """A competition's message in its group, whose buttons may no longer be understood."""
    board = board_of(competition) if (competition := tx.get(model, ref)) else None
    return board if board and tx.get(Posted, board.name) else None


def _copy_ratings(tx: Transaction, ranked: GroupRanking) -> None:
    """Starts a group's ratings from the personal ones that it has shown. To keep the order, nobody is provisional."""
    for game, user_ids in ranked.players.items():
        records = {stats.id: stats.records[game] for stats in tx.get_all(Stats, user_ids) if game in stats.records}
        ranked.records[game] = {
            user_id: GroupRecord(mu=record.mu, sigma=record.sigma, rated=record.rated, provisional=False)
            for user_id, record in records.items()
        }
    tx.put(ranked)


def _redraw(tx: Transaction, table: Table) -> None:
    """Replaces buttons that may no longer be understood. Format 1 did not note what a surface has shown."""
    shown = (each for each in table.audience.surfaces if each.seen or tx.get(Posted, screen_of(table, each).name))
    redraw_in_bulk(tx, table, (each for each in shown if each.open))
