"""Beginning and ending searches, finding the nearest one, and keeping people apart."""

from typing import cast

from engine.people.model import User
from engine.store import FOR_GOOD, LIVE, ScreenId, Transaction, Work, keys
from engine.strangers.model import GATHER_SECONDS, MOST_AVOIDED, Avoidance, Outcome, Pairing, Search
from engine.tables import Table

ENDED_SECONDS = 3600  # for its last screen, and to go on if the rival does not confirm
_SPARE = 10  # in case the nearest cannot be seated


def search_work(user_id: int) -> Work:
    return Work(LIVE, "search", str(user_id))


def search_screen(user_id: int) -> ScreenId:
    return ScreenId(user_id, "search", "")


def running(tx: Transaction, user_id: int) -> Search | None:
    search = tx.get(Search, user_id)
    return search if search and search.outcome is None else None


def begin(tx: Transaction, search: Search) -> None:
    """Starts a search, in place of that person's earlier one."""
    if earlier := running(tx, search.id):
        _unlist(tx, earlier)
    search.since, search.offers_computers, search.outcome, search.table_id = tx.now, False, None, None
    tx.put(search, FOR_GOOD)
    tx.command("ZADD", _waiting_key(search), search.rating, search.id)
    tx.set_due(search_work(search.id), tx.now + GATHER_SECONDS)
    tx.mark_stale(search_screen(search.id))


def end(tx: Transaction, search: Search, outcome: Outcome, table_id: str | None = None) -> None:
    search.outcome, search.table_id = outcome, table_id
    tx.put(search, ENDED_SECONDS)
    _unlist(tx, search)
    tx.mark_stale(search_screen(search.id))


def resume(tx: Transaction, table: Table) -> None:
    """Starts the searches again after a game that was never dealt, except for whoever was the cause."""
    for seat in table.seats:
        is_blameless = seat.is_staying and (seat.ready or table.ending == "deserted")
        if is_blameless and (search := tx.get(Search, seat.user_id or 0)) and search.table_id == table.id:
            begin(tx, search)
        elif seat.is_staying and seat.user_id:
            table.audience.show_lobby(seat.user_id)  # the others hear of it by their search's new message


def look_again(tx: Transaction, table: Table) -> None:
    """Lets the searches of a game's players find each other, now that it is over."""
    for search in tx.get_all(Search, [seat.user_id for seat in table.seats if seat.user_id]):
        if search.outcome is None:
            tx.set_due(search_work(search.id), tx.now + GATHER_SECONDS)


def nearest(tx: Transaction, search: Search) -> Search | None:
    """Finds the search nearest in rating. The commit depends only on those read, so many match at once."""
    key, apart = _waiting_key(search), {search.id, *avoided_by(tx, search.id), *_rivals(tx, search.id)}
    most = len(apart) + _SPARE
    above = tx.redis.zrangebyscore(key, search.rating, "+inf", 0, most, withscores=True)
    below = tx.redis.zrevrangebyscore(key, f"({search.rating}", "-inf", 0, most, withscores=True)
    around = cast(list[tuple[bytes, float]], above) + cast(list[tuple[bytes, float]], below)
    for member, _ in sorted(around, key=lambda each: abs(each[1] - search.rating)):
        other = None if int(member) in apart else running(tx, int(member))
        is_alike = other and (other.game, other.pace) == (search.game, search.pace)
        if is_alike and (user := tx.get(User, int(member))) and user.dm_open:
            return other
    return None


def _rivals(tx: Transaction, user_id: int) -> list[int]:
    """The strangers with whom a person has a table already."""
    tables = tx.get_all(Table, user.tables) if (user := tx.get(User, user_id)) else []
    return [seat.user_id for each in tables if isinstance(each.origin, Pairing) for seat in each.seats if seat.user_id]


def avoided_by(tx: Transaction, user_id: int) -> list[int]:
    avoidance = tx.get(Avoidance, user_id)
    return avoidance.others if avoidance else []


def keep_apart(tx: Transaction, one: int, other: int) -> None:
    for user_id, avoided in ((one, other), (other, one)):
        others = avoided_by(tx, user_id)
        if len(others) >= MOST_AVOIDED and avoided not in others:
            _let_meet(tx, user_id, others[0])
        tx.put(Avoidance(id=user_id, others=list(dict.fromkeys([*avoided_by(tx, user_id), avoided]))))


def forget_searches(tx: Transaction, user_id: int) -> None:
    if search := running(tx, user_id):
        _unlist(tx, search)
    tx.delete(Search, user_id)
    tx.take_down(search_screen(user_id))
    for other in avoided_by(tx, user_id):
        _let_meet(tx, user_id, other)


def _let_meet(tx: Transaction, one: int, other: int) -> None:
    for user_id, avoided in ((one, other), (other, one)):
        if others := [each for each in avoided_by(tx, user_id) if each != avoided]:
            tx.put(Avoidance(id=user_id, others=others))
        else:
            tx.delete(Avoidance, user_id)


def _unlist(tx: Transaction, search: Search) -> None:
    tx.command("ZREM", _waiting_key(search), search.id)
    tx.clear_due(search_work(search.id))


def _waiting_key(search: Search) -> str:
    """The key of a sorted set of the people who look for such a game, by their rating."""
    return f"{keys.PREFIX}searching:{search.game}:{search.pace}"
