"""What a game's coach says about one decision."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Advice:
    """An estimate made from one seat's view alone."""

    best: str
    chance: float  # of winning from here, with good play
    chances: dict[str, float]  # of winning after each legal move
    sound: frozenset[str]  # moves that are no mistake: part of the right mix, or too close to the best to tell
    reason: str  # why `best`: the key of a text, `coach-reason-<game>-<reason>`
    facts: dict[str, str | int] = field(default_factory=dict)  # the values in that text
