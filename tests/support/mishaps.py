"""What goes wrong between a page in a browser and the bot, and a record of the moves that the page made through it."""

import json
from contextlib import asynccontextmanager

WAIT_SECONDS = 60


class Mishaps:
    """Carries a page's sockets to the real server. Each mishap returns once the page has been sent its table again."""

    def __init__(self, stack, page):
        self.stack, self.page = stack, page
        self.frame = None  # the last table that reached the page
        self.sent = {}  # the steps of each move, by its id
        self.answers = {}  # the last that reached the page, by the move's id
        self._ends = ()
        self._losing = None  # the type of the message that the socket will not survive
        self._shown_on = None  # the ends through which `frame` came

    @classmethod
    async def around(cls, stack, page):
        """Call it before the page is opened."""
        mishaps = cls(stack, page)
        await page.route_web_socket("**/socket", mishaps._carry)
        return mishaps

    async def reload(self):
        async with self._recovery():
            await self.page.reload()

    async def lose_socket(self):
        async with self._recovery():
            await self._cut()

    async def restart_bot(self):
        """kill -9, and a new process."""
        async with self._recovery():
            self.stack.kill("bot")
            await self.stack.start_bot()

    @asynccontextmanager
    async def losing(self, kind):
        """Make one move inside. The socket goes with its "move" unread, or with its "answer" and its effect unseen."""
        async with self._recovery():
            self._losing = kind
            yield
        await self.answered()

    async def answered(self):
        await self.stack.eventually(lambda: self.sent.keys() <= self.answers.keys(), WAIT_SECONDS)

    async def assert_applied_once(self, table_id, seat):
        """The seat's moves in the store are those that the page sent, and it was told of each that it counted."""
        await self.answered()
        assert [self.answers[each]["text"] for each in self.sent if not self.answers[each]["ok"]] == []
        table = self.stack.table(table_id)
        stored = [move for mover, move in table.moves if mover == seat]
        assert stored == [step for steps in self.sent.values() for step in steps]
        assert table.stand_in_moves == []

    @asynccontextmanager
    async def _recovery(self):
        before = self._ends
        yield
        await self.stack.eventually(lambda: self._ends is not before and self._shown_on is self._ends, WAIT_SECONDS)

    async def _cut(self):
        ends, self._ends, self._losing = self._ends, (), None
        for end in ends:
            await end.close()

    def _carry(self, near):
        far = near.connect_to_server()
        self._ends = ends = (near, far)
        is_deaf = False

        async def from_page(text):
            nonlocal is_deaf
            if (message := json.loads(text))["type"] == "move":
                self.sent[message["id"]] = message["moves"]
                if self._losing == "move":
                    return await self._cut()
                is_deaf = self._losing == "answer"
            return far.send(text)

        async def from_server(text):
            frame = json.loads(text)
            if is_deaf:
                if frame["type"] == "answer":
                    await self._cut()
                return
            near.send(text)
            if frame["type"] == "table":
                self.frame, self._shown_on = frame, ends
            elif frame["type"] == "answer":
                self.answers[frame["id"]] = frame

        near.on_message(from_page)
        far.on_message(from_server)
