"""What the gate tells of a change: only what could not be learned by comparing views before and after."""

from typing import Literal, NamedTuple


class Fact(NamedTuple):
    # A person has "moved" by their own tap. "prompted" is told of every seat that a new prompt waits for.
    kind: Literal["dealt", "prompted", "moved", "half-time", "timed-out", "away", "back"]
    seat: int = 0
    move: str = ""
