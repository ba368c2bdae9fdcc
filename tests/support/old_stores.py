"""Large stores of format 2, made of copies of its fixture."""

import json
import re
import time
from pathlib import Path

ENTRIES = json.loads((Path(__file__).parents[1] / "fixtures/format-2.json").read_bytes())["entries"]
_IN_PLAY = ("table", "tables", "event", "posted", "due")
_ONCE = ("format", "indexed", "games-on")
_WRITERS = {"string": "SET", "set": "SADD", "zset": "ZADD"}
_MONTH = 30 * 24 * 3600


def fill_format_2(redis, players):
    """Each three are a group with five past games, a past tournament and a season. One group in twenty is in play."""
    writes = redis.pipeline(transaction=False)
    for group in range(-(-players // 3)):
        for entry in ENTRIES:
            kind = entry["key"].split(":")[1]
            if not ((kind in _IN_PLAY and group % 20) or (kind in _ONCE and group)) and kind != "bot":
                key, *items = (_renumbered(each, group) for each in (entry["key"], *entry["items"]))
                if entry["type"] == "zset":
                    items = [word for pair in zip(items[1::2], items[::2], strict=True) for word in pair]
                writes.execute_command(_WRITERS[entry["type"]], key, *items)
                if kind == "game":
                    writes.expireat(key, int(time.time()) + _MONTH)
        if group % 100 == 0:
            writes.execute()
    writes.execute()


def _renumbered(text, group):
    """With the ids of people, the group, tables and events made this group's own."""
    text = re.sub(r"(?<![\d.a-f])(-100)?5000000(\d{3})(?![\da-f])", lambda m: f"{m[1] or ''}5{group:06}{m[2]}", text)
    return re.sub(r"(?<![\w.-])[0-9a-f]{6}([0-9a-f]{6})(?![\w.])", lambda m: _own_id(m, group), text)


def _own_id(found, group):
    return found[0] if found[0].isdigit() else f"{group:06x}{found[1]}"
