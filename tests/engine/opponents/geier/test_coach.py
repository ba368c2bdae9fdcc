from itertools import product
from pathlib import Path
from random import Random

import pytest
from fluent.runtime import FluentBundle, FluentResource

import bot
from engine.games import Decision, decision_for
from engine.games.geier import taker_of
from engine.opponents import advise
from engine.opponents.geier.reasons import reason_for
from tests.engine.opponents.geier.play import rounds_of


def decision(pot, prizes_left, hands, scores):
    view = {"pot": pot, "prizes_left": prizes_left, "hands": hands, "scores": scores, "rounds": []}
    return Decision("geier", "basic", 0, view, [f"bid {card}" for card in hands[0]])


@pytest.mark.parametrize("players", [2, 3, 6])
def test_advice_covers_every_bid_and_agrees_with_itself(players):
    for game in list(rounds_of(["medium"] * players, 3))[:15:2]:
        asked = decision_for(game, players - 1)
        advice = advise(asked, Random(1))
        assert list(advice.chances) == asked.legal
        assert all(0 <= chance <= advice.chance <= 1 for chance in advice.chances.values())
        assert advice.chances[advice.best] == advice.chance
        assert advice.best in advice.sound <= set(asked.legal)
        assert advice.best == f"bid {advice.facts['card']}"
        if game.turn == 0:
            assert advice.chance == pytest.approx(1 / players, abs=0.03)


@pytest.mark.parametrize("rivals", [[[3, 12]], [[3, 12], [4, 11]]])
def test_throwing_away_a_sure_win_is_a_mistake(rivals):
    advice = advise(decision([10], [1], [[2, 15], *rivals], [0] * (1 + len(rivals))), Random(1))
    assert advice.chances == pytest.approx({"bid 2": 0, "bid 15": 1})
    assert (advice.best, advice.sound, advice.reason) == ("bid 15", {"bid 15"}, "sure-take")


def test_both_bids_of_a_guessing_game_are_sound():
    # Seat 0 needs both pots, so its 5 must meet the 4 and its 9 the 8.
    advice = advise(decision([3], [4], [[5, 9], [4, 8]], [0, 5]), Random(1))
    assert advice.chances == pytest.approx({"bid 5": 0.5, "bid 9": 0.5}, abs=1e-4)
    assert advice.sound == {"bid 5", "bid 9"}


def is_true(reason, facts, view, sound_bids):
    card, pot, (hand, *rivals) = facts["card"], sum(view["pot"]), view["hands"]
    to_come = [abs(prize) for prize in view["prizes_left"]]
    high = sum(other < card for other in hand) > sum(other > card for other in hand)

    def takers():
        return {taker_of(pot, [card, *bids]) for bids in product(*rivals)}

    claims = {
        "last-card": lambda: hand == [card],
        "sure-take": lambda: pot > 0 and takers() == {0},
        "sure-dodge": lambda: pot < 0 and 0 not in takers(),
        "top-vulture": lambda: pot < 0 and card > max(map(max, rivals)),
        "take-or-tie": lambda: pot > 0 and takers() == {0, None},
        "save-high": lambda: not high and facts["bigger"] == sum(prize > abs(pot) for prize in to_come) > 0,
        "biggest-pot": lambda: high and pot >= max(to_come),
        "unmatched": lambda: all(card not in rival for rival in rivals),
        "big-pot": lambda: high and pot >= sorted(to_come)[(len(to_come) - 1) // 2],
        "avoid-vulture": lambda: high and facts["points"] == -pot > 0,
        "lowest": lambda: card == min(hand) < max(hand),
        "under-the-top": lambda: card < max(hand) and sum(max(hand) in rival for rival in rivals) >= 2,
        "mix": lambda: sound_bids > 1,
        "best-estimate": lambda: sound_bids == 1,
    }
    return claims[reason]()


@pytest.fixture(scope="module")
def reasons_given():
    """A reason for every card of many positions."""
    given = []
    for players, seed in product([2, 3, 4], range(8)):
        for game in list(rounds_of(["easy"] * players, seed))[:15]:
            asked, sound_bids = decision_for(game, 0), 1 + seed % 2
            given += [(*reason_for(asked, card, sound_bids), asked.view, sound_bids) for card in asked.view["hands"][0]]
    return given


def test_every_reason_is_true(reasons_given):
    assert [given for given in reasons_given if not is_true(*given)] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_reason_has_a_short_plain_text_and_every_text_a_reason(language, reasons_given):
    resource = FluentResource((Path(bot.__file__).parent / "locales" / language / "coach-geier.ftl").read_text("utf-8"))
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(resource)
    cases = {(f"coach-reason-geier-{reason}", tuple(facts.items())) for reason, facts, *_ in reasons_given}
    assert {key for key, _ in cases} == {entry.id.name for entry in resource.body if hasattr(entry, "id")}
    for key, facts in cases:
        text, errors = bundle.format_pattern(bundle.get_message(key).value, dict(facts))
        assert not errors
        assert len(text) <= 110
        assert not set(text) & set("<>&{}\n")
