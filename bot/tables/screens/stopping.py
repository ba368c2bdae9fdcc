"""The question of whether to stop a game. It is sent once, so it says only what stays true as the game goes on."""

from bot.games import game_title
from bot.locales import Texts
from bot.screens.parts import Screen
from bot.tables.screens.keyboards import turn_button
from bot.tables.screens.seats import called
from engine.tables.audience.views import TableView


def stop_question(view: TableView, proposer: int, asked: list[int], t: Texts) -> Screen:
    others = ", ".join(called(view, number, t) for number in asked)
    text = t("stop-question", game=_title(view, t), name=called(view, proposer, t), others=others)
    agree = turn_button(view, t("button-stop-agree"), "stop-agree", proposer, "success")
    anyway = turn_button(view, t("button-stop-anyway"), "stop-anyway", proposer, "danger")
    return Screen(text, [[agree], [anyway]])


def stop_outcome(view: TableView, proposer: int, t: Texts) -> Screen:
    """Takes the place of a question that has been settled."""
    if view.players[proposer].presence != "left":
        return Screen(t("stop-agreed", game=_title(view, t)))
    return Screen(t("stop-forfeited", game=_title(view, t), name=called(view, proposer, t)))


def _title(view: TableView, t: Texts) -> str:
    return f"<b>{game_title(view.game, t)}</b>"
