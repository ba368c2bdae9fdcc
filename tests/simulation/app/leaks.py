"""Reads every frame that the server has sent, and holds it against the secrets of all the games."""

import json
import re
from collections import defaultdict

from bot.sandbox import opaque
from engine.people.model import inline_chat_id
from tests.simulation.loop import EPOCH

_TELLING = 6  # so many cards in the same order are no coincidence
_FACE_UP = ("known", "cards", "beaten", "settled_cards")  # a whole hand can be played at once
_DAY = 24 * 3600


def check_ids(sim):
    chats = {*sim.tg.users, *sim.tg.chats}
    instances = {opaque.chat_instance(each) for each in chats}
    ids = {str(each).lstrip("-") for each in (*chats, *instances, *map(inline_chat_id, instances))}
    ids |= {each.removeprefix("100") for each in ids}  # as links write a supergroup's
    for _, user_id, text in sim.app.sent:
        if found := ids.intersection(re.findall(r"\d{6,}", text)):
            yield f"leak: {user_id} was sent the Telegram id {found.pop()}"


def check_frames(history):
    yield from check_ids(history.sim)
    games = {table_id: _Secrets(changes) for table_id, changes in history.tables.items()}
    seeds = {seed for each in games.values() for seed in each.seeds}
    for at, user_id, text in history.sim.app.sent:
        if any(seed in text for seed in seeds):
            yield f"leak: {user_id} was sent a seed"
        if (frame := json.loads(text))["type"] == "table" and frame["cards"]:
            yield from (
                f"leak: {user_id} was sent {each}" for each in games[frame["id"]].given_away(frame, user_id, at)
            )


class _Secrets:
    """All that one table has kept face down."""

    def __init__(self, changes):
        dealt = [each.after for each in changes if each.after.position]
        self.seeds = {seed for table in dealt for seed in (table.seed, table.opponent_seed)}
        self._ended_at = next((each.at for each in changes if each.after.ending), None)
        self._is_daily, self._day = changes[0].after.origin.kind == "daily", (EPOCH + changes[0].at) // _DAY
        self._held, self._bids, self._hands, self._decks = defaultdict(set), defaultdict(set), set(), set()
        for table in dealt:
            position = table.position.to_json()
            deck = position.get("deck") or position.get("prizes", [])[table.position.turn + 1 :]
            if len(deck) >= _TELLING and deck != sorted(deck):
                self._decks.add(tuple(deck[:_TELLING]))
            for number, seat in enumerate(table.seats):
                self._bids[seat.user_id].add((table.prompt.key, seat.sealed_move))
                if "hands" in position:
                    self._hands.add(hand := tuple(position["hands"][number]))
                    pending = position["pending"] if number in table.position.to_move else ()
                    self._held[seat.user_id] |= {hand, tuple(pending), ()}

    def given_away(self, frame, user_id, at):
        is_over = self._ended_at is not None and at >= self._ended_at
        is_open = is_over and not (self._is_daily and (EPOCH + at) // _DAY == self._day)
        own, cards = frame["own"] or {}, frame["cards"]
        for key, value in _parts(frame | {"result": None} if is_open else frame):
            if isinstance(value, str) and value.startswith("bid ") and key not in ("legal", "move", "suggested"):
                if key != "sealed_move" or (frame["stamp"], value) not in self._bids[user_id]:
                    yield f"a sealed bid at {frame['id']}"
            elif isinstance(value, list) and all(isinstance(each, str | int) for each in value):
                is_a_hand = key in ("hand", "pending") or (len(value) >= _TELLING and tuple(value) in self._hands)
                if is_a_hand and key not in _FACE_UP and tuple(value) not in self._held[user_id]:
                    yield f"another's hand at {frame['id']}, as {key}: {value}"
                if tuple(value[:_TELLING]) in self._decks:
                    yield f"the order of the deck at {frame['id']}"
        # A card that is missing from a hand, or from the legal moves, would tell a bid too.
        if "rounds" in cards:
            left = [*cards["hands"], *([own["legal"]] if own.get("legal") else [])]
            if any(len(each) != 15 - len(cards["rounds"]) for each in left):
                yield f"a sealed bid at {frame['id']}, by its absence"


def _parts(value, key=None):
    """Every value within a frame, each with the nearest key above it."""
    yield key, value
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _parts(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from _parts(each, key)
