"""The job that follows one person's search: it finds them a rival, offers computers, or gives up."""

from engine.document import new_id
from engine.games import GAMES
from engine.people.model import User
from engine.store.redis_store import Store
from engine.store.transaction import Transaction
from engine.strangers import searches
from engine.strangers.model import OFFER_SECONDS, PATIENCE_SECONDS, Pairing, Search
from engine.tables.audience.surfaces import Surface
from engine.tables.model import Seat, Table
from engine.tables.storing import add_table, deal_table


def follow_search(store: Store, user_id: str) -> None:
    """Looks for a rival when a search is new. From then on, newer searches find this one."""

    def decide(tx: Transaction) -> None:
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

    store.transact(decide)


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
