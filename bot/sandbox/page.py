"""The server's side of the page: what one user sees, and what they do."""

from collections import deque
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Literal

from aiohttp import web
from pydantic import BaseModel, ValidationError

from bot.sandbox import profile
from bot.sandbox.apps import Apps
from bot.sandbox.launch import Launch
from bot.sandbox.loopback import is_loopback_url
from bot.sandbox.model import ABSENT, ADMIN, Chat, InlineResult, Json, Message, User
from bot.sandbox.params import Params
from bot.sandbox.people import People
from engine.games import GAMES

_STATIC = Path(__file__).parent / "static"
_SHOWN_MESSAGES = 100
_POLL_SECONDS = 25
_KEPT_RESULTS = 200
_APPS = "http://localhost:* http://127.0.0.1:*"
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": f"default-src 'self'; frame-src {_APPS}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class _Action(BaseModel):
    do: Literal["say", "command", "follow", "tap", "query", "choose", "open-button", "open-menu", "open-link"]
    user: int
    chat: int
    # The message, command, link, callback data, inline query or address of an app.
    text: str
    message: int = 0  # that is tapped, or replied to
    result: str = ""
    theme: dict[str, str] = {}


def seat_friends(tg: People) -> Chat:
    """Makes the page's four users and their group, to which the first, its admin, adds the bot."""
    friends = [tg.user("Alice"), tg.user("Ben"), tg.user("Даша", "ru"), tg.user("Гриша", "ru")]
    group = tg.group("Game night", friends, admins=friends[:1], bot="left")
    tg.add_bot(group)
    # No other bot is here to take a bare command.
    group.bot_posted_last = True
    return group


class PageRoutes:
    def __init__(self, tg: Apps) -> None:
        self._tg = tg
        # The inline results that have been shown, by user, query and id. The newest is first.
        self._offered: deque[tuple[tuple[User, str, str], InlineResult]] = deque(maxlen=_KEPT_RESULTS)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._static),
            web.get(r"/static/{name:[a-z]+\.[a-z]+}", self._static),
            web.get("/page/view", self._view),
            web.get(r"/page/file/{chat:-?\d{1,20}}/{message:\d{1,20}}", self._file),
            web.post("/page/act", self._act),
        ]

    async def _static(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / request.match_info.get("name", "index.html"), headers=_HEADERS)

    async def _view(self, request: web.Request) -> web.Response:
        """Returns what one user sees. It is a long poll, which waits for a version other than `seen`."""
        tg, query = self._tg, Params(dict(request.query))
        with suppress(TimeoutError):
            await tg.until(lambda: tg.version != query.number("seen"), timeout=_POLL_SECONDS)
        group = self._group()
        users = [user for user in tg.users.values() if user.id in group.statuses]
        me = next((user for user in users if user.id == query.number("user")), users[0])
        view = {
            "version": tg.version,
            "bot": {"name": tg.bot.name, "username": tg.bot.username, "description": profile.description_for(tg, me)},
            "first_commands": [f"/{name}" for name in ("play", *GAMES)],
            "me": me.id,
            "users": [self._user(user, group) for user in users],
            "group": self._chat(me, group),
            "dm": self._chat(me, tg.dm(me)),
            "friends": self._chat(me, self._friends(me, users)),
        }
        return web.json_response(view, headers=_HEADERS)

    async def _file(self, request: web.Request) -> web.Response:
        chat = self._tg.chats.get(int(request.match_info["chat"]))
        message = chat.by_id.get(int(request.match_info["message"])) if chat else None
        if not message or not (file := message.photo or message.document):
            raise web.HTTPNotFound
        # Never served as something that the browser would run; an <img> works out the type by itself.
        return web.Response(body=file.content, content_type="application/octet-stream")

    async def _act(self, request: web.Request) -> web.Response:
        try:
            return web.json_response(await self._perform(_Action.model_validate_json(await request.read())))
        except ValidationError:
            return web.json_response({"error": "The request is malformed"}, status=400)
        except KeyError:
            return web.json_response({"error": "No such user, chat or message"}, status=404)
        except ValueError as refusal:
            return web.json_response({"error": str(refusal)}, status=400)

    async def _perform(self, action: _Action) -> Json:
        tg = self._tg
        user, chat = tg.users[action.user], tg.chats[action.chat]
        match action.do:
            case "say":
                tg.say(user, chat, action.text, reply_to=chat.by_id.get(action.message))
            case "command":
                tg.command(user, chat, action.text)
            case "follow":
                tg.follow(user, action.text, self._group())
            case "tap":
                try:
                    message = chat.by_id[action.message]
                    return asdict(await tg.tap(user, message, data=action.text, timeout=tg.answer_seconds))
                except TimeoutError:
                    return {"unanswered": True}
            case "query":
                try:
                    results = await tg.query(user, chat, action.text)
                except TimeoutError:
                    return {"unanswered": True}
                self._offered.extendleft(((user, action.text, result.id), result) for result in results)
                return {"results": [{"id": r.id, "title": r.title, "description": r.description} for r in results]}
            case "choose":
                tg.choose(user, chat, dict(reversed(self._offered))[user, action.text, action.result])
            case "open-button":
                message = chat.by_id[action.message]
                button = {button.app: button for button in message.buttons}[action.text]
                return _framed(tg.open_app(user, message, button), action.theme)
            case "open-menu":
                return _framed(tg.open_menu_app(user), action.theme)
            case "open-link":
                return _framed(tg.open_app_link(user, action.text, chat), action.theme)
        return {}

    def _friends(self, me: User, users: list[User]) -> Chat:
        """Returns a chat of this user's that the bot is not in. If there is none, makes one for all of `users`."""
        group = self._group()
        for chat in self._tg.chats.values():
            without_bot = chat.kind != "private" and chat.status(self._tg.bot) in ABSENT
            if without_bot and chat is not group and not chat.migrated_to and me.id in chat.statuses:
                return chat
        return self._tg.friends_chat("Friends", users)

    def _group(self) -> Chat:
        for chat in self._tg.chats.values():
            if chat.kind not in ("private", "friends") and not chat.migrated_to:
                return chat
        raise web.HTTPNotFound(text="The sandbox has no group yet.")

    def _user(self, user: User, group: Chat) -> Json:
        return {
            "id": user.id,
            "name": user.name,
            "language": user.language_code,
            "admin": group.status(user) in ADMIN,
            "incoming": [message.id for message in _shown(self._tg.dm(user)) if message.sender.is_bot],
        }

    def _chat(self, me: User, chat: Chat) -> Json:
        has_bot = chat.status(self._tg.bot) not in ABSENT
        menu_app = profile.menu_button_for(self._tg, me) if chat.kind == "private" else None
        return {
            "id": chat.id,
            "title": chat.title,
            "members": sum(status not in ABSENT for status in chat.statuses.values()),
            "has_bot": has_bot,
            "menu": profile.menu_for(self._tg, me, chat) if has_bot or chat.kind == "private" else [],
            "menu_app": menu_app and menu_app.text,
            "messages": [_message(chat, message) for message in _shown(chat)],
        }


def _framed(launch: Launch, theme: dict[str, str]) -> Json:
    if not launch.url.startswith("http:") or not is_loopback_url(launch.url):
        raise ValueError("The sandbox's page opens only an app that is on this machine, over plain HTTP")
    return {"address": launch.address(theme=theme)}


def _shown(chat: Chat) -> list[Message]:
    return chat.messages[-_SHOWN_MESSAGES:]


def _message(chat: Chat, message: Message) -> Json:
    photo, document, replied = message.photo, message.document, chat.by_id.get(message.reply_to or 0)
    url = f"/page/file/{chat.id}/{message.id}"
    return {
        "id": message.id,
        "sender": {"id": message.sender.id, "name": message.sender.name, "is_bot": message.sender.is_bot},
        "via": message.via and message.via.username,
        "date": message.date,
        "text": message.text,
        "entities": message.entities,
        "keyboard": [[asdict(button) for button in row] for row in message.keyboard],
        "service": message.service,
        "reply": replied and {"name": replied.sender.name, "text": replied.text[:100]},
        "photo": photo and {"url": url, "width": photo.width, "height": photo.height},
        "document": document and {"url": url, "name": document.name, "size": len(document.content)},
    }
