"""The job and hooks of the owners' tools."""

from engine.features import Feature
from engine.owners import announcements
from engine.owners.bans import keep_bans
from engine.owners.usage import count_game
from engine.people.model import Departure
from engine.store import Store, Transaction
from engine.store.backup import Restore
from engine.tables import PastTable


class Owners(Feature):
    jobs = {"announce": [announcements.carry_on]}

    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        if table.places and any(seat.user_id for seat in table.seats):
            count_game(tx)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        if departure.why == "forgotten":
            tx.command("ZREM", announcements.UNANNOUNCED, departure.user_id)
            tx.command("HDEL", announcements.ANNOUNCING, departure.user_id)

    def store_went_back(self, store: Store, restore: Restore | None) -> dict[str, int]:
        return {"bans": keep_bans(store, restore)} if restore else {}
