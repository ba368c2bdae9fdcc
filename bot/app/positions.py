"""All the positions of a finished game in one frame. Each is given by how it differs from the one before."""

import asyncio
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import orjson

from bot.app import wire
from engine.games import GAMES, SPECS, replay
from engine.tables import PastTable

_AT_ONCE = 8  # positions, which take well under a millisecond
_PAUSE_SECONDS = 0.002


async def positions_frame(frame_id: str, table: PastTable) -> bytes:
    """Draws one game at a time, in small slices. A thread would keep the interpreter from live moves for longer."""
    changes: list[orjson.Fragment] = []
    async with _lock_of(asyncio.get_running_loop()):
        before = None
        for position in positions_of(table):
            changes.append(orjson.Fragment(orjson.dumps(difference(before, position))))
            before = position
            if len(changes) % _AT_ONCE == 0:
                await asyncio.sleep(_PAUSE_SECONDS)
    return orjson.dumps(wire.PositionsFrame(type="positions", id=frame_id, changes=changes))


@lru_cache(maxsize=1)
def _lock_of(_: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()


def positions_of(table: PastTable) -> Iterator[wire.Position]:
    """Moves that are made face down have no position between them."""
    seats, key = range(len(table.seats)), None
    for step, position in enumerate(replay(GAMES[table.game].deal(len(seats), table.seed, table.rules), table.moves)):
        prompt = SPECS[table.game].prompt(position)
        if prompt.sealed and prompt.key == key:
            continue
        key, public = prompt.key, position.public_view()
        together = table.moves[step : step + len(prompt.seats)] if prompt.sealed else []
        yield {
            "step": step,
            "turn": position.turn,
            "awaited": list(prompt.seats),
            "sealed": [dict(together).get(seat) for seat in seats],
            "cards": public,
            "hands": {
                str(seat): {name: part for name, part in position.view(seat).items() if name not in public}
                for seat in seats
            },
        }


def difference(old: Any, new: Any) -> Any:
    """What `patched`, in `static/replay/positions.js`, needs to make `new` of `old`.

    An object is its changed keys, and may lose none. A list is the start and the length of a run of the old one, and
    then the items that follow that run.
    """
    if isinstance(new, dict):
        old = old if isinstance(old, dict) else {}
        return {key: difference(old.get(key), each) for key, each in new.items() if key not in old or old[key] != each}
    if isinstance(new, list):
        old = old if isinstance(old, list) else []
        # A log of the last few turns loses its first as it gains one.
        length, start = max((_shared(old[start:], new), start) for start in (0, 1))
        return [start, length, *new[length:]]
    return new


def _shared(one: list[Any], other: list[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (left, right) in pairs if left != right), min(len(one), len(other)))
