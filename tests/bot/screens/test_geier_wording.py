"""Geier's numbers agree with their nouns."""

from dataclasses import replace

import pytest

from tests.bot.screens.drawing import drawn
from tests.support.tables import dealt, move


@pytest.mark.parametrize(
    ("prize", "english", "russian"),
    [(1, "1</b> point", "1</b> очко"), (-1, "−1</b> point", "−1</b> очко"), (2, "2</b> points", "2</b> очка")],
)
def test_a_geier_score_agrees_with_its_noun(prize, english, russian):
    table = dealt("geier")
    table.position = replace(
        table.position, prizes=tuple(sorted(table.position.prizes, key=lambda each: each != prize))
    )
    move(table, 0, "bid 1")
    move(table, 1, "bid 2")
    for language, score, zero in (("en", english, "0</b> points"), ("ru", russian, "0</b> очков")):
        scores = {line.rpartition("· <b>")[2] for line in drawn(table, None, language).text.splitlines()}
        assert {score, zero} <= scores
