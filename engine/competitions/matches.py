"""A competition's games: dealing a match's table, and taking its result."""

from collections.abc import Sequence

from engine.competitions.model import Competition, CompetitionGame, Match
from engine.competitions.roster import spare_names
from engine.games.shuffle import derive_seed
from engine.tables import conduct, gate
from engine.tables.model import STAND_IN_LEVEL, Fact, Seat, Table, Timing

_TABLE_ID_LENGTH = 12


def match_table(competition: Competition, match: Match, origin: CompetitionGame, seed: str, now: float) -> Table:
    """Seats a match's players at a table that has yet to be dealt."""
    plan = competition.plan
    # Two competitions may have the same seed, and must not have the same tables.
    match.table_id = derive_seed(seed, "id", competition.id)[:_TABLE_ID_LENGTH]
    return Table(
        id=match.table_id,
        game=plan.game,
        rules=plan.rules,
        timing=Timing(turn=plan.turn_seconds, pace=plan.clocks.pace, quiet=plan.clocks.quiet),
        origin=origin,
        chat_id=plan.chat_id,
        seats=_seats(competition, match),
        changed_at=now,
    )


def deal_match(table: Table, seed: str, now: float) -> tuple[Table, list[Fact]]:
    return table, gate.deal(table, derive_seed(seed, "deal"), derive_seed(seed, "opponents"), now)


def is_walkover(competition: Competition, players: Sequence[int]) -> bool:
    """Whether so many of a table's players have withdrawn that playing would decide nothing."""
    return sum(not competition.entrants[player].withdrawn for player in players) < 2


def record_result(match: Match, table: Table | None) -> None:
    """Takes the result of a table that has ended. One that failed or is lost counts as a draw: the fault is ours."""
    if table is not None:
        seats = list(zip(match.players, table.seats, strict=False))
        match.idle = {player: seat.timeouts for player, seat in seats if seat.level is None and not seat.moved_at}
        match.forfeits = sorted(
            {*match.forfeits, *(player for player, seat in seats if conduct.has_forfeited(table, seat))}
        )
    places = table.places[: len(match.players)] if table and table.places else None
    match.places, match.void = places or [1] * len(match.players), places is None


def _seats(competition: Competition, match: Match) -> list[Seat]:
    """The seats of a match's table. A computer plays in the seat of an entrant who has forfeited it already."""
    names = iter(spare_names(competition))
    return [
        Seat(name=entrant.name if entrant.level else next(names), level=STAND_IN_LEVEL, presence="left")
        if player in match.forfeits
        else Seat(name=entrant.name, user_id=entrant.user_id, level=entrant.level)
        for player, entrant in ((player, competition.entrants[player]) for player in match.players)
    ]
