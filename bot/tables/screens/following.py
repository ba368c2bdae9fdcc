"""The news that a table has opened in a group."""

from bot.games import game_title
from bot.locales import Texts
from bot.screens.parts import Screen, button
from bot.screens.wording import html_name
from bot.tables.buttons import UnfollowButton
from engine.people.model import Chat


def next_game_screen(game: str, chat: Chat, t: Texts) -> Screen:
    text = t("next-game-open", game=game_title(game, t), chat=html_name(chat.title))
    return Screen(text, [[button(t("button-unfollow"), UnfollowButton(chat_id=chat.id))]])
