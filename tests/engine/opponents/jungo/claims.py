"""What each of the Jungo coach's reasons tells the player, checked by the rules and none of the coach's code."""

from collections import Counter

from tests.benchmarks.jungo_planner import plays_needed


def match(cards, others):
    return any(set(card.split("/")) & set(other.split("/")) for card in cards for other in others)


def stretches(hand):
    """The positions and the value of every combination."""
    for value in range(1, 9):
        for start in range(len(hand)):
            for end in range(start, len(hand)):
                if str(value) not in hand[end]:
                    break
                yield range(start, end + 1), value


def hands_after(hand, cards):
    """With the cards put in, together or apart."""
    hands = {hand}
    for card in cards:
        hands = {(*each[:at], card, *each[at:]) for each in hands for at in range(len(each) + 1)}
    return hands


def is_true(reason, facts, game, seat, move):
    after, (verb, *numbers) = game.play(seat, move), move.split()
    hand, left, cards = game.hands[seat], after.hands[seat], game.pending
    at, laid = int(numbers[0]) if numbers else 0, len(hand) - len(left)
    plays = [other for other in game.legal_moves(seat) if other.startswith("play")]
    unseen = Counter(game.deck)
    for rival in set(range(len(game.hands))) - {seat}:
        unseen += Counter(game.hands[rival]) - Counter(game.known[rival])

    def named(cards):
        """Where the combination that the reason names lies."""
        return [span for span, value in stretches(cards) if (len(span), value) == (facts["count"], facts["value"])]

    def is_strongest():
        return max((len(span), value) for span, value in stretches(hand)) == (facts["count"], facts["value"])

    def spends(play, span):
        start, count, _ = map(int, play.split()[1:])
        return set(range(start, start + count)) & set(span)

    def grows_for_free(hand, new):
        grown = [(hand[:at] + new + hand[at:], at) for at in range(len(hand) + 1)]
        return facts["count"] > len(new) and any(
            at in span and at + len(new) - 1 in span and plays_needed(each) <= plays_needed(hand)
            for each, at in grown
            for span in named(each)
        )

    def costs_a_play():
        # A hand never needs fewer plays for holding more cards, so one card that cannot come free settles it.
        return any(min(map(plays_needed, hands_after(hand, [card]))) > plays_needed(hand) for card in cards)

    def falls():
        return facts["before"] == plays_needed(hand) > plays_needed(left) == facts["after"]

    def splits_nothing():
        return not any(at - 1 in span and at in span for span, _ in stretches(hand))

    def unseen_matches(cards):
        return sum(number for card, number in unseen.items() if match([card], cards))

    for_play = {
        "wins": lambda: not left and after.places[seat] == 1,
        "one-play-left": lambda: laid and any(len(span) == len(left) for span, _ in stretches(left)),
        "blocks": lambda: (
            facts["count"] in [len(held) for rival, held in enumerate(game.hands) if rival != seat]
            and len(after.table.cards) > facts["count"] + (game.rules == "box")
        ),
        "joins": lambda: laid and any(at - 1 in span and at in span for span in named(left)),
        "wins-a-run": lambda: after.step == "beaten" and grows_for_free(left, after.pending),
        "no-partner": lambda: falls() and facts["count"] == laid and not match(hand[at : at + laid], left),
        "fewer-plays": falls,
        "plays-drawn": lambda: verb == "jungo" and laid >= 0,
        "sheds": lambda: (
            facts == {"left": len(left), "count": len(after.table.cards), "value": after.table.value} and len(left) > 1
        ),
    }
    claims = {
        "play": for_play,
        "jungo": for_play,
        "draw": {
            "cannot-beat": lambda: game.table and not plays,
            "saves-strongest": lambda: (
                game.table
                and plays
                and is_strongest()
                and any(all(spends(play, span) for play in plays) for span in named(hand))
            ),
            "no-useful-play": lambda: (
                facts["plays"]
                == plays_needed(hand)
                <= min(plays_needed(game.play(seat, it).hands[seat]) for it in plays)
            ),
            "likely-match": lambda: (
                game.deck and facts["matching"] == unseen_matches(hand) > unseen.total() / 2 == facts["unseen"] / 2
            ),
            "waits": lambda: plays and is_strongest(),
        },
        "take": {
            "take-run": lambda: facts["taken"] == len(cards) and grows_for_free(hand, cards),
            "take-set": lambda: facts["count"] == len(cards) > 1 == plays_needed(cards),
            "take-to-collect": lambda: len(cards) == 1 and facts["matching"] == unseen_matches(cards) > 0,
            "take-single": lambda: len(cards) == 1 and str(facts["value"]) in cards[0],
        },
        "discard": {
            "no-match": lambda: facts["count"] == len(cards) and not match(cards, hand) and costs_a_play(),
            "poor-match": lambda: facts["count"] == len(cards) and match(cards, hand) and costs_a_play(),
            "stays-short": lambda: facts == {"count": len(left), "grown": len(hand + cards)},
        },
        "place": {
            "makes-run": lambda: facts["count"] > 1 and any(at in span for span in named(left)),
            "joins-later": lambda: (
                plays_needed(left) == plays_needed(hand) and not match(cards[:1], hand[max(at - 1, 0) : at + 1])
            ),
            "closes-again": lambda: any(at - 1 in span and at in span for span in named(hand)),
            "starts-set": lambda: splits_nothing() and facts["count"] == len(cards) > 1 == plays_needed(cards),
            "splits-nothing": splits_nothing,
            "stands-alone": lambda: splits_nothing() and not match(cards, hand),
        },
    }
    return bool(claims[verb][reason]())
