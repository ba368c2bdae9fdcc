"""The ways into a replay, and what the app asks for there: a review, and tries of its mistakes."""

from aiogram import Router

from bot.actions.context import Context
from bot.screens.parts import Answer
from bot.tables.buttons import TableButton, TryButton
from bot.tables.handlers.finding import table_here
from bot.tables.handlers.past_games import finished
from bot.tables.screens.app_link import REPLAY, replay_invitation
from bot.tables.screens.puzzles import OPEN, judgement, question, try_data
from engine.games import Refusal
from engine.tables import PastTable
from engine.tables.coach import Review, review_id
from engine.tables.coaching import ask_for_review
from engine.tables.storing import require_table

router = Router()


@router.message(*TableButton.link("replay"))
@router.callback_query(TableButton.does("replay"))
def lead_to_replay(context: Context, callback_data: TableButton) -> None:
    """The app decides what the sender may see."""
    table = require_table(context.tx, callback_data.table_id)
    if context.request.in_app:
        context.brought = REPLAY + table.id
    elif context.in_dm and (url := context.tuning.app_url):
        context.reply(replay_invitation(table.game, table.id, url, context.t))
    else:
        raise Refusal("unknown-button" if context.request.kind == "tap" else "unknown-link")


@router.callback_query(TableButton.does("analyse"))
def review_in_app(context: Context, callback_data: TableButton) -> None:
    ask_for_review(context.tx, *_own_game(context, callback_data.table_id), to_chat=False)


@router.callback_query(TryButton.filter())
def try_again(context: Context, callback_data: TryButton) -> Answer:
    """Answers from the stored review alone, so the coach cannot be asked about any other position."""
    (table, seat), step, t = _own_game(context, callback_data.table_id), callback_data.step, context.t
    review = context.tx.get(Review, review_id(table.id, seat))
    puzzles = review.puzzles if review and review.done else {}
    if step not in puzzles:
        raise Refusal("review-gone")
    if callback_data.words != OPEN:
        return Answer(content=judgement(puzzles[step], callback_data.words, t))
    title = t("try-title", number=list(puzzles).index(step) + 1, count=len(puzzles))
    following = next((try_data(table.id, each) for each in puzzles if each > step), None)
    return Answer(content=question(puzzles[step], title, callback_data.pack(), following))


def _own_game(context: Context, table_id: str) -> tuple[PastTable, int]:
    context.require_app()
    table = finished(context, table_here(context, table_id))
    seat = table.seat_number(context.user.id)
    assert seat is not None
    return table, seat
