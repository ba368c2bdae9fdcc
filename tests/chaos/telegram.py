"""The sandbox, keeping a record of taps and of whose screen each message is."""

import asyncio
from collections import defaultdict

from bot.sandbox.server import Sandbox
from tests.chaos.ledger import Tap

SENDS = ("sendMessage", "sendPhoto", "sendDocument")
REPLY_LOST = ("cut_json", "drop", "hang")
WRITES = (*SENDS, "editMessageText")
_NAMING_VERBS = ("unjoin", "more", "review", "tmenu")  # on the screens of a table and a tournament


class Telegram(Sandbox):
    def __init__(self, ledger, flood=None, **options):
        super().__init__(flood=flood, **options)
        self.ledger = ledger
        self.sent = []  # the bot's messages, in the order of the calls that sent them
        # (chat, table or tournament) -> every message that was sent as its screen there
        self.copies = defaultdict(list)
        self.tapped = asyncio.Event()

    def post(self, chat, sender, **content):
        message = super().post(chat, sender, **content)
        if sender == self.bot and not message.service:
            self.sent.append(message)
            if data := next((each for verb in _NAMING_VERBS for each in offers(message, verb)), None):
                self.copies[chat.id, data.split(":")[1]].append(message)
        return message

    def now_at(self, chat_id):
        """A chat, or the supergroup that it has become."""
        return self.chats[self.chats[chat_id].migrated_to or chat_id]

    def screen(self, chat_id, table_id):
        """The lowest copy of a table's screen that a person in this chat can tap."""
        chat = self.now_at(chat_id)
        if chat.status(self.bot) == "kicked":
            return None
        return next((message for message in reversed(self.copies[chat.id, table_id]) if not message.deleted), None)

    def press(self, user, message, data):
        """Taps, and returns a future of the answer."""
        answer = self.fire(user, message, data=data)
        tap = self.ledger.taps[next(reversed(self.open_taps))] = Tap(user.id, data, self.clock.monotonic())

        def note(_):
            tap.answered = self.clock.monotonic()
            self.ledger.signs_of_life["answer"].append(tap.answered)

        answer.add_done_callback(note)
        self.tapped.set()
        return answer

    def close_books(self):
        """Copies from the log of calls what the ledger lacks."""
        for call in self.calls:
            if tap := self.ledger.taps.get(call.params.get("callback_query_id")):
                tap.answers.add(call.params.get("text", ""))
            elif call.method in WRITES and call.status == 200:
                self.ledger.signs_of_life["screen"].append(call.time)
        self.ledger.faults["Telegram"].update(self.faults.injected)


def offers(message, verb):
    """The data of a message's buttons of one kind."""
    return [each.data for each in message.buttons if (each.data or "").split(":")[0] == verb] if message else []
