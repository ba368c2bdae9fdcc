"""Jungo's cards in words."""

from collections.abc import Sequence

from bot.locales import Texts
from engine.games.jungo.cards import runs


def faces(cards: Sequence[str]) -> str:
    """Writes cards in a row. A dual card is `5|6`, as `2 1/2` would read as a fraction."""
    return " ".join(cards).replace("/", "|")


def hand_text(hand: Sequence[str]) -> str:
    """Writes a hand with its runs in brackets: `3 [5 5|6 5] 8`."""
    return "  ".join(faces(run) if len(run) == 1 else f"[{faces(run)}]" for run in runs(hand))


def combination_text(cards: Sequence[str], value: int, t: Texts) -> str:
    return faces(cards) if str(value) in cards else t("jungo-duals-as", cards=faces(cards), value=value)
