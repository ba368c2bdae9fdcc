"""What Jungo's words show of a hand is what a tap plays."""

import re
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from bot.games import SCREENS
from bot.games.jungo.wording import faces
from bot.locales import texts
from bot.sandbox.markup import utf16_length
from bot.tables.screens.coach import hint_text
from engine.games.jungo.cards import DECK, combinations
from engine.games.jungo.shortcuts import shortcut
from engine.tables import Origin, view_of
from engine.tables.model import Hint, Suggestion
from tests.bot.screens.drawing import drawn
from tests.support.panels import copy_of, holding, tap
from tests.support.tables import move
from tests.support.wording import EACH_LANGUAGE

CROWDED = [card for card in DECK if card[0] in "345"]  # few values, so that dual cards often serve two runs


def peek(table, language="en"):
    view = view_of(table, 0, 1)
    return SCREENS["jungo"].answer(view, view.cards, [], texts(language), on_board=True).text


def buttons(table):
    return [each for row in drawn(table, 0).keyboard for each in row]


def places_of(excerpt, hand):
    """Every place in the hand that the brackets of an excerpt could stand for."""
    before, inside, after = (part.strip("…").split() for part in re.split(r"[\[\]]", excerpt))
    cards, hand = before + inside + after, faces(hand).split()
    starts = [at for at in range(len(hand)) if hand[at : at + len(cards)] == cards]
    if before or after:
        starts = [
            at for at in starts if (at > 0, at + len(cards) < len(hand)) == ("…" in excerpt[0], "…" in excerpt[-1])
        ]
    return [(at + len(before), len(inside)) for at in starts]


def shown_for(value, peeked, hand):
    """The places that a reader would expect a number to play: its own line, its longest brackets, or its card."""
    if own_line := re.search(rf"^{value} plays (.*)", peeked, re.MULTILINE):
        return places_of(own_line[1], hand)
    at, groups = 0, []
    for group in re.findall(r"\[.*?\]|[\d|]+", peeked.splitlines()[0]):
        cards = group.strip("[]").split()
        groups += [(("[" in group, len(cards)), at)] * all(str(value) in card for card in cards)
        at += len(cards)
    return [(at, rank[1]) for rank, at in groups if rank == max(groups)[0]]


def test_peek_tells_apart_two_runs_that_share_a_dual_card():
    lines = peek(holding(["4", "3/4", "3"])).splitlines()
    assert lines[:3] == ["Your hand: 4  3|4  3", "3 plays [3|4 3]", "4 plays [4 3|4]"]


def test_what_peek_shows_is_what_a_number_plays():
    rng = Random(0)
    for _ in range(400):
        hand = rng.sample(rng.choice([DECK, CROWDED]), rng.randint(1, 14))
        table = holding(hand, lying="")
        for value in {value for *_, value in combinations(hand)}:
            _, start, count, _ = shortcut(table.position, 0, str(value))[0].split()
            assert int(count) == max(size for _, size, each in combinations(hand) if each == value)
            assert shown_for(value, peek(table), hand) == [(int(start), int(count))], (value, peek(table))
        assert utf16_length(peek(table, "ru")) <= 200


def hinted(table, text):
    table.hint = Hint(seat=0, step=len(table.moves), suggestion=Suggestion(move=text, reason="none"))
    return table


def test_a_hinted_card_is_marked_in_the_words_and_on_its_button():
    table = hinted(holding(list("45527527"), lying="1"), "play 6 1 2")
    assert hint_text(view_of(table, 0, 1), texts("en")) == "💡 Hint: play 2 (4 5 5 2 7 5 [2] 7)."
    assert " ".join(each.label for each in buttons(table)[:8]) == "4 5 5 2 7 5 ›2 7"


@pytest.mark.parametrize("size", [3, 9, 20])
def test_every_hint_marks_one_place_and_its_green_buttons_make_it(size):
    table = holding(Random(size).sample(CROWDED, size))
    for next_step in ("draw", "jungo 0 0 6", "take", "place 0"):
        for text in table.position.legal_moves(0):
            following, (verb, *numbers) = hinted(copy_of(table), text), text.split()
            said, hand = hint_text(view_of(following, 0, 1), texts("en")), list(table.position.hands[0])
            if verb == "place":
                hand.insert(int(numbers[0]), table.position.pending[0])
            if numbers and (place := (int(numbers[0]), int(numbers[1]) if numbers[1:] else 1))[1]:
                assert places_of(re.search(r"\((.*)\)", said)[1], hand) == [place]
            green = next(each for each in buttons(following) if each.style == "success")
            tap(following, green)
            if following.moves == table.moves:
                corner = [each for each in drawn(following, 0).keyboard[-1] if each.style]
                tap(following, max(corner, key=lambda each: each.style == "success"))
            assert following.moves[len(table.moves)] == (0, text)
        move(table, 0, next_step)


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_calling_jungo_is_explained_where_it_can_be_done(language):
    able, unable, t = holding(["5", "1"]), holding(["5", "1"], lying="8 8"), texts(language)
    name = t("jungo-law").strip("⚡ !")
    for table in (able, unable):
        move(table, 0, "draw")
        panel, board = (drawn(table, number, language).text.partition("\n")[2] for number in (0, None))
        assert (name in panel, name in peek(table, language), name in board) == (table is able, table is able, True)


def ended_with(hand):
    table = holding(["7"])
    table.position = replace(table.position, hands=(("7",), tuple(hand)))
    move(table, 0, "play 0 1 7")
    return table


@pytest.mark.parametrize("reader", [None, 0, 1])
def test_a_result_shows_everyone_the_hands_that_were_left(reader):
    text = drawn(ended_with(["5", "1/2", "5"]), reader).text
    assert "P1 · no cards left\n" in text and re.search(r"P2 · 3 cards left:\s+5 1\|2 5$", text, re.MULTILINE)


def test_a_result_counts_the_cards_of_a_long_hand():
    assert "1×8 1|2×2 2×8 3×8 3|4 4×8 5×8 6×8 7×8 8×8" in drawn(ended_with(DECK[:67])).text


def test_a_secret_deals_result_shows_a_hand_to_its_owner_alone():
    table = ended_with(["5", "1/2", "5"])
    with patch.object(Origin, "is_secret", return_value=True):
        assert [drawn(table, reader).text.count("5 1|2 5") for reader in (None, 0, 1)] == [0, 0, 1]


def test_the_hint_has_no_word_where_two_values_leave_it_no_room():
    table = holding(["3/4", "8"])
    table.seats[1].user_id, table.seats[1].level = None, "easy"
    assert [each.label for each in drawn(table, 0, "ru").keyboard[-1]] == ["Тянуть", "💡 Совет", "⋯"]
    tap(table, buttons(table)[0])
    assert [each.label for each in drawn(table, 0, "ru").keyboard[-1]][2:] == ["💡", "⋯"]
