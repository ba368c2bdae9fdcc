"""A person goes: they leave a group, are banned, or ask to be forgotten."""

import hashlib
from collections.abc import Callable
from functools import partial

from engine.features import features
from engine.people.model import Departure, User
from engine.store import Store, keys
from engine.store.transaction import D, Transaction


def depart(tx: Transaction, departure: Departure) -> None:
    for feature in features():
        feature.person_gone(tx, departure)


def mark_of(user_id: int) -> str:
    """A digest of a forgotten person's id. It is all that stays, so that a restore does not bring them back."""
    return hashlib.sha256(f"forgotten:{user_id}".encode()).hexdigest()[:16]


def is_forgotten_since(tx: Transaction, user_id: int, moment: float) -> bool:
    """Whether a person has asked to be forgotten since that moment, and has not come back."""
    return tx.get(User, user_id) is None and (tx.redis.zscore(keys.FORGOTTEN, mark_of(user_id)) or 0) >= moment


def group_documents(tx: Transaction, model: type[D], departure: Departure) -> list[D]:
    """Finds the groups' documents of one kind that list a person, in the groups that the person goes from."""
    return [each for each in tx.mentioning(model, departure.user_id) if departure.is_from(int(each.id))]


def erase_each(store: Store, model: type[D], user_id: int, erase: Callable[[Transaction, D], None]) -> None:
    """Calls `erase` for each document of one kind that mentions a person. Each is a commit, so that no game waits."""

    def erase_one(tx: Transaction, document_id: str) -> None:
        if (document := tx.get(model, document_id)) and user_id in document.mentions():
            erase(tx, document)
        else:
            tx.index(user_id, keys.document(model.kind, document_id), mentioned=False)

    for each in store.begin().ids_mentioning(model, user_id):
        store.transact(partial(erase_one, document_id=each))
