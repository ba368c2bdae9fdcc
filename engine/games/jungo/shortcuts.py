"""Jungo on the board: a button that is the same for everyone becomes the steps that its player would mean."""

from collections.abc import Sequence

from engine.games.jungo.cards import VALUES, combinations, place_beside_matches, runs, without
from engine.games.jungo.rules import Jungo
from engine.games.protocol import Refusal, check_awaited

BOARD_BUTTONS = (*"12345678", "draw", "take", "discard")


def shortcut(position: Jungo, seat: int, action: str) -> list[str]:
    """Returns the moves for a button. `action` is a value (play the longest run of it), `draw`, `take` or `discard`.

    A panel also has `take POS`, which takes the beaten cards and places the first.
    """
    verb, _, place = action.partition(" ")
    if action not in BOARD_BUTTONS and not (verb == "take" and place.isdigit()):
        raise Refusal("unknown-button")
    check_awaited(position, seat)
    if place:
        position.play(seat, verb).play(seat, f"place {place}")  # so that neither step is made if one is refused
        return [verb, f"place {place}"]
    if action.isdigit():
        return [_longest_run(position, seat, int(action))]
    moves = [] if action == "take" and position.step in ("drawn", "taken") else [action]
    position = position.play(seat, action) if moves else position
    # Under the box rules a drawn card leaves a choice to make.
    while position.pending and (action == "take" or position.rules == "basic"):
        moves.append(f"place {place_beside_matches(position.hands[seat], position.pending[0])}")
        position = position.play(seat, moves[-1])
    return moves


def longest_runs(hand: Sequence[str]) -> dict[int, range]:
    """Returns the places of the cards that each number plays, for the values in a hand.

    Among runs of equal length it prefers the one that leaves the fewest runs, then the one with the fewest duals.
    """

    def merit(play: tuple[int, int, int]) -> tuple[int, int, int, int]:
        start, count, _ = play
        rest = without(tuple(hand), start, count)
        return count, -len(runs(rest)), sum(len(VALUES[card]) for card in rest), -start

    best = {value: range(start, start + count) for start, count, value in sorted(combinations(hand), key=merit)}
    return dict(sorted(best.items()))


def _longest_run(position: Jungo, seat: int, value: int) -> str:
    hand, step, legal = position.hands[seat], position.step, position.legal_moves(seat)
    run = longest_runs(hand).get(value, range(0))
    if (move := f"{'play' if step == 'turn' else 'jungo'} {run.start} {len(run)} {value}") in legal:
        return move
    if (step != "turn" and "discard" not in legal) or step == "beaten":
        raise Refusal(f"step-{step}")
    if not any(value in VALUES[card] for card in position.pending or hand):
        raise Refusal("no-such-value" if step == "turn" else "not-the-drawn-value", value=value)
    raise Refusal("too-weak")
