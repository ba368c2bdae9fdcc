"""A Jungo panel's keyboard: the hand, a button for each card, above one row of actions and the corner.

Nothing moves within a turn, and a move never follows another on the same spot. A turn begins in the hand or in the
corner, and goes on in the row of actions. So the second half of a double tap finds a button that makes no move.
"""

from math import ceil
from typing import NamedTuple

from bot.games.jungo.wording import faces
from bot.locales import Texts
from bot.screens.parts import BLANK_LABEL, Button, Keyboard, Style, in_rows
from bot.tables.screens.parts import move_button, shortcut_button, turn_button
from engine.games.jungo.cards import VALUES, combinations, place_beside_matches, plays_among
from engine.games.jungo.views import JungoView
from engine.tables import TableView

_WIDTH = 6
_BASE = 100  # more than any hand

Play = tuple[int, int, int]  # start, count and value


class Pick(NamedTuple):
    """The cards, or the one gap, that a player has marked but not played. It is stored as the panel's page number."""

    start: int = 0
    size: int = 0

    @property
    def page(self) -> int:
        return 1 + self.start * _BASE + self.size

    def toggled(self, at: int) -> "Pick":
        """Returns the pick after a tap on a card: one at either end is dropped, and one outside extends the pick."""
        end = self.start + self.size
        if not self.size or self.start < at < end - 1:
            return Pick(at, 1)
        if at in (self.start, end - 1):
            return Pick(self.start + (at == self.start), self.size - 1) if self.size > 1 else Pick()
        return Pick(min(at, self.start), max(at + 1, end) - min(at, self.start))


class Panel(NamedTuple):
    """Builds one player's keyboard. `mode` is `waiting`, `turn`, `picking`, `beaten` or `placing`."""

    view: TableView
    cards: JungoView
    t: Texts
    mode: str
    pick: Pick
    plays: dict[str, Play]

    @classmethod
    def of(cls, view: TableView, cards: JungoView, t: Texts) -> "Panel":
        assert view.own is not None
        step, page, plays = cards["step"], view.own.page, plays_among(view.own.legal)
        pick = Pick(*divmod(max(page - 1, 0), _BASE))
        if not view.own.legal:
            mode = "waiting"
        elif page and plays:
            mode = "picking"
        else:
            mode = step if step == "turn" or (step == "beaten" and not page) else "placing"
        is_in_hand = pick.start + pick.size <= len(cards["hand"]) + (mode == "placing")
        return cls(view, cards, t, mode, pick if is_in_hand else Pick(), plays)

    def keyboard(self) -> Keyboard:
        hand = self.cards["hand"]
        if self.mode == "placing":
            cells = [self._gap(at) for at in range(len(hand) + 1)]
        else:
            cells = [self._card(at) for at in range(len(hand))]
        # There is always room for one cell more than the hand had, which the last gap needs.
        size = max(self._size_at_start(), 1)
        rows = ceil(size / _WIDTH)
        width = max(_WIDTH, ceil((size + 1) / rows))
        cells += [self._idle(BLANK_LABEL)] * (rows * width - len(cells))
        return [*in_rows(cells, width), *filter(None, [self._actions()])]

    def corner(self) -> list[Button]:
        view, t = self.view, self.t
        if self.mode == "turn":
            return [move_button(view, t("jungo-draw"), "draw", None if self.plays else "primary")]
        if self.mode == "beaten":
            return [self._page(t("jungo-by-hand"), Pick())]
        if self.mode == "picking":
            return self._play_picked()
        if self.mode == "placing" and self.pick.size:
            return [self._place(t("jungo-put-here"), self.pick.start, "primary")]
        return []

    def _actions(self) -> list[Button]:
        view, t, step = self.view, self.t, self.cards["step"]
        assert view.own is not None
        if self.mode == "waiting":
            return []
        if self.mode == "turn":
            label = t("jungo-part-of-run")
            return [self._page(label, Pick()) if self.plays else self._play(label, self._runs_at(0)[0])]
        if self.mode == "picking":
            # After a draw, Take and Discard come back to the right of this.
            return [turn_button(view, t("page-back"), "page", 0), *[self._idle(BLANK_LABEL)] * 2 * (step == "drawn")]
        if "discard" not in view.own.legal:
            hand, (card, *others) = self.cards["hand"], self.cards["pending"]
            matched = others or any(set(VALUES[each]) & set(VALUES[card]) for each in hand)
            label = t("jungo-place-beside" if matched else "jungo-place-at-end")
            return [shortcut_button(view, label, "take", "primary")]
        best = max(self.plays.values(), key=lambda play: play[1:], default=None)
        law = [self._page(t("jungo-law"), Pick(*best[:2]), "success")] if best else []
        take = shortcut_button(view, t("jungo-take"), "take", "primary")
        return [*law, take, move_button(view, t("jungo-discard"), "discard")]

    def _card(self, at: int) -> Button:
        label = faces(self.cards["hand"][at : at + 1])
        if self.mode == "picking":
            is_picked = self.pick.start <= at < self.pick.start + self.pick.size
            style: Style | None = "success" if is_picked else None
            return self._page(f"•{label}" if is_picked else label, self.pick.toggled(at), style)
        if self.mode != "turn":
            return self._idle(label)
        runs = self._runs_at(at)
        if not (legal := [run for run in runs if run in self.plays.values()]):
            return self._play(label, runs[0])
        if len(legal) == 1 or legal[0][1] > legal[1][1]:
            return self._play(label, legal[0], "primary")
        # A dual card makes runs of the same length at both its values, so the player has to choose.
        return self._page(label, Pick(*legal[0][:2]) if legal[0][0] == legal[1][0] else Pick(at, 1), "primary")

    def _runs_at(self, at: int) -> list[Play]:
        """Returns the whole run that a card is in, for each of its values. The longer run comes first."""
        hand = self.cards["hand"]
        over = [(start, count, value) for start, count, value in combinations(hand) if start <= at < start + count]
        whole = {run[2]: run for run in sorted(over, key=lambda run: run[1])}
        return sorted(whole.values(), key=lambda run: -run[1])

    def _gap(self, at: int) -> Button:
        """Returns the button for the gap before a card. With several cards to place, it only marks the gap."""
        hand, pending = self.cards["hand"], self.cards["pending"]
        label = f"▾{faces(hand[at : at + 1])}"
        if len(pending) == 1:
            return self._place(label, at, "success" if at == place_beside_matches(hand, pending[0]) else None)
        is_picked = self.pick == Pick(at, 1)
        return self._page(f"•{label[1:]}" if is_picked else label, Pick(at, 1), "success" if is_picked else None)

    def _play_picked(self) -> list[Button]:
        moves = {value: move for move, (*place, value) in self.plays.items() if Pick(*place) == self.pick}
        if len(moves) > 1:
            return [move_button(self.view, self.t("jungo-as", value=each), moves[each], "primary") for each in moves]
        if moves:
            return [move_button(self.view, self.t("jungo-play"), min(moves.values()), "primary")]
        # The pick is illegal. Its button sends it all the same, so that the rules' refusal says why.
        first = [*self.cards["pending"], *self.cards["hand"][self.pick.start :]][0]
        shared = [value for value in VALUES[first] if all(value in VALUES[card] for card in self.picked())]
        wrong = (*self.pick, (shared or VALUES[first])[-1])
        return [self._play(self.t("jungo-play"), wrong) if self.picked() else self._idle(self.t("jungo-play"))]

    def picked(self) -> list[str]:
        return self.cards["hand"][self.pick.start : self.pick.start + self.pick.size] + self.cards["pending"]

    def _size_at_start(self) -> int:
        """Returns the size that the hand had when this turn began."""
        cards = self.cards
        if self.mode == "waiting" or cards["step"] in ("turn", "drawn"):
            return len(cards["hand"])
        turn = cards["log"][-1]
        placed = len(turn["settled_cards"]) - len(cards["pending"]) if turn["settled"] else 0
        return len(cards["hand"]) + len(turn["cards"]) - (turn["action"] == "jungo") - placed

    def _play(self, label: str, play: Play, style: Style | None = None) -> Button:
        verb = "jungo" if self.cards["step"] == "drawn" else "play"
        return move_button(self.view, label, " ".join(map(str, (verb, *play))), style)

    def _place(self, label: str, at: int, style: Style | None) -> Button:
        if self.cards["step"] == "beaten":
            return shortcut_button(self.view, label, f"take-{at}", style)
        return move_button(self.view, label, f"place {at}", style)

    def _page(self, label: str, pick: Pick, style: Style | None = None) -> Button:
        return turn_button(self.view, label, "page", pick.page, style)

    def _idle(self, label: str) -> Button:
        return shortcut_button(self.view, label, "idle")
