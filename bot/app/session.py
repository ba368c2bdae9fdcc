"""One page's socket, from its hello to its end."""

import asyncio
from functools import partial
from typing import Protocol
from zlib import crc32

import orjson
from aiogram.types import CallbackQuery

from bot.actions.context import Action, Context, Flag, Membership, Request
from bot.app import wire
from bot.app.checks import Checks, Reporter
from bot.app.groups import Groups
from bot.app.hub import Hub, SharedRead, Subscription
from bot.app.launch import Launch
from bot.app.sheets import is_app_button, plain, sheet_of
from bot.app.snapshots import Query, Snapshot, likely_keys, take_snapshot
from bot.intake.entrance import Entrance
from bot.intake.routing import find_action, refuse_unknown_button
from bot.tables.moving import make_app_moves

REREAD_SECONDS = 30  # a restore, an expiry and the end of a day publish nothing
_CHECK = orjson.dumps({"type": "check"})


class Socket(Protocol):
    async def receive(self) -> str | None:
        """The next message, or None once the socket has closed."""

    async def send(self, frame: bytes) -> None:
        """Returns once there is room for more."""


class Session:
    """Takes a page's messages in order, and sends it the newest frame. A page that reads slowly skips some."""

    def __init__(
        self, socket: Socket, launch: Launch, entrance: Entrance, hub: Hub[Snapshot], reporter: Reporter, groups: Groups
    ) -> None:
        self._socket, self.launch, self._entrance = socket, launch, entrance
        self._hub, self._reporter, self._groups = hub, reporter, groups
        self._clock, self.user_id = entrance.store.sync.clock, launch.sender.id
        self._membership: Membership | None = None
        # What the page has last asked to see.
        self._subscription: Subscription[Snapshot] | None = None
        self._checks: Checks | None = None  # while it shows a table and is visible
        self._snapshot: Snapshot | None = None
        self._read_at: float | None = None
        self._sent, self._has_preface = b"", False
        self._changed, self._sending = asyncio.Event(), asyncio.Lock()
        self.heard_at = self._clock.monotonic()  # when it last sent a message while it had room for our frames

    async def take(self, message: wire.Message) -> None:
        if self._entrance.tuning.allowed_chats:
            self._membership = await self._entrance.members.ask(self.user_id)
        self._groups.drop_old_answers()
        if isinstance(message, wire.Look):
            await self._subscribe(message.table)
        elif isinstance(message, wire.Move | wire.Tap):
            await self._act(message)
        elif message.type == "shown" and self._checks:
            self._checks.note_answer(self._clock.now())
        elif message.type == "hidden":
            self._end_checks()
        if self._read_at is not None and self._clock.monotonic() - self._read_at > REREAD_SECONDS:
            await self._refresh()
        if not self._sending.locked():
            self.heard_at = self._clock.monotonic()

    async def keep_sending(self) -> None:
        """Sends each new frame, and a check when one is due. Returns when the page is to be shown nothing more."""
        while await self._send_snapshot():
            checks, snapshot = self._checks, self._snapshot
            due, now = checks.due_at(snapshot) if checks and snapshot else None, self._clock.now()
            if checks and snapshot and due is not None and due <= now:
                checks.note_sent(snapshot, now)
                await self._send(_CHECK)
            else:
                await self._until_changed(None if due is None else due - now)

    async def send(self, frame: wire.Frame) -> None:
        await self._send(orjson.dumps(frame))

    def unsubscribe(self) -> None:
        self._end_checks()
        if self._subscription:
            self._hub.drop(self._subscription)

    async def _subscribe(self, table_id: str | None) -> None:
        self.unsubscribe()
        self._snapshot, self._read_at, self._sent, self._has_preface = None, None, b"", False
        self._checks = Checks(table_id, self.user_id, self._reporter) if table_id else None
        read = partial(self._read, table_id)
        self._subscription = Subscription(read, self._deliver, likely_keys(self.user_id, table_id))
        await self._refresh()

    async def _refresh(self) -> None:
        if self._subscription:
            await self._hub.refresh(self._subscription)

    def _read(self, table_id: str | None, shared: SharedRead) -> Snapshot:
        context = Context(shared, self._request(), self._entrance.tuning, self._entrance.identity.name)
        return take_snapshot(shared, context, Query(table_id, self.launch.chat_instance, self._groups.confirmed))

    def _deliver(self, snapshot: Snapshot | None) -> None:
        self._snapshot, self._read_at = snapshot, self._clock.monotonic()
        self._changed.set()

    def _end_checks(self) -> None:
        if self._checks and self._snapshot:
            self._checks.note_gone(self._snapshot, self._clock.now())
        self._checks = None

    async def _until_changed(self, most_seconds: float | None) -> None:
        timer = most_seconds and asyncio.get_running_loop().call_later(most_seconds, self._changed.set)
        try:
            await self._changed.wait()
        finally:
            if timer:
                timer.cancel()
        self._changed.clear()

    async def _send_snapshot(self) -> bool:
        """Sends the current frame unless the page has it. Says whether the session can go on."""
        async with self._sending:
            # Nobody is refused for not being in a table's group before Telegram has been asked.
            while self._snapshot and (group := self._snapshot.group_to_ask) and await self._groups.ask(group):
                await self._refresh()
            while self._snapshot and (preface := self._snapshot.preface) and not self._has_preface:
                self._has_preface = True
                await self._socket.send(await preface())
            if (snapshot := self._snapshot) is None:
                return self._read_at is None  # or else the read has failed
            if snapshot.frame != self._sent:
                self._sent = snapshot.frame
                await self._socket.send(snapshot.frame)
            return not snapshot.is_final

    async def _send(self, frame: bytes) -> None:
        async with self._sending:
            await self._socket.send(frame)

    def _request(self, operation: str = "") -> Request:
        request = self.launch.request(operation)
        request.membership = self._membership
        return request

    async def _act(self, message: wire.Move | wire.Tap) -> None:
        answer = await self._entrance.performer.perform(
            self._request(operation_of(message)), await _action_for(message)
        )
        if answer.content is None:  # a try covers the screen, so its answer need not wait for that
            await self._refresh()
        await self._send_snapshot()
        await self.send(
            {
                "type": "answer",
                "id": message.id,
                "ok": not answer.refused,
                "text": plain(answer.text),
                "alert": answer.alert,
                "url": answer.url,
                "sheet": sheet_of(answer.screen) if answer.screen else None,
                "table": answer.table_id,
                "content": answer.content,
            }
        )


def operation_of(message: wire.Move | wire.Tap) -> str:
    """Names a request for its receipt. Another request under the same id must not be answered from that receipt."""
    return f"{message.id}:{crc32(message.model_dump_json().encode()):x}"


async def _action_for(message: wire.Move | wire.Tap) -> Action:
    if isinstance(message, wire.Move):
        make = partial(make_app_moves, table_id=message.table, stamp=message.stamp, moves=message.moves)
        return Action(make, Flag.MOVES, message.table)
    tap = CallbackQuery.model_construct(data=message.data)
    found = await find_action("callback_query", tap) if is_app_button(message.data) else None
    return found or Action(refuse_unknown_button)
