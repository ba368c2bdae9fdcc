"""One page's socket, from its hello to its end."""

import asyncio
from functools import partial
from typing import Protocol

from aiogram.types import CallbackQuery
from pydantic_core import to_json

from bot.actions.context import Action, Context, Flag, Membership
from bot.app import wire
from bot.app.hub import Hub, Reading, Watch
from bot.app.launch import Launch
from bot.app.looking import Sight, Wish, likely_keys, look
from bot.app.presence import Presence
from bot.app.sheets import is_app_button, plain, sheet_of
from bot.intake.entrance import Entrance
from bot.intake.routing import find_action, refuse_unknown_button
from bot.tables.moving import make_app_moves
from engine.tables.deadlines import APP_CHECK_SECONDS

REREAD_SECONDS = 30  # a restore, an expiry and the end of a day publish nothing
SILENCE_SECONDS = 30  # a page that sends nothing or reads nothing for so long is closed
_MEMBERSHIP_SECONDS = 600  # for so long Telegram's word that an onlooker is in a group stands
_MOST_GROUPS_ASKED = 10  # in that time
_CHECK = to_json({"type": "check"})


class Socket(Protocol):
    async def receive(self) -> str | None:
        """The next message, or None once the socket has closed."""

    async def send(self, frame: bytes) -> None:
        """Returns once there is room for more."""


class Session:
    """Takes a page's messages in order, and sends it the newest frame. A page that reads slowly skips some."""

    def __init__(self, socket: Socket, launch: Launch, entrance: Entrance, hub: Hub[Sight], presence: Presence) -> None:
        self._socket, self.launch, self._entrance, self._hub, self._presence = socket, launch, entrance, hub, presence
        self._clock, self.user_id = entrance.store.sync.clock, launch.sender.id
        self._wish = Wish(None, launch.chat_instance, frozenset())
        self._membership: Membership | None = None
        self._watch: Watch[Sight] | None = None
        self._sight: Sight | None = None
        self._read_at = 0.0
        self._asked_groups: set[int] = set()
        self._groups_asked_at = self._clock.monotonic()
        self._is_visible = self._is_entering = self._owes_answer = False
        self._checked_for: float | None = None
        self._checked_at = 0.0
        self._sent = b""
        self._changed, self._sending = asyncio.Event(), asyncio.Lock()

    async def take(self, message: wire.Message) -> None:
        if self._entrance.tuning.allowed_chats:
            self._membership = await self._entrance.members.ask(self.user_id)
        if isinstance(message, wire.Look):
            await self._look_at(message.table)
        elif isinstance(message, wire.Move | wire.Tap):
            await self._act(message)
        elif message.type == "shown" and self._is_visible and self._wish.table_id and self._owes_answer:
            self._owes_answer = False
            self._presence.shown(self._wish.table_id, self.user_id)
        elif message.type == "hidden":
            self._turn_away()
        if self._clock.monotonic() - self._groups_asked_at > _MEMBERSHIP_SECONDS:
            self._wish, self._asked_groups = self._wish._replace(groups=frozenset()), set()
            self._groups_asked_at = self._clock.monotonic()
        if self._watch and self._clock.monotonic() - self._read_at > REREAD_SECONDS:
            await self._hub.refresh(self._watch)

    async def keep_sending(self) -> None:
        """Sends each new frame, and a check when one is due. Returns when the page is to be shown nothing more."""
        while True:
            wait = None if (due := self._check_due()) is None else due - self._clock.now()
            if wait is None or wait > 0:
                timer = wait and asyncio.get_running_loop().call_later(wait, self._changed.set)
                await self._changed.wait()
                if timer:
                    timer.cancel()
            self._changed.clear()
            if not await self._send_sight():
                return
            if (due := self._check_due()) is not None and due <= self._clock.now():
                self._checked_for, self._is_entering = (self._sight and self._sight.check_at) or 0, False
                self._checked_at, self._owes_answer = self._clock.now(), True
                await self._send(_CHECK)

    async def send(self, frame: wire.Frame) -> None:
        await self._send(to_json(frame))

    def close(self) -> None:
        self._turn_away()
        if self._watch:
            self._hub.drop(self._watch)

    async def _send(self, frame: bytes) -> None:
        async with self._sending:
            await self._write(frame)

    async def _write(self, frame: bytes) -> None:
        async with asyncio.timeout(SILENCE_SECONDS):
            await self._socket.send(frame)

    async def _send_sight(self) -> bool:
        async with self._sending:
            await self._ask_about_group()
            if (sight := self._sight) is None:
                return self._watch is None or not self._read_at
            is_new, self._sent = sight.frame != self._sent, sight.frame
            if is_new:
                await self._write(sight.frame)
            return not sight.is_final

    def _check_due(self) -> float | None:
        if not (self._is_visible and (sight := self._sight) and sight.is_follower):
            return None
        if self._is_entering:
            return 0
        # The answer to a check is seldom published, so the sight may still name that one.
        return self._checked_at + APP_CHECK_SECONDS if sight.check_at == self._checked_for else sight.check_at

    def _turn_away(self) -> None:
        if self._is_visible and self._wish.table_id and self._sight and self._sight.is_follower:
            self._presence.gone(self._wish.table_id, self.user_id)
        self._is_visible = self._owes_answer = False

    async def _look_at(self, table_id: str | None) -> None:
        self.close()
        self._wish, self._sight, self._read_at, self._sent = self._wish._replace(table_id=table_id), None, 0, b""
        self._is_visible = self._is_entering = True
        self._watch, self._checked_for = Watch(self._read, self._deliver, likely_keys(self.user_id, self._wish)), None
        await self._hub.refresh(self._watch)

    async def _ask_about_group(self) -> None:
        """Asks Telegram whether the person is in a table's group, before they are refused for not being in it."""
        while self._watch and self._sight and (group := self._sight.group_to_ask):
            if group in self._asked_groups or len(self._asked_groups) >= _MOST_GROUPS_ASKED:
                return
            is_member = await self._entrance.members.is_in_group(group, self.user_id)
            self._asked_groups.add(group)
            if is_member:
                self._wish = self._wish._replace(groups=self._wish.groups | {group})
                await self._hub.refresh(self._watch)

    def _read(self, reading: Reading) -> Sight:
        request, entrance = self.launch.request(), self._entrance
        request.membership = self._membership
        return look(reading, Context(reading, request, entrance.tuning, entrance.identity.name), self._wish)

    def _deliver(self, sight: Sight | None) -> None:
        self._sight, self._read_at = sight, self._clock.monotonic()
        self._changed.set()

    async def _act(self, message: wire.Move | wire.Tap) -> None:
        request = self.launch.request(message.id)
        request.membership = self._membership
        answer = await self._entrance.performer.perform(request, await _action_for(message))
        if self._watch:
            await self._hub.refresh(self._watch)
            await self._send_sight()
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
            }
        )


async def _action_for(message: wire.Move | wire.Tap) -> Action:
    if isinstance(message, wire.Move):
        make = partial(make_app_moves, table_id=message.table, stamp=message.stamp, moves=message.moves)
        return Action(make, Flag.MOVES, message.table)
    tap = CallbackQuery.model_construct(data=message.data)
    found = await find_action("callback_query", tap) if is_app_button(message.data) else None
    return found or Action(refuse_unknown_button)
