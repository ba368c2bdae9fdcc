"""Taps on a Jungo table that is not stored, through the real actions."""

from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

from bot.locales import texts
from bot.tables import moving
from bot.tables.buttons import MoveButton, PanelButton
from engine.games import Refusal
from engine.games.jungo.rules import Combination
from tests.support.tables import dealt, follow


def holding(hand, rules="box", lying="2"):
    """A table at which the first seat, which has a panel, is to beat some cards and would draw a 5|6."""
    table, cards = dealt("jungo", panel=True, rules=rules), tuple(lying.split())
    to_beat = Combination(cards, int(cards[0]), 1) if cards else None
    table.position = replace(table.position, hands=(tuple(hand), ("1",)), deck=("5/6",), table=to_beat)
    return table


def copy_of(table):
    other = table.model_copy(update={"moves": [*table.moves], "seats": [seat.model_copy() for seat in table.seats]})
    surfaces = [each.model_copy() for each in table.audience.surfaces]
    other.audience = table.audience.model_copy(update={"surfaces": surfaces, "on_board": {*table.audience.on_board}})
    return other


def tap(table, button, on_board=False):
    """The first seat taps a button of the game. Returns the answer, or raises the refusal."""
    context = SimpleNamespace(user=SimpleNamespace(id=1), now=0, in_dm=not on_board, t=texts("en"), tx=None)
    unstored = {"table_here": lambda *_: table, "save_table": lambda _, table, facts=(): follow(table, facts)}
    with patch.multiple(moving, **unstored):
        if data := PanelButton.read(button.data):
            return moving.touch_panel(context, table.id, data.stamp, data.words.replace("-", " "))
        if data := MoveButton.read(button.data):
            return moving.make_move(context, table.id, data.stamp, data.words.replace("-", " "), data.verb == "quick")
    raise Refusal("unknown-button")


def tapped(table, button):
    """The table as it would be after that tap."""
    after = copy_of(table)
    with suppress(Refusal):
        tap(after, button)
    return after
