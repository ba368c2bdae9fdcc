"""What CI asks of a translation. A text that is missing or outdated is no fault: it falls back, or is listed."""

import re

import pytest
from babel import Locale
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from bot import locales
from bot.accounts.screens.languages import languages_screen
from bot.app.files import load_files
from bot.commands import commands_for
from bot.delivery.profile import descriptions
from bot.locales import LANGUAGES, app_texts, language_of, passing_texts, texts
from bot.locales.sources import entries_in, files_of
from bot.screens.direction import directed
from engine.tables.lobby import COMPUTER_NAMES
from tests import translations
from tests.support.wording import EACH_LANGUAGE, entries, messages, nodes, variables

PLURALS = {"zero", "one", "two", "few", "many", "other"}
each_language = pytest.mark.parametrize("language", EACH_LANGUAGE)


def selector_keys(choice):
    return {each.key.name for each in choice.variants if isinstance(each.key, ftl.Identifier)}


def cases_in(node):
    return {key for choice in nodes(node, ftl.SelectExpression) for key in selector_keys(choice)} - PLURALS


def sentences_in(node):
    """Only those that begin with a capital, as a command's example is typed in English."""
    return {each.value for each in nodes(node, ftl.TextElement) if re.search(r"[A-Z][a-z]* (?:[a-z]+ ){2}", each.value)}


def tags_in(node):
    return [tag for each in nodes(node, ftl.TextElement) for tag in re.findall(r"</?\w*", each.value)]


def is_balanced(pattern):
    opened = []
    for tag in tags_in([each for each in pattern.elements if isinstance(each, ftl.TextElement)]):
        if not tag.startswith("</"):
            opened.append(tag[1:])
        elif not opened or opened.pop() != tag[2:]:
            return False
    return not opened


def calls_in(message, name):
    found = (each for each in nodes(message, ftl.FunctionReference) if each.id.name == name)
    return {literal.value for each in found for literal in nodes(each, ftl.StringLiteral)}


def with_quoted(start, known):
    quoted = (known[each.id.name] for each in nodes(start, ftl.MessageReference) if each.id.name in known)
    return [start, *(each for other in quoted for each in with_quoted(other, known))]


def faults_of(message, own, language):
    """`own` are the language's messages and terms, by key."""
    english = messages("en")
    if (model := english.get(message.id.name)) is None:
        yield "English has no such text"
        return

    used, given = variables(with_quoted(message, own)), variables(with_quoted(model, english))
    # A count may serve only to choose a word, which some languages need not do.
    shown = {each.expression.id.name for each in nodes(model, ftl.Placeable) if variables(each) and _is_value(each)}
    if used - given or shown - used:
        yield f"variables: {sorted((used - given) | (shown - used))}"
    if set(tags_in(message)) - set(tags_in(with_quoted(model, english))):
        yield "a tag that English does not have"
    if not all(map(is_balanced, nodes(message, ftl.Pattern))):
        yield "unbalanced tags"
    labels, russian = calls_in(with_quoted(message, own), "LABEL"), messages("ru")[message.id.name]
    if labels - english.keys() or (calls_in(model, "LABEL") & calls_in(russian, "LABEL")) - labels:
        yield "LABEL"
    if message.id.name != "computer-name" and cases_in(message) - cases_in([model, russian]):
        yield "a case that is never chosen"
    if language != "en" and sentences_in(message) & sentences_in(model):
        yield "left in English"
    if {each.id.name for each in nodes(message, ftl.FunctionReference)} - {"LABEL", "TITLE", "GAME", "GAMES", "NUMBER"}:
        yield "an unknown function"
    if {f"-{each.id.name}" for each in nodes(message, ftl.TermReference)} - own.keys():
        yield "an undefined term"
    if {each.id.name for each in nodes(message, ftl.MessageReference)} - own.keys() - english.keys():
        yield "quotes an unknown text"
    # The default variant serves for one category. Spanish and Portuguese have a further one only for millions.
    needed = {Locale(language).plural_form(count) for count in range(200)}
    # In some cases of a noun, "few" and "many" are one form. Russian, which has tests of its own, shows where.
    shortened = [*map(selector_keys, nodes(russian, ftl.SelectExpression))]
    for choice in nodes(message, ftl.SelectExpression):
        if (keys := selector_keys(choice)) in shortened and "few" in needed:
            continue
        exact = {int(each.key.value) for each in choice.variants if isinstance(each.key, ftl.NumberLiteral)}
        lacking = needed - keys - {"one"} if 1 in exact and "few" not in needed else needed - keys
        if keys & (PLURALS - {"other"}) and keys <= PLURALS and len(lacking) > ("other" in keys - needed):
            yield f"plural categories: {sorted(lacking)}"


def _is_value(placeable):
    return isinstance(placeable.expression, ftl.VariableReference)


def by_key(found):
    kinds = {ftl.Message: "", ftl.Term: "-"}
    return {kinds[type(each)] + each.id.name: each for each in found if type(each) in kinds}


@pytest.mark.long
@each_language
def test_no_text_is_faulty(language):
    own = by_key(entries(language))
    assert own.keys() == entries_in(files_of(language)).keys()
    assert [(key, fault) for key, each in messages(language).items() for fault in faults_of(each, own, language)] == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("geier-to-come = Далі: { $prize }", "variables"),
        ("geier-to-come = Далі", "variables"),
        ("geier-to-come = <u>{ $prizes }</u>", "a tag"),
        ("geier-your-bid = <b>{ $card }", "unbalanced"),
        ('refusal-join-first = { LABEL("button-joint") }', "LABEL"),
        ("refusal-join-first = Натисніть «Граю»", "LABEL"),
        ("app-level = { $level ->\n [lehkyi] легкий\n *[medium] середній\n }", "a case"),
        ("refusal-no-rematch = This game has no rematch.", "left in English"),
        ("puzzled = { -Many }", "an undefined term"),
        ("jungo-cards = { $count } { $count ->\n [one] карта\n *[other] карт\n }", "plural"),
        ("no-such-key = Привіт", "English has no"),
    ],
)
def test_each_kind_of_fault_is_found(source, fault):
    [message] = FluentParser().parse(source).body
    assert [each[: len(fault)] for each in faults_of(message, {}, "uk")] == [fault]


@each_language
def test_every_computer_has_a_name_of_its_own(language):
    names = {texts(language)("computer-name", name=name) for name in COMPUTER_NAMES}
    assert len(names) == len(COMPUTER_NAMES)
    assert language == "en" or len(names & {*COMPUTER_NAMES}) < len(names) / 2  # a few animals are called alike


@each_language
def test_menus_and_descriptions_keep_to_telegrams_limits(language):
    t = passing_texts(language)
    long, short = descriptions(t)
    assert (long, short) == descriptions(texts(language)) and len(long) <= 512 and len(short) <= 120
    assert all(0 < len(each) <= 256 for scope in ("private", "admins") for each in commands_for(scope, t).values())


@each_language
def test_an_answer_to_a_tap_is_no_longer_than_telegram_allows(language):
    def length(key, t):
        values = dict.fromkeys(variables(with_quoted(messages("en")[key], messages("en"))), 12)
        return len(directed(t(key, **values)).encode("utf-16-le")) // 2

    keys = [key for key in messages(language) if re.search(r"^(refusal|answer|jungo-(said|answer))-|\d-hint$", key)]
    # What is too long in English is only ever a message.
    assert [key for key in keys if length(key, texts(language)) > 200 >= length(key, texts("en")) + 20] == []


@each_language
def test_the_page_gets_all_that_its_texts_quote(language):
    sent = FluentParser(with_spans=False).parse(app_texts(language)).body
    quoted = {each.id.name for each in nodes(sent, ftl.MessageReference)}
    assert quoted and quoted | {f"-{each.id.name}" for each in nodes(sent, ftl.TermReference)} <= by_key(sent).keys()
    assert {each.id.name for each in nodes(sent, ftl.FunctionReference)} <= {"NUMBER"}


def test_regional_and_former_codes_find_their_language():
    codes = {"pt-br": "pt", "pt-PT": "pt", "es-419": "es", "DE_at": "de", "fa-IR": "fa", "in": "id", "fr": "en"}
    assert {code: language_of(code) for code in codes} == codes


def test_a_text_is_outdated_from_when_its_english_changes_until_it_is_checked(tmp_path):
    record = translations.checked({}, "de", []) | {("button-language", "de"): "before"}
    translations.write_record(path := tmp_path / "checked.txt", record)
    record = translations.read_record(path)
    assert translations.state_of("de", record)[1] == ["button-language"]
    assert translations.state_of("de", translations.checked(record, "de", ["button-language"]))[1] == []
    assert "button-language" in translations.state_of("eo", record)[0]


def test_what_is_needed_of_every_language_keeps_none_but_english(monkeypatch):
    kept, lasting = set(), locales._entries
    monkeypatch.setattr(locales, "_entries", lambda language: kept.add(language) or lasting(language))
    monkeypatch.setattr(locales, "_texts", locales._texts.__wrapped__)
    locales.names_in.cache_clear()
    load_files()
    languages_screen(texts("en"), None, True, "welcome")
    for t in map(passing_texts, LANGUAGES):
        assert descriptions(t) and commands_for("admins", t)
        kept.add(t.locale)  # Babel keeps each that it has loaded
    assert kept == {"en"}
