"""Quick play for Jungo: a button that is the same for everyone becomes the steps that its player would mean."""

from engine.games import Refusal, View, decision_for
from engine.games.jungo_cards import VALUES, place_beside_matches, runs
from engine.tables import play
from engine.tables.model import Table


def quick_play(table: Table, number: int, action: str, now: float) -> str | None:
    """`action` is a value (play my longest run of it), `draw`, `take` or `discard`. Returns a card drawn and placed."""
    position = table.running
    if number not in position.to_move:
        raise Refusal("not-your-turn")
    decision = decision_for(position, number)
    step = decision.view["step"]
    if action.isdigit():
        play.move(table, number, _longest_run(decision.view, decision.legal, int(action)), now)
    elif action == "take" and step in ("drawn", "taken"):
        _place_pending(table, number, now)
    else:
        play.move(table, number, action, now)
        if action == "take":
            _place_pending(table, number, now)
        # Under the box rules a drawn card leaves a choice to make.
        elif action == "draw" and table.rules == "basic" and number in table.awaited:
            drawn: str = table.running.view(number)["pending"][0]
            _place_pending(table, number, now)
            return drawn
    return None


def _place_pending(table: Table, number: int, now: float) -> None:
    while number in table.awaited and (view := table.running.view(number))["pending"]:
        play.move(table, number, f"place {place_beside_matches(view['hand'], view['pending'][0])}", now)


def _longest_run(view: View, legal: list[str], value: int) -> str:
    hand, step = view["hand"], view["step"]
    options = {}
    for move in legal:
        verb, *numbers = move.split()
        if verb in ("play", "jungo") and int(numbers[2]) == value:
            start, count = int(numbers[0]), int(numbers[1])
            rest = hand[:start] + hand[start + count :]
            # Of runs as long, spend the one that leaves the tidiest hand, and then the fewest dual cards.
            options[move] = (count, -len(runs(rest)), sum(len(VALUES[card]) for card in rest))
    if options:
        return max(options, key=options.__getitem__)
    if (step != "turn" and "discard" not in legal) or step == "beaten":
        raise Refusal(f"step-{step}")
    if not any(value in VALUES[card] for card in view["pending"] or hand):
        raise Refusal("no-such-value" if step == "turn" else "not-the-drawn-value", value=value)
    raise Refusal("too-weak")
