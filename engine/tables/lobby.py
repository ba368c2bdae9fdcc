"""Before the deal: who sits down, and with what options."""

from random import Random

from engine.clock import DAY_SECONDS
from engine.games import GAMES, Refusal
from engine.opponents import LEVELS
from engine.tables import deadlines, endings, gate, series
from engine.tables.invitations import is_invitation
from engine.tables.model import Fact, Seat, Table

# The locales translate these. There are enough for the largest tournament.
COMPUTER_NAMES = (
    *("Owl", "Fox", "Badger", "Lynx", "Otter", "Raven", "Beaver", "Heron", "Hedgehog", "Wolf", "Bison", "Magpie"),
    *("Panda", "Tiger", "Falcon", "Walrus", "Elk", "Hare", "Crane", "Lemur", "Gecko", "Koala", "Llama", "Orca"),
    *("Puma", "Robin", "Seal", "Swan", "Toucan", "Yak", "Zebra", "Mole"),
)
MOST_BARRED = 50
INVITATION_SECONDS = 7 * DAY_SECONDS
READING_SECONDS = 5  # for which a lobby shows a switch of Friendly before the deal
_OPENERS_SHARE = 0.2  # of the time after which an untouched lobby closes


def join(table: Table, user_id: int, name: str, now: float) -> None:
    table.require_lobby()
    if table.seat_number(user_id) is not None:
        raise Refusal("already-seated")
    if user_id in table.barred:
        raise Refusal("barred")
    if not has_room(table):
        raise Refusal("table-full")
    if table.is_private and not series.has_company(table):
        change_terms(table, user_id)  # the host's Start was for a game against computers
        while table.spare_computers:
            remove_computer(table, now)
    if _is_full(table):
        remove_computer(table, now)
    wins = next((seat.wins for seat in table.last_seats if seat.user_id == user_id), 0)
    if table.chat_id > 0 and table.chat_id != user_id:
        table.chat_id = 0  # it is one person's own no longer
    table.seats.append(Seat(name=name, user_id=user_id, wins=wins, ready=table.policy.ready_check))
    table.opener_id = table.opener_id or user_id
    note_tap(table, user_id, now)


def leave(table: Table, user_id: int, now: float) -> None:
    """Frees a seat. A table by link closes when its host leaves, and on a board the opener need not play."""
    _, seat = table.own_seat(user_id)
    table.starting = False
    if len(table.people) == 1 or table.policy.ready_check:
        seat.presence = "left"
        endings.finish(table, "deserted", now)
    elif table.invitation and user_id == table.opener_id:
        seat.presence, table.stopped_by = "left", Seat(name=seat.name, user_id=user_id)
        endings.finish(table, "stopped", now)
    else:
        table.seats.remove(seat)
        table.changed_at = now
        series.decline(table, user_id)
        if len(table.people) == 1:
            table.people[0].called_at = None
        if user_id == table.opener_id:
            table.audience.repost_board()  # the others may be waiting for the opener's Start


def bar(table: Table, user_id: int) -> None:
    """Keeps a guest from joining again. The caller then frees their seat."""
    table.require_lobby()
    if table.seat_number(user_id) is None or user_id == table.opener_id:
        raise Refusal("already-gone")
    table.barred = [*table.barred, user_id][-MOST_BARRED:]


def is_ready(table: Table) -> bool:
    """Whether a lobby with a ready check can be dealt."""
    return has_enough(table) and all(seat.ready for seat in table.seats)


def note_tap(table: Table, user_id: int, now: float) -> None:
    table.changed_at = now
    if (number := table.seat_number(user_id)) is not None:
        table.seats[number].heard_at = now


def wait_for_opener(table: Table, now: float) -> float:
    """The seconds until the other players at a group's table may start the game."""
    if (number := table.seat_number(table.opener_id or 0)) is None:
        return 0
    patience = deadlines.lobby(table)[1] * _OPENERS_SHARE
    return max(0, min(table.seats[number].heard_at, now) + patience - now)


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
    table.spare_computers = max(0, table.spare_computers - 1)
    table.changed_at = now


def set_rules(table: Table, rules: str, by: int) -> None:
    if rules not in GAMES[table.game].rule_sets:
        raise Refusal("unknown-button")
    if rules != table.rules:
        table.rules = rules
        change_terms(table, by)


def set_turn(table: Table, seconds: float, by: int) -> None:
    if seconds != table.timing.turn:
        was_slow, table.timing.turn = table.timing.slow, seconds
        change_terms(table, by)
        # Whoever sat down to a slow game need not be watching, so a quick one needs their Start.
        for seat in table.people if was_slow and not table.timing.slow else ():
            if seat.user_id != by:
                seat.heard_at, seat.called_at = 0, None


def set_friendly(table: Table, friendly: bool, by: int, now: float) -> None:
    if friendly == table.friendly:
        return
    table.friendly = friendly
    change_terms(table, by)
    for seat in [each for each in table.people if each.user_id != by]:
        table.unread_until = now + READING_SECONDS
        # Whoever came by an invitation may not be looking, so they are told, and a rated game needs their Start.
        if not friendly and is_invitation(table):
            seat.heard_at, seat.called_at = 0, None
        elif table.invitation and seat.user_id:
            table.audience.show_lobby(seat.user_id)


def change_terms(table: Table, by: int | None) -> None:
    """Voids the Start buttons that the others have seen so far."""
    table.terms += 1
    for seat in table.people:
        if seat.user_id != by:
            seat.terms = table.terms


def set_level(table: Table, level: str) -> None:
    """Sets the level of the computers that are seated, and of those to come."""
    if level not in LEVELS:
        raise Refusal("unknown-button")
    table.level = level
    for seat in table.seats:
        if seat.level:
            seat.level = level


def has_enough(table: Table) -> bool:
    return len(table.seats) >= GAMES[table.game].player_counts[0]


def require_players(table: Table) -> None:
    if not has_enough(table):
        raise Refusal("too-few-players")


def start(table: Table, seed: str, opponent_seed: str, rng: Random, now: float) -> list[Fact]:
    """Seats the players at random, or one place on from the game before, and deals."""
    table.require_lobby()
    require_players(table)
    if table.opener_id not in (people := [seat.user_id for seat in table.seats if seat.user_id]):
        table.opener_id = people[0] if people else None
    rng.shuffle(table.seats)
    rotated = [seat.user_id or seat.name for seat in table.last_seats[1:] + table.last_seats[:1]]
    order = {player: place for place, player in enumerate(rotated)}
    table.seats.sort(key=lambda seat: order.get(seat.user_id or seat.name, len(order)))
    table.last_seats, table.starting = series.sitting_out(table), False
    return gate.deal(table, seed, opponent_seed, now)


def has_room(table: Table) -> bool:
    """Whether a person can join. They take a computer's seat at a full table."""
    return not _is_full(table) or any(seat.level for seat in table.seats)


def _is_full(table: Table) -> bool:
    return len(table.seats) >= GAMES[table.game].player_counts[-1]
