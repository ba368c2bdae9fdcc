"""Inline mode: people ask the bot for messages, and post them in chats that it need not be in."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

from bot.sandbox import wire
from bot.sandbox.errors import bad_request
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.markup import utf16_length
from bot.sandbox.model import Button, Chat, Json, Message, User
from bot.sandbox.params import Params
from bot.sandbox.people import People
from engine.clock import Clock

_MAX_QUERY = 256
_MAX_RESULTS = 50
_MAX_ID_BYTES = 64
_CACHE_SECONDS = 300
_CHAT_TYPES = {"private": "sender", "friends": "private", "forum": "supergroup"}


@dataclass(frozen=True)
class Result:
    """An article that the bot offers for `query`. `content` is the text of the message that it becomes."""

    id: str
    title: str
    description: str
    query: str
    content: Json = field(repr=False)
    keyboard: list[list[Button]] = field(repr=False)


@dataclass(frozen=True)
class _Query:
    user: User
    text: str
    answer: asyncio.Future[list[Result]]


class Inline(People):
    def __init__(self, bot_id: int, history: int | None, clock: Clock) -> None:
        super().__init__(bot_id, history, clock)
        # BotFather's two switches.
        self.inline_mode = True
        self.inline_feedback = False
        self._query_ids = count(int(clock.now() * 10**9))
        self._open_queries: dict[str, _Query] = {}
        # Results and when they expire, by query and, if they are personal, by user.
        self._cached: dict[tuple[str, User | None], tuple[list[Result], float]] = {}

    def friends_chat(self, title: str, members: Sequence[User]) -> Chat:
        """A chat that the bot is not in: the private chat of two people, or a group of more."""
        chat = self.group(title, members, kind="group", bot="left")
        if len(members) == 2:
            del self.chats[chat.id]
            chat.id, chat.kind = -chat.id, "friends"
            self.chats[chat.id] = chat
        return chat

    async def query(self, user: User, chat: Chat, text: str = "", *, timeout: float = 10) -> list[Result]:
        """Types "@bot text". While an earlier answer is cached, the bot is not asked."""
        if not self.inline_mode:
            raise ValueError("The bot's inline mode is off")
        if utf16_length(text) > _MAX_QUERY:
            raise ValueError(f"An inline query takes up to {_MAX_QUERY} characters")
        self.check_may_write(user, chat)
        now = self.clock.monotonic()
        self._cached = {key: cached for key, cached in self._cached.items() if cached[1] > now}
        if cached := self._cached.get((text, user)) or self._cached.get((text, None)):
            return list(cached[0])
        query_id, answer = str(next(self._query_ids)), asyncio.get_running_loop().create_future()
        self._open_queries[query_id] = _Query(user, text, answer)
        kind = _CHAT_TYPES.get(chat.kind, chat.kind)
        update = {"id": query_id, "from": wire.user(user), "query": text, "offset": "", "chat_type": kind}
        self.updates.push("inline_query", update, f"queries {user.id}")
        self.wake(None)
        try:
            async with asyncio.timeout(timeout):
                return list(await answer)
        except TimeoutError:
            raise TimeoutError(f"No answer to {user.name}'s inline query {text!r} in {timeout} s.") from None
        finally:
            del self._open_queries[query_id]

    def choose(self, user: User, chat: Chat, result: Result, *, topic: int | None = None) -> Message:
        """Posts a result as the user's own message. The bot sees it only in a chat that it is in."""
        self.check_may_write(user, chat, topic)
        message = self.post(chat, user, topic=topic, keyboard=result.keyboard, via=self.bot, **result.content)
        self.tell_bot(chat, message)
        if self.inline_feedback and not message.anonymous:
            chosen = {"result_id": result.id, "from": wire.user(user), "query": result.query}
            chosen |= wire.present(inline_message_id=result.keyboard and message.inline_id)
            self.updates.push("chosen_inline_result", chosen, f"queries {user.id}")
        return message

    def answer_inline_query(self, parse_text: Callable[[Params], Json], params: Params) -> bool:
        query = self._open_queries.get(params.text("inline_query_id"))
        if query is None or query.answer.done():
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        offered = params.json("results") or []
        if not isinstance(offered, list) or not all(isinstance(fields, dict) for fields in offered):
            raise bad_request("expected an Array of InlineQueryResult")
        if len(offered) > _MAX_RESULTS:
            raise bad_request("RESULTS_TOO_MUCH")
        results = [_article(Params.of(fields), query.text, parse_text) for fields in offered]
        if len({result.id for result in results}) < len(results):
            raise bad_request("RESULT_ID_DUPLICATE")
        expires = self.clock.monotonic() + params.number("cache_time", _CACHE_SECONDS)
        self._cached[query.text, query.user if params.flag("is_personal") else None] = results, expires
        query.answer.set_result(results)
        return True


def _article(fields: Params, query: str, parse_text: Callable[[Params], Json]) -> Result:
    if fields.text("type") != "article":
        raise bad_request("the sandbox takes only articles")
    if not 0 < len(fields.text("id").encode()) <= _MAX_ID_BYTES:
        raise bad_request("RESULT_ID_INVALID")
    if not fields.text("title"):
        raise bad_request("ARTICLE_TITLE_EMPTY")
    content = parse_text(Params.of(fields.object("input_message_content")))
    keyboard = parse_keyboard(fields.json("reply_markup"))
    return Result(fields.text("id"), fields.text("title"), fields.text("description"), query, content, keyboard)
