"""Before the deal: who sits down, and with what options."""

from random import Random

from engine.games import GAMES, Refusal
from engine.opponents import LEVELS
from engine.tables import deadlines, gate
from engine.tables.model import Fact, Seat, Table

# The locales translate these. There are enough for the largest tournament.
COMPUTER_NAMES = (
    *("Owl", "Fox", "Badger", "Lynx", "Otter", "Raven", "Beaver", "Heron", "Hedgehog", "Wolf", "Bison", "Magpie"),
    *("Panda", "Tiger", "Falcon", "Walrus", "Elk", "Hare", "Crane", "Lemur", "Gecko", "Koala", "Llama", "Orca"),
    *("Puma", "Robin", "Seal", "Swan", "Toucan", "Yak", "Zebra", "Mole"),
)
MOST_BARRED = 50
_OPENERS_SHARE = 0.2  # of the time after which an untouched lobby closes


def join(table: Table, user_id: int, name: str, now: float) -> None:
    table.require_lobby()
    if table.seat_number(user_id) is not None:
        raise Refusal("already-seated")
    if user_id in table.barred:
        raise Refusal("barred")
    if not has_room(table):
        raise Refusal("table-full")
    if _is_full(table):
        remove_computer(table, now)
    wins = next((seat.wins for seat in table.last_seats if seat.user_id == user_id), 0)
    if table.chat_id > 0 and table.chat_id != user_id:
        table.chat_id = 0  # it is one person's own no longer
    table.seats.append(Seat(name=name, user_id=user_id, wins=wins, ready=table.policy.ready_check))
    table.opener_id = table.opener_id or user_id
    note_tap(table, user_id, now)


def bar(table: Table, user_id: int) -> None:
    """Keeps a guest from joining again. The caller then frees their seat."""
    table.require_lobby()
    if table.seat_number(user_id) is None or user_id == table.opener_id:
        raise Refusal("already-gone")
    table.barred = [*table.barred, user_id][-MOST_BARRED:]


def is_ready(table: Table) -> bool:
    """Whether a lobby with a ready check can be dealt."""
    return len(table.seats) >= GAMES[table.game].player_counts[0] and all(seat.ready for seat in table.seats)


def note_tap(table: Table, user_id: int, now: float) -> None:
    table.changed_at = now
    if user_id == table.opener_id:
        table.opener_heard_at = now


def wait_for_opener(table: Table, now: float) -> float:
    """The seconds until the other players may start the game."""
    if table.opener_id is None or table.seat_number(table.opener_id) is None:
        return 0
    patience = deadlines.lobby(table)[1] * _OPENERS_SHARE
    return max(0, min(table.opener_heard_at, now) + patience - now)


def add_computer(table: Table, now: float) -> Seat:
    table.require_lobby()
    if _is_full(table):
        raise Refusal("table-full")
    taken = {seat.name for seat in table.seats if seat.level}
    seat = Seat(name=next(name for name in COMPUTER_NAMES if name not in taken), level=table.level)
    table.seats.append(seat)
    table.changed_at = now
    return seat


def remove_computer(table: Table, now: float) -> None:
    table.require_lobby()
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise Refusal("no-computer")
    table.seats.remove(computers[-1])
    table.changed_at = now


def set_rules(table: Table, rules: str) -> None:
    if rules not in GAMES[table.game].rule_sets:
        raise Refusal("unknown-button")
    table.rules = rules


def set_level(table: Table, level: str) -> None:
    """Sets the level of the computers that are seated, and of those to come."""
    if level not in LEVELS:
        raise Refusal("unknown-button")
    table.level = level
    for seat in table.seats:
        if seat.level:
            seat.level = level


def start(table: Table, seed: str, opponent_seed: str, rng: Random, now: float) -> list[Fact]:
    """Seats the players at random, or one place on from the game before, and deals."""
    table.require_lobby()
    if len(table.seats) < GAMES[table.game].player_counts[0]:
        raise Refusal("too-few-players")
    if table.opener_id not in (people := [seat.user_id for seat in table.seats if seat.user_id]):
        table.opener_id = people[0] if people else None
    rng.shuffle(table.seats)
    rotated = [seat.user_id or seat.name for seat in table.last_seats[1:] + table.last_seats[:1]]
    order = {player: place for place, player in enumerate(rotated)}
    table.seats.sort(key=lambda seat: order.get(seat.user_id or seat.name, len(order)))
    table.last_seats, table.barred = sitting_out(table), []
    return gate.deal(table, seed, opponent_seed, now)


def rematch(past: Table, table_id: str, now: float) -> Table:
    """A lobby with the same options and computers. Each person joins it to stay."""
    return Table(
        id=table_id,
        game=past.game,
        rules=past.rules,
        level=past.level,
        timing=past.timing.model_copy(),
        chat_id=past.chat_id,
        origin=past.origin,
        seats=[Seat(name=seat.name, level=seat.level, wins=seat.wins) for seat in past.seats if seat.level],
        last_seats=[
            Seat(name=seat.name, user_id=seat.user_id, level=seat.level, presence=seat.presence, wins=seat.wins)
            for seat in past.seats + sitting_out(past)
        ],
        series_game=past.series_game + (past.places is not None),
        changed_at=now,
    )


def sitting_out(table: Table) -> list[Seat]:
    """People with wins in this series who are not at this table. As they have left, a rematch does not call them."""
    seated = {seat.user_id for seat in table.seats}
    return [
        Seat(name=seat.name, user_id=seat.user_id, presence="left", wins=seat.wins)
        for seat in table.last_seats
        if seat.wins and seat.user_id is not None and seat.user_id not in seated
    ]


def has_room(table: Table) -> bool:
    """Whether a person can join. They take a computer's seat at a full table."""
    return not _is_full(table) or any(seat.level for seat in table.seats)


def _is_full(table: Table) -> bool:
    return len(table.seats) >= GAMES[table.game].player_counts[-1]
