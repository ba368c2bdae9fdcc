"""`igroteka backup` and `igroteka restore`, and `igroteka accept-loss` for going on without a backup."""

import os
import shlex
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import cast

from redis import OutOfMemoryError

from bot.cli.backup_file import label_of, load, save_checked, temporary_space
from bot.cli.backup_folder import BackupFolder
from bot.cli.connection import stored_data
from bot.cli.errors import CommandError, UsageError
from bot.cli.settings import Settings
from bot.cli.upgrade import upgrade
from bot.cli.witness import Witness
from bot.config import bot_id
from engine.json_file import BadFile
from engine.migrations import migrate
from engine.plain_text import printable
from engine.recovery import recover
from engine.store import Store, keys
from engine.store.backup import Backup, CannotBackUp, Restore
from engine.store.backup.restoring import AnotherRestore, NotEmpty, bot_held_still, check_replaceable, swapped_in
from engine.store.backup.spool import Spool
from engine.store.contents import holds_data, is_data
from engine.store.format import check_format
from engine.store.health import is_restoring
from engine.store.lineage import begin_generation, lineage_of, take_new_id

_COUNTED = {
    "results": "Games that have ended since, and stay ended",
    "bans": "Bans made since, which stay",
    "forgotten": "People forgotten since, who stay forgotten",
    "unrated": "Games that go on unrated, as their cards may be known",
}
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60))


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


def restore_backup(path: Path, force: bool, adopt: bool = False) -> None:
    settings = Settings.load("restore")
    try:
        backup = load(path)
    except BadFile as error:
        raise UsageError(f"{path}: {error}. Nothing was changed.") from None
    folder = BackupFolder(settings.backups, _settle_claim(backup, path, settings, adopt))
    with temporary_space(), stored_data(settings) as store:
        try:
            check_replaceable(store.redis, force)
            with bot_held_still(store):
                kept = replace_data(store, backup, folder, force)
        except NotEmpty:
            advice = "Add --force to replace it. A copy of it is saved first."
            raise CommandError(f"{place_of(settings)} already holds data. {advice}") from None
        except AnotherRestore:
            raise CommandError("another restore is running. Nothing was changed.") from None
        except OutOfMemoryError:
            state = "Then restore again" if is_restoring(store.redis) else "Nothing was changed"
            advice = f"Raise its maxmemory, or restore into an empty Redis. {state}."
            raise CommandError(f"Redis has no room for the backup beside what it holds. {advice}") from None
        taken = _when(backup.taken_at, store.now())
    print(f"Restored {path}, taken {taken}, to {place_of(settings)}. Keys: {len(backup.spool)}.")
    for name, label in _COUNTED.items():
        if kept[name]:
            print(f"{label}: {kept[name]}.")
    print("Every game gets a fresh screen, and every clock restarts in full.")


def accept_loss() -> None:
    settings = Settings.load("accept-loss")
    if (witness := Witness.of(settings)) is None:
        raise UsageError("BOT_TOKEN is not set. Run this with the bot's settings, on its machine.")
    with stored_data(settings) as store:
        check_format(store.redis)
        if not witness.problems(store.redis):
            print(f"No loss is noted in {settings.backups}, so nothing was changed.")
            return
        witness.look(store)
        begin_generation(store.redis, lineage_of(store.redis), witness.known())
        store.redis.delete(keys.FINDINGS)
    print(f"The bot goes on with the data that it has. The backups of the lost data stay in {settings.backups}.")


def replace_data(store: Store, backup: Backup, folder: BackupFolder, force: bool) -> dict[str, int]:
    """Saves the store's data, swaps the backup in, and carries over what must outlive it. Returns the counts."""
    replaced, witness = _save_replaced(store, folder), Witness(folder)
    past = lineage_of(store.redis), witness.known(), replaced.lineage, backup.lineage
    with swapped_in(store, backup.spool, migrate, overwrite=force) as restored:
        take_new_id(store.redis, backup.lineage)
        begin_generation(store.redis, *past)
        return recover(restored, Restore(backup, replaced, witness.last_seen()))


def _save_replaced(store: Store, folder: BackupFolder) -> Backup:
    """Saves the store's data to a file and returns it. After a restore that was cut off, returns what that saved."""
    if not is_restoring(store.redis):
        upgrade(store, folder)  # what must outlive the restore is read from it, and only today's format can be read
        saved = folder.save_before("restore", store) if holds_data(store.redis) else ""
        store.redis.set(keys.REPLACED, os.fsencode(saved))
    if not (name := os.fsdecode(cast(bytes | None, store.redis.get(keys.REPLACED)) or b"")):
        return Backup("", Spool())
    try:
        replaced = load(Path(name), trusted=True)
    except (BadFile, UsageError):
        print(f"The data that this replaces was saved to {name}, which can no longer be read.")
        return Backup("", Spool())
    print(f"Saved the data that this replaces. To undo: igroteka restore {shlex.quote(name)} --force", flush=True)
    return replaced


def _settle_claim(backup: Backup, path: Path, settings: Settings, adopt: bool) -> str:
    """Returns the id of the bot that gets the data. Another bot's backup needs `adopt`, except in the sandbox."""
    theirs, in_sandbox = backup.claimant, not (settings.bot_token or settings.redis_url)
    token = settings.owning_token
    foreign = token is not None and theirs not in (None, bot_id(token))
    if adopt or (foreign and in_sandbox):
        backup.disown()
    elif foreign:
        advice = "Use that bot's token, or add --adopt to hand the data over. Nothing was changed."
        raise UsageError(f"{path} holds the data of another bot ({theirs}) than BOT_TOKEN's. {advice}")
    return bot_id(token) if token else theirs if theirs and theirs.isdigit() else "0"


def _when(taken_at: str, now: float) -> str:
    with suppress(ValueError, OverflowError):
        taken = datetime.fromisoformat(taken_at).astimezone(UTC)
        ages = (f"{count:.0f} {unit}" for unit, size in _UNITS if (count := (now - taken.timestamp()) // size) > 1)
        return f"{taken:%Y-%m-%d %H:%M} UTC ({next(ages, 'under 2 minutes')} ago)"
    return printable(taken_at[:40])
