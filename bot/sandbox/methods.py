"""The table of Bot API methods, with those for receiving updates and for looking into chats."""

import inspect
import json
import re
from collections.abc import Callable
from functools import partial

from bot.sandbox import profile, wire
from bot.sandbox.access import current_chat
from bot.sandbox.errors import ApiError, bad_request, conflict
from bot.sandbox.flood import Flood
from bot.sandbox.loopback import is_loopback_url
from bot.sandbox.messaging import Messaging
from bot.sandbox.model import ADMIN, Json
from bot.sandbox.params import Params
from bot.sandbox.webhook import Webhook
from bot.sandbox.world import World


class Methods:
    def __init__(self, world: World, flood: Flood | None) -> None:
        self.webhook = Webhook(world.updates)
        self._world = world
        messaging = Messaging(world, flood)
        self._table: dict[str, Callable[[Params], object]] = {
            "getMe": self._get_me,
            "getUpdates": self._get_updates,
            "setWebhook": self._set_webhook,
            "deleteWebhook": self._delete_webhook,
            "getWebhookInfo": lambda _: self.webhook.info(),
            "sendMessage": messaging.send_message,
            "sendPhoto": messaging.send_photo,
            "sendDocument": messaging.send_document,
            "editMessageText": messaging.edit_message_text,
            "editMessageReplyMarkup": messaging.edit_message_reply_markup,
            "deleteMessage": messaging.delete_message,
            "answerCallbackQuery": messaging.answer_callback_query,
            "answerInlineQuery": messaging.answer_inline_query,
            "getChat": lambda params: wire.full_chat(current_chat(world, params)),
            "getChatMember": self._get_chat_member,
            "getChatAdministrators": self._get_chat_administrators,
            "leaveChat": self._leave_chat,
            "setMyCommands": partial(profile.set_my_commands, world),
            "getMyCommands": partial(profile.get_my_commands, world),
            "deleteMyCommands": partial(profile.delete_my_commands, world),
            "setChatMenuButton": partial(profile.set_chat_menu_button, world),
            "getChatMenuButton": partial(profile.get_chat_menu_button, world),
            "setMyDescription": partial(profile.set_description, world, "description", 512),
            "getMyDescription": partial(profile.get_description, world, "description"),
            "setMyShortDescription": partial(profile.set_description, world, "short_description", 120),
            "getMyShortDescription": partial(profile.get_description, world, "short_description"),
        }
        self._spellings = {name.lower(): name for name in self._table}

    def spelled(self, name: str) -> str:
        """Returns the method's name as the Bot API spells it. A request may use any case."""
        return self._spellings.get(name.lower(), name)

    async def call(self, name: str, params: Params) -> str:
        """Runs a method, and returns its result as JSON."""
        if name not in self._table:
            raise ApiError(404, "Not Found: method not found")
        result = self._table[name](params)
        if inspect.isawaitable(result):
            result = await result
        # Only getUpdates returns a string, and that is JSON already.
        return result if isinstance(result, str) else json.dumps(result)

    def _get_me(self, _: Params) -> Json:
        rights = {"can_join_groups": True, "can_read_all_group_messages": False}
        modes = {"supports_inline_queries": self._world.inline_mode, "has_main_web_app": bool(self._world.main_app)}
        return wire.user(self._world.bot) | rights | modes

    async def _get_updates(self, params: Params) -> str:
        if self.webhook.url:
            raise conflict(
                "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first"
            )
        self._note_allowed_updates(params)
        limit, seconds = max(1, min(params.number("limit", 100), 100)), min(params.number("timeout"), 50)
        batch = await self._world.updates.poll(params.number("offset"), limit, seconds)
        return f"[{','.join(update.body for update in batch)}]"

    async def _set_webhook(self, params: Params) -> bool:
        url, secret = params.text("url"), params.text("secret_token")
        if url and not is_loopback_url(url):
            raise bad_request("bad webhook: the sandbox delivers to loopback addresses only")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
            raise bad_request("secret token contains unallowed characters")
        self._note_allowed_updates(params)
        await self._delete_webhook(params)
        if url:
            self._world.updates.end_poll(conflict("terminated by setWebhook request"))
            await self.webhook.start(url, secret, max(1, min(params.number("max_connections", 40), 100)))
        return True

    async def _delete_webhook(self, params: Params) -> bool:
        await self.webhook.stop()
        if params.flag("drop_pending_updates"):
            self._world.updates.drop_pending()
        return True

    def _note_allowed_updates(self, params: Params) -> None:
        if isinstance(kinds := params.json("allowed_updates"), list):
            self._world.updates.allowed = [str(kind) for kind in kinds]

    def _get_chat_member(self, params: Params) -> Json:
        chat, user_id = current_chat(self._world, params), params.number("user_id")
        user = self._world.bot if user_id == self._world.bot.id else self._world.users.get(user_id)
        if not user:
            raise bad_request("member not found")
        return wire.member(chat, user)

    def _get_chat_administrators(self, params: Params) -> list[Json]:
        chat = current_chat(self._world, params)
        if chat.kind == "private":
            raise bad_request("there are no administrators in the private chat")
        admins = [who for who, status in chat.statuses.items() if status in ADMIN]
        if chat.status(self._world.bot) not in ADMIN:
            admins = [who for who in admins if who not in chat.anonymous]
        return [wire.member(chat, self._world.users.get(who, self._world.bot)) for who in admins]

    def _leave_chat(self, params: Params) -> bool:
        chat = current_chat(self._world, params)
        if chat.kind == "private":
            raise bad_request("chat member status can't be changed in private chats")
        self._world.set_status(chat, self._world.bot, "left", self._world.bot)
        return True
