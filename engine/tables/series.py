"""A series of rematches: who is asked to the next game, and the wins that carry over."""

from engine.tables.model import Seat, Table


def rematch(past: Table, table_id: str, now: float) -> Table:
    """A lobby with the same options and computers. Each person joins it to stay."""
    return Table(
        id=table_id,
        game=past.game,
        rules=past.rules,
        level=past.level,
        friendly=past.friendly,
        timing=past.timing.as_chosen(),
        chat_id=past.chat_id,
        origin=past.origin,
        seats=[Seat(name=seat.name, level=seat.level, wins=seat.wins) for seat in past.seats if seat.level],
        last_seats=[_carried_over(seat) for seat in past.seats + sitting_out(past)],
        spare_computers=past.spare_computers,
        previous_id=past.id,
        series_game=past.series_game + (past.places is not None),
        changed_at=now,
    )


def start_afresh(table: Table) -> None:
    """Makes a rematch's lobby the first game of a new series."""
    table.series_game = 1
    for seat in table.seats + table.last_seats:
        seat.wins = 0


def invited(table: Table) -> list[Seat]:
    """The people of the game before, who have yet to answer a rematch."""
    seated = {seat.user_id for seat in table.seats}
    return [seat for seat in table.last_seats if seat.is_staying and seat.user_id not in seated]


def has_company(table: Table) -> bool:
    return len(table.people) + len(invited(table)) > 1


def decline(table: Table, user_id: int) -> None:
    """Stops waiting for a person of the game before. They may still join."""
    for seat in table.last_seats:
        if seat.user_id == user_id:
            seat.presence = "left"


def sitting_out(table: Table) -> list[Seat]:
    """People with wins in this series who are not at this table. As they have left, a rematch does not call them."""
    seated = {seat.user_id for seat in table.seats}
    return [
        Seat(name=seat.name, user_id=seat.user_id, presence="left", wins=seat.wins)
        for seat in table.last_seats
        if seat.wins and seat.user_id is not None and seat.user_id not in seated
    ]


def _carried_over(seat: Seat) -> Seat:
    """Whoever forfeited without leaving is invited like the rest."""
    carried = Seat(name=seat.name, user_id=seat.user_id, level=seat.level, wins=seat.wins)
    carried.presence = "left" if seat.presence == "left" else "here"
    return carried
