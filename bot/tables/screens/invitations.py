"""Playing by link: the invitation, removing a guest, and being asked for a rematch."""

from bot.games import game_in_text, game_title
from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, in_rows, lines, share_link
from bot.tables.buttons import ChoiceButton, TableOption
from bot.tables.screens.keyboards import table_button
from bot.tables.screens.menus import game_buttons
from bot.tables.screens.seats import name_at, plain_name_at
from engine.tables.audience.views import TableView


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
    return Screen(text, [[table_button(past, t("button-not-now"), "dismiss"), join]])


def _guests(view: TableView) -> dict[int, int]:
    return {number: each.user_id for number, each in enumerate(view.players) if each.user_id and number != view.opener}
