"""What the coach says of a mistake that is tried again in the app."""

from bot.app import wire
from bot.games import APP_GAMES, SCREENS
from bot.locales import Texts
from bot.screens.direction import directed
from bot.tables.buttons import TryButton
from bot.tables.screens.coach import reason_text
from engine.games import GAMES
from engine.tables.puzzles import Puzzle

# What a button asks of a puzzle, if it tries no move.
OPEN, GIVE_UP = "-", "answer"


def try_data(table_id: str, step: int) -> str:
    return TryButton(table_id=table_id, step=step, words=OPEN).pack()


def question(puzzle: Puzzle, title: str, data: str, next_data: str | None) -> wire.Question:
    """`data` is that of the button which has opened it."""
    return {
        "type": "question",
        "game": puzzle.game,
        "rules": puzzle.rules,
        "title": title,
        "turn": puzzle.turn,
        "seat": puzzle.seat,
        "seats": puzzle.seats,
        "awaited": list(range(puzzle.seats)) if GAMES[puzzle.game].simultaneous else [puzzle.seat],
        "cards": puzzle.view,
        "legal": list(puzzle.chances),
        "suggested": _laid_out(puzzle),
        "stem": data.removesuffix(OPEN),
        "next": next_data,
    }


def judgement(puzzle: Puzzle, words: str, t: Texts) -> wire.Judgement:
    """Answers a move, which has dashes for spaces, or `GIVE_UP`."""
    best = puzzle.best.move
    move = best if words == GIVE_UP else words.replace("-", " ")
    solution = puzzle.solution(move)
    chances = {"chance": puzzle.chances[move], "best": puzzle.chances[best]}
    if solution is None:
        verdict, reason = t("try-same" if move == puzzle.played else "try-wrong", **chances), _nudge(puzzle, move, t)
    else:
        key = "try-answer" if words == GIVE_UP else "try-best" if move == best else "try-sound"
        verdict = t(key, move=in_words(puzzle, best, t), played=puzzle.chances[puzzle.played], **chances)
        reason = reason_text(puzzle.game, solution, t)
    return {
        "type": "judgement",
        "outcome": "wrong" if solution is None else "shown" if words == GIVE_UP else "right",
        "move": move,
        "verdict": directed(verdict),
        "reason": directed(reason),
        "sequel": "",
    }


def in_words(puzzle: Puzzle, move: str, t: Texts) -> str:
    return SCREENS[puzzle.game].move_in_words(move, puzzle.view, t)


def _laid_out(puzzle: Puzzle) -> list[str]:
    """A misplaced card starts where it went in the game, as the place that the app suggests is often the answer."""
    moves = APP_GAMES[puzzle.game].suggested_moves(puzzle.view)
    return [puzzle.played, *moves[1:]] if moves and moves[0].split()[0] == puzzle.played.split()[0] else moves


def _nudge(puzzle: Puzzle, move: str, t: Texts) -> str:
    """Points from a wrong move towards the coach's: to another kind of move, or along the move's first number."""
    (verb, *numbers), (tried, *tried_numbers) = puzzle.best.move.split(), move.split()
    way = "other"
    if verb == tried:
        gap = int(numbers[0]) - int(tried_numbers[0]) if numbers else 0
        way = "more" if gap > 0 else "less" if gap < 0 else "same"
    key = f"coach-nudge-{puzzle.game}-{verb}"
    return t(key, way=way) if t.has(key) else ""
