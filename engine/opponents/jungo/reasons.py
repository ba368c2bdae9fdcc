"""Why a move is good, in facts that a player can check by looking at the table."""

from engine.games import Decision
from engine.games.jungo_cards import combinations, runs
from engine.opponents.jungo.planning import Hand, match, plays_among, plays_needed, with_card, with_cards, without

Reason = tuple[str, dict[str, str | int]]

_ESTIMATE_ONLY: Reason = ("best-chance", {})
_NEARLY_OUT = 2


def reason_for(decision: Decision, move: str) -> Reason:
    """The key of a text, and the values in it."""
    hand, pending = tuple(decision.view["hand"]), tuple(decision.view["pending"])
    plays = plays_among(decision.legal)
    if move in plays:
        start, count, _ = plays[move]
        return _for_play(decision, hand, start, count)
    if move == "draw":
        return _for_draw(hand, list(plays.values()))
    if move == "take":
        return _for_take(hand, pending)
    if move == "discard":
        return _ESTIMATE_ONLY if _any_match(hand, pending) else ("no-match", {"count": len(pending)})
    return _for_place(hand, int(move.split()[1]), pending[0])


def _for_play(decision: Decision, hand: Hand, start: int, count: int) -> Reason:
    view, left = decision.view, without(hand, start, count)
    if not left:
        return "wins", {}
    if len(runs(left)) == 1:
        return "one-play-left", {}
    shortest = min(size for seat, size in enumerate(view["hand_sizes"]) if seat != decision.seat)
    # By the law of Jungo a rival may add the card that it draws.
    if shortest <= _NEARLY_OUT and count + len(view["pending"]) > shortest + (decision.rules == "box"):
        return "blocks", {"count": shortest}
    before, after = plays_needed(hand), plays_needed(left)
    if count and after < before and (joined := _longest_over(left, start - 1, start)):
        return "joins", joined
    if after < before:
        return "fewer-plays", {"before": before, "after": after}
    if view["table"] and _any_match(left, tuple(view["table"]["cards"])):
        return "wins-a-match", {}
    return ("plays-drawn", {}) if view["pending"] else _ESTIMATE_ONLY


def _for_draw(hand: Hand, plays: list[tuple[int, int, int]]) -> Reason:
    if not plays:
        return "cannot-beat", {}
    needed = plays_needed(hand)
    if all(plays_needed(without(hand, start, count)) >= needed for start, count, _ in plays):
        return "no-useful-play", {"plays": needed}
    return "holds-back", {}


def _for_take(hand: Hand, cards: Hand) -> Reason:
    if plays_needed(with_cards(hand, cards)) <= plays_needed(hand):
        return "take-free", {"count": len(cards)}
    return ("take-set", {"count": len(cards)}) if len(cards) > 1 else _ESTIMATE_ONLY


def _for_place(hand: Hand, position: int, card: str) -> Reason:
    grown = with_card(hand, position, card)
    if run := _longest_over(grown, position, position):
        return "makes-run", run
    return _ESTIMATE_ONLY if _longest_over(hand, position - 1, position) else ("splits-nothing", {})


def _any_match(hand: Hand, cards: Hand) -> bool:
    return any(match(card, other) for card in hand for other in cards)


def _longest_over(hand: Hand, first: int, last: int) -> dict[str, str | int]:
    """The strongest combination of two cards or more that covers these positions; empty if there is none."""
    covering = [(count, value) for start, count, value in combinations(hand) if start <= first and last < start + count]
    count, value = max(covering, default=(0, 0))
    return {"count": count, "value": value} if count > 1 else {}
