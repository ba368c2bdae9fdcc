import re
import textwrap
from itertools import product

import pytest

from bot.commands import commands_for
from bot.games import SCREENS
from bot.locales import LANGUAGES, texts
from bot.tables.screens.learning import PAGES, lesson_screen, rules_screen
from engine.games import GAMES
from engine.tables.audience.views import view_of
from tests.support.updates import COMMANDS

PHONE_COLUMNS, PHONE_LINES = 40, 22  # of a message, at 390 px, with three rows of buttons below it


def endings(game):
    """The table after every way through a guided deal that spends no card twice."""
    steps = SCREENS[game].LESSON.steps
    for choices in product(*(range(len(step.accepted)) for step in steps)):
        moves = [step.accepted[choice] for step, choice in zip(steps, choices, strict=True)]
        if game != "geier" or len(set(moves)) == len(moves):
            yield SCREENS[game].LESSON.table_after(choices, 1, "Ann")


def test_every_way_through_jungo_wins():
    assert {(table.ending, *table.places) for table in endings("jungo")} == {("played", 2, 1)}


def test_every_way_through_geier_goes_as_the_advice_says():
    takers = {tuple(each.taker for each in table.position.rounds) for table in endings("geier")}
    assert takers == {(0, 1, 0, None, 0)}


@pytest.mark.parametrize(("game", "language"), list(product(GAMES, LANGUAGES)))
def test_each_step_offers_its_moves_and_has_a_hint_that_fits_a_pop_up(game, language):
    t, deal = texts(language), SCREENS[game].LESSON
    for done in range(len(deal.steps) + 1):
        view = view_of(deal.table_after([0] * done, 1, "Ann"), 0, 1)
        data = [each.data for row in lesson_screen(view, "-" + "0" * done, t).keyboard for each in row if each.data]
        if done == len(deal.steps):
            assert data[0] == f"open:{game}"
            break
        assert all(each.startswith("lesson:") for each in data)
        assert deal.steps[done].accepted[0] in {each.split(":")[-1].replace("-", " ") for each in data}
        assert len(t(f"lesson-{game}-{done + 1}-hint")) <= 200


@pytest.mark.parametrize("game", GAMES)
def test_the_coloured_buttons_of_a_step_are_those_that_its_text_asks_for(game):
    deal = SCREENS[game].LESSON
    for done, step in enumerate(deal.steps):
        view = view_of(deal.table_after([0] * done, 1, "Ann"), 0, 1)
        buttons = [each for row in lesson_screen(view, "-" + "0" * done, texts("en")).keyboard for each in row]
        asked = [each for each in buttons if each.data.split(":")[-1].replace("-", " ") in step.accepted]
        assert [each for each in buttons if each.style] == [each for each in asked if each.label != "·"] != []


@pytest.mark.parametrize(("page", "language"), list(product(PAGES, LANGUAGES)))
def test_a_page_of_rules_fits_a_phone(page, language):
    text = re.sub("<[^>]+>", "", rules_screen(page, texts(language), "bot", in_dm=True).text)
    assert sum(len(textwrap.wrap(line, PHONE_COLUMNS)) or 1 for line in text.splitlines()) <= PHONE_LINES


def test_the_menus_offer_every_command_and_no_other():
    unlisted = {"confirm", "admin"}  # a refusal tells an anonymous admin of one, and only owners are offered the other
    assert {*commands_for("private", texts("en")), *commands_for("admins", texts("en"))} == set(COMMANDS) - unlisted
