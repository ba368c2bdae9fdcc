"""What a screen may know of a table. Screens get this and never the table, so they cannot leak a hand."""

from dataclasses import dataclass

from engine.games import GAMES, View, seed_hash
from engine.tables.hints import allows_hints, current_hint
from engine.tables.model import Ending, Hint, Seat, Table
from engine.tables.play import final_places


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    user_id: int | None
    level: str | None
    presence: str
    wins: int
    timed_out: bool  # a computer made their last move


@dataclass(frozen=True, slots=True)
class Own:
    """What only one seat may see."""

    number: int
    legal: list[str]
    held: str | None
    page: int
    panel: bool
    hint: Hint | None = None


@dataclass(frozen=True, slots=True)
class TableView:
    id: str
    game: str
    rules: str
    level: str
    turn_seconds: float
    slow: bool
    has_board: bool
    event_round: int
    series_game: int
    players: list[Player]
    invited: list[Player]  # to a rematch, and yet to stay
    most_players: int
    cards: View | None  # the game's public view, or one seat's; None in a lobby
    turn: int
    step: int  # how many moves the game has had
    awaited: list[int]
    waiting_long: bool
    deadline: float | None
    hurried: bool
    seed_hash: str
    seed: str | None  # once the game is over
    ending: Ending | None
    places: list[int] | None
    own: Own | None
    allows_hints: bool = False


def view_of(table: Table, now: float, number: int | None = None) -> TableView:
    """The public view, or with a seat's `number` that seat's view."""
    position, own, cards = table.position, None, None
    if position is not None:
        cards = position.public_view() if number is None else position.view(number)
    if number is not None:
        seat = table.seats[number]
        legal = position.legal_moves(number) if position and table.ending is None and not table.hurried else []
        hint = current_hint(table) if table.hint and table.hint.seat == number else None
        own = Own(number, legal, None if seat.held_by_stand_in else seat.held, seat.page, seat.panel, hint)
    seated = {seat.user_id for seat in table.seats}
    clocks = [seat.clock or now for seat in table.awaited_people]
    return TableView(
        id=table.id,
        game=table.game,
        rules=table.rules,
        level=table.level,
        turn_seconds=table.timing.turn,
        slow=table.timing.slow,
        has_board=table.has_board,
        event_round=table.event_round,
        series_game=table.series_game,
        players=[_player(seat) for seat in table.seats],
        invited=[_player(seat) for seat in table.last_seats if seat.is_staying and seat.user_id not in seated],
        most_players=GAMES[table.game].player_counts[-1],
        cards=cards,
        turn=position.turn if position else 0,
        step=len(table.moves),
        awaited=table.awaited,
        waiting_long=table.refreshed,
        deadline=min(clocks) + table.timing.turn if clocks else None,
        hurried=table.hurried,
        seed_hash=seed_hash(table.seed),
        seed=table.seed if table.ending else None,
        ending=table.ending,
        places=final_places(table),
        own=own,
        allows_hints=allows_hints(table),
    )


def _player(seat: Seat) -> Player:
    return Player(seat.name, seat.user_id, seat.level, seat.presence, seat.wins, seat.timeouts > 0)
