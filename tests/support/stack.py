"""The whole product for a test: the sandbox on the test's loop, and Redis, the workers and the bot as processes."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

from bot.cli.private_redis import PrivateRedis
from bot.sandbox.server import Sandbox
from engine.store.redis_store import Store
from engine.uptime import Uptime
from tests.support.product import Product

# No budgets and no pauses. Clocks stay long: a test that needs a short one sets it on its own chat.
BRISK = {
    "chat_budget": 0,
    "dm_budget": 0,
    "global_budget": 0,
    "taps_per_minute": 0,
    "commands_per_minute": 0,
    "computer_pace": 0.01,
    "quiet_seconds": 0.3,
    "round_pause_seconds": 0.2,
    "workers": 1,
}
START_SECONDS = 90


class Stack(Product):
    def __init__(self, folder, tg=None, environment=None, **settings):
        """`settings` are IGROTEKA_ variables without the prefix; None means the product's default."""
        self.folder = folder
        self.tg = tg or Sandbox(flood=None)
        self.redis = PrivateRedis(folder / "redis")
        self.store = Store.connect(self.redis.url)
        self.processes = {}
        chosen = {name: value for name, value in (BRISK | settings).items() if value is not None}
        self.environment = {f"IGROTEKA_{name.upper()}": str(value) for name, value in chosen.items()}
        self.environment |= environment or {}

    async def __aenter__(self):
        self.redis.__enter__()
        self.store.set_uptime(Uptime(0, 0, began=1))  # installed long ago, so that a test can backdate things
        await self.tg.start()
        try:
            self.start("worker")
            await self.start_bot()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        for name in list(self.processes):
            self.kill(name)
        await self.tg.stop()
        self.store.redis.close()
        self.redis.__exit__()

    def start(self, role, name=None, **environment):
        """Starts `igroteka bot` or `igroteka worker`. `name` tells a second one from the first."""
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("IGROTEKA_", "WEBHOOK_"))}
        ours = {"BOT_TOKEN": self.tg.token, "TELEGRAM_API_URL": self.tg.url, "REDIS_URL": self.redis.url}
        ours["IGROTEKA_DATA"] = str(self.folder)
        with (self.folder / f"{name or role}.log").open("ab") as log:
            self.processes[name or role] = subprocess.Popen(
                [sys.executable, "-m", "bot", role],
                env=inherited | ours | self.environment | environment,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    async def start_bot(self):
        began = time.time()
        self.start("bot")
        await self.eventually(lambda: self.store.uptime().since > began, START_SECONDS)

    def kill(self, name, how=signal.SIGKILL):
        """Ends a role with all its children, and returns its exit status."""
        process = self.processes.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, how)
        return process.wait(30)

    def kill_redis(self):
        """Kills Redis, and starts it again on the same files."""
        os.kill(self.redis.child.pid, signal.SIGKILL)
        self.redis.__exit__()
        self.redis.__enter__()
        self.store.redis.connection_pool.disconnect()

    def logs(self):
        return "".join(path.read_text() for path in sorted(self.folder.glob("*.log")))
