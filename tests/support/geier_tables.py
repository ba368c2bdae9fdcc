"""Geier tables with chosen prizes and bids."""

from dataclasses import replace

from engine.games.geier.rules import PRIZES
from tests.support import tables


def with_prizes(first, people=3, computers=0, names=()):
    """A table whose prizes begin with `first`."""
    table = tables.dealt("geier", people, computers)
    table.position = replace(table.position, prizes=(*first, *(prize for prize in PRIZES if prize not in first)))
    for seat, name in zip(table.seats, names, strict=False):
        seat.name = name
    return table


def bid(table, *cards):
    """By seat. None leaves a seat as it is."""
    for seat, card in enumerate(cards):
        if card is not None:
            tables.move(table, seat, f"bid {card}")
    tables.show(table, 0)
    return table
