"""`igroteka backup` and `igroteka restore`."""

import gzip
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from pydantic import SecretStr
from redis import OutOfMemoryError

from bot.cli.connection import stored_data
from bot.cli.errors import CommandError, UsageError
from bot.cli.files import opened, private_draft, unpacked
from bot.cli.settings import SANDBOX_TOKEN, Settings
from bot.config import bot_id
from engine.json_file import BadFile
from engine.store.backup import Backup, CannotBackUp, NotEmpty


def save_backup(path: Path) -> None:
    settings = Settings.load("backup")
    # An empty backup from a wrong setting must not replace yesterday's good one.
    nothing = CommandError(
        f"{_place(settings)} holds no data to back up. Check REDIS_URL, IGROTEKA_DATA and BOT_TOKEN."
    )
    if not settings.redis_url and not settings.folder.exists():
        raise nothing
    with _temporary_space(), private_draft(path) as draft:
        with stored_data(settings) as store:
            try:
                backup = Backup.take(store)
            except CannotBackUp as error:
                raise CommandError(f"cannot back up {_place(settings)}: {error}.") from None
        if not (count := len(backup.spool)):
            raise nothing
        with draft.open("wb") as file:
            if path.suffix == ".gz":
                with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
                    backup.write(cast(IO[bytes], packed))
            else:
                backup.write(file)
        del backup  # the check needs its temporary space
        try:
            with draft.open("rb") as written, unpacked(written, trusted=True) as content:
                Backup.read(content)
        except BadFile as error:
            raise CommandError(f"the backup did not pass its check, so {path} was not written: {error}.") from None
    print(f"Saved {_place(settings)} to {path}. Keys: {count}.")


def restore_backup(path: Path, force: bool, adopt: bool = False) -> None:
    settings = Settings.load("restore")
    with _temporary_space():
        try:
            with opened(path) as file, unpacked(file) as content:
                backup = Backup.read(content)
        except BadFile as error:
            raise UsageError(f"{path}: {error}. Nothing was changed.") from None
        _settle_claim(backup, path, settings, adopt)
        with stored_data(settings) as store:
            try:
                backup.restore(store, overwrite=force)
            except NotEmpty:
                advice = "Add --force to replace all of it."
                raise CommandError(f"{_place(settings)} already holds data. {advice}") from None
            except OutOfMemoryError:
                advice = "Raise its maxmemory, or restore into an empty Redis. Nothing was changed."
                raise CommandError(f"Redis has no room for the backup beside what it holds. {advice}") from None
            store.upgrade()  # a bot that is running goes on writing today's format
    print(f"Restored {path} to {_place(settings)}. Keys: {len(backup.spool)}. Every clock restarts in full.")


def _settle_claim(backup: Backup, path: Path, settings: Settings, adopt: bool) -> None:
    """Good data must not be replaced by data that the bot would then refuse. The sandbox takes a copy of anybody's."""
    theirs, in_sandbox = backup.claimant, not (settings.bot_token or settings.redis_url)
    token = SecretStr(SANDBOX_TOKEN) if in_sandbox else settings.bot_token
    foreign = token is not None and theirs not in (None, bot_id(token))
    if adopt or (foreign and in_sandbox):
        backup.disown()
    elif foreign:
        advice = "Use that bot's token, or add --adopt to hand the data over. Nothing was changed."
        raise UsageError(f"{path} holds the data of another bot ({theirs}) than BOT_TOKEN's. {advice}")


@contextmanager
def _temporary_space() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        advice = "Make room in /var/tmp, or set TMPDIR to a folder with room for all the data."
        raise CommandError(f"cannot write a temporary file: {error}. {advice}") from None


def _place(settings: Settings) -> str:
    if settings.redis_url:
        return "the Redis at REDIS_URL"
    return f"the Redis in {settings.folder}" if settings.bot_token else "the sandbox (no BOT_TOKEN is set)"
