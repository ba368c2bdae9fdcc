"""Geier on the board and in the DM."""

from bot.games.geier.lesson import LESSON as LESSON
from bot.locales import Texts
from bot.screens.parts import Answer, Button, Keyboard, in_rows, lines
from bot.screens.wording import signed
from bot.tables.screens.parts import is_awaited_person, move_button, name_at, roll_call
from engine.games import Refusal
from engine.games.geier.rules import CARDS
from engine.games.geier.views import GeierView, RoundView
from engine.tables import TableView

ICON = "🦅"


def progress(view: TableView, t: Texts) -> str:
    return t("geier-round", round=view.turn + 1, rounds=len(CARDS))


def recount(view: TableView, cards: GeierView, t: Texts) -> str | None:
    """Returns a folded list of the prizes and cards that are left or, once the game is over, the last round's bids."""
    rounds, to_come = cards["rounds"], cards["prizes_left"]
    if view.ending is not None:
        return f"<blockquote>{_reveal(view, cards, t)}</blockquote>" if rounds else None
    hands = [f"{name_at(view, number, t)}: {_numbers(hand)}" for number, hand in enumerate(cards["hands"])]
    folded = lines(
        t("geier-to-come", prizes=" ".join(map(signed, to_come))) if to_come else None,
        t("geier-cards-left"),
        *hands,
        _outcome(view, rounds[-2], len(rounds) - 1, t) if len(rounds) > 1 else None,
    )
    return f"<blockquote expandable>{folded}</blockquote>"


def table_top(view: TableView, cards: GeierView, t: Texts) -> str:
    """Lists the players, with their bids in the last round if there has been one."""
    if cards["rounds"]:
        return _reveal(view, cards, t)
    return lines(*(f"▫️ {roll_call(view, number, t)}" for number in range(len(view.players))))


def prompt(view: TableView, cards: GeierView, t: Texts) -> str | None:
    pot = cards["pot"]
    parts = f" ({' '.join(map(signed, pot))})" if len(pot) > 1 else ""
    stake = t("geier-pot-good" if sum(pot) >= 0 else "geier-pot-bad", pot=signed(sum(pot)), parts=parts)
    return lines(_status(view, t), stake)


def keyboard(view: TableView, cards: GeierView, t: Texts) -> Keyboard:
    """Returns a button for each card. It keeps its place all game, so a late second tap cannot bid another card."""
    usable, sealed = CARDS if view.own is None else cards["hands"][view.own.number], _sealed_card(view)
    buttons = [
        move_button(view, str(card) if card in usable else "·", f"bid {card}", "success" if card == sealed else None)
        for card in CARDS
    ]
    return in_rows(buttons, 5)


def corner(view: TableView, cards: GeierView, t: Texts) -> list[Button]:
    return []


def suggested_moves(cards: GeierView) -> list[str]:
    return []


def result(cards: GeierView, number: int, t: Texts) -> str:
    return t("geier-score", points=_score(cards, number), count=abs(cards["scores"][number]))


def answer(view: TableView, cards: GeierView, moves: list[str], t: Texts, on_board: bool) -> Answer:
    """Confirms a bid, and lists the cards that it leaves."""
    if view.own is None or not moves:
        raise Refusal("unknown-button")
    bid = int(moves[0].split()[1])
    left = [card for card in cards["hands"][view.own.number] if card != bid]
    return Answer(t("geier-bid-made", card=bid, left=_numbers(left)) if left else t("geier-last-bid-made", card=bid))


def move_in_words(move: str, cards: GeierView, t: Texts) -> str:
    return t("move-bid", card=move.split()[1])


def situation(cards: GeierView, number: int, t: Texts) -> str:
    return t("situation-geier", pot=signed(sum(cards["pot"])), cards=_numbers(cards["hands"][number]))


def _sealed_card(view: TableView) -> int:
    return int(view.own.sealed_move.split()[1]) if view.own is not None and view.own.sealed_move is not None else 0


def _numbers(hand: list[int]) -> str:
    return " ".join(map(str, hand))


def _score(cards: GeierView, number: int) -> str:
    return signed(cards["scores"][number]).lstrip("+")


def _status(view: TableView, t: Texts) -> str | None:
    if view.own is not None and view.own.sealed_move is not None:
        return t("geier-your-bid", card=_sealed_card(view))
    late = [number for number in view.awaited if is_awaited_person(view, number)]
    if view.own is None and view.waiting_long and late:
        return t("geier-waiting-for", name=name_at(view, late[0], t), others=len(late) - 1)
    return t("geier-prompt") if view.turn == 0 and not view.for_spectator else None


def _outcome(view: TableView, finished: RoundView, round_number: int, t: Texts) -> str:
    pot = signed(sum(finished["pot"]))
    if finished["taker"] is None:
        return t("geier-last-untaken" if round_number == len(CARDS) else "geier-untaken", round=round_number, pot=pot)
    return t("geier-taken", round=round_number, pot=pot, name=name_at(view, finished["taker"], t))


def _reveal(view: TableView, cards: GeierView, t: Texts) -> str:
    """Lists the last round's bids from the highest down, so that equal ones stand together."""
    last = cards["rounds"][-1]
    order = sorted(range(len(view.players)), key=lambda number: -last["bids"][number])
    rows = [_bid(view, cards, number, t) for number in order]
    return lines(f"<b>{_outcome(view, last, len(cards['rounds']), t)}</b>", *rows)


def _bid(view: TableView, cards: GeierView, number: int, t: Texts) -> str:
    last = cards["rounds"][-1]
    bid = last["bids"][number]
    if last["bids"].count(bid) > 1:
        shown = f"✖️ <s>{bid}</s>"
    elif number == last["taker"]:
        shown = f"{'🐭' if sum(last['pot']) >= 0 else '🦅'} <b>{bid}</b>"
    else:
        shown = f"▫️ {bid}"
    if view.ending is not None:
        return f"{shown} {name_at(view, number, t)}"
    waits = "\u00a0⏳" if view.waiting_long and is_awaited_person(view, number) else ""
    return f"{shown} {roll_call(view, number, t)} · {result(cards, number, t)}{waits}"
