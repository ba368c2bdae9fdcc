"""The hooks of games with strangers, and the job that finds a search its rival, offers computers, or gives up."""

from engine.document import new_id
from engine.features import Feature, one_commit
from engine.games import GAMES
from engine.people.model import Departure, User
from engine.store import ScreenId, Transaction
from engine.strangers import searches
from engine.strangers.model import OFFER_SECONDS, PATIENCE_SECONDS, Pairing, Search
from engine.tables import PastTable, Seat, Surface, Table
from engine.tables.storing import add_table, deal_table


@one_commit
def follow_search(tx: Transaction, user_id: str) -> None:
    """Looks for a rival when a search is new. From then on, newer searches find this one."""
    if (search := searches.running(tx, int(user_id))) is None:
        tx.clear_due(searches.search_work(int(user_id)))
        return
    search.since = min(search.since, tx.now)  # the machine's clock may have been set back
    user, gives_up_at = tx.get(User, search.id), search.since + PATIENCE_SECONDS[search.pace]
    if tx.now >= gives_up_at or user is None or not user.dm_open:
        searches.end(tx, search, "expired")
    elif rival := searches.nearest(tx, search):
        _seat(tx, [search, rival])
    else:
        if not search.offers_computers and tx.now >= search.since + OFFER_SECONDS:
            search.offers_computers = True
            tx.mark_stale(searches.search_screen(search.id))
        tx.put(search)
        due = gives_up_at if search.offers_computers else search.since + OFFER_SECONDS
        tx.set_due(searches.search_work(search.id), due)


def _seat(tx: Transaction, found: list[Search]) -> None:
    """Opens a table for matched searches. A slow game needs nobody to be there, so it is dealt at once."""
    first, people = found[0], tx.get_all(User, [search.id for search in found])
    table = Table(
        id=new_id(),
        game=first.game,
        rules=GAMES[first.game].rule_sets[0],
        timing=first.timing,
        origin=Pairing(),
        chat_id=0,
        seats=[Seat(name=user.name, user_id=user.id) for user in people],
        changed_at=tx.now,
    )
    for search in found:
        searches.end(tx, search, "found", table.id)
        table.audience.surfaces.append(Surface(kind="panel", chat_id=search.id, shows_lobby=True))
    add_table(tx, table)
    if first.pace == "slow":
        deal_table(tx, table)


class Strangers(Feature):
    jobs = {"search": [follow_search]}
    origins = (Pairing,)

    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        if isinstance(table.origin, Pairing):
            searches.look_again(tx, table)
            if table.position is None:
                searches.resume(tx, table)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        if departure.why == "forgotten":
            searches.forget_searches(tx, departure.user_id)
        elif departure.why == "banned" and (search := searches.running(tx, departure.user_id)):
            searches.end(tx, search, "cancelled")

    def screens_in(self, tx: Transaction, chat_id: int) -> list[ScreenId]:
        return [searches.search_screen(chat_id)] if chat_id > 0 and searches.running(tx, chat_id) else []
