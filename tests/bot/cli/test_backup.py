import gzip
import json
from importlib.metadata import version

import pytest
from pydantic import SecretStr
from redis import Redis

from bot.cli.backup import restore_backup, save_backup
from bot.cli.errors import CommandError, UsageError
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import Settings
from engine.store.backup import Backup
from tests.bot.cli.running import igroteka, one_line
from tests.fixtures.make_backup import FOLDER
from tests.support.backups import contents

REAL = {"BOT_TOKEN": "123:made-up"}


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
        update={"redis_url": SecretStr(PrivateRedis(tmp_path / "redis").url)}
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
        save_backup(folder / "saved")
    assert [file.read_bytes() for file in folder.iterdir()] == [b"old"]


def test_a_bad_file_is_bad_usage_and_changes_nothing(folder, store):
    packed, before = gzip.compress((FOLDER / "format-1.json").read_bytes()), contents(store)
    bomb = gzip.compress(b'{"entries": [{"items": [') + gzip.compress(b'"' + b"x" * 10**6 + b'",') * 2000
    for cause, file in {
        "cut short": packed[:-4],
        "compressed data is damaged": packed[:-8] + bytes(8),
        "200 times its size": bomb,
        "packed with gzip": gzip.compress(packed),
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
        return {key.decode() for key in store.redis.scan_iter()} - {"ig:format"}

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
