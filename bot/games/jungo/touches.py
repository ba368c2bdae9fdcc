"""What a tap on a Jungo panel means.

A screen can lag several taps behind its player, so a button names only what was tapped, and the player's state on the
server says what that does. Where the two leave room for doubt, the tap makes no move.
"""

from bot.games.jungo.picks import PanelState, Pick
from bot.games.jungo.wording import faces, marked
from bot.games.protocol import Touch
from bot.locales import Texts
from engine.games import Refusal
from engine.games.jungo.cards import VALUES, with_card
from engine.games.jungo.views import JungoView
from engine.tables import TableView

_IN_HAND = ("card", "hinted", "gap", "mark", "unmark")


def touch(view: TableView, cards: JungoView, words: str, t: Texts) -> Touch:
    state = PanelState.of(view, cards)
    if state.mode == "waiting":
        raise Refusal("not-your-turn")
    verb, *rest = words.split(" ")
    if not all(word.isdigit() for word in rest):
        raise Refusal("unknown-button")
    match verb, [int(word) for word in rest]:
        case _, [at] if verb in _IN_HAND and at < len(cards["hand"]) + (verb == "gap"):
            return _in_hand(state, verb, at, t)
        case "confirm", [start, size, *value] if len(value) < 2:
            return _confirm(state, Pick(start, size), value[0] if value else None, t)
        case "take", []:
            return Touch("take", shortcut=True)
        case "open", []:
            return _open(state, t)
        case "back", [] if state.plays:
            return Touch(said=t(f"jungo-said-back-{cards['step']}", card=faces(cards["pending"])))
        case "blank", []:
            raise Refusal(f"step-{cards['step']}")
    raise Refusal("unknown-button")


def _in_hand(state: PanelState, verb: str, at: int, t: Texts) -> Touch:
    cards, pick = state.cards, state.pick
    if state.mode == "picking":
        if at < len(cards["hand"]):
            pick = pick.without_card(at) if verb == "unmark" else pick.with_card(at)
        return _marking(state, pick, t)
    if verb in ("mark", "unmark"):
        raise Refusal("panel-behind")  # they have tapped Back, and their screen has yet to show it
    if state.mode == "turn" and verb != "gap":
        run = state.hinted if verb == "hinted" else state.run_at(at)
        return _marking(state, run, t) if isinstance(run, Pick) else Touch(state.move_for(run))
    if state.mode != "placing":
        raise Refusal(f"step-{cards['step']}")
    if verb == "gap" and len(cards["pending"]) == 1:
        return _place(cards, at)
    preview = marked(with_card(cards["hand"], at, cards["pending"][0]), at, 1)
    return Touch(page=Pick(at, 1).page, said=t("jungo-said-gap", cards=preview))


def _open(state: PanelState, t: Texts) -> Touch:
    """Answers Part of a run, Jungo! and Place…. A second tap keeps what has been marked since the first."""
    cards = state.cards
    if state.mode == "picking":
        return _marking(state, state.pick, t)
    if cards["step"] == "beaten":
        return Touch(page=state.pick.page, said=t("jungo-said-placing", card=faces(cards["pending"][:1])))
    if not state.plays:
        raise Refusal("too-weak")
    if cards["step"] == "turn":
        return _marking(state, Pick(), t)
    best = state.plays.get(state.hint) or max(state.plays.values(), key=lambda play: play[1:])
    return _marking(state, Pick(*best[:2]), t)


def _confirm(state: PanelState, shown: Pick, value: int | None, t: Texts) -> Touch:
    """Plays what is marked by now, even if the screen shows less. Marks that are in doubt must have been seen."""
    cards, pick = state.cards, state.pick
    if state.mode == "placing" and pick.size and not state.plays:
        return _place(cards, pick.start)
    if state.mode != "picking" or (pick.in_doubt and pick.span != shown.span):
        raise Refusal("panel-behind")
    picked, moves = cards["hand"][pick.start : pick.span.stop] + cards["pending"], state.picked_moves()
    if not picked:
        return _marking(state, pick, t)
    if value is None and len(moves) > 1:
        raise Refusal("choose-value")
    # An illegal pick is sent all the same, so that the rules say why.
    shared = [each for each in VALUES[picked[0]] if all(each in VALUES[card] for card in picked)]
    return Touch(state.move_for((pick.start, pick.size, value or max(moves or shared or VALUES[picked[0]]))))


def _place(cards: JungoView, at: int) -> Touch:
    return Touch(f"take {at}", shortcut=True) if cards["step"] == "beaten" else Touch(f"place {at}")


def _marking(state: PanelState, pick: Pick, t: Texts) -> Touch:
    hand, pending = state.cards["hand"], state.cards["pending"]
    if pick.size:
        return Touch(page=pick.page, said=t("jungo-said-marked", cards=marked(hand, pick.start, pick.size)))
    return Touch(page=pick.page, said=t(f"jungo-said-unmarked-{state.cards['step']}", card=faces(pending)))
