"""All that happened in a run: what people did, each change of a table or a competition, and what the chats showed."""

import html
import math
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from engine.competitions.arena.model import Arena
from engine.competitions.league.model import League
from engine.competitions.live.model import Event
from engine.competitions.model import PastEvent
from engine.competitions.season import Season
from engine.store import keys
from engine.tables.model import PastTable, Table
from tests.chaos.telegram import SENDS, WRITES

_AFTERMATH_SECONDS = 65  # the bot tries a chat that has silenced it once a minute


class Act(NamedTuple):
    """A tap, a command, or a change to what the bot may do in a chat. `words` are its data, its text or the status."""

    at: float
    user_id: int
    chat_id: int | None
    words: str
    tap_id: str | None = None


class Change(NamedTuple):
    """One write of a document. `act` is None if a job made it."""

    at: float
    before: Any
    after: Any
    act: Act | None

    @property
    def by(self):
        return self.act and self.act.user_id


@dataclass
class Shown:
    """A message as it was sent, or as an edit left it."""

    at: float
    chat_id: int
    is_new: bool
    html: str
    buttons: str
    is_doubtful: bool  # the bot got no reply, and so may rightly send it again

    @cached_property
    def text(self):
        return html.unescape(re.sub("<[^>]*>", "", self.html))


class History:
    """Times are the loop's. `outages`, `restores` and each chat's `troubles` are lists of [from, until]."""

    def __init__(self, sim):
        self.sim, self.tg, self.now = sim, sim.tg, sim.loop.time
        self.tables, self.competitions, self.seasons = (defaultdict(list) for _ in range(3))  # changes, by id
        kept = {Table: self.tables, PastTable: self.tables, Season: self.seasons}
        kept |= dict.fromkeys((Event, League, Arena, PastEvent), self.competitions)
        self._kept = {model.kind: (model, changes) for model, changes in kept.items()}
        self.acts = []
        self.outages, self.restores, self.troubles = [], [], defaultdict(list)
        self.mishaps = []  # when the bot lost the reply to a commit
        self.meant = {}  # by tap: what its person meant by it
        self._by_receipt, self._push = {}, sim.tg.updates.push
        sim.tg.updates.push = self._overhear
        sim.listeners.append(self._read)

    def open(self):
        latest = (changes[-1].after for changes in (*self.tables.values(), *self.competitions.values()))
        return [each for each in latest if each.ending is None]

    def games(self):
        """The changes of each game from its deal on, but for games that a restore has set back."""
        dealt = ([each for each in changes if each.after.position] for changes in self._intact(self.tables))
        return [changes for changes in dealt if changes]

    def events(self):
        """Likewise, of each competition."""
        return self._intact(self.competitions)

    def table_at(self, table_id, moment):
        return next((each.after for each in reversed(self.tables.get(table_id, ())) if each.at <= moment), None)

    def shown_in(self, chat_id, start, end=math.inf):
        """Follows a group that has become a supergroup."""
        return [each for each in self._shown[self.tg.now_at(chat_id).id] if start <= each.at <= end]

    def seen_in_app(self, user_id, table_id, start, end):
        """The frames of a table that a person's visible pages showed."""
        own = ((at, frame) for at, viewer, frame in self.sim.app.seen if viewer == user_id and frame["id"] == table_id)
        return [frame for at, frame in own if start <= at <= end]

    def note_in_app(self, user_id, operation, words):
        self.acts.append(act := Act(self.now(), user_id, None, words))
        self._by_receipt[keys.receipt(f"app:{user_id}:{operation}")] = act

    def was_down(self, start, end):
        return _overlap(self.outages, start - _AFTERMATH_SECONDS, end)

    def was_troubled(self, chat_ids, start, end):
        return any(_overlap(self.troubles[each], start - _AFTERMATH_SECONDS, end) for each in chat_ids)

    def can_write_to(self, user_id, moment):
        """Whether a person had a private chat with the bot by then."""
        return any(each.chat_id == user_id and each.at < moment for each in self.acts)

    def _intact(self, documents):
        def until(changes):
            return next((each.at for each in changes if each.after.ending), math.inf)

        return [each for each in documents.values() if not _overlap(self.restores, each[0].at, until(each))]

    @cached_property
    def _shown(self):
        shown = defaultdict(list)
        for call in (each for each in self.tg.calls if each.method in WRITES and each.status == 200):
            if call.method == "sendDocument":
                continue  # a file is never news
            text, markup = call.params.get("text") or call.params.get("caption", ""), call.params.get("reply_markup")
            is_doubtful = bool(call.fault) or any(0 <= death - call.time < 1 for death in self.sim.bot_deaths)
            chat_id = self.tg.now_at(call.chat_id).id
            shown[chat_id].append(Shown(call.time, chat_id, call.method in SENDS, text, markup or "", is_doubtful))
        return shown

    def _overhear(self, kind, update, lane):
        """A commit leaves a receipt of the update that caused it, and that is how a change finds its act."""
        who, chat_id = update.get("from", {}).get("id"), update.get("message", update).get("chat", {}).get("id")
        if kind == "callback_query":
            self.acts.append(act := Act(self.now(), who, chat_id, update["data"], update["id"]))
            self._by_receipt[keys.receipt(f"tap:{update['id']}")] = act
        elif kind == "message":
            self.acts.append(act := Act(self.now(), who, chat_id, update.get("text", "")))
            self._by_receipt[keys.receipt(f"message:{chat_id}:{update['message_id']}")] = act
        elif kind == "my_chat_member":
            self.acts.append(Act(self.now(), who, chat_id, update["new_chat_member"]["status"]))
        self._push(kind, update, lane)

    def _read(self, commands):
        written = [(key, rest[0]) for verb, key, *rest in commands if verb == "SET"]
        act = next((self._by_receipt[key] for key, _ in written if key in self._by_receipt), None)
        for key, text in written:
            if (kind := key.split(":")[1]) in self._kept:
                model, kept = self._kept[kind]
                changes = kept[(document := model.model_validate_json(text)).id]
                changes.append(Change(self.now(), changes[-1].after if changes else None, document, act))


def _overlap(spans, start, end):
    return any(began <= end and until >= start for began, until in spans)
