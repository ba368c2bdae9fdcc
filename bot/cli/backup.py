"""`igroteka backup`."""

from pathlib import Path

from bot.cli.backup_file import label_of, save_checked, temporary_space
from bot.cli.connection import stored_data
from bot.cli.errors import CommandError
from bot.cli.settings import Settings
from engine.store.backup import Backup, CannotBackUp
from engine.store.contents import is_data


def save_backup(path: Path, force: bool = False) -> None:
    settings = Settings.load("backup")
    place = place_of(settings)
    nothing = CommandError(f"{place} holds no data to back up. Check REDIS_URL, IGROTEKA_DATA and BOT_TOKEN.")
    if not settings.redis_url and not settings.folder.exists():
        raise nothing
    with temporary_space():
        with stored_data(settings) as store:
            try:
                backup = Backup.take(store)
            except CannotBackUp as error:
                raise CommandError(f"cannot back up {place}: {error}.") from None
        if not any(is_data(head.key) for head in backup.spool.heads()):
            raise nothing
        if not force and (why := _worth_keeping(path, backup, place)):
            raise CommandError(f"{path} {why}, so it was not replaced. Name another file, or add --force.")
        count = len(backup.spool)
        save_checked(backup, path)
    print(f"Saved {place} to {path}. Keys: {count}.")


def place_of(settings: Settings) -> str:
    if settings.redis_url:
        return "the Redis at REDIS_URL"
    return f"the Redis in {settings.folder}" if settings.bot_token else "the sandbox (no BOT_TOKEN is set)"


def _worth_keeping(path: Path, backup: Backup, place: str) -> str | None:
    """Returns why the file must not be replaced, or None if it is empty or an earlier backup of the same store."""
    if not path.is_file() or not path.stat().st_size:
        return None
    if (label := label_of(path)) is None:
        return "is not a backup"
    ours = backup.lineage
    if label.bot not in (None, backup.claimant) or not ours.is_kin_of(label.lineage):
        return f"is a backup of other data than that of {place}"
    return None if ours.follows(label.lineage) else f"may hold later data than {place}"
