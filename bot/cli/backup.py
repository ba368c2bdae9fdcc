"""`igroteka backup` and `igroteka restore`."""

from pathlib import Path

from bot.cli.connection import stored_data
from bot.cli.errors import CommandError
from bot.cli.files import read_file, write_private_file
from bot.cli.settings import Settings
from engine.json_file import BadFile
from engine.store.backup import Backup, NotEmpty


def save_backup(path: Path) -> None:
    settings = Settings.load("backup")
    # An empty backup from a wrong setting must not replace yesterday's good one.
    nothing = CommandError(
        f"{_place(settings)} holds no data to back up. Check REDIS_URL, IGROTEKA_DATA and BOT_TOKEN."
    )
    if not settings.redis_url and not settings.folder.exists():
        raise nothing
    with stored_data(settings) as store:
        backup = Backup.take(store)
    if not backup.entries:
        raise nothing
    write_private_file(path, backup.to_json().encode())
    print(f"Saved {_place(settings)} to {path}. Keys: {len(backup.entries)}.")


def restore_backup(path: Path, force: bool) -> None:
    settings = Settings.load("restore")
    try:
        backup = Backup.read(read_file(path))
    except BadFile as error:
        raise CommandError(f"{path}: {error}. Nothing was changed.") from None
    with stored_data(settings) as store:
        try:
            backup.restore(store, overwrite=force)
        except NotEmpty:
            raise CommandError(f"{_place(settings)} already holds data. Add --force to replace all of it.") from None
    print(f"Restored {path} to {_place(settings)}. Keys: {len(backup.entries)}. Every clock restarts in full.")


def _place(settings: Settings) -> str:
    if settings.redis_url:
        return "the Redis at REDIS_URL"
    return f"the Redis in {settings.folder}" if settings.bot_token else "the sandbox (no BOT_TOKEN is set)"
