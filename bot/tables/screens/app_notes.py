"""What the app says in words beside a drawn table, and its buttons that make no move."""

from bot.locales import Texts
from bot.screens.parts import Button, Screen, button, lines
from bot.tables.buttons import ChoiceButton
from bot.tables.screens.lobby import lobby_notes
from bot.tables.screens.parts import table_button
from bot.tables.screens.result import result_notes
from bot.tables.screens.style import style_of
from bot.tables.screens.table import clock_news, forfeit_news
from engine.tables import TableView


def notes_screen(view: TableView, t: Texts, bot_name: str) -> Screen:
    """A result has Replay in the place of Review, as the replay holds the review."""
    notes = _notes(view, t, bot_name)
    if view.ending is None or view.cards is None or view.secret:
        return notes
    review, replay = table_button(view, "", "review").data, table_button(view, t("button-replay"), "replay")
    if view.own is None:
        return Screen(notes.text, [[replay]] if view.has_board else [])
    return Screen(notes.text, [[replay if each.data == review else each for each in row] for row in notes.keyboard])


def _notes(view: TableView, t: Texts, bot_name: str) -> Screen:
    style, own = style_of(view.origin), view.own
    if own is None:
        is_waiting = view.cards is None and view.ending is None
        return Screen(result_notes(view, t).text if view.ending else t("refusal-join-in-group") if is_waiting else "")
    if own_notes := style.app_notes(view, t, bot_name):
        return own_notes
    if view.ending is not None:
        return result_notes(view, t)
    if view.cards is None:
        return lobby_notes(view, t, bot_name)
    if (presence := view.players[own.number].presence) != "here":
        return Screen(forfeit_news(view, presence, t))
    onwards = None if own.number in view.awaited else style.next_button(view, t)
    return Screen(
        lines(*clock_news(view, t), t("table-hurried") if view.autoplay else None), [[onwards]] if onwards else []
    )


def menu_buttons(view: TableView, is_playing: bool, t: Texts) -> list[Button]:
    """`is_playing` says that the reader has a seat, and has not forfeited."""
    buttons = [button(t("button-table-rules"), ChoiceButton(verb="rules", value=view.game))]
    if not is_playing or view.cards is None or view.ending:
        return buttons
    if view.origin.policy.stopping and sum(view.players[number].presence == "here" for number in view.people) > 1:
        buttons.append(table_button(view, t("button-offer-stop"), "stop"))
    return [*buttons, table_button(view, t("button-leave"), "leave", "danger")]
