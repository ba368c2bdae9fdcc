"""The migration of formats 1 and 2, on a real Redis."""

import json
from contextlib import suppress
from itertools import count

import pytest
from redis import ConnectionError, ResponseError
from redis.connection import AbstractConnection

from engine.accounts.history import History
from engine.accounts.storing import past_games_of
from engine.competitions.live.model import Event
from engine.competitions.storing import board_of
from engine.migrations import format_2, migrate, steps
from engine.people.model import Chat, User
from engine.ratings.groups import GroupRanking
from engine.ratings.model import Stats
from engine.store import keys
from engine.store.backup import Backup, CannotBackUp
from engine.store.effects import BATCH, LIVE, Forgetting, Notice
from engine.store.format import check_format
from engine.store.redis_store import Store
from engine.strangers.model import Search
from engine.tables.forgetting import table_to_show
from engine.tables.model import PastTable, Table
from engine.tables.storing import OPEN_TABLES, tick_work
from tests.chaos.check_keys import check_index, documents
from tests.fixtures.make_backup import FOLDER
from tests.support.backups import contents, expires_in, lay_out, put_back, read_backup
from tests.support.clocks import Dial
from tests.support.finished import due, traces, work_off
from tests.support.forgetting import ask
from tests.support.stale import stale_screens
from workers.jobs import perform
from workers.sweep import Sweep

FORMAT_1, FORMAT_2 = (read_backup(FOLDER / name) for name in ("format-1-in-play/backup.json", "format-2.json"))
FAR_OFF = 4_000_000_000


@pytest.fixture
def store(store):
    return Store(store.redis, Dial())


def edit(redis, key, **fields):
    redis.set(key, json.dumps(json.loads(redis.get(key)) | fields), keepttl=True)


def lay_out_format_1(redis):
    """With games that expire, as real ones do, and one that is not yet in the stats. Gives that one."""
    lay_out(FORMAT_1, redis)
    games = sorted(redis.keys("ig:game:*"))
    for key in games:
        redis.expireat(key, FAR_OFF)
    key, game = next((key, game) for key in games if (game := json.loads(redis.get(key)))["settled"])
    edit(redis, key, settled=False)
    redis.zadd(keys.due(LIVE), {f"settle:{game['id']}": 1})
    return game


def lay_out_in_play(redis):
    lay_out(read_backup(FOLDER / "format-2-in-play/backup.json"), redis)
    redis.set("ig:now:contact", "1 2")


def lay_out_mixed(redis):
    """A store of format 2 that was part-way through indexing the documents of format 1."""
    lay_out(FORMAT_2, redis)
    lay_out_format_1(redis)
    redis.set(keys.FORMAT, 2)
    redis.sadd("ig:unindexed", *redis.keys("ig:game:*"))
    redis.zadd(keys.due(BATCH), {"index:": 1})
    redis.zadd(keys.mentions(5), {"ig:table:gone": "inf"})


def data(store):
    """Without what is random or counts commits."""
    found = contents(store)
    found[keys.STALE.encode()] = set(found[keys.STALE.encode()][0])
    del found[keys.ABOUT.encode()][0][b"commits"]
    return found


def kill_after(patch, writes):
    """The process dies once Redis has run so many scripts, before it hears of the last. All its writes are scripts."""
    send, read, sent = AbstractConnection.send_command, AbstractConnection.read_response, []

    def sending(connection, *words, **options):
        sent.extend([words[0]] * (words[0] == "EVALSHA"))
        send(connection, *words, **options)

    def reading(connection, *arguments, **options):
        reply = read(connection, *arguments, **options)
        if len(sent) >= writes:
            raise ConnectionError
        return reply

    patch.setattr(AbstractConnection, "send_command", sending)
    patch.setattr(AbstractConnection, "read_response", reading)


def cut_off(store, writes):
    """Says whether the migration had got to its end by then."""
    with pytest.MonkeyPatch.context() as patch, suppress(ConnectionError):
        kill_after(patch, writes)
        migrate(store)
    return store.redis.get(keys.FORMAT) == b"3"


@pytest.mark.parametrize("old", [lay_out_format_1, lay_out_mixed, lay_out_in_play])
@pytest.mark.long
def test_a_kill_after_any_write_ends_in_the_same_data(store, monkeypatch, old):
    monkeypatch.setattr(steps, "KEYS_AT_ONCE", 9)
    old(store.redis)
    migrate(store)
    unbroken = data(store)
    for writes in count(1):
        store.redis.flushall()
        old(store.redis)
        if cut_off(store, writes):
            break
        stamp = store.redis.get(keys.FORMAT)
        assert not stamp.isdigit() and stamp != b"restoring"  # for which both released commits ask for an upgrade
        assert check_format(store.redis) < keys.FORMAT_VERSION
        migrate(store)
        assert data(store) == unbroken, writes
    assert writes > 20 and data(store) == unbroken


def test_every_write_is_a_commit(store):
    """So the test above misses none, and a restore that begins shuts the migration out."""
    lay_out_mixed(store.redis)
    with store.redis.monitor() as monitor:
        migrate(store)
        store.redis.echo("end")
        direct = set()
        while (call := monitor.next_command())["command"] != "ECHO end":
            direct |= {call["command"].split()[0]} if call["client_type"] != "lua" else set()
    reads = {"GET", "MGET", "HMGET", "SCAN", "ZSCAN", "HSCAN", "ZRANGE", "ZSCORE", "ZMSCORE", "PEXPIRETIME"}
    assert direct - reads - {"SCRIPT", "CLIENT", "HELLO"} == {"EVALSHA"}


@pytest.mark.long
def test_of_two_processes_at_once_each_change_is_made_once(store, monkeypatch):
    monkeypatch.setattr(steps, "KEYS_AT_ONCE", 25)
    lay_out_mixed(store.redis)
    migrate(store)
    unbroken = data(store)
    for overtaken_at in count():
        store.redis.flushall()
        lay_out_mixed(store.redis)
        commits = count()

        def overtake(at=overtaken_at, commits=commits):
            if next(commits) == at:
                cut_off(store, writes=at % 3 + 1)

        with suppress(ResponseError):
            migrate(store, overtake)
        if check_format(store.redis) < keys.FORMAT_VERSION:
            migrate(store)
        assert data(store) == unbroken, overtaken_at
        if next(commits) <= overtaken_at:
            break
    assert overtaken_at > 10


def test_nothing_of_an_earlier_format_is_left(store):
    lay_out_mixed(store.redis)
    store.redis.set("ig:now:alerts", '{"version":2,"id":"alerts","alerts":{}}')
    migrate(store)
    stored = [value for value, _ in contents(store).values() if isinstance(value, bytes) and value.startswith(b"{")]
    assert len(stored) > 80 and {json.loads(each)["version"] for each in stored} == {3}
    assert store.redis.keys("ig:*indexed") + store.redis.keys("ig:migration*") + due(store, "settle", "index") == []
    assert list(check_index(store)) == []
    assert store.redis.zcard(keys.PEOPLE) == len(documents(store, User))


@pytest.mark.parametrize("old", [lay_out_format_1, lambda redis: lay_out(FORMAT_2, redis)], ids=["1", "2"])
def test_each_game_is_in_its_histories_once(store, old):
    old(store.redis)
    migrate(store)
    games = [each for each in documents(store, PastTable) if each.position]
    histories = documents(store, History)
    assert {each.id for each in histories} == {seat.user_id for game in games for seat in game.seats} - {None}
    for history in histories:
        own = [game for game in games if game.seat_number(history.id) is not None]
        own.sort(key=lambda game: (round(game.ended_at * 1000), game.id), reverse=True)
        assert past_games_of(store.begin(), history.id) == [game.id for game in own]
        for rival_id, rival in history.rivals.items():
            assert rival.games == sum(game.seat_number(rival_id) is not None for game in own if game.places)
    assert any(each.rivals for each in histories)


def test_only_the_game_that_was_left_due_is_entered_in_the_stats(store):
    game = lay_out_format_1(store.redis)
    before = {each["id"]: each for each in map(json.loads, store.redis.mget(store.redis.keys("ig:stats:*")))}
    migrate(store)
    more = {
        (stats.id, name): record.played - before[stats.id]["records"][name]["played"]
        for stats in documents(store, Stats)
        for name, record in stats.records.items()
    }
    expected = {(seat["user_id"], game["game"]): 1 for seat in game["seats"] if seat["user_id"]}
    assert {who: games for who, games in more.items() if games} == expected
    assert expires_in(store, f"ig:game:{game['id']}") == FAR_OFF - store.now()


@pytest.mark.parametrize("backup", [FORMAT_1, FORMAT_2], ids=["1", "2"])
def test_open_tables_and_events_are_redrawn_wherever_they_stand(store, backup):
    lay_out(backup, store.redis)
    store.redis.delete(keys.STALE)
    migrate(store)
    surfaces = [(table, each) for table in documents(store, Table) for each in table.audience.surfaces if each.open]
    names = {f"{each.chat_id}|{each.kind}|{table.id}" for table, each in surfaces}
    names |= {board_of(event).name for event in documents(store, Event)}
    posted = {name for name in names if store.redis.exists(f"ig:posted:{name}")}
    assert len(posted) > 5 and {screen.name for screen in stale_screens(store)} == posted


def test_everyone_can_be_forgotten_afterwards(store):
    lay_out_format_1(store.redis)
    store.redis.delete(keys.INBOX)  # the bot empties it within seconds
    migrate(store)
    people = [user.id for user in documents(store, User)]
    for user_id in people:
        ask(store, user_id)
    tx = store.begin()
    shown = [table_to_show(tx, each.id) for each in documents(store, Table) + documents(store, PastTable)]
    assert {seat.user_id for table in shown if table for seat in table.seats + table.last_seats} == {None}

    work_off(store, "forget")
    lapsing = ("ig:stale", "ig:done:")  # messages to delete, and receipts
    assert len(people) > 5 and [key for key in traces(store, *people) if not key.startswith(lapsing)] == []


def test_a_promised_message_a_waiting_reminder_and_a_farewell_are_kept(store):
    notice = {"id": "n", "chat_id": 7, "topic": "event-reminder", "data": {"event": "e"}}
    old = {
        "ig:chat:-5": {"version": 2, "id": -5, "watchers": [7, 8], "followers": {"8": 100, "9": 100}},
        "ig:notice:n": notice,
        "ig:forgetting:9": {"id": 9, "asked_at": 1, "farewell": notice | {"topic": "screen"}},
        "ig:forgetting:6": {"version": 2, "id": 6, "asked_at": 1, "farewell": {"version": 2, "subject": "x", **notice}},
    }
    store.redis.mset({keys.FORMAT: 2, **{key: json.dumps(each) for key, each in old.items()}})
    migrate(store)
    assert store.begin().get(Chat, -5).followers == {7: 0, 8: 100}
    assert store.begin().get(Notice, "n").data == {"event": "e", "news": "invitation"}
    assert [store.begin().get(Forgetting, each).farewell.subject for each in (9, 6)] == ["screen", "x"]


def test_an_old_backup_without_a_stamp_is_migrated(store):
    lay_out(FORMAT_2, store.redis)
    store.redis.delete(keys.FORMAT)
    put_back(Backup.take(store), store, overwrite=True)
    assert [each.name for each in documents(store, User)] == ["Ann", "Боря", "Cat"]


def test_a_game_that_had_a_hint_is_known_to_have_had_one(store):
    lay_out(FORMAT_2, store.redis)
    key = min(store.redis.keys("ig:game:*"))
    edit(store.redis, key, hint={"seat": 0, "step": 0})
    migrate(store)
    assert [each.id for each in documents(store, PastTable) if each.hinted] == [key.decode().split(":")[2]]


def test_a_search_keeps_its_timing(store):
    search = {"version": 2, "id": 7, "game": "geier", "pace": "slow", "rating": 1000, "timing": {"hold": 7}}
    store.redis.mset({keys.FORMAT: 2, "ig:search:7": json.dumps(search)})
    migrate(store)
    assert store.begin().get(Search, 7).timing.longest_pause == 7


@pytest.mark.parametrize("damage", [b"{}", b"[1]", b"\xff", b'{"version":2,"id":"damaged"}'])
def test_a_damaged_document_is_kept_and_stops_no_other(store, caplog, damage):
    lay_out_format_1(store.redis)
    migrate(store)
    whole = data(store)
    store.redis.flushall()
    lay_out_format_1(store.redis)
    damaged = dict.fromkeys((b"ig:table:damaged", b"ig:game:damaged"), damage)
    store.redis.mset(damaged)
    migrate(store)
    assert data(store) == whole | dict.fromkeys(damaged, (damage, -1))
    assert {record.key.encode() for record in caplog.records if "cannot be read" in record.message} == set(damaged)


def test_a_damaged_history_keeps_no_other_peoples_games_out(store):
    lay_out_format_1(store.redis)
    victim = json.loads(store.redis.get(min(store.redis.keys("ig:stats:*"))))["id"]
    store.redis.set(f"ig:history:{victim}", "damaged")
    migrate(store)
    assert store.redis.get(f"ig:history:{victim}") == b"damaged" and len(store.redis.keys("ig:history:*")) > 2
    assert store.redis.keys("ig:migration*") == []


def test_a_document_can_become_several_or_none(store, monkeypatch):
    def split(old):
        return {"ranking": {"id": -1, "players": {"geier": [old["id"]]}}, "extra": {"id": 1}}

    monkeypatch.setitem(format_2.TO_FORMAT_3, "entries", split)
    monkeypatch.setitem(format_2.TO_FORMAT_3, "ban", lambda old: {})
    store.redis.set(keys.FORMAT, 2)
    for key in ("ig:entries:7", "ig:ban:7"):
        store.redis.set(key, '{"version":2,"id":7}', exat=FAR_OFF)
    migrate(store)
    assert store.redis.keys("ig:entries:*") + store.redis.keys("ig:ban:*") == []
    assert store.begin().ids_mentioning(GroupRanking, 7) == ["-1"]
    assert dict(store.redis.zrange(keys.EXPIRING, 0, -1, withscores=True)) == dict.fromkeys(
        (b"ig:ranking:-1", b"ig:extra:1", b"ig:mentions:7"), FAR_OFF * 1000
    )


@pytest.mark.parametrize("stamp", ["2", keys.MIGRATING, keys.RESTORING])
def test_running_workers_leave_old_data_alone(store, stamp):
    lay_out(FORMAT_2, store.redis)
    store.redis.set(keys.FORMAT, stamp)
    table_id = min(store.redis.smembers(OPEN_TABLES)).decode()
    before = contents(store)
    assert Sweep(store).run_once() == 0
    perform(store, tick_work(table_id))
    assert {key: each for key, each in contents(store).items() if keys.is_durable(key)} == before


def test_half_migrated_data_is_neither_backed_up_nor_changed_by_others(store):
    lay_out(FORMAT_2, store.redis)
    assert not cut_off(store, writes=5)
    with pytest.raises(CannotBackUp, match="upgrade has not finished"):
        Backup.take(store)
    with pytest.raises(ResponseError, match="format 2-to-3"):
        store.transact(lambda tx: tx.put(Chat(id=1)))
