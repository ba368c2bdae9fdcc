"""One bot's files in the folder of backups: their names, and which of them are kept."""

from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot.cli.backup_file import label_of, save_checked, temporary_space
from bot.cli.errors import CommandError
from bot.cli.files import make_folder
from engine.store import Store
from engine.store.backup import Backup, CannotBackUp
from engine.store.lineage import Lineage

_TIME = "%Y%m%d-%H%M%SZ.json.gz"
# Besides the latest, the first backup of each of so many weeks and months is kept, for a loss that is noticed late.
_PERIODS = {"%G-%V": 4, "%Y-%m": 4}


class BackupFolder:
    def __init__(self, path: Path, bot: str) -> None:
        self.path, self.prefix = path, f"igroteka-{bot}-"

    def automatic(self) -> dict[Path, float]:
        """Returns the automatic backups with their times. A file that somebody has renamed is not among them."""
        files = {}
        for path in self.path.glob(f"{self.prefix}*"):
            with suppress(ValueError):
                files[path] = datetime.strptime(path.name, self.prefix + _TIME).replace(tzinfo=UTC).timestamp()
        return files

    def new_file(self, now: float, occasion: str = "") -> Path:
        names = (datetime.fromtimestamp(now + late, UTC).strftime(self.prefix + occasion + _TIME) for late in count())
        return next(path for name in names if not (path := self.path / name).exists())

    def save_before(self, change: str, store: Store) -> Path:
        """Saves the store before a restore or an upgrade, under a name that rotation never deletes."""
        try:
            make_folder(self.path)
            with temporary_space():
                save_checked(Backup.take(store), path := self.new_file(store.now(), f"before-{change}-"))
        except (CannotBackUp, CommandError, OSError) as error:
            cause = f"cannot use {self.path}: {error.strerror}" if isinstance(error, OSError) else str(error)
            raise CommandError(
                f"the data could not be saved before the {change}, so nothing was changed: {cause.rstrip('.')}. "
                "IGROTEKA_BACKUP_FOLDER says where it goes."
            ) from None
        return path

    def best_for(self, lost: Lineage) -> Path | None:
        """Returns the latest backup that the lost store descends from, or else the latest of a related store."""
        labels = {path: label for path in self.path.glob(f"{self.prefix}*") if (label := label_of(path))}
        ranks = {
            path: (lost.follows(lineage), lineage.commits, taken_at)
            for path, (lineage, taken_at, _) in labels.items()
            if lost.is_kin_of(lineage)
        }
        return max(ranks, key=ranks.__getitem__, default=None)

    def rotate(self, current: Lineage, kept: int, now: float) -> None:
        """Deletes old backups of the current store only. It goes by number, not age, so a long stop deletes none."""
        files = {
            path: made_at
            for path, made_at in self.automatic().items()
            if (label := label_of(path)) and current.follows(label.lineage)
        }
        # A file from the future, left by a wrong clock, would otherwise stay for ever.
        newest_first = sorted(files, key=lambda path: (files[path] <= now, files[path]), reverse=True)
        keep = set(newest_first[:kept])
        for period, number in _PERIODS.items():
            firsts = {datetime.fromtimestamp(files[path], UTC).strftime(period): path for path in newest_first}
            keep.update(list(firsts.values())[:number])
        for path in files.keys() - keep:
            path.unlink(missing_ok=True)
