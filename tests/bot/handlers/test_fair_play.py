"""/stop, Replace and /top, from the update to the stored table and the messages that wait."""

import time

import pytest

from engine.games.shuffle import derive_seed
from engine.people.model import User
from engine.ratings.model import Stats
from engine.ratings.storing import ranking
from engine.tables import endings
from engine.tables.storing import find_table, save_table
from engine.uptime import Uptime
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


@pytest.mark.parametrize(("text", "chat_id"), [("/stop", GROUP), ("stop:t", GROUP), ("stop:t", 1)])
def test_the_opener_even_as_an_admin_only_gets_to_ask_and_only_once(store, text, chat_id):
    under_way(store)
    _, (question,) = send(store, 1, text, admin=True, chat_id=chat_id)
    assert (question.chat_id, buttons(question)) == (GROUP, ["stop-agree:t:1:0", "stop-anyway:t:1:0"])
    assert send(store, 1, "stop:t") == send(store, 1, "stop-agree:t:1:0") == (refusal("stop-awaits-others"), [])
    assert send(store, ONLOOKER, "stop-agree:t:1:0") == (refusal("not-seated"), [])
    assert send(store, 2, "stop-anyway:t:1:0") == (refusal("stop-not-yours"), [])
    assert stored(store).ending is None


def test_agreement_by_button_or_command_ends_the_game_and_settles_the_question(store):
    under_way(store, people=3)
    send(store, 2, "/stop")
    _, (reply,) = send(store, 3, "/stop")
    assert reply.data["text"] == "Your agreement is noted. Yet to agree: P1"
    for _ in range(2):
        _, (edit,) = send(store, 1, "stop-agree:t:1:1")
        assert (edit.replaces, buttons(edit), "stopped by agreement" in edit.data["text"]) == (7, [], True)
    assert (stored(store).ending, stored(store).places) == ("stopped", None)


@pytest.mark.parametrize(("people", "ending"), [(2, "stopped"), (3, None)])
def test_stopping_anyway_forfeits(store, people, ending):
    under_way(store, people)
    send(store, 1, "/stop")
    _, (edit,) = send(store, 1, "stop-anyway:t:1:0")
    assert (edit.replaces, buttons(edit), "forfeited the game" in edit.data["text"]) == (7, [], True)
    assert (stored(store).ending, store.begin().get(User, 1).tables) == (ending, [])
    rated = [(user.name, record.rating) for user, record in ranking(store.begin(), GROUP, "geier")]
    assert rated == ([("P2", 1053), ("P1", 947)] if ending else [])


@pytest.mark.parametrize(("user_id", "verb"), [(2, "stop-agree"), (1, "stop-anyway")])
def test_an_old_question_changes_nothing_even_while_a_new_one_stands(store, user_id, verb):
    under_way(store)
    send(store, 1, "/stop")
    change(store, lambda table: play_rounds(table, 1))
    send(store, 1, "/stop")
    _, (edit,) = send(store, user_id, f"{verb}:t:1:0")
    assert (edit.data["text"], stored(store).ending) == ("This offer to stop the game has lapsed.", None)


def test_only_an_admin_who_is_not_playing_stops_outright(store):
    under_way(store)
    send(store, 2, "quit:t:1")
    assert send(store, 2, "stop:t", admin=True)[0] == refusal("you-left")
    assert send(store, ONLOOKER, "stop:t")[0] == refusal("stop-players-or-admin")
    _, (menu,) = send(store, ANONYMOUS, "/stop", admin=True)
    assert (buttons(menu), stored(store).ending) == (["stop:t"], None)
    send(store, ONLOOKER, "stop:t", admin=True)
    assert (stored(store).ending, stored(store).places) == ("stopped", None)


def test_a_game_against_computers_is_stopped_without_a_question(store):
    keep(store, play_rounds(dealt("geier", people=1, computers=2), 1))
    assert send(store, 1, "/stop") == ("", [])
    assert (stored(store).ending, stored(store).places) == ("stopped", None)


def test_replace_is_for_the_opener_or_an_admin_after_half_the_turn(store):
    keep(store, dealt("geier", people=3))
    assert send(store, 1, "swap:t:0:2:0")[0] == refusal("replace-too-early")
    store.set_uptime(Uptime(0, time.time()))
    assert send(store, 2, "swap:t:0:2:0")[0] == refusal("opener-or-admin")
    assert send(store, 1, "swap:t:0:0:0")[0] == refusal("replace-yourself")
    proof = derive_seed(stored(store).opponent_seed, "admin", ONLOOKER, 0)[:16]  # which only an admin's menu carries
    assert send(store, 2, f"swap:t:0:2:{proof}")[0] == refusal("opener-or-admin")
    send(store, ONLOOKER, f"swap:t:0:2:{proof}")
    assert [seat.presence for seat in stored(store).seats] == ["here", "here", "away"]


@pytest.mark.parametrize("left", [["table"], ["group"], ["table", "group"]], ids=" then ".join)
def test_a_leavers_first_rated_game_is_in_the_top_unless_they_left_the_group(store, left):
    under_way(store)
    for what in left:
        send(store, 2, "quit:t:1") if what == "table" else handle(store, member_left(person(2), GROUP))
    change(store, lambda table: endings.finish(table, "played", 1, [2, 1]))
    assert [user.name for user, _ in ranking(store.begin(), GROUP, "geier")] == ["P1"] + ["P2"] * ("group" not in left)


def test_an_unrated_game_puts_nobody_in_the_top(store):
    keep(store, play_rounds(dealt("geier"), 15, absent=[0, 1]))
    assert store.begin().get(Stats, 1).records["geier"].played == 1
    assert ranking(store.begin(), GROUP, "geier") == []
