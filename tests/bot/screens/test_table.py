import re
from dataclasses import replace
from random import Random

import pytest

from bot.locales import LANGUAGES
from bot.sandbox.markup import parse_html
from bot.screens.names import plain_name
from bot.screens.wording import signed
from engine.competitions.live.model import Round
from engine.games import GAMES
from engine.games.jungo.cards import DECK
from engine.tables import presence
from tests.bot.screens.drawing import PEOPLE, assert_fits, drawn
from tests.support.finished import ended
from tests.support.tables import dealt, move, play_rounds, rematch_of, show, step, tick
from tests.support.wording import EACH_LANGUAGE

SETUPS = [
    (name, rules, size) for name, game in GAMES.items() for rules in game.rule_sets for size in game.player_counts
]


def with_other_secrets(table, rng, number):
    """The same table, but for everything that seat `number` (or with None, an onlooker) must not know."""
    other, position = table.model_copy(deep=True), table.position
    if table.game == "geier":
        hidden = list(position.prizes[position.turn + 1 :])
        other.position = replace(
            position, prizes=(*position.prizes[: position.turn + 1], *rng.sample(hidden, len(hidden)))
        )
        for at, seat in enumerate(other.seats):
            if seat.sealed_move and at != number:
                seat.sealed_move = rng.choice(position.legal_moves(at))
        return other

    def any_cards(cards):
        return tuple(rng.choices(DECK, k=len(cards)))

    hands = tuple(hand if at == number else any_cards(hand) for at, hand in enumerate(position.hands))
    unseen = position.step == "drawn" and number not in position.to_move
    pending = any_cards(position.pending) if unseen else position.pending
    other.position = replace(position, hands=hands, deck=any_cards(position.deck), pending=pending)
    return other


@pytest.mark.parametrize(("game", "rules", "size"), SETUPS)
def test_every_screen_fits_and_none_depends_on_what_is_hidden_from_its_reader(game, rules, size):
    rng = Random(size)
    table = dealt(game, people=size - 1, computers=1, panel=True, rules=rules)
    while table.ending is None:
        for number in (None, rng.randrange(size - 1)):
            language = rng.choice(LANGUAGES)
            screen = drawn(table, number, language)
            assert_fits(screen)
            assert screen == drawn(with_other_secrets(table, rng, number), number, language)
            assert f">{table.seed}<" not in screen.text
        step(table, rng.choice(table.awaited), rng=rng)
    for language in LANGUAGES:
        assert_fits(drawn(table, None, language))
        assert not re.search("[0-9a-f]{32}", drawn(table, 0, language).text)


@pytest.mark.parametrize("name", ["<b>Ann</b>", "A & B", "🐒🦅 Аня", "{ $name }", "</code>", "12345678901234567890"])
@pytest.mark.parametrize("game", GAMES)
def test_names_show_as_typed(game, name):
    table = dealt(game)
    table.seats[0].name = name
    assert name in parse_html(drawn(table).text, PEOPLE)[0]


def test_a_name_cannot_turn_or_break_the_line_around_it():
    assert plain_name("שרה") == "\u200e\u2068שרה\u2069\u200e"
    assert plain_name("a\u202eb\u2069c\nd") == "abc d"
    assert plain_name("x" * 21) == "x" * 19 + "…"


def test_namesakes_are_told_apart():
    table = dealt("geier")
    table.seats[1].name = "P1"
    text = parse_html(drawn(table).text, PEOPLE)[0]
    assert "P1 (1)" in text and "P1 (2)" in text


def test_a_drawn_duel_is_a_draw_on_its_result():
    text = drawn(ended([1, 1])).text
    assert "A draw." in text and not {"🏆", "🥇"} & set(text)


def test_a_result_says_who_forfeited_and_why_it_is_not_rated():
    table = play_rounds(dealt("geier", people=3), 1)
    presence.leave(table, 1, 0)
    play_rounds(table, 14, absent=[1, 2])
    text = parse_html(drawn(table).text, PEOPLE)[0]
    assert "Nobody wins." in text and "🏳 P1" in text and "🏆" not in text
    assert "Placed last for leaving: P1\n" in text and "running out of time: P2, P3\n" in text
    assert "not rated: every person forfeited" in text
    assert_fits(drawn(table, language="ru"))


def test_the_series_score_keeps_someone_who_sits_out():
    table, _ = rematch_of(ended([1, 2, 3], people=3), [2, 3])
    assert "Wins in this series: P1\u00a0<b>1</b>, " in drawn(table).text


@pytest.mark.parametrize("game", GAMES)
def test_a_boards_keyboard_keeps_one_shape_whatever_happens(game):
    table, shapes, now = dealt(game, people=3), set(), 0
    while table.ending is None:
        shapes.add(tuple(tuple(button.label for button in row) for row in drawn(table).keyboard))
        tick(table, now := now + 31)
        show(table, now)
        table.autoplay = len(table.moves) > 20
    assert {seat.presence for seat in table.seats} == {"absent"} and len(shapes) == 1


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_six_at_geier_fit_in_28_lines_with_the_pot_in_the_last_four(language):
    table, now = dealt("geier", people=6), 0
    table.origin = Round(id="e", number=3)
    while table.ending is None:
        screen = drawn(table, language=language)
        folded = re.sub("<blockquote expandable>.*?</blockquote>", "\n\n", screen.text, flags=re.DOTALL).split("\n")
        assert len(folded) + 2 * len(screen.keyboard) <= 28
        assert signed(sum(table.position.public_view()["pot"])) in "".join(folded[-4:])
        step(table, table.awaited[0], now)
        tick(table, now := now + 31)
        show(table, now)


def test_a_reveal_marks_who_took_the_pot_and_what_cancelled():
    table = dealt("geier", people=4)
    table.position = replace(table.position, prizes=(8, *(each for each in table.position.prizes if each != 8)))
    for number, card in enumerate((3, 15, 9, 15)):
        move(table, number, f"bid {card}")
    shown = [line.partition(" · ")[0] for line in parse_html(drawn(table).text, PEOPLE)[0].splitlines()]
    at = shown.index("Round 1: +8 to P3")
    assert shown[at + 1 : at + 5] == ["✖️ 15 P2", "✖️ 15 P4", "🐭 9 P3", "▫️ 3 P1"]
