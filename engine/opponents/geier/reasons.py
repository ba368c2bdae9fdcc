"""Why a bid makes sense, told only in facts that anyone can check on the board."""

from engine.games.geier.views import GeierDecision


def reason_for(decision: GeierDecision, card: int) -> tuple[str, dict[str, str | int]]:
    """The most telling reason that is true of the card, and the values that its text may use."""
    view, seat = decision.view, decision.seat
    hand, pot = view["hands"][seat], sum(view["pot"])
    rivals = view["hands"][:seat] + view["hands"][seat + 1 :]
    lead = view["scores"][seat] - max(view["scores"][:seat] + view["scores"][seat + 1 :])
    to_come = [abs(prize) for prize in view["prizes_left"]]
    bigger = sum(stake > abs(pot) for stake in to_come)
    small_pot = bigger > sum(stake < abs(pot) for stake in to_come)
    higher = sum(other > card for other in hand)
    theirs = [other for cards in rivals for other in cards]
    beaten, their_top = sum(other < card for other in theirs), max(theirs)
    holders = sum(their_top in cards for cards in rivals)
    # A card is high or low beside the rivals' cards, whatever its place in its own hand.
    high = 2 * beaten >= len(theirs)
    # To escape a vulture it is enough that one rival bids lower.
    clear_of_the_bottom = min(len(rivals) + 1, 3) * beaten >= len(theirs)
    crowded = pot > 0 and not small_pot and holders > 1 and card < their_top

    reasons = {
        "last-card": len(hand) == 1,
        "out-of-reach": lead > abs(pot) + sum(to_come),
        "sure-take": pot > 0 and card > their_top,
        # Among three or more, the rivals can cancel each other and leave a vulture to the highest card.
        "sure-dodge": pot < 0 and len(rivals) == 1 and card >= their_top,
        "top-vulture": pot < 0 and card > their_top,
        "take-or-tie": pot > 0 and len(rivals) == 1 and card == their_top,
        "top-shared": pot > 0 and card == their_top,
        "save-higher": small_pot and not high and 2 * higher >= len(hand),
        "empty-pot": pot == 0,
        "above-the-vulture": pot < 0 and clear_of_the_bottom,
        "under-the-crowd": crowded and high and their_top == hand[-1],
        "unique-high": pot > 0 and high and len(rivals) > 1 and card not in theirs,
        "worth-a-fight": pot > 0 and high and not small_pot,
        "high-with-spare": pot > 0 and high and higher > 0,
        "best-try": pot > 0 and not higher and beaten > 0,
        "sneak": crowded and higher > 0 and all(their_top in cards or cards[0] < card for cards in rivals),
        "bait": pot > 0 and higher > 0 and their_top >= hand[-1] and not bigger,
        "give-way": pot > 0 and higher > 0 and their_top >= hand[-1],
        "risk-vulture": pot < 0 and higher > 0 and all(cards[-1] > card for cards in rivals),
        "keep-top": higher > 0,
        "highest-left": True,
    }
    return next(reason for reason, true in reasons.items() if true), {
        "card": card,
        "top": hand[-1],
        "higher": higher,
        "points": abs(pot),
        "bigger": bigger,
        "later": sum(to_come),
        "stake": abs(pot) + sum(to_come),
        "lead": lead,
        "rivals": len(rivals),
        "theirs": len(theirs),
        "beaten": beaten,
        "their_top": their_top,
        "holders": holders,
    }
