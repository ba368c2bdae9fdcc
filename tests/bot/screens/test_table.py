from dataclasses import replace
from random import Random

import pytest

from bot.locales import LANGUAGES, texts
from bot.sandbox.markup import parse_html, utf16_length
from bot.sandbox.model import User
from bot.screens.games import SCREENS
from bot.screens.table import table_screen
from bot.screens.wording import plain_name
from engine.games import GAMES
from engine.games.jungo import Combination
from engine.games.jungo_cards import DECK
from engine.tables import play
from engine.tables.views import view_of
from tests.support.tables import dealt, step

PEOPLE = {number: User(number, "P", "en") for number in range(1, 7)}
SETUPS = [
    (name, rules, size) for name, game in GAMES.items() for rules in game.rule_sets for size in game.player_counts
]


def drawn(table, number=None, language="en"):
    return table_screen(view_of(table, 0, number), texts(language), "bot")


def assert_fits(screen):
    text, entities = parse_html(screen.text, PEOPLE)
    buttons = [button for row in screen.keyboard for button in row]
    assert utf16_length(text) <= 4096 and len(entities) < 100
    assert len(buttons) <= 100 and all(0 < len(row) <= 8 for row in screen.keyboard)
    assert all(len((button.data or "").encode()) <= 64 for button in buttons)


def with_other_secrets(table, rng, number):
    """The same table, but for everything that seat `number` (or with None, an onlooker) must not know."""
    other, position = table.model_copy(deep=True), table.position
    if table.game == "geier":
        hidden = list(position.prizes[position.turn + 1 :])
        other.position = replace(
            position, prizes=(*position.prizes[: position.turn + 1], *rng.sample(hidden, len(hidden)))
        )
        for at, seat in enumerate(other.seats):
            if seat.held and at != number:
                seat.held = rng.choice(position.legal_moves(at))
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
        assert f">{table.seed}<" in drawn(table, 0, language).text


def moves_on_offer(table):
    """By turning every page of the mover's panel."""
    offered = set()
    while True:
        screen = drawn(table, 0)
        assert_fits(screen)
        data = [button.data.split(":") for row in screen.keyboard for button in row if button.data]
        offered |= {words[3].replace("-", " ") for words in data if words[0] == "move"}
        if not any(words[0] == "page" and int(words[3]) > table.seats[0].page for words in data):
            return offered
        table.seats[0].page += 1


@pytest.mark.parametrize("size", [1, 10, 40, 70])
@pytest.mark.parametrize("tidy", [False, True])
def test_the_panel_offers_every_legal_move_with_a_hand_of_any_size(size, tidy):
    cards = Random(size).sample(DECK, len(DECK))
    hand = tuple(sorted(cards[:size]) if tidy else cards[:size])
    table = dealt("jungo", panel=True, rules="box")
    table.position = replace(table.position, hands=(hand, ("1",)), deck=("5/6",), table=Combination(("2",), 2, 1))
    for next_step in ("draw", "jungo 0 0 6", "take", "place 0"):
        position = table.position
        outcomes = {move: replace(position.play(0, move), log=(), known=()) for move in position.legal_moves(0)}
        assert {outcomes[move] for move in moves_on_offer(table)} == set(outcomes.values())
        for language in LANGUAGES:
            view = view_of(table, 0, 0)
            answer = SCREENS["jungo"].answer(view, view.cards, texts(language), on_board=True).text
            assert utf16_length(answer) <= 200
            assert " ".join(hand) in " ".join(answer.replace("[", "").replace("]", "").split())
        play.move(table, 0, next_step, 0)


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
