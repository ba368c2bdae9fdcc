"""The job and hooks of games with strangers."""

from engine.features import Feature
from engine.people.model import Departure
from engine.store.effects import ScreenId
from engine.store.transaction import Transaction
from engine.strangers import searches
from engine.strangers.matching import follow_search
from engine.strangers.model import Pairing
from engine.tables.model import PastTable


class Strangers(Feature):
    jobs = {"search": [follow_search]}
    origins = (Pairing,)

    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        if isinstance(table.origin, Pairing) and table.position is None:
            searches.resume(tx, table)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        if departure.why == "forgotten":
            searches.forget_searches(tx, departure.user_id)
        elif departure.why == "banned" and (search := searches.running(tx, departure.user_id)):
            searches.end(tx, search, "cancelled")

    def screens_in(self, tx: Transaction, chat_id: int) -> list[ScreenId]:
        return [searches.search_screen(chat_id)] if chat_id > 0 and searches.running(tx, chat_id) else []
