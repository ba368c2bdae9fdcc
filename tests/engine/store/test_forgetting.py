import time
from datetime import UTC, datetime, timedelta

from engine.accounts.forgetting import remove_mentions
from engine.competitions import roster
from engine.competitions.calendar.recurrence import Once
from engine.competitions.live import rounds
from engine.competitions.live.model import Event
from engine.competitions.live.storing import find_event
from engine.competitions.model import Plan
from engine.competitions.sitting import timeline
from engine.competitions.storing import add_competition
from engine.people.model import Chat, User
from engine.ratings.model import Stats
from engine.ratings.storing import ranked_players
from engine.store import keys
from engine.store.effects import Forgetting, Notice, Posted
from engine.tables import endings, lobby, series
from engine.tables.model import PastTable, Seat, Table
from engine.tables.storing import find_table, leave_table
from tests.support.backups import expires_in
from tests.support.finished import ended, keep, traces, work_off
from tests.support.forgetting import FAREWELL, NAME, ZED, ask, with_zed
from tests.support.tables import GROUP, dealt, opened, step


def test_every_mention_goes_and_the_others_keep_their_results(store):
    past = keep(store, with_zed(ended([1, 2], id="past")))
    keep(store, with_zed(ended([1, 2], id="dm", people=1, chat_id=ZED)))
    keep(store, with_zed(dealt("jungo", id="playing")))
    keep(store, with_zed(dealt("jungo", id="left")))
    rematch = series.rematch(past, "rematch", 0)
    lobby.join(rematch, 2, "P2", 0)
    keep(store, rematch)
    keep(store, opened("geier", id="barred", barred=[ZED]))
    alone = opened("geier", id="alone")
    lobby.join(alone, ZED, NAME, 0)
    keep(store, alone)

    def elsewhere(tx):
        leave_table(tx, tx.get(Table, "left"), ZED)
        tx.put(Chat(id=-5, followers={2: 0, ZED: 0}))
        tx.put(Posted(id=f"{ZED}|panel|left", address=ZED, message_id=1))
        tx.put(Notice(id="waiting", chat_id=ZED, subject="screen"), 600)
        tx.leave_receipt(f"message:{ZED}:1", "{}", 600)

    store.transact(elsewhere)
    before = store.begin().get(Stats, 2)

    ask(store)
    work_off(store, "forget")

    tx = store.begin()
    assert traces(store, ZED, NAME) == []
    assert tx.get(Stats, 2) == before
    assert [user.name for user, _ in ranked_players(tx, GROUP, "geier")] == ["P2"]
    assert ([seat.name for seat in find_table(tx, "past").seats], find_table(tx, "past").places) == (["", "P2"], [1, 2])
    assert expires_in(store, keys.document(PastTable.kind, "past")) > 0
    assert sorted(tx.get(User, 2).tables) == ["left", "playing", "rematch"]
    assert tx.get(Chat, -5).followers == {2: 0}
    assert tx.get(Notice, "farewell").model_copy(update={"made_at": 0}) == FAREWELL


def test_a_game_that_ends_before_they_are_gone_rates_the_others_and_does_not_bring_them_back(store):
    table = with_zed(ended([2, 1]))
    ask(store)
    keep(store, table)
    store.redis.delete(keys.document(User.kind, ZED))
    assert work_off(store, "forget") == 1
    assert traces(store, ZED, NAME) == []
    assert store.begin().get(Stats, 2).records["geier"].rating == 1053


def test_what_they_begin_after_coming_back_is_kept(store):
    keep(store, with_zed(ended([1, 2], id="old")))
    ask(store)
    new = with_zed(dealt("geier", id="new"))
    new.started_at = time.time() + 1
    endings.finish(new, "played", new.started_at, [2, 1])
    keep(store, new)
    work_off(store, "forget")
    tx = store.begin()
    assert [find_table(tx, name).seats[0].name for name in ("old", "new")] == ["", NAME]
    assert [game.place for game in tx.get(Stats, ZED).recent] == [2]


def test_someone_forgotten_in_mid_tournament_forfeits_and_the_rival_is_rated(store):
    plan = Plan(game="geier", chat_id=GROUP, recurrence=Once(at=datetime.now(UTC) + timedelta(hours=1)))
    event = timeline.plan_event(Event, plan, "event", "seed", time.time())
    store.transact(lambda tx: tx.put(Chat(id=GROUP)))
    roster.enter(event, ZED, NAME)
    roster.enter(event, 2, "P2")
    timeline.start_now(event, time.time())
    [(table, _)] = rounds.open_round(event, time.time())
    step(table, table.seat_number(2))
    event.news, event.reports = [], []
    for panel in table.audience.surfaces:
        panel.open, panel.seen = False, None
    keep(store, table)
    store.transact(lambda tx: add_competition(tx, event))

    ask(store)
    work_off(store, "forget")

    tx = store.begin()
    assert traces(store, ZED, NAME) == []
    assert sorted(entrant.name for entrant in find_event(tx, "event").entrants) == ["", "P2"]
    assert (find_table(tx, table.id).ending, tx.get(Stats, 2).records["geier"].rating) == ("forfeited", 1053)


def test_a_name_that_a_later_game_carries_with_its_wins_goes_too(store):
    later = dealt("geier", id="later")
    later.started_at, later.last_seats = time.time() + 60, [Seat(name=NAME, user_id=ZED, wins=1)]
    keep(store, later)
    store.transact(lambda tx: tx.put(Forgetting(id=ZED, asked_at=1, farewell=FAREWELL)))
    remove_mentions(store, ZED)
    assert traces(store, NAME) == []
