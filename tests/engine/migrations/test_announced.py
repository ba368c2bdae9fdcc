"""A past result stays as the released commits announced it, whatever today's rules are."""

import json

import pytest

from engine.competitions.model import PastEvent
from engine.migrations import migrate
from engine.store import keys
from engine.tables import conduct
from engine.tables.model import PastTable
from engine.tables.record import record_of
from tests.fixtures.make_announced import FOLDER, cases, row_in_words


@pytest.mark.parametrize(
    ("fixture", "number"), [("format-1.json", 1), ("format-1-in-play/backup.json", 1), ("format-2.json", 2)]
)
def test_games_and_events_keep_what_their_release_announced(store, fixture, number):
    announced, found = json.loads((FOLDER / f"announced-{number}.json").read_bytes()), list(cases(fixture))
    store.redis.mset({keys.document(kind, name): json.dumps(old | {"id": name}) for name, kind, old in found})
    store.redis.set(keys.FORMAT, 2)
    migrate(store)
    tx = store.begin()
    assert {kind for _, kind, _ in found} == {"game", "past-event"}
    for name, kind, _ in found:
        if kind == "past-event":
            assert list(map(row_in_words, tx.get(PastEvent, name).standings())) == announced[name], name
            continue
        game, (places, forfeits, unrated) = tx.get(PastTable, name), announced[name]
        assert [seat for seat, out in enumerate(conduct.forfeits(game)) if out] == forfeits, name
        record = record_of(game)
        assert (record.places, record.unrated) == (places or [], unrated), name
        assert conduct.winners(game) == [
            seat for seat, at in enumerate(places or []) if at == 1 and seat not in forfeits
        ]
