"""What a screen may know of a table. Screens get this and never the table, so they cannot leak a hand."""

from functools import partial
from typing import NamedTuple, Protocol

from engine.games import GAMES, View, seed_hash
from engine.tables import conduct, deadlines, series
from engine.tables.audience.reach import cut_off, is_board_unread, without_panel
from engine.tables.audience.surfaces import Surface
from engine.tables.coach import allows_hints, current_hint
from engine.tables.model import Ending, Hint, LevelOffer, Seat, Table, Unrated
from engine.tables.origin import Origin
from engine.uptime import Uptime


class Player(NamedTuple):
    name: str
    user_id: int | None
    level: str | None
    presence: str
    wins: int
    rating: tuple[int, int] | None
    group_rating: tuple[int, int | None] | None
    ready: bool
    muted_bot: bool
    off_until: float | None  # while they have a day off


class Own(NamedTuple):
    """What only one seat may see."""

    number: int
    legal: list[str]
    sealed_move: str | None
    page: int
    panel: bool
    hint: Hint | None  # once the coach has answered


class TableView(NamedTuple):
    id: str
    game: str
    rules: str
    level: str
    friendly: bool
    turn_seconds: float
    slow: bool
    slowed: bool  # it has changed to a day a move, after waiting for a screen
    private: bool  # one person plays computers, with no clock
    has_board: bool
    inline: bool
    off_board: bool
    without_panel: list[int]  # off the board: the seats whose private chat is closed
    origin: Origin
    invitation: str | None  # for those who are seated
    allows_hints: bool
    series_game: int
    opener: int | None  # their seat
    offers_another: bool
    terms: int
    starting: bool
    called: list[int]  # the seats for whose Start a lobby waits
    players: list[Player]
    invited: list[Player]  # to a rematch, and yet to stay
    sitting_out: list[Player]  # with wins in this series
    cards: View | None  # the game's public view, or one seat's; None in a lobby
    turn: int
    prompt: int  # its key
    sealed: bool
    step: int  # how many moves the game has had
    awaited: list[int]
    misses_to_forfeit: int
    misses_left: dict[int, int]  # by seat, for those who missed their last turn: how many more make a forfeit
    cut_off: list[int]  # awaited seats that cannot be shown their turn
    waiting_long: bool
    board_unread: bool  # all players are in the app. Only in the public view
    deadline: float | None
    closes_at: float | None  # if it waits for someone whose clock does not run
    autoplay: bool
    seed_hash: str
    secret: bool  # its origin keeps the cards hidden, even after the end
    open_cards: list[View] | None  # once the game is over: each seat's own view, or the public one if it is secret
    ending: Ending | None
    stopped_by: Player | None
    places: list[int] | None
    forfeits: list[int]  # the seats, in a game with a result
    drawn: bool
    unrated: Unrated | None
    level_offer: LevelOffer | None
    own: Own | None
    for_spectator: bool = False  # by a spectator, whose screen calls on nobody to move

    @property
    def most_players(self) -> int:
        return GAMES[self.game].player_counts[-1]

    @property
    def people(self) -> list[int]:
        """The seats of people, including those who have gone."""
        return [number for number, player in enumerate(self.players) if player.level is None]

    @property
    def stamp(self) -> int:
        """The number that a move's button must carry. One sealed move must not void the others' buttons."""
        return self.prompt if self.sealed else self.step


class _ViewMaker(Protocol):
    """Makes a view from the fields that depend on its viewer."""

    def __call__(
        self,
        *,
        invitation: str | None,
        cards: View | None,
        board_unread: bool,
        deadline: float | None,
        open_cards: list[View] | None,
        own: Own | None,
    ) -> TableView: ...


class Views:
    """One moment of a table, for any number of viewers. What they have in common is worked out once, if at all."""

    def __init__(self, table: Table, now: float, uptime: Uptime | None = None) -> None:
        """With `uptime`, a deadline allows for gaps in the service."""
        self._table, self._now, self._uptime = table, now, uptime
        self._make: _ViewMaker | None = None
        self._clocks: dict[int | None, float] = {}

    def on(self, surface: Surface) -> TableView | None:
        """The view that a surface shows. None for the panel of someone who has no seat."""
        if surface.kind == "board":
            return self.of(None)
        if surface.kind == "spectator":
            return self.of(None)._replace(for_spectator=True)
        return None if self._table.seat_number(surface.chat_id) is None else self.of(surface.chat_id)

    def of(self, viewer: int | None) -> TableView:
        """The public view, or that of the viewer's own seat. A caller cannot ask for any other seat."""
        table, now, position, turn = self._table, self._now, self._table.position, self._table.timing.turn
        if self._make is None:
            self._make = _view_maker(table, now)
            for seat in deadlines.on_the_clock(table):
                self._clocks[seat.user_id] = deadlines.past_days_off(seat, seat.clock or now - (seat.time_used or 0))
        number = None if viewer is None else table.seat_number(viewer)
        start = self._clocks[viewer] if viewer in self._clocks else min(self._clocks.values(), default=None)
        return self._make(
            invitation=table.invitation if number is not None and position is None else None,
            cards=None if position is None else position.public_view() if number is None else position.view(number),
            board_unread=number is None and is_board_unread(table),
            deadline=None if start is None else self._uptime.end_of(start, turn) if self._uptime else start + turn,
            open_cards=_open_cards(table, now, number),
            own=None if number is None else _own(table, number),
        )


def view_on(table: Table, surface: Surface, now: float) -> TableView | None:
    return Views(table, now).on(surface)


def view_of(table: Table, now: float, viewer: int | None = None) -> TableView:
    return Views(table, now).of(viewer)


def _own(table: Table, number: int) -> Own:
    position, seat, hint = table.position, table.seats[number], current_hint(table)
    panel = table.audience.panel(seat.user_id)
    legal = position.legal_moves(number) if position and table.ending is None and not table.autoplay else []
    hint = hint if hint and hint.seat == number and (hint.suggestion or hint.failed) else None
    sealed_move = None if seat.sealed_by_stand_in else seat.sealed_move
    return Own(number, legal, sealed_move, panel.page if panel else 0, panel is not None and panel.open, hint)


def _view_maker(table: Table, now: float) -> _ViewMaker:
    """Fills in the fields of a view that do not depend on its viewer."""
    position, audience, prompt, closing = table.position, table.audience, table.prompt, deadlines.abandoned(table)
    return partial(
        TableView,
        id=table.id,
        game=table.game,
        rules=table.rules,
        level=table.level,
        friendly=table.friendly,
        turn_seconds=table.timing.turn,
        slow=table.timing.slow,
        slowed=table.timing.chosen_turn is not None,
        private=table.is_private,
        has_board=audience.board is not None,
        inline=audience.is_inline,
        off_board=audience.off_board,
        without_panel=without_panel(table),
        origin=table.origin,
        allows_hints=allows_hints(table),
        series_game=table.series_game,
        opener=table.seat_number(table.opener_id) if table.opener_id and position is None else None,
        offers_another=audience.offers_another,
        terms=table.terms,
        starting=table.starting,
        called=[] if position else [each for each, seat in enumerate(table.seats) if seat.called_at is not None],
        players=[_player(seat, now) for seat in table.seats],
        invited=[_player(seat, now) for seat in series.invited(table)],
        sitting_out=[_player(seat, now) for seat in series.sitting_out(table)],
        turn=position.turn if position else 0,
        prompt=prompt.key,
        sealed=prompt.sealed,
        step=len(table.moves),
        awaited=table.awaited,
        misses_to_forfeit=table.timing.misses_to_forfeit,
        misses_left={
            number: table.timing.misses_to_forfeit - seat.timeouts
            for number, seat in enumerate(table.seats)
            if seat.timeouts and seat.is_staying and not seat.has_outlasted
        },
        cut_off=[table.seats.index(seat) for seat in cut_off(table)],
        waiting_long=audience.waiting_long,
        closes_at=sum(closing) if closing else None,
        autoplay=table.autoplay,
        seed_hash=seed_hash(table.seed),
        secret=table.origin.is_secret(now),
        ending=table.ending,
        stopped_by=_player(table.stopped_by, now) if table.stopped_by else None,
        places=conduct.final_places(table),
        forfeits=conduct.placed_last(table),
        drawn=conduct.is_draw(table),
        unrated=conduct.unrated_reason(table),
        level_offer=table.level_offer,
    )


def _open_cards(table: Table, now: float, viewer: int | None) -> list[View] | None:
    if table.ending is None or (position := table.position) is None:
        return None
    numbers, secret = range(len(table.seats)), table.origin.is_secret(now)
    return [position.public_view() if secret and each != viewer else position.view(each) for each in numbers]


def _player(seat: Seat, now: float) -> Player:
    presence = "removed" if seat.removed else "interfered" if seat.interfered else seat.presence
    off_until = seat.off_until if seat.off_until > now else None
    return Player(
        seat.name,
        seat.user_id,
        seat.level,
        presence,
        seat.wins,
        seat.rating,
        seat.group_rating,
        seat.ready,
        seat.muted_bot,
        off_until,
    )
