"""A memo, the job that sends it, and what becomes of it when its author goes."""

from typing import ClassVar

from engine.document import Document
from engine.features import Feature
from engine.people.model import Departure
from engine.store.effects import LIVE, Notice, Work
from engine.store.redis_store import Store
from engine.store.transaction import Transaction


class Memo(Document):
    kind: ClassVar[str] = "memo"

    id: str
    chat_id: int
    author_id: int
    text: str

    def mentions(self) -> list[int]:
        return [self.author_id]


def memo_work(memo_id: str) -> Work:
    return Work(LIVE, "memo", memo_id)


def send(store: Store, memo_id: str) -> None:
    def decide(tx: Transaction) -> None:
        tx.clear_due(memo_work(memo_id))
        if memo := tx.get(Memo, memo_id):
            tx.notify(Notice(id=f"memo:{memo.id}", chat_id=memo.chat_id, subject="memo", data={"memo": memo.id}))

    store.transact(decide)


class Memos(Feature):
    jobs = {"memo": [send]}

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        for memo in tx.mentioning(Memo, departure.user_id):
            if departure.is_from(memo.chat_id):
                tx.delete(Memo, memo.id)
