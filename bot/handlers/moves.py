"""A player's taps in a game."""

from collections.abc import Callable
from dataclasses import replace

from bot.handlers.context import Context
from bot.handlers.finding import table_here
from bot.handlers.routes import on_button
from bot.screens.games import SCREENS
from bot.screens.parts import Answer, lines
from engine.games import Refusal
from engine.store.tables import save_table
from engine.tables import play, presence
from engine.tables.jungo_quick import quick_play
from engine.tables.model import Table
from engine.tables.views import view_of


@on_button("move")
def move(context: Context, table_id: str, stamp: int, words: str) -> Answer:
    """An exact move. Where all move at once it names the round, or one bid would void the others' buttons."""

    def act(table: Table, number: int) -> None:
        position = table.running
        if position.simultaneous and stamp != position.turn:
            raise Refusal("stale-round")
        if not position.simultaneous and stamp != len(table.moves):
            raise Refusal("stale")
        table.seats[number].watching_board = not context.in_dm
        play.move(table, number, words.replace("-", " "), context.now)

    return _at_own_seat(context, table_id, act)


@on_button("quick")
def quick(context: Context, table_id: str, turn: int, action: str) -> Answer:
    """Names the turn, not the step, so that one keyboard serves all of a turn's steps."""

    def act(table: Table, number: int) -> str | None:
        if table.game != "jungo" or action not in ("draw", "take", "discard", *"12345678"):
            raise Refusal("unknown-button")
        if turn != table.running.turn:
            raise Refusal("stale")
        drawn = quick_play(table, number, action, context.now)
        return drawn and context.t("jungo-answer-drawn", cards=drawn, rules=table.rules)

    return _at_own_seat(context, table_id, act)


@on_button("page")
def turn_page(context: Context, table_id: str, step: int, page: int) -> Answer:
    def act(table: Table, number: int) -> None:
        if table.game != "jungo" or page < 0:
            raise Refusal("unknown-button")
        if step != len(table.moves) or number not in table.awaited:
            raise Refusal("stale")
        table.seats[number].page = page
        table.touch_panel(table.seats[number])

    _at_own_seat(context, table_id, act)
    return Answer()


@on_button("peek")
def peek(context: Context, table_id: str) -> Answer:
    table = table_here(context, table_id)
    number, seat = table.own_seat(context.user.id)
    if table.running.name != "jungo":
        raise Refusal("unknown-button")
    answer = replace(_answer(context, table, number), alert=True)
    if presence.come_back(table, seat, context.now):
        save_table(context.tx, table)
        answer = replace(answer, text=lines(answer.text, context.t("answer-back")))
    return answer


@on_button("back")
def come_back(context: Context, table_id: str) -> Answer:
    def nothing_more(table: Table, number: int) -> None:
        raise Refusal("already-here")

    return _at_own_seat(context, table_id, nothing_more)


def _at_own_seat(context: Context, table_id: str, act: Callable[[Table, int], str | None]) -> Answer:
    """`act` may return a line for the answer. Any tap takes the seat back from a stand-in, even a refused one."""
    table = table_here(context, table_id)
    number, seat = table.own_seat(context.user.id)
    table.require_open()
    if table.hurried:
        raise Refusal("hurried")
    came_back = presence.come_back(table, seat, context.now)
    try:
        news = act(table, number)
        answer = _answer(context, table, number)
        answer = replace(answer, text=lines(news, answer.text))
    except Refusal:
        if not came_back:
            raise
        answer = Answer(context.t("answer-back"))
    save_table(context.tx, table)
    return answer


def _answer(context: Context, table: Table, number: int) -> Answer:
    view = view_of(table, context.now, number)
    assert view.cards is not None
    return SCREENS[table.game].answer(view, view.cards, context.t, on_board=not context.in_dm)
