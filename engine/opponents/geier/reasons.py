"""Why a bid makes sense, told only in facts that anyone can check on the board."""

from engine.games import Decision


def reason_for(decision: Decision, card: int, sound_bids: int) -> tuple[str, dict[str, str | int]]:
    """The most telling reason that is true of the card, and the values in its text."""
    view = decision.view
    hand, pot = view["hands"][decision.seat], sum(view["pot"])
    rivals = [cards for seat, cards in enumerate(view["hands"]) if seat != decision.seat]
    to_come = [abs(prize) for prize in view["prizes_left"]]
    bigger = sum(stake > abs(pot) for stake in to_come)
    smaller = sum(stake < abs(pot) for stake in to_come)
    higher = sum(other > card for other in hand)
    unmatched = not any(card in cards for cards in rivals)
    tops_all = all(card > cards[-1] for cards in rivals)
    # Among three or more, the rivals can cancel each other and leave a vulture to the highest card.
    dodges = pot < 0 and len(rivals) == 1 and card >= rivals[0][-1]
    high, low = 2 * higher < len(hand) - 1, 2 * higher > len(hand) - 1

    reasons = {
        "last-card": len(hand) == 1,
        "sure-take": pot > 0 and tops_all,
        "sure-dodge": dodges,
        "top-vulture": pot < 0 and tops_all,
        "take-or-tie": pot > 0 and len(rivals) == 1 and card == rivals[0][-1],
        "save-high": low and bigger > smaller,
        "biggest-pot": pot > 0 and high and not bigger,
        "unmatched": pot > 0 and unmatched and len(rivals) > 1,
        "big-pot": pot > 0 and high and smaller > bigger,
        "avoid-vulture": pot < 0 and high,
        "lowest": card == hand[0],
        "under-the-top": pot > 0 and higher > 0 and sum(hand[-1] in cards for cards in rivals) > 1,
        "mix": sound_bids > 1,
    }
    reason = next((reason for reason, true in reasons.items() if true), "best-estimate")
    return reason, {"card": card, "points": abs(pot), "bigger": bigger}
