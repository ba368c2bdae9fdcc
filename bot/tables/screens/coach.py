"""What the coach says: a hint, and the review of a game."""

import html
from collections import Counter

from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.charts import Chart, Point, charts_png
from bot.screens.parts import ANSWER_LENGTH, Attachment, Screen, lines, paragraphs
from engine.games import View
from engine.tables import TableView
from engine.tables.coach import Choice, Review, Verdict
from engine.tables.model import Suggestion


def hint_text(view: TableView, t: Texts) -> str | None:
    """The hint as plain text, once the coach has answered the seat that `view` belongs to."""
    hint = view.own.hint if view.own else None
    if hint is None or view.cards is None:
        return None
    if hint.suggestion is None:
        return t("hint-failed") if hint.failed else None
    said = t("hint-text", move=SCREENS[view.game].move_in_words(hint.suggestion.move, view.cards, t))
    with_reason = lines(said, reason_text(view.game, hint.suggestion, t))
    return with_reason if len(with_reason) < ANSWER_LENGTH else said


def review_screen(game: str, review: Review, choices: dict[int, Choice], t: Texts) -> Screen:
    """The words of a review. `choices` are all of the player's own, by step."""
    title = t("review-title", game=game_title(game, t))
    if not review.verdicts:
        return Screen(paragraphs(title, t("review-no-decisions")))
    mistakes = [
        _mistake(game, number, verdict, choices[verdict.step], t) for number, verdict in enumerate(review.mistakes, 1)
    ]
    judged = len(review.verdicts)
    cut_short = t("review-only-last", count=judged) if judged < len(choices) else None
    found = t("review-mistakes", count=len(mistakes)) if mistakes else t("review-no-mistakes")
    return Screen(paragraphs(lines(title, found), *mistakes, f"<i>{lines(t('review-estimates'), cut_short)}</i>"))


def chances_screen(view: TableView, review: Review, choices: dict[int, Choice], t: Texts) -> Screen | None:
    """The chart of a review: the chance before each decision, and then the result."""
    if not review.verdicts:
        return None
    points = _chances(review, choices)
    line = list(points.values())
    if view.ending == "played" and view.places:
        share = 100 / view.places.count(1) if view.places[review.seat] == 1 else 0
        line.append((max(view.turn, line[-1][0] + 0.5), share))
    marks = {str(number): points[verdict.step] for number, verdict in enumerate(review.mistakes, 1)}
    even = 100 / len(view.players)
    chart = Chart(t("review-chart"), t(f"review-chart-{view.game}"), line, even, percent=True, marks=marks)
    caption = t("review-caption", marks=len(marks))
    return Screen(caption, attachment=Attachment("photo", "chances.png", charts_png([chart])))


def _chances(review: Review, choices: dict[int, Choice]) -> dict[int, Point]:
    """The chart's points, by step. The decisions of one turn stand side by side."""
    in_turn = Counter(choices[verdict.step].turn for verdict in review.verdicts)
    passed: Counter[int] = Counter()
    points: dict[int, Point] = {}
    for verdict in review.verdicts:
        turn = choices[verdict.step].turn
        points[verdict.step] = turn + 1 + passed[turn] / in_turn[turn], verdict.best_chance
        passed[turn] += 1
    return points


def _mistake(game: str, number: int, verdict: Verdict, choice: Choice, t: Texts) -> str:
    cards: View = choice.decision.view
    played, better = (SCREENS[game].move_in_words(move, cards, t) for move in (choice.move, verdict.suggestion.move))
    return lines(
        f"<b>{number}. {t(f'review-at-{game}', turn=choice.turn + 1)}</b>",
        SCREENS[game].situation(cards, choice.decision.seat, t),
        t("review-played", move=played, chance=verdict.played_chance),
        t("review-better", move=better, chance=verdict.best_chance),
        html.escape(reason_text(game, verdict.suggestion, t), quote=False),
    )


def reason_text(game: str, suggestion: Suggestion, t: Texts) -> str:
    key = f"coach-reason-{game}-{suggestion.reason}"
    # A stored hint can outlive its text in an upgrade, and must not take the panel down with it.
    return t(key, **suggestion.facts) if t.has(key) else ""
