"""Jungo in the page: tables with chosen cards, and the page as a player finds things in it."""

import re
from contextlib import asynccontextmanager
from dataclasses import replace

from engine.games.jungo.rules import Combination
from tests.support import tables
from tests.support.pages import fed_page, frame_of


def table_with(hand, lying="", rivals=("1 2 3", "8 7 6"), deck="7 2 2", discards="", rules="basic", **fields):
    """It is the turn of person 1, who holds `hand`. The last seat has laid `lying`."""
    table = tables.dealt("jungo", 1 + len(rivals), rules=rules)
    laid = tuple(lying.split())
    table.position = replace(
        table.position,
        hands=tuple(tuple(each.split()) for each in (hand, *rivals)),
        table=Combination(laid, int(laid[0][0]), len(rivals)) if laid else None,
        deck=tuple(deck.split()),
        discards=tuple(discards.split()),
        **fields,
    )
    return table


def own_cards(page):
    return page.get_by_role("button", name=re.compile(r"^\d"))


def button(page, name):
    """The button whose name begins so."""
    return page.get_by_role("button", name=re.compile(f"^{name}"))


async def row(page):
    """The hand as it is shown, with the raised cards in brackets: `3 [5] [5/6] 8`."""
    cards = await own_cards(page).evaluate_all("(all) => all.map((each) => [each.ariaLabel, each.ariaPressed])")
    faces = [("/".join(re.findall(r"\d", name.split(",")[0])), pressed) for name, pressed in cards]
    return " ".join(f"[{face}]" if pressed == "true" else face for face, pressed in faces)


class Seated:
    """A page at a table whose moves the real rules judge."""

    def __init__(self, fed, table, user_id, language):
        self.fed, self.page, self.table = fed, fed.page, table
        self._user_id, self._language = user_id, language

    def frame(self):
        return frame_of(self.table, self._user_id, self._language)

    async def made(self):
        """Makes the move that the page has sent, and returns its steps."""
        message = await self.fed.asked()
        for step in message["moves"]:
            tables.move(self.table, self._user_id - 1, step)
        self.fed.frame = self.frame()
        self.fed.send(self.fed.frame)  # `show` would wait for a timer, and the clock may stand
        await self.fed.answer(message)
        return message["moves"]

    async def press(self, name):
        await button(self.page, name).click()
        return await self.made()

    async def elsewhere(self, *steps):
        """Steps that are not made in this page. They come in one frame."""
        for step in steps:
            tables.move(self.table, self.table.position.to_move[0], step)
        await self.fed.show(self.frame())


@asynccontextmanager
async def seated(browser, table, size="phone", theme="light", language="en", user_id=1, **options):
    async with fed_page(browser, frame_of(table, user_id, language), size, theme, **options) as fed:
        await fed.page.wait_for_selector(".middle")
        yield Seated(fed, table, user_id, language)
