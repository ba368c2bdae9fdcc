"""Why a move is good, in facts that a player can check by looking at the table.

Each kind of move has its reasons in order, the most telling first. The last is true of any move of that kind.
"""

from engine.games.jungo.cards import VALUES, Cards, combinations, plays_among, runs, with_card, without
from engine.games.jungo.views import JungoDecision
from engine.opponents.jungo.encoding import unseen_cards
from engine.opponents.jungo.planning import any_match, plays_needed, sensible_places

Facts = dict[str, str | int]
Reason = tuple[str, Facts]

_NEARLY_OUT = 2
_HIGH_VALUE = 7


def reason_for(decision: JungoDecision, move: str) -> Reason:
    """Returns the key of the reason's text, and its values. It ignores `decision.legal`, which may be narrowed."""
    hand, pending = tuple(decision.view["hand"]), tuple(decision.view["pending"])
    if play := plays_among([move]).get(move):
        return _for_play(decision, hand, *play)
    if move == "draw":
        return _for_draw(decision, hand)
    if move == "take":
        return _for_take(decision, hand, pending)
    if move == "discard":
        return _for_discard(hand, pending)
    return _for_place(hand, int(move.split()[1]), pending)


def _for_play(decision: JungoDecision, hand: Cards, start: int, count: int, value: int) -> Reason:
    view, left = decision.view, without(hand, start, count)
    if not left:
        return "wins", {}
    if count and len(runs(left)) == 1:
        return "one-play-left", {}
    shortest = min(size for seat, size in enumerate(view["hand_sizes"]) if seat != decision.seat)
    # By the law of Jungo a rival may add the card that it draws.
    if shortest <= _NEARLY_OUT and count + len(view["pending"]) > shortest + (decision.rules == "box"):
        return "blocks", {"count": shortest}
    before, after = plays_needed(hand), plays_needed(left)
    if after < before and (joined := _longest_over(left, start - 1, start)):
        return "joins", joined
    if view["table"] and (grown := _free_run(left, tuple(view["table"]["cards"]))):
        return "wins-a-run", grown
    if after < before:
        alone = not any_match(hand[start : start + count], left)
        return "no-partner" if alone else "fewer-plays", {"count": count, "before": before, "after": after}
    if view["pending"]:
        return "plays-drawn", {}
    return "sheds", {"left": len(left), "count": count, "value": value}


def _for_draw(decision: JungoDecision, hand: Cards) -> Reason:
    table = decision.view["table"]
    to_beat = (len(table["cards"]), table["value"]) if table else (0, 0)
    plays = [play for play in combinations(hand) if play[1:] > to_beat]
    if not plays:
        return "cannot-beat", {}
    first, length, value = max(combinations(hand), key=lambda play: play[1:])
    strongest: Facts = {"count": length, "value": value}
    if table and all(start < first + length and first < start + count for start, count, _ in plays):
        return "saves-strongest", strongest
    needed = plays_needed(hand)
    if all(plays_needed(without(hand, start, count)) >= needed for start, count, _ in plays):
        return "no-useful-play", {"plays": needed}
    unseen = unseen_cards(decision)
    matching = sum(any_match([card], hand) for card in unseen)
    if decision.view["deck"] and 2 * matching > len(unseen):
        return "likely-match", {"matching": matching, "unseen": len(unseen)}
    return "waits", strongest


def _for_take(decision: JungoDecision, hand: Cards, cards: Cards) -> Reason:
    if grown := _free_run(hand, cards):
        return "take-run", grown | {"taken": len(cards)}
    if len(cards) > 1:
        return "take-set", {"count": len(cards)}
    value = VALUES[cards[0]][-1]
    matching = sum(any_match([card], cards) for card in unseen_cards(decision))
    if value < _HIGH_VALUE and matching:
        return "take-to-collect", {"matching": matching}
    return "take-single", {"value": value}


def _for_discard(hand: Cards, cards: Cards) -> Reason:
    if not any_match(hand, cards):
        return "no-match", {"count": len(cards)}
    if not all(_free_run(hand, (card,)) for card in set(cards)):
        return "poor-match", {"count": len(cards)}
    return "stays-short", {"count": len(hand), "grown": len(hand) + len(cards)}


def _for_place(hand: Cards, position: int, cards: Cards) -> Reason:
    grown = with_card(hand, position, cards[0])
    if run := _longest_over(grown, position, position):
        return "makes-run", run
    if plays_needed(grown) == plays_needed(hand):
        return "joins-later", {}
    if parted := _longest_over(hand, position - 1, position):
        return "closes-again", parted
    if len(cards) > 1:
        return "starts-set", {"count": len(cards)}
    return "splits-nothing" if any_match(cards, hand) else "stands-alone", {}


def _free_run(hand: Cards, cards: Cards) -> Facts:
    """The strongest combination that new cards can make with the hand's own, at the cost of no extra play."""
    found = []
    for at in {at for card in cards for at in sensible_places(hand, card)}:
        grown = (*hand[:at], *cards, *hand[at:])
        if (run := _covering(grown, at, at + len(cards) - 1))[0] > len(cards):
            found.append((run, grown))
    for (count, value), grown in sorted(found, reverse=True):
        if plays_needed(grown) <= plays_needed(hand):
            return {"count": count, "value": value}
    return {}


def _longest_over(hand: Cards, first: int, last: int) -> Facts:
    """The strongest combination of two cards or more that covers these positions; empty if there is none."""
    count, value = _covering(hand, first, last)
    return {"count": count, "value": value} if count > 1 else {}


def _covering(hand: Cards, first: int, last: int) -> tuple[int, int]:
    found = ((count, value) for start, count, value in combinations(hand) if start <= first and last < start + count)
    return max(found, default=(0, 0))
