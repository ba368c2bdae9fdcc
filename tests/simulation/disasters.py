"""Losing the store and restoring it, by the product's own witness and restore."""

import asyncio
import io
import tempfile
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from bot.cli.backup import replace_data
from bot.cli.backup_folder import BackupFolder
from bot.cli.witness import Witness
from engine.store.backup import restoring
from tests.simulation.store import OnlookersStore


@contextmanager
def backup_folder():
    with tempfile.TemporaryDirectory() as path:
        yield BackupFolder(Path(path), "1")


def wipe(sim, folder):
    """Gives the problems that the witness finds a moment later."""
    witness = Witness(folder)
    witness.look(sim.store)
    sim.store.redis.flushall()
    witness.look(sim.store)
    return witness.problems(sim.store.redis)


async def restore(sim, backup, folder, before_swap=lambda: None):
    """The bot has no lease here, so it is stopped instead of being held."""

    def overheard(redis, clock, stamp):
        return OnlookersStore(redis, clock, sim.listeners, stamp=stamp)

    await sim.kill_bot()
    await asyncio.sleep(6)
    before_swap()
    with patch.object(restoring, "Store", overheard), redirect_stdout(io.StringIO()):
        kept = replace_data(sim.store, backup, folder, force=True)
    sim.workers.wake()
    await sim.start_bot()
    return kept
