"""A finished game's replay, but for its positions: the table as it ended, and the viewer's review."""

from bot.actions.context import Context
from bot.app import wire
from bot.app.frames import bare_frame, table_frame
from bot.games import APP_GAMES
from bot.locales import Texts
from bot.screens.direction import directed
from bot.screens.parts import Screen
from bot.tables.buttons import TableButton
from bot.tables.handlers.finding import group_title
from bot.tables.screens.app_link import REPLAY
from bot.tables.screens.coach import reason_text
from bot.tables.screens.puzzles import in_words, try_data
from engine.tables import PastTable, view_of
from engine.tables.coach import Review, Verdict, review_id


def replay_frame(context: Context, table: PastTable) -> wire.ReplayFrame:
    view, t = view_of(table, context.now, context.request.chat_id), context.t
    review = context.tx.get(Review, review_id(table.id, view.own.number)) if view.own else None
    review = None if review and review.done and review.lacks_puzzles else review
    return {
        "type": "replay",
        "language": t.language,
        "id": REPLAY + table.id,
        "table": table_frame(bare_frame(view, group_title(context, table), False, t), view, Screen(""), t),
        "review_button": TableButton(verb="analyse", table_id=table.id).pack() if view.own and not review else None,
        "verdicts": [_verdict(table.id, each, t) for each in review.verdicts] if review and review.done else None,
    }


def _verdict(table_id: str, verdict: Verdict, t: Texts) -> wire.Verdict:
    mistake: wire.Mistake | None = None
    if puzzle := verdict.puzzle:
        mistake = {
            "played": directed(in_words(puzzle, puzzle.played, t)),
            "better": directed(in_words(puzzle, puzzle.best.move, t)),
            "move": puzzle.best.move,
            "suggested": APP_GAMES[puzzle.game].suggested_moves(puzzle.view),
            "reason": directed(reason_text(puzzle.game, puzzle.best, t)),
            "button": try_data(table_id, verdict.step),
        }
    return {"step": verdict.step, "chance": verdict.best_chance, "cost": verdict.cost, "mistake": mistake}
