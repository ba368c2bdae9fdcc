"""The coach may suggest any legal move, so every move of many seeded games must get a true reason that fits."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import bot
from bot.games import SCREENS
from bot.locales import texts
from bot.tables.screens.coach import reason_text
from engine.games import Geier, decision_for
from engine.games.geier.rules import PRIZES
from engine.opponents.geier import reasons as geier_reasons
from engine.opponents.jungo import reasons as jungo_reasons
from engine.tables.model import Suggestion
from tests.engine.games.playing import jungo
from tests.engine.opponents.geier import claims as geier_claims
from tests.engine.opponents.geier.play import copycat, rounds_of
from tests.engine.opponents.jungo import claims as jungo_claims
from tests.engine.opponents.jungo.decisions import TABLES, play
from tests.support.wording import EACH_LANGUAGE

CLAIMS = {"jungo": jungo_claims, "geier": geier_claims}
POP_UP, MOVE = 200, 60
# What the first release stored: each reason, with the names of its facts.
FIRST_RELEASE = {
    "jungo": {
        "": "best-chance wins one-play-left wins-a-match plays-drawn cannot-beat holds-back splits-nothing",
        "count": "blocks take-free take-set no-match",
        "count value": "joins makes-run",
        "before after": "fewer-plays",
        "plays": "no-useful-play",
    },
    "geier": {
        "card points bigger": "last-card sure-take sure-dodge top-vulture take-or-tie save-high biggest-pot unmatched "
        "big-pot avoid-vulture lowest under-the-top mix best-estimate"
    },
}


def pot_of_nothing():
    game = replace(Geier.deal(2, "nothing"), prizes=(3, -3, *(prize for prize in PRIZES if abs(prize) != 3)))
    return game.play(0, "bid 5").play(1, "bid 5")


@cache
def given(name):
    """The reason, its facts, the position, the seat and the move."""
    if name == "jungo":
        levels = ["medium", "easy", "medium", "easy", "medium"]
        games = [play(levels[:players], rules, f"reasons/{rules}/{players}") for rules, players in TABLES]
        games.append([jungo("1 2 4", "4 5 6 7", table="3", deck="8", rules="box").play(0, "draw")])
        games.append(
            [
                jungo("4 4 6 1", "7", "2 3 5"),
                jungo("1 1 8 3 8 1 1", "2 4 5 6", table="7"),
            ]
        )
    else:
        tables = [*(["easy"] * players for players in (2, 2, 2, 3, 3, 4, 5, 6)), [copycat] * 2, [copycat] * 3]
        games = [list(rounds_of(players, seed)) for seed, players in enumerate(tables)]
        games.append([pot_of_nothing()])
    found = []
    for game in (game for positions in games for game in positions):
        for seat in game.to_move[:2]:
            decision = decision_for(game, seat)
            for move in decision.legal:
                if name == "jungo":
                    found.append((*jungo_reasons.reason_for(decision, move), game, seat, move))
                else:
                    found.append((*geier_reasons.reason_for(decision, int(move.split()[1])), game, seat, move))
    return found


def units(text):
    return len(text.encode("utf-16-le")) // 2


@pytest.mark.parametrize("name", CLAIMS)
def test_every_reason_makes_a_claim_that_is_true_of_its_move(name):
    for reason, facts, game, seat, move in given(name):
        assert CLAIMS[name].is_true(reason, facts, game, seat, move), (reason, facts, game.view(seat), move)


@pytest.mark.parametrize("name", CLAIMS)
def test_the_games_meet_every_reason_but_those_kept_for_stored_hints(name):
    source = (Path(bot.__file__).parent / "games" / name / "coach.en.ftl").read_text("utf-8")
    current, _ = source.split("## Only in stored")
    assert {reason for reason, *_ in given(name)} == set(re.findall(rf"^coach-reason-{name}-(\S+)", current, re.M))


@pytest.mark.parametrize("language", EACH_LANGUAGE)
@pytest.mark.parametrize("name", CLAIMS)
def test_a_hint_is_plain_text_that_fits_a_pop_up(name, language, caplog):
    t = texts(language)
    room = POP_UP - units(t("hint-text", move="x" * MOVE) + "\n")
    for reason, facts in {reason: facts for reason, facts, *_ in given(name)}.items():
        for number in (0, 1, 2, 5, 11, 21, 22):
            text = reason_text(name, Suggestion(move="", reason=reason, facts=dict.fromkeys(facts, number)), t)
            assert 0 < units(text) <= room and not set(text) & set("<>&{}\n"), text
    for reason, facts, game, seat, move in given(name)[::7]:
        said = t("hint-text", move=SCREENS[name].move_in_words(move, game.view(seat), t))
        assert units(f"{said}\n{reason_text(name, Suggestion(move=move, reason=reason, facts=facts), t)}") <= POP_UP
    assert not caplog.records


@pytest.mark.parametrize("language", EACH_LANGUAGE)
@pytest.mark.parametrize("name", CLAIMS)
def test_a_reason_that_the_first_release_stored_still_reads(name, language, caplog):
    for facts, reasons in FIRST_RELEASE[name].items():
        for reason in reasons.split():
            stored = Suggestion(move="", reason=reason, facts=dict.fromkeys(facts.split(), 2))
            assert reason_text(name, stored, texts(language)).endswith("."), reason
    assert not caplog.records
