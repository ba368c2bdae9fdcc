"""Calling people to a table: by link, by an inline result, by news to followers, or to a rematch."""

from bot.games import game_in_text, game_title, games_named
from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Offer, Screen, button, deep_link, in_rows, lines, paragraphs, share_link
from bot.screens.wording import html_name
from bot.tables.buttons import ChoiceButton, InlineButton, TableOption, UnfollowButton
from bot.tables.screens.menus import game_buttons
from bot.tables.screens.parts import name_at, plain_name_at, table_button
from engine.games import GAMES
from engine.people.model import Chat
from engine.tables import TableView


def invite_button(view: TableView, t: Texts, bot_name: str) -> Button:
    link = deep_link(bot_name, TableOption(verb="invite", table_id=view.id, value=view.invitation or ""))
    return Button(t("button-invite"), url=share_link(link, t("invitation", game=game_in_text(view.game, t))))


def remove_row(view: TableView, t: Texts) -> Keyboard:
    """The row that leads to removing a guest. It is the top one, so that a double tap misses the names."""
    is_opener = view.own is not None and view.own.number == view.opener
    return [[table_button(view, t("button-remove-guest"), "ask-remove")]] if is_opener and _guests(view) else []


def remove_question(view: TableView, t: Texts) -> Screen:
    names = [
        button(plain_name_at(view, number, t), TableOption(verb="bar", table_id=view.id, value=str(user_id)), "danger")
        for number, user_id in _guests(view).items()
    ]
    return Screen(t("remove-question"), [*in_rows(names, 2), [table_button(view, t("button-nobody"), "dismiss")]])


def no_seat_screen(reason: str, game: str | None, t: Texts) -> Screen:
    """Says why a link seats nobody. `reason` is a text's key."""
    if game is None:
        return Screen(t(reason), game_buttons(t))
    new = button(t("button-new-table"), ChoiceButton(verb="open", value=game), "primary")
    return Screen(lines(f"<b>{game_title(game, t)}</b>", t(reason)), [[new]])


def rematch_request(past: TableView, asker: int, t: Texts) -> Screen:
    join = table_button(past, t("button-join"), "rematch", "success")
    text = lines(f"<b>{game_title(past.game, t)}</b>", t("rematch-asked", name=name_at(past, asker, t)))
    return Screen(text, [[table_button(past, t("button-not-now"), "decline"), join]])


def news_screen(news: str, game: str, name: str, t: Texts) -> Screen:
    return Screen(lines(f"<b>{game_title(game, t)}</b>", t(f"lobby-news-{news}", name=html_name(name))))


def _guests(view: TableView) -> dict[int, int]:
    return {number: each.user_id for number, each in enumerate(view.players) if each.user_id and number != view.opener}


def offers(query: str, t: Texts) -> list[Offer]:
    """Every game, and first those that the query names."""
    named = games_named(query)
    return [_offer(game, t) for game in sorted(GAMES, key=lambda game: game not in named)]


def _offer(game: str, t: Texts) -> Offer:
    text = paragraphs(lines(f"<b>{game_title(game, t)}</b>", t(f"pitch-{game}")), t("inline-join"))
    join = button(t("button-join"), InlineButton(game=game, language=t.language), "success")
    return Offer(f"{game}-{t.language}", game_title(game, t), t(f"pitch-{game}"), Screen(text, [[join]]))


def next_game_screen(game: str, chat: Chat, t: Texts) -> Screen:
    text = t("next-game-open", game=game_title(game, t), chat=html_name(chat.title))
    return Screen(text, [[button(t("button-unfollow"), UnfollowButton(chat_id=chat.id))]])
