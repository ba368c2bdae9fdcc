"""What a test can ask of the running product, whether it runs as processes or in simulated time."""

import asyncio

from bot.sandbox import opaque
from engine.people.model import Chat, inline_chat_id
from engine.tables.storing import find_table
from tests.support.stale import stale_screens


class Product:
    """A subclass has `tg`, `store` and `logs()`."""

    poll_seconds = 0.02

    async def eventually(self, condition, timeout=20):
        """For what only Redis shows; `tg.until` is quicker for what a chat shows."""
        now = asyncio.get_running_loop().time
        deadline = now() + timeout
        while not (value := condition()):
            if now() > deadline:
                raise TimeoutError(f"{self.tg.transcript()[-3000:]}\n{self.logs()[-3000:]}")
            await asyncio.sleep(self.poll_seconds)
        return value

    def party(self, *names, dm=False, language="en", kind="supergroup", title="Family", **chat_settings):
        """A new group and its members, of whom the first is the admin. With `dm`, all have started the bot."""
        people = [self.tg.user(name, language) for name in names]
        group = self.tg.group(title, people, kind=kind, admins=people[:1])
        for person in people if dm else ():
            self.tg.say(person, self.tg.dm(person), "/start")
        if chat_settings:
            self.store.transact(lambda tx: tx.put(Chat(id=group.id, language=language, **chat_settings)))
        return group, *people

    def table(self, table_id):
        """The stored table, open or ended, with its secrets."""
        return find_table(self.store.begin(), table_id)

    def get(self, model, document_id):
        return self.store.begin().get(model, document_id)

    async def settled(self, *chats):
        """Waits until nothing is left to send to these chats, which can take as long as their budget's minute."""
        ids = {chat.id for chat in chats} | {inline_chat_id(opaque.chat_instance(chat.id)) for chat in chats}
        await self.eventually(lambda: not any(screen.chat_id in ids for screen in stale_screens(self.store)), 61)
