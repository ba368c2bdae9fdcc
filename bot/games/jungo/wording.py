"""Jungo's cards in words. Brackets always hold the cards that a tap or a move is about."""

from collections import Counter
from collections.abc import Sequence

from bot.locales import Texts
from engine.games.jungo.cards import VALUES
from engine.games.jungo.shortcuts import longest_runs

_LINE = 30  # characters of a hand that fit beside a few words
_MOST_LISTED = 12


def faces(cards: Sequence[str]) -> str:
    """Writes cards in a row. A dual card is `5|6`, as `2 1/2` would read as a fraction."""
    return " ".join(cards).replace("/", "|")


def named(cards: Sequence[str], t: Texts) -> str:
    """Writes cards after a verb, where a bare number would read as how many."""
    return t("jungo-one-card", card=faces(cards)) if len(cards) == 1 else faces(cards)


def compact(hand: Sequence[str]) -> str:
    """Writes a hand in its order or, if it is long, as how many it has of each card."""
    if len(hand) <= _MOST_LISTED:
        return faces(hand)
    return faces([card if count == 1 else f"{card}×{count}" for card, count in sorted(Counter(hand).items())])


def marked(hand: Sequence[str], start: int, count: int, room: int = _LINE) -> str:
    """Writes a hand with some cards in brackets. To fit `room` it drops far cards, unless that would leave doubt."""
    end, text = start + count, ""
    for around in reversed(range(len(hand) + 1)):
        left, right = max(0, start - around), min(len(hand), end + around)
        is_anchored = around and (left == 0 or right == len(hand))
        if not is_anchored and _recurs(hand[left:right], hand):
            break
        text = faces([*hand[left:start], f"[{faces(hand[start:end])}]", *hand[end:right]])
        if around:
            text = "…" * (left > 0) + text + "…" * (right < len(hand))
        if len(text) <= room:
            break
    return text


def hand_text(hand: Sequence[str]) -> str:
    """Writes a hand with what the board's numbers play in brackets: `3  [5 5]  8  5`."""
    ends, groups, at = {run.start: run.stop for run in _bracketed(hand)}, [], 0
    while at < len(hand):
        groups.append(f"[{faces(hand[at : ends[at]])}]" if at in ends else faces([hand[at]]))
        at = ends.get(at, at + 1)
    return "  ".join(groups)


def unclear_plays(hand: Sequence[str]) -> dict[int, str]:
    """Returns, by number, the plays that `hand_text` cannot show, because a dual card serves two of them."""
    brackets, unclear = _bracketed(hand), {}
    for value, run in longest_runs(hand).items():
        fitting = [each for each in brackets if all(value in VALUES[hand[at]] for at in each)]
        if fitting:
            is_clear = [each for each in fitting if len(each) >= len(run)] == [run]
        else:
            is_clear = _is_only_card(hand, value) and not any(run.start in each for each in brackets)
        if not is_clear:
            unclear[value] = marked(hand, run.start, len(run), room=0)
    return unclear


def combination_text(cards: Sequence[str], value: int, t: Texts) -> str:
    return faces(cards) if str(value) in cards else t("jungo-duals-as", cards=faces(cards), value=value)


def _bracketed(hand: Sequence[str]) -> set[range]:
    """A number's only card needs no brackets, and a run that shares a card with another cannot have them."""
    runs = longest_runs(hand)
    return {
        run
        for value, run in runs.items()
        if not _is_only_card(hand, value)
        and all(set(other) <= set(run) or set(other).isdisjoint(run) for other in runs.values())
    }


def _is_only_card(hand: Sequence[str], value: int) -> bool:
    return sum(value in VALUES[card] for card in hand) == 1


def _recurs(part: Sequence[str], hand: Sequence[str]) -> bool:
    return sum(hand[start : start + len(part)] == part for start in range(len(hand))) > 1
