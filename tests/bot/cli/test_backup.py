import pytest
from redis import Redis

from bot.cli.errors import CommandError
from bot.cli.files import write_private_file
from bot.cli.private_redis import PrivateRedis
from tests.bot.cli.running import igroteka, one_line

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


def test_a_failed_write_keeps_the_old_file_and_leaves_no_draft(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    write_private_file(tmp_path / "saved", b"old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(CommandError, match="No space left"):
        write_private_file(tmp_path / "saved", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
