"""From the engine's views and moves to the simulator's."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.games.jungo.cards import DECK
from engine.games.jungo.views import JungoDecision
from engine.opponents.jungo.compiled import Struct
from engine.opponents.jungo.simulator import CARDS, LOG_LENGTH, MASKS, MOST_SEATS, STEPS, VERBS, pack, strength


def move_code(move: str) -> int:
    verb, *numbers = move.split()
    start, count, value = (*map(int, numbers), 0, 0, 0)[:3]
    return pack(VERBS.index(verb), start, count, value)


def unseen_cards(decision: JungoDecision) -> list[str]:
    """Returns the cards that the seat cannot locate: the deck, and the rivals' cards that nobody saw them take."""
    known = [cards for seat, cards in enumerate(decision.view["known"]) if seat != decision.seat]
    return _cards_left(decision, [decision.view["hand"], *known])


def guess_hands(decision: JungoDecision, rng: Random) -> list[list[str]]:
    """A deal that fits the view: each rival has the cards it is known to hold, and any unseen ones."""
    view = decision.view
    rivals = [seat for seat in range(len(view["hand_sizes"])) if seat != decision.seat]
    unseen = unseen_cards(decision)
    rng.shuffle(unseen)
    hands = [list(view["hand"]) for _ in view["hand_sizes"]]
    for seat in rivals:
        known = view["known"][seat]
        hands[seat] = known + [unseen.pop() for _ in range(view["hand_sizes"][seat] - len(known))]
    return hands


def set_up(position: Struct, decision: JungoDecision, hands: Sequence[Sequence[str]], rng: Random) -> None:
    """Fills a blank position from a view and everyone's hands. The cards that remain are the deck."""
    view = decision.view
    position["players"], position["box"] = len(hands), decision.rules == "box"
    position["turn"], position["mover"], position["step"] = view["turn"], decision.seat, STEPS.index(view["step"])
    position["luck"] = [rng.getrandbits(63) for _ in range(MOST_SEATS)]
    for seat, hand in enumerate(hands):
        position["sizes"][seat] = _lay_out(position["hands"][seat], hand)
        position["known"][seat] = _counts(view["known"][seat])
    position["pending_size"] = _lay_out(position["pending"], view["pending"])
    if table := view["table"]:
        position["table_size"] = _lay_out(position["table"], table["cards"])
        position["table_value"], position["table_seat"] = table["value"], table["seat"]
    position["deck"], position["discards"] = _counts(_cards_left(decision, hands)), _counts(view["discards"])
    _read_log(position, decision)


def _read_log(position: Struct, decision: JungoDecision) -> None:
    """What the oldest turns faced may come out wrong, as the plays before them have left the view."""
    view = decision.view
    table, owner = 0, None
    for number, turn in enumerate(view["log"], view["turn"] + (view["step"] != "turn") - len(view["log"])):
        entry, played = number % LOG_LENGTH, strength(len(turn["cards"]), turn["value"] or 0)
        table = 0 if turn["seat"] == owner else table
        position["faced"][entry], position["played"][entry] = table, played
        position["took"][entry] = turn["settled"] == "take"
        for card in turn["settled_cards"] if turn["settled"] == "discard" else ():
            position["refused"][entry] |= MASKS[CARDS.index(card)]
        if played:
            table, owner = played, turn["seat"]


def _cards_left(decision: JungoDecision, hands: Sequence[Sequence[str]]) -> list[str]:
    view = decision.view
    left = Counter(DECK)
    for cards in (*hands, view["pending"], view["discards"], view["table"]["cards"] if view["table"] else ()):
        left.subtract(cards)
    return list(left.elements())


def _lay_out(row: Struct, cards: Sequence[str]) -> int:
    row[: len(cards)] = [CARDS.index(card) for card in cards]
    return len(cards)


def _counts(cards: Sequence[str]) -> list[int]:
    return [cards.count(card) for card in CARDS]
