"""A table's game as the file that `igroteka replay` reads."""

from engine.games import seed_hash
from engine.records import GameRecord
from engine.tables import conduct
from engine.tables.model import PastTable

FORMER_PLAYER = "a former player"


def record_of(table: PastTable) -> GameRecord:
    """Only for a table that has ended, as the seed gives away every hand."""
    assert table.ending is not None and table.ending != "expired"
    return GameRecord(
        game=table.game,
        rules=table.rules,
        seed=table.seed,
        seed_hash=seed_hash(table.seed),
        players=[f"{seat.name} ({seat.level})" if seat.level else seat.name or FORMER_PLAYER for seat in table.seats],
        moves=table.moves,
        ending=table.ending,
        places=conduct.final_places(table) or [],
        forfeits=conduct.placed_last(table),
        unrated=conduct.unrated_reason(table),
    )
