"""A finished game as a file that anyone can check."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

FORMAT = "igroteka-game"
VERSION = 1


class GameRecord(BaseModel):
    """Lists are in seat order. `moves` holds (seat, move) in the order played."""

    model_config = ConfigDict(frozen=True)

    format: Literal["igroteka-game"] = "igroteka-game"
    version: int = VERSION
    game: str
    rules: str
    seed: str
    seed_hash: str
    players: list[str]
    moves: list[tuple[int, str]]
    places: list[int]

    def to_json(self) -> str:
        return self.model_dump_json() + "\n"
