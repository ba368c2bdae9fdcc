"""The sandbox, telling people when something changes in a chat of theirs."""

from collections import defaultdict

from bot.sandbox.errors import bad_request
from tests.chaos import telegram


class Telegram(telegram.Telegram):
    def __init__(self, ledger, flood, clock):
        self.readers = defaultdict(list)  # by user: what to call with a chat that has changed
        super().__init__(ledger, flood, clock=clock)

    def changed(self, chat=None):
        super().changed(chat)
        for user_id in chat.statuses if chat else ():
            for reader in self.readers.get(user_id, ()):
                reader(chat)


def refuse(sim, method, description):
    """Returns what puts Telegram right again."""
    table = sim.tg._methods._table
    usual = table[method]

    def refusing(_):
        raise bad_request(description)

    table[method] = refusing
    return lambda: table.update({method: usual})
