"""What each of the Geier coach's reasons tells the player, checked by the rules and none of the coach's code."""

from itertools import product

from engine.games.geier.rules import taker_of


def is_true(reason, facts, game, seat, move):
    view, card = game.view(seat), int(move.split()[1])
    hands, scores, pot = list(view["hands"]), list(view["scores"]), sum(view["pot"])
    hand, score = hands.pop(seat), scores.pop(seat)
    kept, theirs = [other for other in hand if other != card], [other for cards in hands for other in cards]
    to_come = [abs(prize) for prize in view["prizes_left"]]
    counted = {
        "card": card,
        "top": max(hand),
        "higher": len([other for other in kept if other > card]),
        "points": abs(pot),
        "bigger": len([prize for prize in to_come if prize > abs(pot)]),
        "later": sum(to_come),
        "stake": sum(to_come) + abs(pot),
        "lead": score - max(scores),
        "rivals": len(hands),
        "theirs": len(theirs),
        "beaten": len([other for other in theirs if taker_of(1, [card, other]) == 0]),
        "their_top": max(theirs),
        "holders": theirs.count(max(theirs)),
    }
    high = counted["beaten"] >= len(theirs) / 2
    saves_top = max(hand) in kept

    def takers(bid=card):
        """Who can get the pot, by the rivals' bids. Of a long hand only the cards that can matter are tried."""
        tried = [{cards[0], cards[-1], *{bid, max(theirs)}.intersection(cards)} for cards in hands]
        return {bids: taker_of(pot, [bid, *bids]) for bids in product(*tried)}

    def top_may_fail():
        return pot > 0 and saves_top and set(takers(max(hand)).values()) != {0}

    claims = {
        "last-card": lambda: not kept,
        "out-of-reach": lambda: all(score - counted["stake"] > other for other in scores),
        "sure-take": lambda: pot > 0 and set(takers().values()) == {0},
        "sure-dodge": lambda: pot < 0 and len(hands) == 1 and 0 not in takers().values(),
        "top-vulture": lambda: (
            pot < 0
            and card > max(theirs)
            and all(bids.count(bid) > 1 for bids, taker in takers().items() if taker == 0 for bid in bids)
        ),
        "take-or-tie": lambda: pot > 0 and len(hands) == 1 and set(takers().values()) == {0, None},
        "top-shared": lambda: pot > 0 and all((taker == 0) == (card not in bids) for bids, taker in takers().items()),
        "empty-pot": lambda: pot == 0,
        "above-the-vulture": lambda: pot < 0 and counted["beaten"] >= len(theirs) / 3,
        "under-the-crowd": lambda: high and top_may_fail() and theirs.count(max(hand)) == counted["holders"] > 1,
        "unique-high": lambda: pot > 0 and high and card not in theirs,
        "worth-a-fight": lambda: pot > 0 and high and counted["bigger"] <= len(to_come) / 2,
        "high-with-spare": lambda: pot > 0 and high and saves_top and counted["bigger"] > 0,
        "best-try": lambda: pot > 0 and not saves_top and counted["beaten"] > 0,
        "highest-left": lambda: pot != 0 and not saves_top and not high,
        "save-higher": lambda: not high and counted["higher"] > len(kept) / 2 and counted["bigger"] > 0,
        "sneak": lambda: pot > 0 and saves_top and counted["holders"] > 1 and 0 in takers().values(),
        "bait": lambda: not high and top_may_fail(),
        "give-way": lambda: not high and top_may_fail() and sum(to_come) > pot,
        "risk-vulture": lambda: pot < 0 and saves_top and not high and 0 in takers().values(),
        "keep-top": lambda: saves_top and not high,
    }
    return facts == counted and claims[reason]()
