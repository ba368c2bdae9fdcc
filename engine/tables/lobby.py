"""Before the deal: who sits down, and with what options."""

from random import Random

from engine.games import GAMES, Refusal
from engine.opponents import LEVELS
from engine.tables import play
from engine.tables.model import Seat, Table

# The locales translate these. There are enough for the largest tournament.
COMPUTER_NAMES = (
    *("Owl", "Fox", "Badger", "Lynx", "Otter", "Raven", "Beaver", "Heron", "Hedgehog", "Wolf", "Bison", "Magpie"),
    *("Panda", "Tiger", "Falcon", "Walrus", "Elk", "Hare", "Crane", "Lemur", "Gecko", "Koala", "Llama", "Orca"),
    *("Puma", "Robin", "Seal", "Swan", "Toucan", "Yak", "Zebra", "Mole"),
)


def join(table: Table, user_id: int, name: str, panel: bool, now: float) -> None:
    table.require_lobby()
    if table.seat_number(user_id) is not None:
        raise Refusal("already-seated")
    if _is_full(table):
        # People come before computers.
        if all(seat.level is None for seat in table.seats):
            raise Refusal("table-full")
        remove_computer(table, now)
    wins = next((seat.wins for seat in table.last_seats if seat.user_id == user_id), 0)
    table.seats.append(Seat(name=name, user_id=user_id, panel=panel, wins=wins))
    table.opener_id = table.opener_id or user_id
    _changed(table, now)


def add_computer(table: Table, now: float) -> Seat:
    table.require_lobby()
    if _is_full(table):
        raise Refusal("table-full")
    taken = {seat.name for seat in table.seats if seat.level}
    seat = Seat(name=next(name for name in COMPUTER_NAMES if name not in taken), level=table.level)
    table.seats.append(seat)
    _changed(table, now)
    return seat


def remove_computer(table: Table, now: float) -> None:
    table.require_lobby()
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise Refusal("no-computer")
    table.seats.remove(computers[-1])
    _changed(table, now)


def set_rules(table: Table, rules: str, now: float) -> None:
    table.require_lobby()
    if rules not in GAMES[table.game].rule_sets:
        raise Refusal("unknown-button")
    table.rules = rules
    _changed(table, now, urgent=True)


def set_level(table: Table, level: str, now: float) -> None:
    """For the computers that are seated and those to come."""
    table.require_lobby()
    if level not in LEVELS:
        raise Refusal("unknown-button")
    table.level = level
    for seat in table.seats:
        if seat.level:
            seat.level = level
    _changed(table, now, urgent=True)


def set_turn_time(table: Table, seconds: float, now: float) -> None:
    table.require_lobby()
    table.timing.turn = seconds
    _changed(table, now, urgent=True)


def start(table: Table, seed: str, opponent_seed: str, rng: Random, now: float) -> None:
    """Seats the players at random, or one place on from the game before, and deals."""
    table.require_lobby()
    if len(table.seats) < GAMES[table.game].player_counts[0]:
        raise Refusal("too-few-players")
    rng.shuffle(table.seats)
    rotated = [seat.user_id or seat.name for seat in table.last_seats[1:] + table.last_seats[:1]]
    order = {player: place for place, player in enumerate(rotated)}
    table.seats.sort(key=lambda seat: order.get(seat.user_id or seat.name, len(order)))
    table.last_seats = []
    play.deal(table, seed, opponent_seed, now)


def rematch(past: Table, table_id: str, now: float) -> Table:
    """A lobby with the same options and computers. Each person joins it to stay."""
    return Table(
        id=table_id,
        game=past.game,
        rules=past.rules,
        level=past.level,
        timing=past.timing.model_copy(),
        chat_id=past.chat_id,
        thread_id=past.thread_id,
        seats=[Seat(name=seat.name, level=seat.level, wins=seat.wins) for seat in past.seats if seat.level],
        last_seats=[
            Seat(name=seat.name, user_id=seat.user_id, level=seat.level, presence=seat.presence, wins=seat.wins)
            for seat in past.seats
        ],
        series_game=past.series_game + (past.places is not None),
        changed_at=now,
    )


def _is_full(table: Table) -> bool:
    return len(table.seats) >= GAMES[table.game].player_counts[-1]


def _changed(table: Table, now: float, urgent: bool = False) -> None:
    """An option is urgent, as its button moves on to the next choice only with the edit."""
    table.changed_at = now
    table.touch_all(urgent or not table.has_board)
