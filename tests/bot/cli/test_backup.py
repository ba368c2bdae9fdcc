import fcntl
import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import pytest
from pydantic import SecretStr
from redis import Redis

from bot.cli.backup import restore_backup, save_backup
from bot.cli.connection import connected
from bot.cli.errors import CommandError, UsageError
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import Settings
from engine.clock import SteadyClock
from engine.store.backup import Backup
from engine.store.lineage import lineage_of
from tests.bot.cli.running import eventually, igroteka, one_line
from tests.fixtures.make_backup import FOLDER
from tests.support.backups import contents, read_backup

REAL = {"BOT_TOKEN": "123:made-up"}


@pytest.mark.long
def test_a_running_service_is_backed_up_and_restored_to_a_stopped_one(tmp_path):
    with PrivateRedis(tmp_path / "data/redis") as server, Redis.from_url(server.url) as redis:
        redis.set("ig:table:1", "in play")
        assert igroteka(tmp_path, "backup", "saved.json", **REAL).returncode == 0
        assert "--force" in one_line(igroteka(tmp_path, "restore", "saved.json", REDIS_URL=server.url), 1)
    assert (tmp_path / "saved.json").stat().st_mode & 0o777 == 0o600
    assert "no BOT_TOKEN is set) holds no data" in one_line(igroteka(tmp_path, "backup", "saved.json"), 1)

    assert igroteka(tmp_path, "restore", "saved.json", IGROTEKA_DATA="moved", **REAL).returncode == 0
    with PrivateRedis(tmp_path / "moved/redis") as server, Redis.from_url(server.url) as redis:
        assert redis.get("ig:table:1") == b"in play"


@pytest.fixture
def folder(tmp_path, store, monkeypatch):
    """Commands called as functions use `store`, which holds one key."""
    settings = Settings.from_variables({}).model_copy(
        update={"redis_url": SecretStr(PrivateRedis(tmp_path / "redis").url), "data": tmp_path / "data"}
    )
    monkeypatch.setattr(Settings, "load", lambda role: settings)
    store.redis.set("ig:table:1", "in play")
    (tmp_path / "files").mkdir()
    return tmp_path / "files"


def test_a_name_in_gz_is_compressed_and_any_name_restores(folder, store):
    save_backup(folder / "saved.json.gz")
    assert json.loads(gzip.decompress((folder / "saved.json.gz").read_bytes()))["entries"][0]["items"] == ["in play"]
    store.redis.flushall()
    restore_backup((folder / "saved.json.gz").rename(folder / "renamed"), force=False)
    assert store.redis.get("ig:table:1") == b"in play"


def disk_full(_):
    raise OSError(28, "No space left on device")


def write_half(backup, file, write=Backup.write):
    write(backup, file)
    file.truncate(200)


@pytest.mark.parametrize(
    ("target", "fault", "cause"),
    [("os.fsync", disk_full, "No space left"), ("engine.store.backup.Backup.write", write_half, "not pass its check")],
)
def test_a_failed_write_keeps_the_old_file_and_leaves_no_draft(folder, monkeypatch, target, fault, cause):
    (folder / "saved").write_bytes(b"old")
    monkeypatch.setattr(target, fault)
    with pytest.raises(CommandError, match=cause):
        save_backup(folder / "saved", force=True)
    assert [file.read_bytes() for file in folder.iterdir()] == [b"old"]


def test_a_bad_file_is_bad_usage_and_changes_nothing(folder, store):
    packed, before = gzip.compress((FOLDER / "format-1.json").read_bytes()), contents(store)
    bomb = gzip.compress(b'{"entries": [{"items": [') + gzip.compress(b'"' + b"x" * 10**6 + b'",') * 2000
    for cause, file in {
        "cut short": packed[:-4],
        "compressed data is damaged": packed[:-8] + bytes(8),
        "200 times its size": bomb,
        "an archive, unpack it": gzip.compress(packed),
        "not text": b"REDIS0010\xfa\xff",
    }.items():
        (folder / "odd").write_bytes(file)
        with pytest.raises(UsageError, match=f"{cause}.*Nothing was changed"):
            restore_backup(folder / "odd", force=True)
    assert contents(store) == before


def test_the_release_is_printed_whatever_the_settings(tmp_path):
    result = igroteka(tmp_path, "--version", BOT_TOKEN="wrong")
    assert (result.returncode, result.stdout) == (0, f"igroteka {version('igroteka')}\n")


def test_another_bots_backup_is_restored_only_to_be_adopted(folder, store, monkeypatch):
    its_messages = {"ig:bot": 7, "ig:done:1": "", "ig:posted:5|panel|1": "{}"}
    store.redis.mset(its_messages)
    save_backup(folder / "saved")
    settings = Settings.load("test")

    def restore(token, **options):
        store.redis.flushall()
        store.redis.set("ig:bot", token.partition(":")[0])  # a bot that has only started leaves the store empty
        with_token = settings.model_copy(update={"bot_token": SecretStr(token)})
        monkeypatch.setattr(Settings, "load", lambda role: with_token)
        restore_backup(folder / "saved", force=False, **options)
        return {key.decode() for key in store.redis.scan_iter()} - {"ig:format", "ig:about", "ig:stale"}

    assert restore("7:new-secret") == {"ig:table:1", *its_messages}
    with pytest.raises(UsageError, match=r"another bot \(7\).*--adopt"):
        restore("8:other")
    assert store.redis.keys() == [b"ig:bot"]
    assert restore("8:other", adopt=True) == {"ig:table:1"}

    in_sandbox = settings.model_copy(update={"redis_url": None, "bot_token": None, "data": folder})
    monkeypatch.setattr(Settings, "load", lambda role: in_sandbox)
    restore_backup(folder / "saved", force=False)
    with PrivateRedis(folder / "sandbox") as server, Redis.from_url(server.url) as redis:
        assert redis.mget("ig:table:1", "ig:bot") == [b"in play", None]


def test_only_an_earlier_backup_of_the_same_store_is_replaced_unasked(folder, store):
    def play():
        store.transact(lambda tx: tx.command("INCR", "ig:table:2"))

    play()
    save_backup(folder / "earlier.json.gz")
    play()
    save_backup(folder / "later.json")
    save_backup(folder / "earlier.json.gz")
    (folder / ".env").write_text("BOT_TOKEN=123:made-up\n")
    (folder / "game.json").write_text('{"format": "igroteka-game", "entries": [\n]}\n')
    (folder / "released.json").write_bytes((FOLDER / "format-2.json").read_bytes())
    store.redis.hincrby("ig:about", "commits", -1)
    for name, why in {
        ".env": "is not a backup",
        "game.json": "is not a backup",
        "released.json": "is a backup of other data",
        "later.json": "may hold later data",
    }.items():
        before = (folder / name).read_bytes()
        with pytest.raises(CommandError, match=f"{why}.*--force"):
            save_backup(folder / name)
        assert (folder / name).read_bytes() == before
        save_backup(folder / name, force=True)
        assert read_backup(folder / name).lineage == lineage_of(store.redis)


@pytest.mark.long
def test_the_sandbox_does_not_replace_the_real_bots_backup(tmp_path):
    for name in ("redis", "sandbox"):
        with PrivateRedis(tmp_path / "data" / name) as server, connected(server.url) as store:
            store.transact(lambda tx, name=name: tx.command("SET", "ig:table:1", f"of the {name}"))
    assert igroteka(tmp_path, "backup", "nightly.json", **REAL).returncode == 0
    assert "other data than that of the sandbox" in one_line(igroteka(tmp_path, "backup", "nightly.json"), 1)
    assert "of the redis" in (tmp_path / "nightly.json").read_text()


def test_the_draft_of_a_killed_backup_is_removed_but_not_one_that_is_being_written(folder):
    code = "import sys, pathlib, bot.cli.files as f\nwith f.private_draft(pathlib.Path(sys.argv[1])): input()"
    with subprocess.Popen([sys.executable, "-c", code, folder / "first.json"], stdin=subprocess.PIPE) as writer:
        [draft] = eventually(lambda: [each for each in folder.iterdir() if is_locked(each)])
        save_backup(folder / "second.json")
        assert draft.exists()
        writer.kill()
    save_backup(folder / "second.json")
    assert [each.name for each in folder.iterdir()] == ["second.json"]


def is_locked(path):
    with path.open("r+b") as file, suppress(BlockingIOError):
        return bool(fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB))
    return True


def test_git_ignores_a_backup_under_every_name_that_the_docs_use(tmp_path):
    root = FOLDER.parents[1]
    manual = " ".join(path.read_text() for path in (root / "README.md", *root.glob("docs/**/*.md")))
    names = {Path(name).name for name in re.findall(r"igroteka (?:backup|restore) (\S+\.json[.\w]*)", manual)}
    for name in (*names, "igroteka-42-20270101-000000Z.json.gz", ".saved.json.k1ll3d_x.draft"):
        (tmp_path / name).touch()
    shutil.copy(root / ".gitignore", tmp_path)
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    staged = subprocess.check_output(["git", "add", "-A", "--dry-run"], cwd=tmp_path, text=True)
    assert names and staged == "add '.gitignore'\n"


def test_what_a_restore_replaces_is_saved_first_or_nothing_is_replaced(folder, store, capsys):
    store.clock = SteadyClock()
    store.clock.set(time.time() - 3.5 * 86400)
    with (folder / "old").open("wb") as file:
        Backup.take(store).write(file)
    store.redis.set("ig:table:1", "further on")
    (obstacle := folder.parent / "data").touch()
    with pytest.raises(CommandError, match="could not be saved before the restore, so nothing was changed"):
        restore_backup(folder / "old", force=True)
    assert store.redis.get("ig:table:1") == b"further on"

    obstacle.unlink()
    restore_backup(folder / "old", force=True)
    said = capsys.readouterr().out
    assert "(3 days ago)" in said and store.redis.get("ig:table:1") == b"in play"
    restore_backup(Path(re.search("To undo: igroteka restore (.*) --force", said)[1]), force=True)
    assert store.redis.get("ig:table:1") == b"further on"


def test_root_does_not_restore_into_a_users_folder(folder, monkeypatch):
    save_backup(folder / "saved")
    (theirs := folder / "data").mkdir()
    if os.geteuid() == 0:
        os.chown(theirs, 1234, 1234)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(Settings, "load", lambda role: Settings.from_variables(REAL | {"IGROTEKA_DATA": str(theirs)}))
    with pytest.raises(UsageError, match="Run this as that user"):
        restore_backup(folder / "saved", force=False)
    assert list(theirs.iterdir()) == []
