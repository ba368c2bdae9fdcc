"""The bot's texts as Fluent's own parser reads them."""

from functools import cache

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from bot.locales import LANGUAGES
from bot.locales.sources import files_of

SPOKEN = ("en", "ru")  # by the simulated people
EACH_LANGUAGE = [pytest.param(each, marks=() if each in SPOKEN else pytest.mark.long) for each in LANGUAGES]


@cache
def entries(language):
    parser = FluentParser(with_spans=False)
    return [entry for path in files_of(language) for entry in parser.parse(path.read_text("utf-8-sig")).body]


@cache
def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


def nodes(node, kind):
    if isinstance(node, kind):
        yield node
    for child in node if isinstance(node, list) else vars(node).values() if isinstance(node, ftl.BaseNode) else ():
        yield from nodes(child, kind)


def variables(message):
    return {reference.id.name for reference in nodes(message, ftl.VariableReference)}
