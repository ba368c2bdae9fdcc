"""A table's rarer actions: the menu behind ⋯, and the question before leaving.

Each is a message of its own, so that no board changes for one reader. It is sent once, so it says only what stays true.
"""

from bot.games import game_title
from bot.locales import Texts
from bot.screens.parts import Screen, button, lines, paragraphs
from bot.screens.wording import html_name
from bot.tables.buttons import ChoiceButton, TableOption
from bot.tables.screens.parts import called, table_button
from bot.tables.screens.style import style_of
from engine.tables.audience.views import TableView


def menu_screen(view: TableView, chat_title: str, t: Texts) -> Screen:
    keyboard = [[button(t("button-table-rules"), ChoiceButton(verb="rules", value=view.game))]]
    if view.own is not None and view.players[view.own.number].presence == "here":
        if view.has_board and not (view.inline or view.off_board) and view.own.panel:
            keyboard.append([table_button(view, t("button-mute"), "mute")])
        hand = table_button(view, t("button-my-hand"), "resume", "primary")
        keyboard.append([table_button(view, t("button-leave"), "ask-leave"), hand])
    return Screen(paragraphs(titled(view, chat_title, t), t("table-hash", hash=view.seed_hash)), keyboard)


def leave_question(view: TableView, number: int, chat_title: str, t: Texts) -> Screen:
    """Asks before leaving. No is at the bottom, where every Leave is, so a double tap lands on it."""
    cost = t(style_of(view.origin).leave_warning or _cost_of_leaving(view))
    question = t("leave-question", name=called(view, number, t))
    yes = button(t("button-leave-yes"), TableOption(verb="quit", table_id=view.id, value=str(number)), "danger")
    no = button(t("button-leave-no"), TableOption(verb="stay", table_id=view.id, value=str(number)))
    return Screen(lines(titled(view, chat_title, t), question, cost), [[yes], [no]])


def leave_outcome(view: TableView, number: int, has_left: bool, t: Texts) -> Screen:
    said = t("leave-done" if has_left else "leave-dropped", name=called(view, number, t))
    return Screen(lines(titled(view, "", t), said))


def titled(view: TableView, chat_title: str, t: Texts) -> str:
    return f"<b>{game_title(view.game, t)}</b>" + (f" · {html_name(chat_title)}" if chat_title else "")


def _cost_of_leaving(view: TableView) -> str:
    people = [view.players[number] for number in view.people]
    if view.origin.policy.needs_result or sum(each.presence == "here" for each in people) > 1:
        return "leave-forfeits-rated" if len(people) > 1 and not view.friendly else "leave-forfeits"
    return "leave-keeps-win" if len(people) > 1 else "leave-ends"
