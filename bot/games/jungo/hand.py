"""A Jungo panel's keyboard: the hand, a button for each card, above one row of actions and the corner.

Nothing moves within a turn, and a move never follows another on the same spot. A turn begins in the hand or in the
corner, and goes on in the row of actions. So the second half of a double tap finds a button that makes no move.
`touches.py` says what the buttons do.
"""

from math import ceil
from typing import Literal, NamedTuple

from bot.games.jungo.picks import PanelState, Pick
from bot.games.jungo.wording import faces
from bot.locales import Texts
from bot.screens.parts import BLANK_LABEL, Button, Keyboard, Style, button, in_rows
from bot.tables.buttons import PanelButton
from bot.tables.screens.parts import move_button
from engine.games.jungo.cards import VALUES, place_beside_matches
from engine.tables import TableView

_WIDTH = 6


class Panel(NamedTuple):
    """Builds one player's keyboard. What the coach has hinted is green, and a hinted card or gap also has a ›."""

    view: TableView
    state: PanelState
    t: Texts

    def keyboard(self) -> Keyboard:
        hand = self.state.cards["hand"]
        if self.state.mode == "placing":
            cells = [self._gap(at) for at in range(len(hand) + 1)]
        else:
            cells = [self._card(at) for at in range(len(hand))]
        # There is always room for one cell more than the hand had, which the last gap needs.
        size = max(self._size_at_start(), 1)
        rows = ceil(size / _WIDTH)
        width = max(_WIDTH, ceil((size + 1) / rows))
        cells += [self._button(BLANK_LABEL, "blank")] * (rows * width - len(cells))
        return [*in_rows(cells, width), *filter(None, [self._actions()])]

    def corner(self) -> list[Button]:
        state, t = self.state, self.t
        confirm = f"confirm-{state.pick.start}-{state.pick.size}"
        if state.mode == "turn":
            style = self._style("draw", None if state.plays else "primary")
            return [move_button(self.view, t("jungo-draw"), "draw", style)]
        if state.mode == "beaten":
            return [self._button(t("jungo-by-hand"), "open", verb="page")]
        if state.mode == "picking" and len(moves := state.picked_moves()) > 1:
            return [
                self._button(t("jungo-as", value=value), f"{confirm}-{value}", self._style(move, "primary"))
                for value, move in moves.items()
            ]
        if state.mode == "picking":
            return [self._button(t("jungo-play"), confirm, "primary" if state.picked_moves() else None)]
        if state.mode == "placing" and state.pick.size:
            return [self._button(t("jungo-put-here"), confirm, "primary")]
        return []

    def _actions(self) -> list[Button]:
        view, state, t, cards = self.view, self.state, self.t, self.state.cards
        assert view.own is not None
        if state.mode == "waiting":
            return []
        if state.mode == "turn":
            return [self._button(t("jungo-part-of-run"), "open", verb="page")]
        if state.mode == "picking":
            # After a draw, Take and Discard come back to the right of this.
            blanks = [self._button(BLANK_LABEL, "blank")] * 2 * (cards["step"] == "drawn")
            return [self._button(t("page-back"), "back", verb="page"), *blanks]
        if "discard" not in view.own.legal:
            card, *others = cards["pending"]
            matched = others or any(set(VALUES[each]) & set(VALUES[card]) for each in cards["hand"])
            label = t("jungo-place-beside" if matched else "jungo-place-at-end")
            return [self._button(label, "take", None if state.hint else "primary")]
        style: Style | None = "success" if state.hint in state.plays else None if state.hint else "primary"
        return [
            *([self._button(t("jungo-law"), "open", style, "page")] if state.plays else []),
            self._button(t("jungo-take"), "take", self._style("take")),
            move_button(view, t("jungo-discard"), "discard", self._style("discard")),
        ]

    def _card(self, at: int) -> Button:
        state = self.state
        label, is_hinted = faces([state.cards["hand"][at]]), at in state.hinted.span
        if state.mode == "picking" and at in state.pick.span:
            return self._button(f"•{label}", f"unmark-{at}", "success")
        if state.mode == "picking":
            return self._button(f"›{label}" if is_hinted else label, f"mark-{at}")
        if state.mode != "turn":
            return self._button(label, f"card-{at}")
        run = state.run_at(at)
        if is_hinted:
            # If the hint is not the card's whole run, the tap marks the hinted cards instead of playing that.
            is_whole = not isinstance(run, Pick) and state.move_for(run) == state.hint
            return self._button(f"›{label}", f"{'card' if is_whole else 'hinted'}-{at}", "success")
        is_playable = isinstance(run, Pick) or run in state.plays.values()
        return self._button(label, f"card-{at}", "primary" if is_playable else None)

    def _gap(self, at: int) -> Button:
        """Returns the button for the gap before a card."""
        state, hand, pending = self.state, self.state.cards["hand"], self.state.cards["pending"]
        face, words = faces(hand[at : at + 1]), f"gap-{at}"
        if at in state.pick.span:
            return self._button(f"•{face}", words, "success")
        if state.hint == f"place {at}":
            return self._button(f"›{face}", words, "success")
        is_best = len(pending) == 1 and at == place_beside_matches(hand, pending[0])
        return self._button(f"▾{face}", words, "primary" if is_best and not (state.hint or state.pick.size) else None)

    def _size_at_start(self) -> int:
        """Returns the size that the hand had when this turn began."""
        cards = self.state.cards
        if self.state.mode == "waiting" or cards["step"] in ("turn", "drawn"):
            return len(cards["hand"])
        turn = cards["log"][-1]
        placed = len(turn["settled_cards"]) - len(cards["pending"]) if turn["settled"] else 0
        return len(cards["hand"]) + len(turn["cards"]) - (turn["action"] == "jungo") - placed

    def _style(self, move: str, usual: Style | None = None) -> Style | None:
        return "success" if move == self.state.hint else usual

    def _button(
        self, label: str, words: str, style: Style | None = None, verb: Literal["touch", "page"] = "touch"
    ) -> Button:
        return button(label, PanelButton(verb=verb, table_id=self.view.id, stamp=self.view.step, words=words), style)
