"""Geier on the board and in the DM."""

from typing import Any

from bot.locales import Texts
from bot.screens.parts import Answer, Button, Keyboard, button, in_rows, lines, paragraphs
from bot.screens.seats import is_awaited_person, name_at, roll_call
from engine.games import View
from engine.games.geier import CARDS
from engine.tables.views import TableView

ICON = "🦅"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def progress(view: TableView, t: Texts) -> str:
    return t("geier-round", round=view.turn + 1, rounds=len(CARDS))


def recount(view: TableView, cards: View, t: Texts) -> str | None:
    """The last reveal in full, under a line on the one before."""
    rounds = cards["rounds"]
    if not rounds:
        return None
    last = rounds[-1]
    earlier = _outcome(view, rounds[-2], len(rounds) - 1, t) if len(rounds) > 1 else None
    bids = [_bid(view, last, bid, t) for bid in sorted(set(last["bids"]), reverse=True)]
    return f"<blockquote>{lines(earlier, f'<b>{_outcome(view, last, len(rounds), t)}</b>', *bids)}</blockquote>"


def table_top(view: TableView, cards: View, t: Texts) -> str:
    pot, to_come = cards["pot"], cards["prizes_left"]
    parts = f" ({' '.join(map(signed, pot))})" if len(pot) > 1 else ""
    players = [
        f"{'⏳' if is_awaited_person(view, number) else '✅'} {roll_call(view, number, t)}"
        f" · {t('geier-score', points=_score(cards, number), count=abs(cards['scores'][number]))}"
        f"\n<code>{_numbers(hand)}</code>"
        for number, hand in enumerate(cards["hands"])
    ]
    return paragraphs(
        lines(
            t("geier-pot-good" if sum(pot) >= 0 else "geier-pot-bad", pot=signed(sum(pot)), parts=parts),
            t("geier-to-come", prizes=" ".join(map(signed, to_come))) if to_come else None,
        ),
        lines(*players),
    )


def prompt(view: TableView, cards: View, t: Texts) -> str | None:
    if view.own is not None and view.own.held is not None:
        return t("geier-your-bid", card=_held_card(view))
    if view.own is None and view.waiting_long:
        late = [name_at(view, number, t) for number in view.awaited if is_awaited_person(view, number)]
        return t("geier-waiting-for", names=", ".join(late)) if late else None
    return t("geier-prompt") if view.turn == 0 else None


def keyboard(view: TableView, cards: View, t: Texts) -> Keyboard:
    """A card keeps its place all game, so that a late second tap finds it spent instead of finding another."""
    usable = CARDS if view.own is None else cards["hands"][view.own.number]
    held = _held_card(view)
    buttons = [
        button(str(card), "move", view.id, view.turn, f"bid-{card}", style="success" if card == held else None)
        if card in usable
        else Button("·")
        for card in CARDS
    ]
    return in_rows(buttons, 5)


def result(cards: View, number: int, t: Texts) -> str:
    return t("geier-score", points=_score(cards, number), count=abs(cards["scores"][number]))


def answer(view: TableView, cards: View, t: Texts, on_board: bool) -> Answer:
    """After a bid: the bid, and the cards that it leaves."""
    assert view.own is not None
    bid = _held_card(view) or cards["rounds"][-1]["bids"][view.own.number]
    left = [card for card in cards["hands"][view.own.number] if card != bid]
    return Answer(t("geier-bid-made", card=bid, left=_numbers(left)) if left else t("geier-last-bid-made", card=bid))


def move_in_words(move: str, cards: View, t: Texts) -> str:
    return t("move-bid", card=move.split()[1])


def situation(cards: View, number: int, t: Texts) -> str:
    return t("situation-geier", pot=signed(sum(cards["pot"])), cards=_numbers(cards["hands"][number]))


def _held_card(view: TableView) -> int:
    return int(view.own.held.split()[1]) if view.own is not None and view.own.held is not None else 0


def _numbers(hand: list[int]) -> str:
    return " ".join(map(str, hand))


def _score(cards: View, number: int) -> str:
    return signed(cards["scores"][number]).lstrip("+")


def _outcome(view: TableView, finished: dict[str, Any], round_number: int, t: Texts) -> str:
    pot = signed(sum(finished["pot"]))
    if finished["taker"] is None:
        return t("geier-last-untaken" if round_number == len(CARDS) else "geier-untaken", round=round_number, pot=pot)
    return t("geier-taken", round=round_number, pot=pot, name=name_at(view, finished["taker"], t))


def _bid(view: TableView, finished: dict[str, Any], bid: int, t: Texts) -> str:
    bidders = [number for number, each in enumerate(finished["bids"]) if each == bid]
    names = ", ".join(name_at(view, number, t) for number in bidders)
    if len(bidders) > 1:
        return f"<s>{bid}</s> {names} ✖ {t('geier-cancelled')}"
    return f"<b>{bid}</b> {names} ◀" if bidders == [finished["taker"]] else f"{bid} {names}"
