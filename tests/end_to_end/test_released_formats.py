"""What a released version has stored opens whole, and plays on."""

import json

import pytest

import bot.intake.routing  # noqa: F401  (brings in every kind of document)
from engine.competitions.arena.model import Arena
from engine.competitions.league.model import League
from engine.competitions.live.model import Event
from engine.competitions.model import Competition, PastEvent
from engine.competitions.storing import club_of, open_in
from engine.games import GAMES, replay
from engine.migrations import migrate
from engine.migrations.steps import stored_models
from engine.people.model import Chat
from engine.ratings.model import Stats
from engine.store import keys
from engine.store.backup.restoring import swapped_in
from engine.store.effects import Forgetting, Notice, Posted
from engine.tables.model import Table
from tests.fixtures.make_backup import FOLDER, cast
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis
from tests.support.backups import put_back, read_backup
from tests.support.documents import competition_of
from tests.support.playing import play_to_end
from tests.support.stack import Stack
from tests.support.tournaments import finish_games, play_event

FIXTURES = sorted(FOLDER.glob("format-*.json"))
IN_PLAY = FOLDER / "format-2-in-play/backup.json"
# The migration acts on these and drops them. Its own tests show what becomes of each.
BOOKKEEPING = {"version", "settled", "listed", "conduct_edition", "watchers", "runs", "held_up", "opener_heard_at"}
RENAMED_KINDS = {"roster": "ranking", "daily-circle": "daily-group"}
FORMAT_2_NAMES = {
    "post_count": "posts",
    "card_post_count": "card_posts",
    "sealed_move": "held",
    "sealed_by_stand_in": "held_by_stand_in",
    "paused_until": "held_until",
    "longest_pause": "hold",
    "autoplay": "hurried",
    "moved_at": "counted_at",
    "lost_unseen_turn": "unshown",
    "refresh_at": "lull_at",
    "closed_without_board": "closed_in_the_dark",
}
# They mean something only while a live event is open, and format 2 kept them on ended ones and on leagues too.
LIVE_ONLY = {
    *("slot", "last_call", "own_start", "false_start", "moved_from", "early", "paused_at", "held_until", "recalled"),
    *("halted_at", "resumptions", "invited", "reminded", "turns", "turns_at"),
}


def under_todays_clocks(table):
    """The counts of the rules that are gone go, and a seat that a computer held is given back. Results are stored."""
    table.get("policy", {}).pop("replacing", None)
    for seat in table["seats"] + table["last_seats"]:
        if seat["presence"] == "away":
            seat |= {"presence": "here", "clock": None}
        for name in ("timeouts", "stand_in_turns", "seconds_taken", "slowest", "unshown"):
            seat.pop(name, None)


def holds(loaded, stored):
    """Later releases may add fields, but lose none."""
    if isinstance(stored, dict):
        return all(name in loaded and holds(loaded[name], value) for name, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


def with_format_2_names(loaded):
    if isinstance(loaded, dict):
        return {FORMAT_2_NAMES.get(name, name): with_format_2_names(value) for name, value in loaded.items()}
    return (
        list(map(with_format_2_names, loaded))
        if isinstance(loaded, list)
        else "watch"
        if loaded == "spectator"
        else loaded
    )


def as_format_2(tx, document, stored):
    """Finds each field of format 2 that has moved in its new place."""
    loaded = with_format_2_names(json.loads(document.model_dump_json()))
    if isinstance(document, Table):
        origin, policy = loaded["origin"], document.policy._asdict()
        return loaded | {
            "policy": policy | {"agenda": policy["silent"], "strangers": policy["ready_check"]},
            "event_id": origin["id"] if origin["kind"] == "event" else None,
            "event_round": origin.get("number", 0),
            "league_id": origin["id"] if origin["kind"] == "league" else None,
            "daily": origin if origin["kind"] == "daily" else None,
        }
    if isinstance(document, Chat):
        kinds = {"events": Event, "leagues": League}
        listed = {name: [each.id for each in open_in(tx, model, document.id)] for name, model in kinds.items()}
        return club_of(tx, document.id).model_dump() | loaded | listed
    if isinstance(document, Competition):
        if isinstance(document, PastEvent) and document.life_cycle == "event" and not document.plan.repeats:
            loaded["plan"]["season_id"] = stored["plan"]["season_id"]  # it named no season
        dropped = {name: stored[name] for name in LIVE_ONLY & stored.keys() if not isinstance(document, Event)}
        return dropped | loaded | {"at_once": document.life_cycle == "league"}
    if isinstance(document, Notice) and document.subject in ("event-news", "bulletin"):
        return loaded | {"subject": f"event-{document.data['news']}"}
    if isinstance(document, Notice) and document.subject == "league-news":
        return loaded | {"data": document.data | {"league": document.data["event"]}}
    return loaded


def as_format_1(kind, loaded):
    """Finds each field of format 1 that has moved in its new place."""
    if kind in ("table", "game"):
        return table_as_format_1(loaded)
    if kind in ("event", "past-event", "posted"):
        return loaded | {"call": loaded["posts"]}
    if kind == "notice":
        return loaded | {"topic": loaded["subject"]}
    if kind == "forgetting":
        return loaded | {"farewell": as_format_1("notice", loaded["farewell"])}
    if kind == "chat":
        return loaded | {"jungo_rules": loaded["rules"]["jungo"], "greeted": loaded["greeted_at"] > 0}
    return loaded


def table_as_format_1(table):
    audience = table["audience"]
    surfaces = {each["chat_id"]: each for each in audience["surfaces"]}
    absent = {"open": False, "posts": 0, "page": 0, "refused": False, "thread_id": None}
    home = surfaces.get(table["chat_id"], absent)
    board = home if table["chat_id"] < 0 else absent

    def seat_as_format_1(number, seat):
        panel = surfaces.get(seat["user_id"], absent)
        heed = {"was_late": number in audience["late"], "watching_board": number in audience["on_board"]}
        return seat | heed | {"panel": panel["open"], "call": panel["posts"], "page": panel["page"]}

    return table | {
        "seats": [seat_as_format_1(*each) for each in enumerate(table["seats"])],
        "thread_id": home["thread_id"],
        "board_call": board["posts"],
        "board_refused": board["refused"],
        "nudged": table["past_half_time"],
        "refresh_at": audience["lull_at"],
        "refreshed": audience["waiting_long"],
    }


def without_idle_counters(stored):
    """Format 1 also counted calls to messages that cannot exist: a computer's panel, and a board without a group."""
    if "board_call" in stored:
        if stored["event_id"] or stored["chat_id"] >= 0:
            del stored["board_call"]
        for seat in stored["seats"]:
            if seat["user_id"] is None:
                del seat["call"]
    return stored


def documents(backup):
    for entry in backup.spool.entries():
        kind, _, document_id = entry.key.decode().removeprefix(keys.PREFIX).partition(":")
        # `entries` was an index, which the index of mentions has replaced.
        if entry.type == "string" and document_id and not entry.items[0].isdigit() and kind != "entries":
            yield stored_models()[RENAMED_KINDS.get(kind, kind)], entry.items[0]


def test_todays_format_has_a_fixture():
    assert (path := FOLDER / f"format-{keys.FORMAT_VERSION}.json") in FIXTURES
    assert {model.kind for model, _ in documents(read_backup(path))} >= {"arena", "progress", "practice"}


@pytest.mark.parametrize("path", [*FIXTURES, IN_PLAY], ids=lambda path: str(path.relative_to(FOLDER)))
def test_every_document_opens_whole(store, path, caplog):
    found = list(documents(backup := read_backup(path)))
    put_back(backup, store)
    assert "cannot be read" not in caplog.text
    assert {model.kind for model, _ in found} >= {"table", "game", "event", "past-event", "season", "stats", "chat"}
    for model, raw in found:
        stored = json.loads(raw)
        if issubclass(model, Table) and stored.get("version") != keys.FORMAT_VERSION:
            under_todays_clocks(stored)
        if model is Posted:
            stored["id"] = stored["id"].replace("|watch|", "|spectator|")
        document = store.begin().get(model, stored["id"])
        loaded = json.loads(document.model_dump_json())
        if stored.get("version") != keys.FORMAT_VERSION:
            loaded = as_format_2(store.begin(), document, stored)
        if "version" not in stored:
            loaded, stored = as_format_1(model.kind, loaded), without_idle_counters(stored)
        for request in (json.loads(each) for kind, each in found if kind is Forgetting):
            stored.get("followers", {}).pop(str(request["id"]), None)  # the migration goes on forgetting them
        if model is Forgetting and "version" in stored:
            del stored["farewell"]["version"]
        lost = [name for name in stored.keys() - BOOKKEEPING if not holds(loaded, {name: stored[name]})]
        assert lost == [], (model.kind, stored["id"])
        assert all(user_id in document.followers for user_id in stored.get("watchers", ()))
        if isinstance(document, Table) and document.position is not None:
            start = GAMES[document.game].deal(len(document.seats), document.seed, document.rules)
            assert list(replay(start, document.moves))[-1] == document.position


@pytest.mark.long
async def test_games_and_a_tournament_of_the_first_release_play_on_after_a_restore(tmp_path):
    async with Stack(tmp_path) as stack:
        await play_on(stack, FIXTURES[0])


@pytest.mark.long
@pytest.mark.parametrize("path", FIXTURES[1:], ids=lambda path: path.stem)
def test_those_of_later_formats_do_in_simulated_time(path):
    with scratch_redis() as url:
        simulate(url, lambda sim: play_on(sim, path, sim.workers.wake))


async def play_on(stack, path, wake_workers=lambda: None):
    backup = read_backup(path)
    group, people = cast(stack)
    with swapped_in(stack.store, backup.spool, migrate, overwrite=True) as restored:
        stored = [restored.begin().get(model, json.loads(raw)["id"]) for model, raw in documents(backup)]
    (event,) = [each for each in stored if type(each) is Event and each.has_started]
    games = [each for each in stored if type(each) is Table and each.audience.board and each.position]
    wake_workers()
    await stack.eventually(lambda: stack.get(Event, event.id).attended_at > event.attended_at, 60)
    played = stack.get(Stats, people[0].id).records["jungo"].played
    stack.tg.command(people[0], group, "/hand")
    for person in people:
        for table in stored:
            if type(table) is Table and competition_of(table) and table.seat_number(person.id) is not None:
                stack.tg.say(person, stack.tg.dm(person), f"/start hand_{table.id}")
    await stack.eventually(lambda: not stack.tg.updates.pending)

    finished = await play_event(stack, people, event.id)
    assert finished.ending == "played" and finished.rounds[0] == event.rounds[0]
    assert not any(match.forfeits for match in finished.matches)
    for arena in (each for each in stored if type(each) is Arena):
        finish_games(stack, arena.id)
        later = await play_event(stack, people, arena.id, until=lambda each: len(each.results) == 3)
        assert later.scored[0] == arena.scored[0] and sum(row.points for row in later.standings()) == 3 * 18
    assert len(games) == 2
    for before in games:
        after = await play_to_end(stack, group, people, before.id)
        assert after.ending == "played" and after.moves[: len(before.moves)] == before.moves
    await stack.eventually(lambda: stack.get(Stats, people[0].id).records["jungo"].played == played + 1)
