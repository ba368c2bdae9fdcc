"""The kinds of stored document."""

from engine.competitions.live.model import Event
from engine.competitions.storing import open_in
from engine.document import Document
from engine.migrations.steps import stored_models


def mentioning_models():
    return [model for model in stored_models().values() if model.mentions is not Document.mentions]


def events_in(store, group_id):
    return open_in(store.begin(), Event, group_id)


def competition_of(table):
    """The id of the competition that has dealt a table, if any has."""
    return getattr(table.origin, "id", None)
