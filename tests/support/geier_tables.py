"""Geier tables with chosen prizes and bids, and bidding in the page."""

import re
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


def card_button(page, card):
    return page.get_by_role("button", name=re.compile(rf"^{card}\b"))


def bid_button(page):
    return page.get_by_role("button", name=re.compile("^Bid"))


async def bid_in_page(page, card):
    await card_button(page, card).click()
    await page.get_by_role("button", name=re.compile(rf"^Bid {card}\b")).click()
