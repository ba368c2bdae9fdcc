from engine.games.rows import Rows

from bot.games.lessons import Lesson, LessonStep
from bot.screens.parts import Answer, button, lines
from bot.tables.buttons import MoveButton
from bot.tables.screens.parts import name_at, roll_call

ICON = "🎲"
LESSON = Lesson(Rows.deal(2, "lesson"), learner=0, players=2, steps=(LessonStep(((1, "bid 2"),), ("bid 1",)),))


def progress(view, t):
    return t("rows-round", round=view.turn + 1)


def recount(view, cards, t):
    return None


def table_top(view, cards, t):
    return lines(*(f"{roll_call(view, number, t)} · {score}" for number, score in enumerate(cards["scores"])))


def prompt(view, cards, t):
    return t("rows-bid") if view.sealed else t("rows-pick", name=name_at(view, cards["picker"], t))


def keyboard(view, cards, t):
    moves = ["bid-1", "bid-2", "bid-3"] if view.sealed else ["row-0", "row-1"]
    return [[button(move, MoveButton(verb="move", table_id=view.id, stamp=view.stamp, words=move)) for move in moves]]


def corner(view, cards, t):
    return []


def result(cards, number, t):
    return str(cards["scores"][number])


def answer(view, cards, moves, t, on_board):
    return Answer(", ".join(moves))


def move_in_words(move, cards, t):
    return move


def situation(cards, number, t):
    return str(cards["rows"])
