"""The folder of `igroteka match --save`, which holds the games of one run."""

import errno
import fcntl
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.cli.errors import CommandError, UsageError
from bot.cli.players import PlayedGame
from engine.games import GAMES, seed_hash
from engine.plain_text import beginning, printable
from engine.tables.record import GameRecord

_GAME_FILE = re.compile(rf"({'|'.join(GAMES)})-\d+(-unfinished)?\.json")
_LONGEST_NAME = 900  # a game file takes no text of over 1,000 characters


@dataclass(frozen=True)
class GameFolder:
    path: Path
    players: Sequence[str]
    games: int

    def save(self, number: int, seated: Sequence[int], played: PlayedGame) -> Path:
        """Writes a game whole or not at all. `number` counts from 0, and `seated` has the players' numbers by seat."""
        places = played.final.places
        record = GameRecord(
            game=played.final.name,
            rules=played.final.rules,
            seed=played.seed,
            seed_hash=seed_hash(played.seed),
            players=[f"#{each} {beginning(printable(self.players[each]), _LONGEST_NAME)}" for each in seated],
            moves=played.moves,
            ending="played" if places else "failed",
            places=list(places or ()),
        )
        name = f"{record.game}-{number + 1:0{len(str(self.games))}}"
        file = self.path / (f"{name}.json" if places else f"{name}-unfinished.json")
        draft = file.with_name(f".{file.stem}.part")
        try:
            try:
                draft.write_bytes(record.to_json().encode())
                draft.replace(file)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise CommandError(f"cannot write {file}: {error.strerror}.") from None
        return file


@contextmanager
def claimed(name: str, players: Sequence[str], games: int) -> Iterator[GameFolder]:
    """Makes the folder if need be, and keeps other runs out of it. Refuses one that holds an earlier run's games."""
    if not name.strip():
        raise UsageError("--save needs a folder, as in '--save games'.")
    path = Path(os.path.expanduser(name))  # a shell leaves the tilde of `--save=~/games` alone
    with ExitStack() as stack:
        try:
            if path.exists() and not path.is_dir():
                raise UsageError(f"cannot save games in {path}: it is a file, not a folder.")
            path.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path).close()
            stack.callback(os.close, descriptor := os.open(path, os.O_RDONLY))
            _lock(descriptor, path)
            earlier = min(filter(_GAME_FILE.fullmatch, os.listdir(path)), default=None)
        except OSError as error:
            raise UsageError(f"cannot save games in {path}: {error.strerror}.") from None
        if earlier:
            raise UsageError(f"{path} holds an earlier run's games, such as {earlier}. Move them, or use a new folder.")
        yield GameFolder(path, players, games)


def _lock(descriptor: int, path: Path) -> None:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error is from a file system that cannot lock a folder, such as NFS.
        if error.errno == errno.EWOULDBLOCK:
            raise UsageError(f"another match is saving its games in {path}. Use a new folder.") from None
