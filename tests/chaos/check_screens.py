"""Every copy of a table's or a tournament's screen must show its end, unless the bot had no way to reach it."""

import math
from collections import Counter, defaultdict

from bot.delivery.drawing import Recipient
from bot.delivery.redraw import sources
from bot.sandbox.world import USERNAME
from bot.screens.parts import BotAddress
from engine.competitions.storing import board_of
from engine.tables.storing import screen_of
from tests.chaos.telegram import REPLY_LOST, SENDS, WRITES

_UNREAD_SECONDS = 1  # a busy sandbox can read a bot's last call after its death; no new bot is up so soon


class ScreenCheck:
    def __init__(self, scene):
        self._scene, self._tg = scene, scene.tg
        self.current, self.unreachable = 0, Counter()
        self._calls = defaultdict(list)
        for call in self._tg.calls:
            if call.method in (*WRITES, "deleteMessage"):
                self._calls[call.chat_id].append(call)
        sends = [call for call in self._tg.calls if call.method in SENDS and call.status == 200]
        self._send_of = dict(zip(self._tg.sent, sends, strict=True))

    def of_table(self, table, tx):
        signs = [table.id]
        for surface in table.audience.surfaces:
            screen = screen_of(table, surface)
            yield from self._of_copies(screen, tx, signs)
            if surface.open and table.position is not None:
                yield from self._of_result(screen, table)

    def of_event(self, event, tx):
        return self._of_copies(board_of(event), tx, [event.id])

    def _of_copies(self, screen, tx, signs):
        """`signs` are words by which a call about this screen can be told."""
        wanted = sources()[screen.kind].draw(Recipient(tx, screen.chat_id, BotAddress(USERNAME)), screen.ref).screen()
        chats = {screen.chat_id, self._tg.now_at(screen.chat_id).id}
        copies = [each for chat_id in chats for each in self._tg.copies[chat_id, screen.ref] if not each.deleted]
        buttons = [[(each.label, each.data) for each in row] for row in wanted.keyboard]
        for message in copies:
            shown = [[(each.text, each.data) for each in row] for row in message.keyboard]
            if (message.html, shown) == (wanted.text, buttons):
                self.current += 1
            elif reason := self._out_of_reach(message, signs):
                self.unreachable[reason] += 1
            else:
                yield f"screen: message {message.id} of {screen.name} is stale: {message.text[:80]!r}"

    def _of_result(self, screen, table):
        """The result, which alone offers a review, must have come, and only once but for replies that were lost."""
        chats = {screen.chat_id, self._tg.now_at(screen.chat_id).id}
        review, sent = f"review:{table.id}", [each for each in self._tg.sent if each.chat_id in chats]
        results = [each for each in sent if any(button.data == review for button in each.buttons)]
        refused = any(review in _text(call) and call.status == 403 for each in chats for call in self._calls[each])
        if not results and not refused:
            yield f"screen: {screen.name} never showed the result"
        if sum(not each.deleted and not self._out_of_reach(each, [table.id]) for each in results) > 1:
            yield f"screen: {screen.name} shows the result twice"

    def _out_of_reach(self, message, signs):
        send, calls = self._send_of[message], self._calls[message.chat_id]
        later = [call for call in calls if call.time > send.time]
        if send.fault in REPLY_LOST:
            return "the reply to its send was lost"
        # A chat's calls go one at a time, so only the last before a death can have gone unrecorded.
        next_call = later[0].time if later else math.inf
        died = any(send.time - _UNREAD_SECONDS < death < next_call for death in self._scene.machine.bot_deaths)
        if died and (message.chat_id, message.id) not in self._scene.lookout.known_messages:
            return "the bot died between its send and the record of it"
        if self._tg.chats[message.chat_id].migrated_to:
            return "left behind in a group that became a supergroup"
        for call in later:
            about_it = call.params.get("message_id") == str(message.id) or any(sign in _text(call) for sign in signs)
            if call.status == 403 and about_it:
                return "Telegram refused its update, as the bot was blocked or kicked"
        return None


def _text(call):
    return call.params.get("text", "") + call.params.get("reply_markup", "")
