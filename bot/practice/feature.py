"""What practice adds to the app: an entry on its first screen, and the exercises behind it."""

from aiogram import Router

from bot.actions.context import Context
from bot.features import BotFeature, Start
from bot.practice.buttons import ExerciseButton
from bot.screens.parts import Answer
from bot.tables.screens.puzzles import OPEN, judgement, question
from engine.clock import day_of
from engine.games import Refusal
from engine.practice.feature import practice_of
from engine.practice.model import Exercise

router = Router()


@router.callback_query(ExerciseButton.filter())
def practise(context: Context, callback_data: ExerciseButton) -> Answer:
    context.require_app()
    practice, today, t = practice_of(context.tx, context.user.id), day_of(context.now), context.t
    exercise = next((each for each in practice.exercises if each.number == callback_data.number), None)
    if exercise is None:
        raise Refusal("exercise-gone")
    if callback_data.words == OPEN:
        later = [each for each in practice.due(exercise.puzzle.game, today) if each.number > exercise.number]
        title = t("practice-title", count=1 + len(later))
        return Answer(content=question(exercise.puzzle, title, _data(exercise), _data(later[0]) if later else None))
    judged = judgement(exercise.puzzle, callback_data.words, t)
    practice.note_try(exercise, judged["outcome"] == "right", today)
    context.tx.put(practice)
    judged["sequel"] = t("practice-comes-back" if exercise in practice.exercises else "practice-solved")
    return Answer(content=judged)


def _data(exercise: Exercise) -> str:
    return ExerciseButton(number=exercise.number, words=OPEN).pack()


class Practising(BotFeature):
    routers = (router,)
    app_verbs = ("practise",)

    def app_starts(self, context: Context, game: str) -> list[Start]:
        practice = practice_of(context.tx, context.request.chat_id)
        if due := practice.due(game, day_of(context.now)):
            return [Start(game, "practice", context.t("practice-due", count=len(due)), _data(due[0]))]
        waiting = len(practice.of_game(game))
        return [Start(game, "practice", context.t("practice-waiting", count=waiting))] if waiting else []
