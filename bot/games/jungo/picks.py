"""Where a player is within one step of a Jungo turn: what they have opened on their panel, and marked there."""

from typing import Literal, NamedTuple, Self

from engine.games.jungo.cards import combinations, plays_among
from engine.games.jungo.views import JungoView
from engine.tables import TableView

_BASE = 100  # more than any hand

Play = tuple[int, int, int]  # start, count and value
Mode = Literal["waiting", "turn", "picking", "beaten", "placing"]


class Pick(NamedTuple):
    """The cards, or the one gap, that a player has marked but not played. It is stored as the panel's page number."""

    start: int = 0
    size: int = 0
    in_doubt: bool = False  # a marked card was tapped again: to drop it, or by a double tap

    @classmethod
    def from_page(cls, page: int) -> Self:
        in_doubt, place = divmod(max(page - 1, 0), _BASE**2)
        return cls(*divmod(place, _BASE), bool(in_doubt))

    @property
    def page(self) -> int:
        return 1 + (self.in_doubt * _BASE + self.start) * _BASE + self.size

    @property
    def span(self) -> range:
        return range(self.start, self.start + self.size)

    def with_card(self, at: int) -> "Pick":
        """Stretches the pick to a card."""
        start, end = (min(at, self.start), max(at + 1, self.span.stop)) if self.size else (at, at + 1)
        return Pick(start, end - start, self.in_doubt or at in self.span)

    def without_card(self, at: int) -> "Pick":
        """Drops the first card, or a later one with all that follow it."""
        if at not in self.span:
            return self._replace(in_doubt=True)
        start, size = (at + 1, self.size - 1) if at == self.start else (self.start, at - self.start)
        return Pick(start if size else 0, size, in_doubt=True)


class PanelState(NamedTuple):
    """A player's state as the server has it. Their screen may still show an earlier one."""

    cards: JungoView
    mode: Mode
    pick: Pick
    plays: dict[str, Play]  # the legal ones, by their moves
    hint: str  # the coach's move, if it has been asked for

    @classmethod
    def of(cls, view: TableView, cards: JungoView) -> Self:
        own, step = view.own, cards["step"]
        assert own is not None
        pick, plays = Pick.from_page(own.page), plays_among(own.legal)
        mode: Mode
        if not own.legal:
            mode = "waiting"
        elif own.page and plays:
            mode = "picking"
        else:
            mode = "turn" if step == "turn" else "beaten" if step == "beaten" and not own.page else "placing"
        is_in_hand = pick.span.stop <= len(cards["hand"]) + (mode == "placing")
        hint = own.hint.suggestion.move if own.hint and own.hint.suggestion else ""
        return cls(cards, mode, pick if is_in_hand else Pick(), plays, hint)

    @property
    def hinted(self) -> Pick:
        return Pick(*self.plays[self.hint][:2]) if self.hint in self.plays else Pick()

    def move_for(self, play: Play) -> str:
        return " ".join(map(str, ("jungo" if self.cards["step"] == "drawn" else "play", *play)))

    def picked_moves(self) -> dict[int, str]:
        """Returns the legal ways to play the marked cards, by value."""
        return {value: move for move, (start, size, value) in self.plays.items() if (start, size) == self.pick[:2]}

    def run_at(self, at: int) -> Play | Pick:
        """Returns the whole run that a tap on a card plays, legal or not, or else the cards to choose a value for."""
        over = [run for run in combinations(self.cards["hand"]) if run[0] <= at < run[0] + run[1]]
        by_value = {run[2]: run for run in sorted(over, key=lambda run: run[1])}
        runs = sorted(by_value.values(), key=lambda run: -run[1])
        best, *others = [run for run in runs if run in self.plays.values()] or runs[:1]
        if not others or best[1] > others[0][1]:
            return best
        # A dual card makes runs of the same length at both its values.
        return Pick(*best[:2]) if best[0] == others[0][0] else Pick(at, 1)
