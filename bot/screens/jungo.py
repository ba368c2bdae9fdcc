"""Jungo on the board and in the DM."""

from typing import Any

from bot.locales import Texts
from bot.screens.jungo_hand import combination_text, hand_text, panel_keyboard
from bot.screens.parts import Answer, Keyboard, button, lines, paragraphs
from bot.screens.seats import is_awaited_person, name_at, roll_call
from engine.games import View
from engine.tables.views import TableView

ICON = "🐒"
ANSWER_LENGTH = 200


def progress(view: TableView, t: Texts) -> str:
    return t("jungo-turn", turn=view.turn + 1) + (f" · {t('rules-box')}" if view.rules == "box" else "")


def recount(view: TableView, cards: View, t: Texts) -> str | None:
    """One full circle of turns, so that everyone sees all that happened since their own."""
    turns = [_logged(view, entry, t) for entry in cards["log"][-max(3, len(view.players)) :]]
    return f"<blockquote>{lines(*turns)}</blockquote>" if turns else None


def table_top(view: TableView, cards: View, t: Texts) -> str:
    players = [
        f"{'👉' if number in view.awaited else '▫️'} {roll_call(view, number, t)} · {t('jungo-cards', count=size)}"
        + (f" · {t('jungo-known', cards=' '.join(known))}" if known else "")
        for number, (size, known) in enumerate(zip(cards["hand_sizes"], cards["known"], strict=True))
    ]
    if table := cards["table"]:
        lying = t("jungo-on-table", cards=_table_text(cards, t), name=name_at(view, table["seat"], t))
    else:
        lying = t("jungo-empty-table")
    return paragraphs(lines(*players, t("jungo-deck", count=cards["deck"])), lying)


def prompt(view: TableView, cards: View, t: Texts) -> str | None:
    mover, step = cards["mover"], cards["step"]
    name, beaten = name_at(view, mover, t), " ".join(cards["beaten"])
    if view.own is None:
        if not is_awaited_person(view, mover):
            return t("jungo-thinking", name=name)
        return t(f"jungo-board-{step}", name=name, cards=beaten, rules=view.rules, beat=int(bool(cards["table"])))
    hand = t("jungo-your-hand", cards=hand_text(cards["hand"]))
    if not view.own.legal:
        return paragraphs(hand, t("jungo-thinking", name=name))
    if step == "turn" and view.own.legal == ["draw"]:
        return paragraphs(hand, t("jungo-panel-must-draw"))
    pending = cards["pending"]
    return paragraphs(hand, t(f"jungo-panel-{step}", cards=" ".join(pending), card=pending[0] if pending else ""))


def keyboard(view: TableView, cards: View, t: Texts) -> Keyboard:
    if view.own is not None:
        return panel_keyboard(view, cards, t)
    return [
        [button(str(value), "quick", view.id, view.turn, value) for value in range(1, 9)],
        [button(t(f"jungo-{action}"), "quick", view.id, view.turn, action) for action in ("draw", "take", "discard")],
        [button(t("jungo-peek"), "peek", view.id, style="primary")],
    ]


def result(cards: View, number: int, t: Texts) -> str:
    return t("jungo-cards-left", count=cards["hand_sizes"][number])


def answer(view: TableView, cards: View, t: Texts, on_board: bool) -> Answer:
    """After a step, and for Peek: what is left to decide, and the hand. The board shows neither."""
    pending, hand = " ".join(cards["pending"]), cards["hand"]
    if not hand:
        return Answer(t("jungo-answer-won"))
    asked = t(f"jungo-answer-{cards['step']}", cards=pending, rules=view.rules) if pending else None
    for text in (lines(asked, t("jungo-answer-hand", cards=hand_text(hand))), lines(asked, " ".join(hand))):
        if len(text) <= ANSWER_LENGTH:
            return Answer(text, alert=on_board and bool(pending))
    return Answer(lines(" ".join(hand), pending and f"+ {pending}"), alert=on_board)


def move_in_words(move: str, cards: View, t: Texts) -> str:
    """It gives a position in the hand only where the cards alone would not tell."""
    verb, *words = move.split()
    numbers, hand, pending = list(map(int, words)), cards["hand"], cards["pending"]
    if verb == "place":
        at = numbers[0]
        if at in (0, len(hand)):
            return t("move-place-last" if at else "move-place-first", card=pending[0])
        key = "move-place-at" if _recurs(hand[at - 1 : at + 1], hand) else "move-place-between"
        return t(key, card=pending[0], left=hand[at - 1], right=hand[at], position=at + 1)
    if verb in ("play", "jungo"):
        start, count, value = numbers
        own = hand[start : start + count]
        key = f"move-{verb}-at" if own and _recurs(own, hand) else f"move-{verb}"
        return t(key, cards=combination_text(own + pending, value, t), position=start + 1)
    return t(f"move-{verb}", cards=" ".join(pending))


def situation(cards: View, number: int, t: Texts) -> str:
    to_beat = cards["table"] and cards["step"] in ("turn", "drawn")
    return lines(
        t("situation-jungo", cards=hand_text(cards["hand"])),
        t("situation-jungo-table", cards=_table_text(cards, t)) if to_beat else None,
    )


def _recurs(part: list[str], hand: list[str]) -> bool:
    return sum(hand[start : start + len(part)] == part for start in range(len(hand))) > 1


def _table_text(cards: View, t: Texts) -> str:
    return combination_text(cards["table"]["cards"], cards["table"]["value"], t)


def _logged(view: TableView, entry: dict[str, Any], t: Texts) -> str:
    laid = combination_text(entry["cards"], entry["value"], t) if entry["cards"] else ""
    line = t(f"jungo-log-{entry['action']}", name=name_at(view, entry["seat"], t), cards=laid)
    if entry["settled"]:
        line += ", " + t(f"jungo-log-{entry['settled']}", cards=" ".join(entry["settled_cards"]))
    return line
