"""What a released version has stored opens whole, and plays on."""

import json

import pytest

import bot.handlers.dispatch  # noqa: F401  (brings in every kind of document)
from engine.document import Document
from engine.games import GAMES, replay
from engine.stats import Stats
from engine.store import keys
from engine.store.backup import Backup
from engine.tables.model import Table
from engine.tournaments.event import Event
from tests.fixtures.make_backup import FOLDER, cast
from tests.support.playing import play_to_end
from tests.support.stack import Stack
from tests.support.tournaments import change_event, play_event

FIXTURES = sorted(FOLDER.glob("format-*.json"))


def kinds(base=Document):
    return {model.kind: model for sub in base.__subclasses__() for model in (sub, *kinds(sub).values())}


def holds(loaded, stored):
    """Later releases may add fields, but lose none."""
    if isinstance(stored, dict):
        return all(name in loaded and holds(loaded[name], value) for name, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


def documents(backup):
    for entry in backup.entries:
        kind, _, document_id = entry.key.decode().removeprefix(keys.PREFIX).partition(":")
        if entry.type == "string" and document_id:
            yield kinds()[kind], entry.items[0]


def test_todays_format_has_a_fixture():
    assert FOLDER / f"format-{keys.FORMAT_VERSION}.json" in FIXTURES


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_every_document_opens_whole(path):
    found = list(documents(Backup.read(path.read_bytes())))
    assert {model.kind for model, _ in found} >= {"table", "game", "event", "past-event", "season", "stats", "chat"}
    for model, raw in found:
        document = model.model_validate_json(raw)
        assert holds(json.loads(document.model_dump_json()), json.loads(raw))
        if isinstance(document, Table) and document.position is not None:
            start = GAMES[document.game].deal(len(document.seats), document.seed, document.rules)
            assert list(replay(start, document.moves))[-1] == document.position


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
async def test_games_and_a_tournament_play_on_after_a_restore(path, tmp_path):
    backup = Backup.read(path.read_bytes())
    stored = [model.model_validate_json(raw) for model, raw in documents(backup)]
    (event,) = [each for each in stored if type(each) is Event and each.has_started]
    games = [each for each in stored if type(each) is Table and each.has_board and each.position]
    async with Stack(tmp_path) as stack:
        group, people = cast(stack)
        backup.restore(stack.store, overwrite=True)
        await stack.eventually(lambda: stack.get(Event, event.id).attended_at > event.attended_at, 60)
        # The players have been called back. They are all here, so the next round need not wait for them.
        change_event(stack.store, event.id, lambda event: setattr(event, "paused_at", 1))
        played = stack.get(Stats, people[0].id).records["jungo"].played
        stack.tg.command(people[0], group, "/hand")
        for person in people:
            for table in stored:
                if type(table) is Table and table.event_id and table.seat_number(person.id) is not None:
                    stack.tg.say(person, stack.tg.dm(person), f"/start hand_{table.id}")
        await stack.eventually(lambda: not stack.tg.updates.pending)

        finished = await play_event(stack, people, event.id)
        assert finished.ending == "played" and finished.rounds[0] == event.rounds[0]
        assert not any(match.forfeits for matches in finished.rounds for match in matches)
        assert len(games) == 2
        for before in games:
            after = await play_to_end(stack, group, people, before.id)
            assert after.ending == "played" and after.moves[: len(before.moves)] == before.moves
        await stack.eventually(lambda: stack.get(Stats, people[0].id).records["jungo"].played == played + 1)
