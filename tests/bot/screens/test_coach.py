from random import Random

import pytest

from bot.games import SCREENS
from bot.locales import texts
from bot.tables.screens.coach import chances_screen, hint_text, review_screen
from engine.games import decision_for
from engine.tables.audience.views import view_of
from engine.tables.coach import Review, Verdict, own_choices
from engine.tables.model import Hint, Suggestion
from tests.support.finished import played_out
from tests.support.tables import dealt, step
from tests.support.wording import EACH_LANGUAGE

HAND = {"hand": ["3", "5", "5/6", "8", "3", "5"], "pending": []}


@pytest.mark.parametrize(
    ("move", "pending", "words"),
    [
        ("play 1 2 5", [], "play 5 5|6 (3 [5 5|6] 8 3 5)"),
        ("play 2 1 6", [], "play 5|6 as 6 (3 5 [5|6] 8 3 5)"),
        ("play 4 1 3", [], "play 3 (3 5 5|6 8 [3] 5)"),
        ("jungo 3 1 8", ["8"], "call Jungo with 8 8 (3 5 5|6 [8] 3 5)"),
        ("jungo 0 0 7", ["7"], "call Jungo with 7"),
        ("take", ["2", "2"], "take 2 2"),
        ("place 0", ["2"], "put the 2 here ([2] 3 5 5|6 8 3 5)"),
        ("place 3", ["2", "4"], "put the 2 here (3 5 5|6 [2] 8 3 5)"),
        ("place 6", ["2"], "put the 2 here (3 5 5|6 8 3 5 [2])"),
    ],
)
def test_a_jungo_move_in_words(move, pending, words):
    assert SCREENS["jungo"].move_in_words(move, HAND | {"pending": pending}, texts("en")) == words


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_no_two_legal_moves_read_the_same(language):
    table, rng = dealt("jungo", 3, rules="box"), Random(2)
    while table.awaited and len(table.moves) < 150:
        decision = decision_for(table.position, table.awaited[0])
        worded = {SCREENS["jungo"].move_in_words(move, decision.view, texts(language)) for move in decision.legal}
        assert len(worded) == len(decision.legal)
        step(table, decision.seat, level="random", rng=rng)


def test_a_hint_whose_reason_has_no_text_still_gives_the_move():
    table = dealt("geier", 1, 1)
    table.hint = Hint(seat=0, step=0, suggestion=Suggestion(move="bid 4", reason="of-an-older-release"))
    assert hint_text(view_of(table, 0, 1), texts("en")) == "💡 Hint: bid 4."
    assert hint_text(view_of(table, 0), texts("en")) is None


def reviewed(table, skip=0, sound=True):
    choices = {choice.step: choice for choice in own_choices(table, 0)}
    verdicts = [
        Verdict(
            step=choice.step,
            suggestion=Suggestion(move=choice.decision.legal[0], reason="mix"),
            best_chance=50,
            played_chance=50 - choice.turn,
            sound=sound,
        )
        for choice in list(choices.values())[skip:]
    ]
    return Review(id="t:0", table_id="t", seat=0, verdicts=verdicts, done=True), choices


def test_a_review_says_when_there_was_no_mistake_or_no_decision_or_too_many():
    table, t = played_out(dealt("geier")), texts("en")
    faultless, long, empty = (review_screen("geier", *reviewed(table, skip), t).text for skip in (0, 4, 14))
    assert "no mistake" in faultless and "estimates" in faultless and "Better" not in faultless
    assert "only your last 10 decisions" in long and "only your last" not in faultless
    assert "nothing to review" in empty
    assert chances_screen(view_of(table, 0), *reviewed(table, 14), t) is None


def test_mistakes_come_costliest_first_with_the_better_move():
    table = played_out(dealt("geier"))
    review, choices = reviewed(table, sound=False)
    text, worst = review_screen("geier", review, choices, texts("en")).text, choices[26]
    assert "1. Round 14" in text and "3. Round 12" in text and "4. Round" not in text
    assert f"Your move: {worst.move} → 37%\nBetter: <b>{worst.decision.legal[0]}</b> → 50%" in text
