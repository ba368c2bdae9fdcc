"""Where a table comes from, and the policy that follows from that."""

from functools import cache
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel

from engine.features import features


class Policy(NamedTuple):
    """All in which play differs between kinds of table."""

    rated: bool = True
    hints: bool = True  # for a person who is alone with computers
    stopping: bool = True
    rematch: bool = True
    needs_result: bool = False  # computers play on when everyone has left, and a forfeited duel ends at once
    silent: bool = False  # it never sounds a phone, as its origin calls the players
    anonymous: bool = False  # nobody's account is linked to
    ready_check: bool = False  # it has no opener, and the cards are dealt once everyone has said that they are ready


class Origin(BaseModel):
    """Where a table comes from. People open this kind themselves, and a feature that deals tables subclasses it."""

    policy: ClassVar[Policy] = Policy()

    kind: str = "friendly"

    def is_secret(self, now: float) -> bool:
        """Whether the cards must stay hidden although the game has ended."""
        return False

    def require_public(self, now: float) -> None:
        """Refuses while `is_secret`."""


def load_origin(data: Any) -> Any:
    return _origins()[data["kind"]].model_validate(data) if isinstance(data, dict) else data


@cache
def _origins() -> dict[str, type[Origin]]:
    return {origin.model_fields["kind"].default: origin for feature in features() for origin in feature.origins}
