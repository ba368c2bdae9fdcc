from engine.games import Decision
from engine.opponents import Advice
from engine.practice.model import MOST_EXERCISES, SURE_COST, Practice
from engine.tables.coach import MOST_PUZZLES, Choice, Review


def review_costing(*costs):
    review = Review(id="t:0", table_id="t", seat=0)
    for step, cost in enumerate(costs):
        chances = {"bid 1": 0.5 - cost / 100, "bid 2": 0.5, "bid 3": 0.498}
        choice = Choice(step, step, Decision("geier", "basic", 0, {}, list(chances)), "bid 1")
        review.add(choice, Advice("bid 2", 0.5, chances, frozenset(["bid 2"]), "mix"), 2)
    return review


def test_a_review_keeps_only_its_costliest_mistakes_to_try_again():
    costs = [0, *range(30, 15, -1), 40]
    assert list(review_costing(*costs).puzzles) == [*range(1, MOST_PUZZLES), len(costs) - 1]


def test_a_move_that_a_review_would_not_blame_is_right():
    (puzzle,) = review_costing(5).puzzles.values()
    assert [move for move in puzzle.chances if puzzle.solution(move)] == ["bid 2", "bid 3"]


def test_only_a_games_two_clearest_mistakes_are_gathered_and_the_oldest_give_way():
    practice = Practice(id=1)
    assert not practice.gather("unsure", review_costing(SURE_COST - 1).puzzles.values(), 0)
    for game in range(MOST_EXERCISES):
        assert practice.gather(str(game), review_costing(SURE_COST, 20, 30).puzzles.values(), game)
    assert [each.puzzle.cost for each in practice.exercises] == [30, 20] * (MOST_EXERCISES // 2)
    assert practice.exercises[-1].due_day == MOST_EXERCISES
