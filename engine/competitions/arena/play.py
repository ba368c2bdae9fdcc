"""An arena in play: its clock, breaks, and dealing games. No I/O."""

from engine.competitions.arena.model import NOTE_SECONDS, SHORTEST_BREAK_SECONDS, SILENCE_SECONDS, Arena, ArenaGame
from engine.competitions.arena.pairing import GATHERING_SECONDS, PATIENCE_SECONDS, SMALLEST_TABLE, Field
from engine.competitions.matches import deal_match, match_table
from engine.competitions.model import Match
from engine.competitions.roster import spare_names
from engine.competitions.sitting import downtime
from engine.games.shuffle import derive_seed
from engine.tables import Fact, Seat, Surface, Table
from engine.uptime import Uptime

_BOARD_SECONDS = 15  # so new results take at most 4 of a group's 20 messages a minute


def note_attendance(arena: Arena, now: float, uptime: Uptime) -> None:
    """Notes that the arena is being run. Any time in which it was not is added to its end."""
    last = arena.attended_at or now
    if has_gap := uptime.since > last or not 0 <= now - last <= SILENCE_SECONDS:
        arena.zero_at, arena.ends_at = arena.zero_at + now - last, arena.ends_at + now - last
    if has_gap or now - last >= NOTE_SECONDS:
        arena.attended_at = now


def follow_breaks(arena: Arena, now: float) -> None:
    """Begins the breaks of those who are out of their games, and ends those of people who are back."""
    seated, clock = {player for table in arena.unfinished for player in table}, arena.clock(now)
    for player, (entrant, pace) in enumerate(zip(arena.entrants, arena.paces, strict=True)):
        if pace.on_break == entrant.checked_in and player not in seated:
            pace.on_break = not entrant.checked_in
            pace.ready_at = max(pace.ready_at, clock) + SHORTEST_BREAK_SECONDS * pace.on_break


def close_if_late(arena: Arena, now: float) -> None:
    if not arena.is_closed and arena.ends_at - now < arena.game_seconds:
        arena.is_closed = True
        for entrant in arena.entrants:
            if entrant.user_id and entrant.checked_in:
                arena.remind(entrant.user_id)


def seat_the_ready(field: Field) -> list[Match]:
    """Adds the games that are to be dealt now, and returns them."""
    arena, scored = field.arena, [Match(players=players) for players in field.tables()]
    practice = [Match(players=players)] if (players := field.practice()) else []
    for match in scored + practice:
        for player in match.players:
            arena.paces[player].dealt_at = field.clock
    for match in scored:
        for pace in (arena.paces[player] for player in match.players):
            pace.repeats = pace.repeats + 1 if set(match.players) <= set(pace.table) else 0
            pace.waited_in_vain = pace.repeats > 0 and field.waited > GATHERING_SECONDS
            pace.table = match.players
    arena.rounds[0] += scored
    arena.practice += practice
    arena.dealt += len(scored + practice)
    return scored + practice


def explain_long_waits(field: Field) -> None:
    for player in field.ready if field.waited > PATIENCE_SECONDS / 2 else ():
        if (user_id := field.arena.entrants[player].user_id) and user_id not in field.arena.reminded:
            field.arena.remind(user_id)


def deal(arena: Arena, matches: list[Match], now: float) -> list[tuple[Table, list[Fact]]]:
    """Deals the games that have just been added. Computers fill a practice table, which is not rated."""
    dealt = []
    for number, match in enumerate(matches, arena.dealt - len(matches)):
        seed, origin = derive_seed(arena.seed, "table", number), ArenaGame(id=arena.id)
        table = match_table(arena, match, origin, seed, now)
        if match in arena.practice:
            names = spare_names(arena)[: SMALLEST_TABLE - len(table.seats)]
            table.seats += [Seat(name=name, level=arena.plan.level) for name in names]
            table.friendly = True
        else:
            rows = {row.player: (row.place or 0, float(row.points)) for row in arena.standings()}
            origin.standing = [rows[player] for player in match.players]
        table.timing.cap = arena.plan.cap_seconds
        table.audience.surfaces = [Surface(kind="panel", chat_id=seat.user_id) for seat in table.seats if seat.user_id]
        if now < arena.paused_until:
            downtime.hold(arena, table)
        dealt.append(deal_match(table, seed, now))
    return dealt


def show_results(arena: Arena, now: float) -> None:
    """Has the board redrawn for new results, unless it just was."""
    results = sum(match.places is not None for match in arena.scored)
    if results != arena.shown_results and abs(now - arena.shown_at) >= _BOARD_SECONDS:
        arena.shown_results, arena.shown_at = results, now
