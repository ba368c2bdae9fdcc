"""A finished game as a file that anyone can check."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, StrictInt

from engine.games import GAMES, Game, Refusal, seed_hash
from engine.json_file import BadFile, read_versioned
from engine.plain_text import inert_json
from engine.tables import conduct
from engine.tables.model import PastTable, Unrated

FORMER_PLAYER = "a former player"
LARGEST_FILE = 2_000_000


class GameRecord(BaseModel):
    """An exported game. Lists are in seat order, and `moves` holds (seat, move) in the order played.

    `places` are as the table announced them, with the seats in `forfeits` last. With any `ending` but "played" the
    moves stop short, and there are places only if somebody forfeited.
    """

    model_config = ConfigDict(frozen=True, str_max_length=1000)

    format: Literal["igroteka-game"] = "igroteka-game"
    version: int = 1
    game: str
    rules: str
    seed: str
    seed_hash: str
    players: list[str]
    moves: list[tuple[StrictInt, str]]
    ending: Literal["played", "forfeited", "stopped", "deserted", "abandoned", "failed"] = "played"
    places: list[StrictInt]
    forfeits: list[StrictInt] = []
    unrated: Unrated | None = None

    def to_json(self) -> str:
        return inert_json(self.model_dump_json()) + "\n"

    @classmethod
    def read(cls, raw: bytes) -> Self:
        """Raises `BadFile`."""
        if len(raw) > LARGEST_FILE:
            raise BadFile(f"it is too large: a game file is under {LARGEST_FILE // 10**6} MB")
        return read_versioned(raw, cls)

    def verified_positions(self) -> list[Game]:
        """The deal, and the position after each move. Raises `BadFile` unless hash, moves and result all hold."""
        if seed_hash(self.seed) != self.seed_hash.lower():
            raise BadFile("the seed does not match its hash, so one of them was changed")
        positions = [self._deal()]
        for number, (seat, move) in enumerate(self.moves, 1):
            try:
                positions.append(positions[-1].play(seat, move))
            except Refusal as refusal:
                reason = str(refusal).replace("-", " ")
                raise BadFile(f"move {number}, {move[:40]!r} by seat {seat}, is illegal: {reason}") from None
        places = positions[-1].places
        if self.ending != "played":
            self._check_cut_short(is_over=places is not None)
            return positions
        if places is None:
            raise BadFile(f"moves are missing: the game is not over after the {len(self.moves)} that are given")
        self._check_places(places)
        return positions

    def _check_cut_short(self, is_over: bool) -> None:
        if is_over:
            raise BadFile(f"the ending is wrong: it says {self.ending}, but the moves finish the game")
        if self.forfeits and self.ending in ("forfeited", "stopped"):
            self._check_places([1] * len(self.players))
            return
        # An older file does not say who forfeited its duel.
        is_forfeited_duel = self.ending == "forfeited" and len(self.players) == 2
        if self.places not in ([[1, 2], [2, 1], [1, 1]] if is_forfeited_duel else [[]]):
            raise BadFile(
                f"the result is wrong: this game was {self.ending}, and cannot have places {self.places[:10]}"
            )
        if self.forfeits:
            raise BadFile(f"the result is wrong: this game was {self.ending}, and cannot have forfeits")

    def _check_places(self, by_moves: Sequence[int]) -> None:
        out = [seat in self.forfeits for seat in range(len(self.players))]
        if sum(out) != len(self.forfeits):
            raise BadFile(f"the forfeits are wrong: {str(self.forfeits)[:40]} are not different seats of this game")
        places = conduct.with_forfeiters_last(by_moves, out)
        # An older table that everyone forfeited announced them all as first.
        if self.places != places and not (all(out) and self.places == [1] * len(out)):
            source = "moves and forfeits" if self.forfeits else "moves"
            raise BadFile(f"the result is wrong: the {source} give places {places}, not {self.places[:10]}")

    def _deal(self) -> Game:
        game = GAMES.get(self.game)
        if game is None:
            raise BadFile(f"the game {self.game[:40]!r} is unknown: this release has {' and '.join(GAMES)}")
        if self.rules not in game.rule_sets:
            raise BadFile(f"{self.game} has no rule set {self.rules[:40]!r}")
        if len(self.players) not in game.player_counts:
            raise BadFile(f"the number of players, {len(self.players)}, is not one that {self.game} allows")
        return game.deal(len(self.players), self.seed, self.rules)


def record_of(table: PastTable) -> GameRecord:
    """Exports a table. It must have ended, as the seed gives away every hand."""
    assert table.ending is not None and table.ending != "expired" and table.ending != "declined"
    return GameRecord(
        game=table.game,
        rules=table.rules,
        seed=table.seed,
        seed_hash=seed_hash(table.seed),
        players=[f"{seat.name} ({seat.level})" if seat.level else seat.name or FORMER_PLAYER for seat in table.seats],
        moves=table.moves,
        ending=table.ending,
        places=conduct.final_places(table) or [],
        forfeits=conduct.placed_last(table),
        unrated=conduct.unrated_reason(table),
    )
