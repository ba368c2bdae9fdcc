"""A table's rarer actions: the menu behind ⋯, and the questions before leaving or stopping.

Each is a message of its own, so that no board changes for one reader. It is sent once, so it says only what stays true.
"""

from collections.abc import Sequence

from bot.games import game_title
from bot.locales import Texts
from bot.screens.parts import Screen, button, lines, paragraphs
from bot.screens.wording import html_name
from bot.tables.buttons import ChoiceButton, ReplaceButton, TableOption
from bot.tables.screens.parts import called, plain_name_at, table_button, turn_button
from bot.tables.screens.style import style_of
from engine.tables.audience.views import Player, TableView


def menu_screen(view: TableView, chat_title: str, late: Sequence[int], proof: str, t: Texts) -> Screen:
    """A table's rarer actions. `late` are the seats that the reader may hand to a computer."""
    replace = [
        button(
            t("button-replace", name=plain_name_at(view, number, t)),
            ReplaceButton(table_id=view.id, stamp=view.prompt, number=number, proof=proof),
        )
        for number in late
    ]
    keyboard = [[each] for each in replace]
    keyboard.append([button(t("button-table-rules"), ChoiceButton(verb="rules", value=view.game))])
    if view.own is not None and view.players[view.own.number].presence in ("here", "away"):
        if view.has_board and not view.inline and view.own.panel:
            keyboard.append([table_button(view, t("button-mute"), "mute")])
        hand = table_button(view, t("button-my-hand"), "resume", "primary")
        keyboard.append([table_button(view, t("button-leave"), "ask-leave"), hand])
    return Screen(paragraphs(_title(view, chat_title, t), t("table-hash", hash=view.seed_hash)), keyboard)


def leave_question(view: TableView, number: int, chat_title: str, t: Texts) -> Screen:
    """Asks before leaving. No is at the bottom, where every Leave is, so a double tap lands on it."""
    others = any(each.user_id and each.presence in ("here", "away") for each in _but(view, number))
    usual = "leave-forfeits" if others or view.origin.policy.needs_result else "leave-ends"
    cost = t(style_of(view.origin).leave_warning or usual)
    question = t("leave-question", name=called(view, number, t))
    yes = button(t("button-leave-yes"), TableOption(verb="quit", table_id=view.id, value=str(number)), "danger")
    no = button(t("button-leave-no"), TableOption(verb="stay", table_id=view.id, value=str(number)))
    return Screen(lines(_title(view, chat_title, t), question, cost), [[yes], [no]])


def leave_outcome(view: TableView, number: int, has_left: bool, t: Texts) -> Screen:
    said = t("leave-done" if has_left else "leave-dropped", name=called(view, number, t))
    return Screen(lines(_title(view, "", t), said))


def _but(view: TableView, number: int) -> list[Player]:
    return view.players[:number] + view.players[number + 1 :]


def _title(view: TableView, chat_title: str, t: Texts) -> str:
    return f"<b>{game_title(view.game, t)}</b>" + (f" · {html_name(chat_title)}" if chat_title else "")


def stop_question(view: TableView, proposer: int, asked: list[int], t: Texts) -> Screen:
    others = ", ".join(called(view, number, t) for number in asked)
    text = t("stop-question", game=_game(view, t), name=called(view, proposer, t), others=others)
    agree = turn_button(view, t("button-stop-agree"), "stop-agree", proposer, "success")
    anyway = turn_button(view, t("button-stop-anyway"), "stop-anyway", proposer, "danger")
    return Screen(text, [[agree], [anyway]])


def stop_outcome(view: TableView, proposer: int, t: Texts) -> Screen:
    """Takes the place of a question that has been settled."""
    if view.players[proposer].presence != "left":
        return Screen(t("stop-agreed", game=_game(view, t)))
    return Screen(t("stop-forfeited", game=_game(view, t), name=called(view, proposer, t)))


def _game(view: TableView, t: Texts) -> str:
    return f"<b>{game_title(view.game, t)}</b>"
