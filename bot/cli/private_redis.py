"""A Redis server of our own: no TCP port, every write on disk before it is confirmed, one owner for its folder."""

import fcntl
import hashlib
import logging
import os
import shutil
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Self
from urllib.parse import quote

from redis import Redis, RedisError

from bot.cli.errors import CommandError
from bot.cli.files import make_folder, make_private, refuse_anothers
from workers.supervisor import Child, stop_all

log = logging.getLogger(__name__)

_LONGEST_SOCKET_PATH = 100  # Linux allows 107 bytes, macOS 103
_ORPHAN_PATIENCE = 10.0
_OPTIONS = {
    "port": "0",
    "unixsocketperm": "700",
    "appendonly": "yes",
    "appendfsync": "always",
    "aof-load-truncated": "yes",  # a write cut short by a crash was never confirmed
    "aof-use-rdb-preamble": "no",  # keeps the files readable by other versions of Redis and Valkey
    "save": "",
    "maxmemory-policy": "noeviction",
    "hz": "4",  # its timer is most of what an idle Redis does
    "loglevel": "warning",
}


class FolderInUse(CommandError):
    pass


class PrivateRedis:
    """Runs inside a `with` block. `child.keep_alive()` restarts it after a crash."""

    child: Child

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._log = self.folder / "redis.log"
        self._socket = self.folder / "redis.sock"
        if len(bytes(self._socket)) > _LONGEST_SOCKET_PATH:
            digest = hashlib.sha256(bytes(self.folder)).hexdigest()[:16]
            self._socket = Path(f"/tmp/igroteka-{os.getuid()}", f"{digest}.sock")
        self.url = f"unix://{quote(bytes(self._socket))}"

    def __enter__(self) -> Self:
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        if program is None:
            raise CommandError(
                "Redis is not installed. Install it (apt install redis-server, brew install redis), or set REDIS_URL."
            )
        with ExitStack() as stack:
            try:
                refuse_anothers(self.folder)
                make_folder(self.folder)
                self._prepare_socket_folder()
                owner_lock, server_lock, output = (
                    stack.enter_context(path.open("ab"))
                    for path in (self.folder / "owner.lock", self.folder / "server.lock", self._log)
                )
                self._log_news = stack.enter_context(self._log.open("rb"))
            except OSError as error:
                raise CommandError(
                    f"cannot use {error.filename}: {error.strerror}. Mend its owner or rights, or IGROTEKA_DATA."
                ) from None
            if not _try_lock(owner_lock):
                advice = "Stop it first. A second bot needs its own BOT_TOKEN and its own IGROTEKA_DATA."
                raise FolderInUse(f"another igroteka is using {self.folder}. {advice}")
            make_private(self.folder, *self.folder.iterdir())
            self._outlast_orphan(server_lock)
            options = _OPTIONS | {"dir": str(self.folder), "unixsocket": str(self._socket)}
            command = [program, *(word for name, value in options.items() for word in (f"--{name}", value))]
            self.child = Child("redis", command, output=output, pass_fds=[server_lock.fileno()], linger=1, umask=0o077)
            stack.callback(stop_all, [self.child], grace=10)
            self._log_news.seek(0, os.SEEK_END)
            self.child.start()
            self.wait_until_ready()
            self.log_repairs()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def answers(self) -> bool:
        try:
            with Redis.from_url(self.url) as redis:
                return bool(redis.ping())
        except RedisError:
            return False

    def wait_until_ready(self) -> None:
        """Waits for Redis to load its data, however long that takes. Raises if it exits."""
        while not self.answers():
            if self.child.pid is None:
                last_words = self._log.read_text(errors="replace").strip().rpartition("\n")[2].split(" # ", 1)[-1]
                raise CommandError(f"Redis cannot start (see {self._log}): {last_words}")
            time.sleep(0.01)

    def log_repairs(self) -> None:
        """Warns if Redis has cut off a torn write, which it tells only its own log. `Witness` finds larger losses."""
        if b"aof-load-truncated is enabled" in self._log_news.read():
            log.warning("Redis's file ended in an incomplete write, which was cut off", extra={"log": str(self._log)})

    def _prepare_socket_folder(self) -> None:
        folder = self._socket.parent
        if folder != self.folder:
            folder.mkdir(mode=0o700, exist_ok=True)
            status = folder.lstat()
            if status.st_uid != os.getuid() or status.st_mode & 0o077:
                raise CommandError(f"{folder} is not yours alone. Remove it, or set a shorter IGROTEKA_DATA.")

    def _outlast_orphan(self, server_lock: IO[bytes]) -> None:
        """Shuts down a Redis whose owner was killed. It has inherited `server_lock`, and so still holds it."""
        deadline = time.monotonic() + _ORPHAN_PATIENCE
        while not _try_lock(server_lock):
            if time.monotonic() > deadline:
                raise CommandError(f"an earlier Redis still holds {self.folder} and will not stop. End that process.")
            with suppress(RedisError), Redis.from_url(self.url) as orphan:
                orphan.shutdown()
            time.sleep(0.05)


def _try_lock(file: IO[bytes]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
