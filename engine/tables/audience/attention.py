"""What follows for the audience from a change to a table: which phones sound, and which surfaces are stale.

A surface is stale when its view is no longer the one it has seen. Only how soon it is redrawn is a matter of policy.
"""

from collections.abc import Sequence
from typing import Literal
from zlib import crc32

from engine.tables import deadlines
from engine.tables.audience import reach
from engine.tables.audience.surfaces import Seen, Surface
from engine.tables.audience.views import TableView, Views
from engine.tables.model import Fact, Seat, Table

Urgency = Literal["urgent", "cosmetic", "later"]

_STEP_REFRESH_SECONDS = 3
_PLAY = ("cards", "turn", "prompt", "sealed", "step", "awaited", "misses_left", "waiting_long")
_OPTIONS = ("rules", "level", "friendly", "turn_seconds")  # in a lobby these are the play
_REST = [name for name in TableView._fields if name not in (*_PLAY, "own", "deadline", "closes_at")]


def follow(table: Table, facts: Sequence[Fact], now: float) -> list[tuple[Surface, bool]]:
    """Updates the audience after a change to the table. Returns the stale surfaces, and whether each is urgent."""
    audience = table.audience
    for user_id, (_, asked_at) in list(audience.in_app.items()):
        # A result must sound for someone whose page may just have gone.
        if (table.ending and asked_at) or (table.seat_number(user_id) is None and not audience.at(user_id)):
            del audience.in_app[user_id]
    for fact in facts if table.ending is None else ():
        _hear(table, fact, facts, now)
    if table.ending is not None:
        _sound_the_end(table)
    _ask_about_held_calls(table, now)
    reach.start_clocks_of_the_unreachable(table, now)
    # It would lie far ahead if the machine's clock had been set back.
    audience.refresh_at = audience.refresh_at and min(audience.refresh_at, now + 2 * table.timing.quiet)
    if refresh := audience.refresh_at is not None and now >= audience.refresh_at:
        audience.waiting_long, audience.refresh_at = True, None
    views = Views(table, now)
    urgencies = [(surface, _urgency(table, views, surface, facts, refresh, now)) for surface in audience.surfaces]
    if table.ending is not None:
        audience.in_app = {user_id: each for user_id, each in audience.in_app.items() if each.asked_at}
    return [
        (surface, urgency == "urgent" and surface.kind != "spectator")
        for surface, urgency in urgencies
        if urgency != "later"
    ]


def _hear(table: Table, fact: Fact, facts: Sequence[Fact], now: float) -> None:
    audience, seat = table.audience, table.seats[fact.seat]
    match fact.kind:
        case "dealt" if not audience.off_board:
            audience.repost_board()
        case "prompted":
            audience.refresh_at, audience.waiting_long = None, False
            # Assigning to a model is slow, and most pages are at 0 already.
            for surface in [each for each in audience.surfaces if each.page]:
                surface.page = 0
            if seat.is_staying and fact.seat in table.awaited and not table.autoplay:
                _call(table, fact.seat, facts)
        case "moved":
            if panel := audience.panel(seat.user_id):
                panel.page = 0
            if reach.is_board_unread(table):
                return
            # Sealed moves come in bursts, so say who is awaited only after a pause, and again after a longer one.
            if seat.sealed_move is not None and table.awaited_people:
                audience.refresh_at = now + table.timing.quiet * (2 if audience.waiting_long else 1)
            # A turn that is finished at once costs one edit. One that pauses gets another, which says what is awaited.
            elif not table.prompt.sealed:
                audience.refresh_at = now + min(table.timing.quiet, _STEP_REFRESH_SECONDS)
        case "half-time" if seat.user_id not in audience.in_app:
            audience.late.add(fact.seat)
            audience.on_board.discard(fact.seat)
            audience.refresh_at, audience.waiting_long = None, True
            late = (each for each in facts if each.kind == fact.kind)
            first = next(each for each in late if table.seats[each.seat].user_id not in audience.in_app)
            if fact is first and not audience.off_board:
                audience.repost_board()
            if not audience.board_works or audience.is_inline:
                _repost_panel(table, seat)
        case "timed-out":
            audience.late.add(fact.seat)
            # The warning of a forfeit stays on the screens, and sounds as it first appears.
            if seat.timeouts == 1 and audience.has_panel(seat.user_id):
                _repost_panel(table, seat)
            elif seat.timeouts == 1 and seat.user_id not in audience.in_app:
                audience.repost_board()
        case "forfeited":
            _repost_panel(table, seat)
        case "recalled" if audience.has_panel(seat.user_id):
            _repost_panel(table, seat)
        case "recalled":
            audience.show_board_again()
        case "slowed":
            audience.repost_board()
            for each in [each for each in table.seats if each.is_staying]:
                _repost_panel(table, each)


def _call(table: Table, number: int, facts: Sequence[Fact]) -> None:
    """Posts a turn afresh for a player who may not be looking, because an edit makes no sound."""
    audience, seat, sealed, slow = table.audience, table.seats[number], table.prompt.sealed, table.timing.slow
    alone = table.chat_id == seat.user_id
    has_tapped = any(fact[:2] == ("moved", number) or (alone and fact.kind == "dealt") for fact in facts)
    if has_tapped or (sealed and (alone or (number in audience.on_board and not slow))):
        return
    if audience.has_panel(seat.user_id):
        _repost_panel(table, seat)
    elif seat.user_id in audience.in_app or audience.off_board:
        return
    elif slow or (number in audience.late and not sealed):
        audience.repost_board()


def _sound_the_end(table: Table) -> None:
    for surface in table.audience.surfaces:
        has_result = table.position is not None and surface.open
        surface.post_count += (has_result and not table.policy.silent) or (
            surface.kind == "board" and table.ending == "stopped"
        )


def _ask_about_held_calls(table: Table, now: float) -> None:
    """Checks the pages of those whose call is being held, so that it sounds soon if they have gone."""
    audience = table.audience
    for surface in audience.surfaces if audience.in_app else ():
        last = audience.in_app.get(surface.chat_id)
        # A page is checked anyway as its turn begins.
        if last and surface.has_held_call and last.heard_at < now and not table.awaited_seat(surface.chat_id):
            audience.ask_pages(surface.chat_id, now)


def _repost_panel(table: Table, seat: Seat) -> None:
    if not table.policy.silent and (panel := table.audience.panel(seat.user_id)):
        panel.post_count += panel.open


def _urgency(table: Table, views: Views, surface: Surface, facts: Sequence[Fact], refresh: bool, now: float) -> Urgency:
    """How soon to redraw a surface. One whose readers are in the app is left alone, or nearly."""
    audience, seen = table.audience, surface.seen
    if last := audience.in_app.get(surface.chat_id):
        is_dealt = table.position is not None
        # Only the deal is shown, in place of a lobby's buttons, and the end, unless it waits for the page's answer.
        if not ((is_dealt or seen) and not last.asked_at if table.ending else is_dealt and seen and seen.prompt < 0):
            return "later"
        surface.drop_calls()
    elif surface.kind == "board" and audience.off_board and table.position is not None:
        return _compare_off_board(table, surface)
    elif surface.kind == "board" and reach.is_board_unread(table):
        is_reposted = seen is None or seen.post_count != surface.post_count
        audience.board_waits = not is_reposted and now < deadlines.unread_board(table)
        if audience.board_waits or _compare(table, views, surface, facts, refresh, at_once=True) == "later":
            return "later"
        audience.board_drawn_at = now
        return "urgent" if is_reposted else "cosmetic"
    elif surface.kind == "board" and audience.board_waits:
        audience.board_waits = False
    has_left_app = any(fact.kind == "left-app" and table.seats[fact.seat].user_id == surface.chat_id for fact in facts)
    return _compare(table, views, surface, facts, refresh, at_once=has_left_app)


def _compare_off_board(table: Table, board: Surface) -> Urgency:
    """A board that shows no play names the players, and calls those without a panel. Only such a call is urgent."""
    seen, misses = board.seen, [(number, table.seats[number].timeouts) for number in reach.without_panel(table)]
    shown = [seat.name for seat in table.seats], misses, table.ending
    board.seen = Seen(board.post_count, 0, 0, crc32(repr(shown).encode()))
    return "later" if board.seen == seen and table.ending is None else "urgent" if misses else "cosmetic"


def _compare(
    table: Table, views: Views, surface: Surface, facts: Sequence[Fact], refresh: bool, at_once: bool
) -> Urgency:
    seen, is_shown = surface.seen, table.position is not None or surface.home or surface.shows_lobby
    # A panel that has been closed says so once.
    if not is_shown or not (surface.open or seen) or (view := views.on(surface)) is None:
        return "later"
    own = view.own
    play = [getattr(view, name) for name in (_OPTIONS if view.cards is None else _PLAY)], own and own.sealed_move
    rest = [getattr(view, name) for name in _REST], own and (own.page, own.panel, own.hint)
    current = Seen(surface.post_count, view.prompt, crc32(repr(play).encode()), crc32(repr(rest).encode()))
    if own and table.ending is None and not table.seats[own.number].is_staying:
        current = Seen(surface.post_count, 0, 0, 0)  # it says only that they are out, until the result comes
    if (
        seen is None
        or seen.post_count != current.post_count
        or table.ending is not None
        or (at_once and seen != current)
    ):
        urgency: Urgency = "urgent"
    else:
        urgency = "later" if seen.play == current.play else _urgency_of_play(table, view, seen, facts, refresh)
        if seen.rest != current.rest and urgency != "urgent":
            urgency = "cosmetic" if own is None else "urgent"
    if urgency != "later":
        surface.seen = current if surface.open else None
    return urgency


def _urgency_of_play(table: Table, view: TableView, seen: Seen, facts: Sequence[Fact], refresh: bool) -> Urgency:
    """How soon to show a change of play. Messages are scarce, so some moves wait for the next ones."""
    own = {fact.kind for fact in facts if view.own and fact.seat == view.own.number}
    if view.cards is None or "timed-out" in own:
        return "urgent"
    if seen.prompt == view.prompt:
        # Others' steps wait for the end of their turn, and their sealed moves for a pause.
        if "moved" in own:
            return "cosmetic" if view.sealed else "urgent"
        return "cosmetic" if refresh and (view.sealed or view.own is None) else "later"
    if view.sealed or (table.awaited_people and (view.own is None or view.own.number in view.awaited)):
        return "urgent"
    # A run of computers' turns is one edit, unless nobody is left to end the run.
    in_a_run = not table.awaited_people and not any(fact.kind == "moved" for fact in facts)
    return "later" if in_a_run and any(seat.is_staying for seat in table.seats) else "cosmetic"
