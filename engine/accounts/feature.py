"""The jobs and hooks of accounts."""

from engine.accounts.forgetting import keep_forgetting, remove_mentions
from engine.accounts.hello import say_hello
from engine.accounts.history import History
from engine.accounts.storing import enter_in_histories, remove_rival
from engine.features import Feature
from engine.people.departures import erase_each
from engine.people.model import Departure
from engine.store import Forgetting, Store, Transaction
from engine.store.backup import Restore
from engine.tables import PastTable


class Accounts(Feature):
    jobs = {"hello": [say_hello], "forget": [remove_mentions]}

    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        enter_in_histories(tx, table)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        if departure.why == "forgotten":
            tx.delete(History, departure.user_id)

    def erase_traces(self, store: Store, request: Forgetting) -> None:
        def erase(tx: Transaction, history: History) -> None:
            remove_rival(history, request)
            tx.put(history)

        erase_each(store, History, request.id, erase)

    def store_went_back(self, store: Store, restore: Restore | None) -> dict[str, int]:
        return {"forgotten": keep_forgetting(store, restore.restored, restore.replaced)} if restore else {}
