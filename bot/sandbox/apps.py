"""The ways in which a person opens a Mini App. Whatever Telegram would not open raises ValueError."""

import re

from yarl import URL

from bot.sandbox import opaque, profile, wire
from bot.sandbox.launch import Launch, init_data
from bot.sandbox.model import Button, Chat, Message, User
from bot.sandbox.people import CHAT_TYPES, People


class Apps(People):
    token: str

    def open_app(self, user: User, message: Message, label: str | Button) -> Launch:
        """Taps a `web_app` button, or one that holds a ?startapp link."""
        button, chat = message.button(label) if isinstance(label, str) else label, self.chats[message.chat_id]
        if button and button.url:
            return self.open_app_link(user, button.url, chat)
        if not button or not button.app or chat is not self.dm(user):
            raise ValueError(f"No button {label!r} opens an app for {user.name} on this message:\n{message}")
        return self._launch(user, button.app, query_id=str(next(self.query_ids)))

    def open_menu_app(self, user: User) -> Launch:
        button = profile.menu_button_for(self, user)
        if not button or not button.app:
            raise ValueError(f"{user.name} has no menu button that opens an app")
        return self._launch(user, button.app, query_id=str(next(self.query_ids)))

    def open_app_link(self, user: User, url: str, chat: Chat) -> Launch:
        """Taps a t.me link to the bot's main app, in `chat`."""
        pattern = rf"(?:https?://)?t\.me/(?i:{self.bot.username})/?\?startapp(?:=([\w-]{{0,512}}))?"
        if not (link := re.fullmatch(pattern, url, re.ASCII)):
            raise ValueError(f"Not a valid link to the bot's app: {url}")
        if not self.main_app:
            raise ValueError("The bot has no main app")
        return self._launch(
            user,
            str(URL(self.main_app).update_query(wire.present(tgWebAppStartParam=link[1]))),
            chat_type=CHAT_TYPES.get(chat.kind, chat.kind),
            chat_instance=opaque.chat_instance(chat.id),
            **wire.present(start_param=link[1]),
        )

    def _launch(self, user: User, url: str, **fields: str) -> Launch:
        may_write = self.dm(user).status(self.bot) == "member"
        who = wire.present(**wire.user(user), allows_write_to_pm=may_write)
        return Launch(url, init_data(self.token, who, self.clock.now(), **fields))
