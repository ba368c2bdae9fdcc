"""The sandbox as a process of its own, for someone who plays in the page."""

import asyncio
import signal
from contextlib import suppress
from pathlib import Path

from bot.sandbox.page import seat_friends
from bot.sandbox.saving import load, save
from bot.sandbox.server import DEFAULT_TOKEN, Sandbox

_HISTORY = 300
_SAVE_SECONDS = 0.5


def run(port: int, token: str = DEFAULT_TOKEN, state: Path | None = None, main_app: str | None = None) -> None:
    """Prints the page's address, and serves until SIGINT or SIGTERM. A bad start raises ValueError or OSError."""
    asyncio.run(_serve(Sandbox(port=port, token=token, history=_HISTORY, log=0), state, main_app))


async def _serve(tg: Sandbox, state: Path | None, main_app: str | None) -> None:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    if state and state.exists():
        load(tg, state)
    else:
        seat_friends(tg)
    tg.main_app = main_app or tg.main_app
    async with tg:
        if state:
            save(tg, state)
        print(f"The sandbox is at {tg.url}", flush=True)
        while not stopping.is_set():
            saved = tg.version
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), _SAVE_SECONDS)
            if state and tg.version != saved:
                save(tg, state)
    if state:
        save(tg, state)
