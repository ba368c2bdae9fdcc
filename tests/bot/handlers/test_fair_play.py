"""/stop and /top, from the update to the stored table and the messages that wait."""

import pytest

from engine.ratings.model import Stats
from engine.ratings.storing import ranked_players
from engine.tables import endings
from engine.tables.storing import find_table, save_table
from tests.bot.handlers.sending import ANONYMOUS, ONLOOKER, send, stored
from tests.support.finished import keep
from tests.support.playing import refusal
from tests.support.tables import GROUP, dealt, play_rounds
from tests.support.updates import handle, member_left, person


def under_way(store, people=2):
    return keep(store, play_rounds(dealt("geier", people), 1))


def buttons(notice):
    return [button["data"] for row in notice.data["keyboard"] for button in row]


def change(store, how):
    def write(tx):
        how(table := find_table(tx, "t"))
        save_table(tx, table)

    store.transact(write)


@pytest.mark.parametrize(("text", "chat_id"), [("/stop", GROUP), ("stop:t", GROUP), ("stop:t", 1), ("stop-now:t", 1)])
def test_the_opener_even_as_an_admin_only_gets_to_ask_and_only_once(store, text, chat_id):
    under_way(store)
    send(store, 1, text, admin=True, chat_id=chat_id)
    assert stored(store).stop_offer.agreed == [0]
    assert send(store, 1, "stop:t") == send(store, 1, "stop-yes:t:1") == (refusal("stop-awaits-others"), [])
    for verb in ("stop-yes", "stop-no"):
        assert send(store, ONLOOKER, f"{verb}:t:1") == (refusal("not-seated"), [])
    assert (stored(store).ending, stored(store).stop_offer.outcome) == (None, None)


def test_agreement_by_button_or_command_ends_the_game(store):
    under_way(store, people=3)
    send(store, 2, "/stop"), send(store, 3, "/stop")
    assert stored(store).ending is None
    send(store, 1, "stop-yes:t:1")
    assert (stored(store).ending, stored(store).places) == ("stopped", None)


@pytest.mark.parametrize("verb", ["stop-yes", "stop-no"])
def test_an_old_question_changes_nothing_even_while_a_new_one_stands(store, verb):
    under_way(store)
    send(store, 1, "/stop")
    change(store, lambda table: play_rounds(table, 1))
    send(store, 1, "/stop")
    assert send(store, 2, f"{verb}:t:1")[0] == refusal("stop-lapsed")
    assert (stored(store).ending, stored(store).stop_offer.outcome) == (None, None)


def test_only_an_admin_who_is_not_playing_stops_outright_and_a_forfeit_stands(store):
    under_way(store, people=3)
    send(store, 2, "quit:t:1")
    assert send(store, 2, "stop-now:t", admin=True)[0] == refusal("you-left")
    for verb in ("stop", "stop-now", "stop-not"):
        assert send(store, ONLOOKER, f"{verb}:t")[0] == refusal("stop-players-or-admin")
    _, (question,) = send(store, ANONYMOUS, "/stop", admin=True)
    assert (buttons(question), stored(store).ending) == (["stop-now:t", "stop-not:t"], None)
    send(store, ONLOOKER, "stop-now:t", admin=True)
    assert (stored(store).ending, stored(store).result.places) == ("stopped", [1, 3, 1])


@pytest.mark.parametrize("left", [["table"], ["group"], ["table", "group"]], ids=" then ".join)
def test_a_leavers_first_rated_game_is_in_the_top_unless_they_left_the_group(store, left):
    under_way(store)
    for what in left:
        send(store, 2, "quit:t:1") if what == "table" else handle(store, member_left(person(2), GROUP))
    change(store, lambda table: endings.finish(table, "played", 1, [2, 1]))
    assert [user.name for user, _ in ranked_players(store.begin(), GROUP, "geier")] == ["P1"] + ["P2"] * (
        "group" not in left
    )


def test_an_unrated_game_puts_nobody_in_the_top(store):
    keep(store, play_rounds(dealt("geier"), 15, absent=[0, 1]))
    assert store.begin().get(Stats, 1).records["geier"].played == 1
    assert ranked_players(store.begin(), GROUP, "geier") == []
