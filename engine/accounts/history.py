"""A person's past games, and their record against each rival, which outlives the games."""

from typing import ClassVar

from pydantic import BaseModel

from engine.document import Document

MOST_GAMES = 300
MOST_RIVALS = 200
_NEWCOMERS = 20  # the latest rivals, who stay however few their games


class Rival(BaseModel):
    """A person's record against one rival. A game is won by finishing ahead of them, whoever else played."""

    name: str = ""  # as it was at the last game together
    met_at: float = 0  # when that ended
    won: int = 0
    lost: int = 0
    tied: int = 0

    @property
    def games(self) -> int:
        return self.won + self.lost + self.tied


class History(Document):
    kind: ClassVar[str] = "history"

    id: int
    games: list[tuple[int, str]] = []  # when each ended, in milliseconds, and its table's id; newest first
    rivals: dict[int, Rival] = {}

    def mentions(self) -> list[int]:
        return list(self.rivals)

    def add_game(self, table_id: str, ended_at: float) -> None:
        self.games = sorted([*self.games, (round(ended_at * 1000), table_id)], reverse=True)[:MOST_GAMES]

    def add_result(self, rival_id: int, name: str, ended_at: float, own_place: int, their_place: int) -> None:
        """Counts one game against a rival. Games may come in any order."""
        rival = self.rivals.setdefault(rival_id, Rival())
        if ended_at >= rival.met_at:
            rival.name, rival.met_at = name, ended_at
        rival.won += own_place < their_place
        rival.lost += own_place > their_place
        rival.tied += own_place == their_place
        if len(self.rivals) > MOST_RIVALS:
            # A run of strangers must not push out an old friend.
            earlier = sorted(self.rivals, key=lambda each: self.rivals[each].met_at)[:-_NEWCOMERS]
            del self.rivals[min(earlier, key=lambda each: self.rivals[each].games)]
