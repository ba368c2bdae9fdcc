"""Entering a finished game in its people's histories, and reading a history."""

from itertools import compress

from engine.accounts.history import History, Rival
from engine.store import Forgetting, Transaction, keys
from engine.tables import PastTable, conduct


def enter_in_histories(tx: Transaction, table: PastTable) -> None:
    """Enters a game that was dealt. Each call counts it again."""
    if table.position is None or table.ended_at is None:
        return
    seats = {seat.user_id: number for number, seat in enumerate(table.seats) if seat.user_id is not None}
    tx.fetch(*(keys.document(model.kind, user_id) for user_id in seats for model in (Forgetting, History)))
    requests = tx.get_all(Forgetting, seats)
    for request in requests:
        if request.covers(table.started_at):
            del seats[request.id]
    places = conduct.final_places(table)
    for user_id, own in seats.items():
        history = tx.get(History, user_id) or History(id=user_id)
        history.add_game(table.id, table.ended_at)
        for request in requests:
            remove_rival(history, request)
        for rival_id, theirs in seats.items():
            if places and rival_id != user_id:
                history.add_result(rival_id, table.seats[theirs].name, table.ended_at, places[own], places[theirs])
        tx.put(history)


def remove_rival(history: History, request: Forgetting) -> None:
    """Removes a forgotten rival, unless they have come back and played since they asked."""
    if (rival := history.rivals.get(request.id)) and rival.met_at <= request.asked_at:
        del history.rivals[request.id]


def past_games_of(tx: Transaction, user_id: int) -> list[str]:
    """The ids of a person's past games that are still kept, newest first."""
    table_ids = [each for _, each in history.games] if (history := tx.get(History, user_id)) else []
    with tx.redis.pipeline(transaction=False) as pipeline:
        for each in table_ids:
            pipeline.exists(keys.document(PastTable.kind, each))
        return list(compress(table_ids, pipeline.execute()))


def rivals_of(tx: Transaction, user_id: int) -> dict[int, Rival]:
    """A person's rivals by id, those with the most games first, without anyone who is being forgotten."""
    if (history := tx.get(History, user_id)) is None:
        return {}
    for request in tx.get_all(Forgetting, history.rivals):
        remove_rival(history, request)
    return dict(sorted(history.rivals.items(), key=lambda each: (-each[1].games, -each[1].met_at)))
