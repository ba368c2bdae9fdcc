"""The hooks of the daily deal."""

from functools import partial

from engine.clock import day_of
from engine.daily.model import DailyDeal, DailyPlayer, Secret
from engine.daily.storing import leave_group_list, player_of, settle_daily, tally_of, use_up_try
from engine.features import Feature
from engine.people.model import Departure
from engine.store import Store, Transaction, for_each
from engine.store.backup import Backup, Restore
from engine.tables import PastTable


class Daily(Feature):
    origins = (DailyDeal,)

    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        settle_daily(tx, table)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        player = player_of(tx, departure.user_id)
        for chat_id in filter(departure.is_from, list(player.groups)):
            leave_group_list(tx, chat_id, player.id)
        if departure.why == "forgotten":
            for tried in player.tries:
                if tried.outcome and (tally := tally_of(tx, tried.day, tried.game)).counts:
                    tally.add(tried.outcome, -1)
                    tx.put(tally)
            tx.delete(DailyPlayer, player.id)

    def store_went_back(self, store: Store, restore: Restore | None) -> dict[str, int]:
        """Keeps today's tries used up, as their players have seen the cards."""
        if restore and (secret := restore.replaced.document(Secret, 0)):
            keep = partial(_keep_tries, replaced=restore.replaced, secret=secret)
            for_each(store, keep, restore.replaced.ids_of(DailyPlayer))
        return {}


def _keep_tries(tx: Transaction, user_id: str, replaced: Backup, secret: Secret) -> None:
    player = replaced.document(DailyPlayer, user_id)
    for tried in player.tries if player else ():
        if tried.day == day_of(tx.now) and tx.get(Secret, 0) in (None, secret):
            tx.put(secret)
            use_up_try(tx, secret, tried.game, int(user_id))
