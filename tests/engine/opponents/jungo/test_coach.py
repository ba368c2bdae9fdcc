import random
import re
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource

from engine.games.jungo_cards import VALUES, combinations
from engine.opponents import advise
from engine.opponents.jungo.planning import plays_needed
from engine.opponents.jungo.reasons import reason_for
from tests.engine.games.playing import jungo
from tests.engine.opponents.jungo.decisions import TABLES, asked, each_step, huge_hand, play, with_other_secrets

LOCALES = Path(__file__).parents[4] / "bot" / "locales"


def check_shape(advice, decision):
    assert list(advice.chances) == decision.legal
    assert all(0 <= chance <= advice.chance <= 1 for chance in advice.chances.values())
    assert advice.chances[advice.best] == advice.chance
    assert advice.best in advice.sound and advice.sound <= set(decision.legal)


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_advice_covers_every_move_and_owes_nothing_to_hidden_cards(rules, players):
    for game in each_step(rules, players):
        advice = advise(asked(game), random.Random(0))
        check_shape(advice, asked(game))
        assert advise(asked(with_other_secrets(game, random.Random(1))), random.Random(0)) == advice


@pytest.mark.parametrize("game", [huge_hand(45, "basic"), huge_hand(69, "box").play(0, "draw")], ids=["45", "69"])
def test_advice_on_a_huge_hand(game):
    advice = advise(asked(game), random.Random(0))
    check_shape(advice, asked(game))
    assert advice.chance < 0.1


def test_a_win_is_certain_and_passing_it_up_is_a_mistake():
    advice = advise(asked(jungo("2 2", "7", "8", table="1")), random.Random(0))
    assert (advice.best, advice.chance, advice.reason, advice.sound) == ("play 0 2 2", 1, "wins", {"play 0 2 2"})


def test_places_that_give_the_same_hand_are_equally_sound():
    advice = advise(asked(jungo("1 1 6 6 3 3", "2 4 5 7 8", deck="6").play(0, "draw")), random.Random(0))
    assert {"place 2", "place 3", "place 4"} <= advice.sound
    assert advice.chances["place 2"] == advice.chances["place 4"] > advice.chances["place 1"]
    assert "place 1" not in advice.sound


def test_the_chances_at_the_start_are_about_even():
    for players in (2, 5):
        starts = [play(["easy"] * players, "basic", f"even/{number}")[0] for number in range(10)]
        mean = sum(advise(asked(game), random.Random(0)).chance for game in starts) / len(starts)
        assert 0.8 / players < mean < 1 / players + 0.25


def shares_a_value(cards, others):
    return any(set(VALUES[card]) & set(VALUES[other]) for card in cards for other in others)


def is_true(reason, facts, game, move):
    """Checks a reason against what the engine makes of the move."""
    seat = game.to_move[0]
    after = game.play(seat, move)
    hand, left = game.hands[seat], after.hands[seat]
    plays = [game.play(seat, other).hands[seat] for other in game.legal_moves(seat) if other.startswith("play")]

    def number_of(cards, run):
        return sum(found[1:] == run for found in combinations(cards))

    def fits(position):
        if plays_needed(position.hands[seat]) > plays_needed(hand):
            return False
        return position.turn > game.turn or any(fits(position.play(seat, at)) for at in position.legal_moves(seat))

    def is_run_with(*positions):
        starts = [start for start, *run in combinations(left) if run == [facts["count"], facts["value"]]]
        return any(all(start <= at < start + facts["count"] for at in positions) for start in starts)

    match reason:
        case "wins":
            return after.places[seat] == 1 and not left
        case "one-play-left":
            return plays_needed(left) == 1
        case "blocks":
            rivals = [len(cards) for other, cards in enumerate(game.hands) if other != seat]
            return facts["count"] in rivals and len(after.table.cards) > facts["count"] + (game.rules == "box")
        case "joins":
            gap = int(move.split()[1])
            return is_run_with(gap - 1, gap)
        case "makes-run":
            return is_run_with(int(move.split()[1])) and facts["count"] > 1
        case "fewer-plays":
            return facts["before"] == plays_needed(hand) > plays_needed(left) == facts["after"]
        case "wins-a-match":
            return after.step == "beaten" and shares_a_value(after.pending, left)
        case "plays-drawn":
            return move.startswith("jungo") and len(left) <= len(hand)
        case "cannot-beat":
            return not plays
        case "no-useful-play":
            return facts["plays"] == plays_needed(hand) <= min(map(plays_needed, plays))
        case "holds-back":
            return move == "draw" and bool(plays)
        case "take-free":
            return facts["count"] == len(game.pending) and fits(after)
        case "take-set":
            return facts["count"] == len(game.pending) > 1 and plays_needed(game.pending) == 1
        case "no-match":
            return not shares_a_value(game.pending, hand) and plays_needed(hand + game.pending) > plays_needed(hand)
        case "splits-nothing":
            return all(number_of(left, run[1:]) >= number_of(hand, run[1:]) for run in combinations(hand))
    return reason == "best-chance"


@pytest.fixture(scope="module")
def reasons():
    """The reason for every legal move of some games, with its position."""
    games = [play(["medium"] * 3, rules, f"reasons/{number}") for rules in ("basic", "box") for number in range(4)]
    positions = [game for positions in games for game in positions[:-1]]
    positions.append(jungo("1 2 4", "4 5 6 7", table="3", deck="8", rules="box").play(0, "draw"))
    return [(*reason_for(asked(game), move), game, move) for game in positions for move in asked(game).legal]


def test_reasons_are_true(reasons):
    for reason, facts, game, move in reasons:
        assert is_true(reason, facts, game, move), (reason, facts, game.view(game.to_move[0]), move)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_reason_has_a_short_plain_text_and_every_text_a_reason(language, reasons):
    source = (LOCALES / language / "coach-jungo.ftl").read_text(encoding="utf-8")
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(source))
    examples = {reason: facts for reason, facts, *_ in reasons}
    assert set(examples) == set(re.findall(r"^coach-reason-jungo-(\S+) =", source, re.MULTILINE))
    for reason, facts in examples.items():
        for number in (1, 2, 5, 21):
            pattern = bundle.get_message(f"coach-reason-jungo-{reason}").value
            text, errors = bundle.format_pattern(pattern, dict.fromkeys(facts, number))
            assert not errors
            assert len(text) <= 110 and not set(text) & set("<>&\n"), text
