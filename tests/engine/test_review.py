from engine.opponents import Advice
from engine.opponents.thinking import thinker
from engine.tables import gate
from engine.tables.coach import Choice, Review, judge, own_choices
from tests.support.finished import played_out
from tests.support.tables import dealt, step


def verdict(step, played_chance, sound=False):
    chances = {"bid 1": 0.6, "bid 2": played_chance}
    advice = Advice("bid 1", 0.6, chances, frozenset(chances if sound else ["bid 1"]), "mix")
    return judge(Choice(step, step, None, "bid 2"), advice)


def test_the_costliest_three_are_picked_and_never_a_sound_move():
    verdicts = [verdict(0, 0.5), verdict(1, 0.0, sound=True), verdict(2, 0.3), verdict(3, 0.55), verdict(4, 0.4)]
    review = Review(id="r", table_id="t", seat=0, verdicts=verdicts)
    assert [(each.step, each.cost) for each in review.mistakes] == [(2, 30), (4, 20), (0, 10)]


def test_a_loss_too_small_to_show_is_no_mistake():
    assert Review(id="r", table_id="t", seat=0, verdicts=[verdict(0, 0.599)]).mistakes == []


def test_a_bid_is_judged_without_the_other_bids_of_its_round():
    first_choices = []
    for rivals_card in (1, 15):
        table = dealt("geier")
        gate.move(table, 0, f"bid {rivals_card}", 0)
        gate.move(table, 1, "bid 7", 0)
        first_choices.append(next(own_choices(table, 1)))
    assert first_choices[0] == first_choices[1]
    assert first_choices[0].move == "bid 7"


def test_stand_in_bids_and_the_forced_last_one_are_left_out():
    table = dealt("geier")
    for round_number in range(15):
        if round_number in (2, 5):
            gate.computer_turn(table, 0, 0, thinker("seed"))
        else:
            step(table, 0)
        step(table, 1)
    assert [choice.turn for choice in own_choices(table, 0)] == [turn for turn in range(14) if turn not in (2, 5)]
    assert len(list(own_choices(table, 1))) == 14


def test_a_turn_that_a_stand_in_finishes_is_the_players_only_as_far_as_they_took_it():
    table = dealt("jungo")
    gate.move(table, 0, "draw", 0)
    gate.computer_turn(table, 0, 0, thinker("seed"))
    choices = list(own_choices(played_out(table), 0))
    assert table.stand_in_moves == [1]
    assert [choice.move for choice in choices if choice.turn == 0] == ["draw"]
    assert all(choice.move in choice.decision.legal and choice.decision.seat == 0 for choice in choices)
