import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl

from bot.locales import texts
from tests.support.wording import EACH_LANGUAGE, entries, messages, nodes, variables

ROOT = Path(__file__).parents[2]
# Raised by the check of a game's set-up, which a lobby does not let players get wrong.
NEVER_SHOWN = {"player-count", "unknown-rules"}
COUNTS = ("count", "most", "points", "rounds", "players")


def literal_refusals():
    """The reason and the names of the facts of every `Refusal("...")` in the source."""
    for package in ("bot", "engine", "workers"):
        for path in (ROOT / package).rglob("*.py"):
            source = path.read_text("utf-8")
            for call in ast.walk(ast.parse(source)) if "Refusal(" in source else ():
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Refusal":
                    first = call.args[0]
                    for reason in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                        if isinstance(reason, ast.Constant):
                            yield reason.value, {keyword.arg for keyword in call.keywords}


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_every_file_parses_and_no_key_is_written_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    uses = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message))
    assert [key for key, count in uses.items() if count > 1] == []


def test_english_and_russian_have_the_same_keys_with_the_same_variables():
    english, russian = messages("en"), messages("ru")
    assert english.keys() == russian.keys()
    assert [key for key in english if variables(english[key]) != variables(russian[key])] == []


def test_a_text_for_the_app_stands_in_for_one_of_the_chat_and_only_there():
    known = messages("en")
    pairs = {key: key.removesuffix("-in-app") for key in known if key.endswith("-in-app")}
    assert [key for key, usual in pairs.items() if variables(known[key]) - variables(known[usual])] == []
    assert ["/leave" in texts("ru", in_app=each)("stop-offer-terms") for each in (False, True)] == [True, False]


def test_every_refusal_has_a_text_and_gives_it_its_facts():
    known, refusals = messages("en"), list(literal_refusals())
    assert ("card-spent", {"card"}) in refusals
    assert {reason for reason, _ in refusals if f"refusal-{reason}" not in known} <= NEVER_SHOWN
    assert not [
        reason
        for reason, facts in refusals
        if reason not in NEVER_SHOWN and None not in facts and variables(known[f"refusal-{reason}"]) - facts
    ]


def test_a_russian_plural_has_all_three_forms():
    def forms(choice):
        return {variant.key.name for variant in choice.variants if isinstance(variant.key, ftl.Identifier)}

    plurals = [
        (key, forms(choice))
        for key, message in messages("ru").items()
        for choice in nodes(message, ftl.SelectExpression)
        if forms(choice) & {"few", "many"}
    ]
    assert plurals
    assert [key for key, found in plurals if not ({"one", "few"} <= found and found & {"many", "other"})] == []


def test_no_russian_text_puts_a_fixed_noun_after_a_count():
    """`{ $count } карт` is wrong for 1, 2 and 21 unless it stands in a plural's variant."""
    counted = re.compile(r" (карт|очк|игрок|стол|парти|раунд|ход|тур|побед|участник|минут|час|дн|бот)[а-яё]{0,3}\b")
    wrong = [
        key
        for key, message in messages("ru").items()
        for before, after in zip(message.value.elements, message.value.elements[1:], strict=False)
        if isinstance(before, ftl.Placeable)
        and isinstance(before.expression, ftl.VariableReference)
        and before.expression.id.name in COUNTS
        and isinstance(after, ftl.TextElement)
        and counted.match(after.value)
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("count", "cards", "left", "points"),
    [
        (1, "1 карта", "осталась 1 карта", "1 очко"),
        (2, "2 карты", "осталось 2 карты", "2 очка"),
        (5, "5 карт", "осталось 5 карт", "5 очков"),
        (11, "11 карт", "осталось 11 карт", "11 очков"),
        (21, "21 карта", "осталась 21 карта", "21 очко"),
    ],
)
def test_russian_plurals(count, cards, left, points):
    t = texts("ru")
    said = (
        t("jungo-cards", count=count),
        t("jungo-cards-left", count=count),
        t("geier-score", points=count, count=count),
    )
    assert [re.sub("</?b>", "", each) for each in said] == [cards, left, points]
