"""All that commit 17918d4 left open goes on after the upgrade. See fixtures/README.md."""

import asyncio
import gzip
import json
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.config import Tuning
from bot.locales import texts
from bot.sandbox.saving import load
from bot.tables.screens.coach import review_screen
from engine.competitions.league.model import League
from engine.competitions.model import PastEvent
from engine.migrations import migrate
from engine.people.departures import mark_of
from engine.people.model import User
from engine.store import keys
from engine.tables.coach import Review, own_choices
from engine.tables.coaching import ask_for_review
from engine.tables.model import PastTable, Table
from tests.chaos.check_keys import check_index, documents
from tests.chaos.check_results import check_event
from tests.fixtures.asking import answer_to, shown
from tests.support.backups import lay_out, read_backup
from tests.support.finished import traces
from tests.support.leagues import open_panel, stored_league, tables_of
from tests.support.playing import play_to_end, press, refusal, screen_of, verbs
from tests.support.tournaments import finish_games, message_with, stored_event, tap_newest

FOLDER = Path(__file__).parents[1] / "fixtures/format-2-in-play"
IDS, TRANSIENT, SENT, ANSWERS = (
    json.loads((FOLDER / f"{name}.json").read_bytes()) for name in ("ids", "transient", "sent", "answers")
)
BACKUP = read_backup(FOLDER / "backup.json")
HOUR, DAY = 3600, 24 * 3600


async def migrate_release(sim, down=1):
    """Stops today's product, and migrates the release's own Redis, so many seconds after that was killed."""
    sim.workers.kill()
    await sim.kill_bot()
    sim.store.redis.flushall()
    sim.clock.error += datetime.fromisoformat(BACKUP.taken_at).timestamp() + down - sim.clock.now()
    lay_out(BACKUP, sim.store.redis)
    for command in TRANSIENT:
        sim.store.redis.execute_command(*command)
    with TemporaryDirectory() as folder:
        (path := Path(folder, "chats.json")).write_bytes(gzip.decompress((FOLDER / "chats.gz").read_bytes()))
        load(sim.tg, path)
    sim._config = sim._config.model_copy(update={"tuning": Tuning(owners=(person(sim, "Olga").id,))})
    migrate(sim.store)


async def upgrade(sim, down=1):
    await migrate_release(sim, down)
    old_buttons = [
        (message, button) for each in sim.tg.chats.values() for message in each.messages for button in message.buttons
    ]
    sim.workers.start()
    await sim.start_bot()
    return old_buttons


def person(sim, name):
    return next(user for user in sim.tg.users.values() if user.name == name)


def people(sim, *names):
    return [person(sim, name) for name in names]


def chat(sim, title):
    return next(each for each in sim.tg.chats.values() if each.title == title and not each.migrated_to)


def spectators_messages(sim, name):
    return [message for message in chat(sim, name).messages if "twatch-stop" in verbs(message)]


async def play_out(sim, event_id):
    while (event := stored_event(sim, event_id)).ending is None:
        finish_games(sim, event_id)
        await asyncio.sleep(35)
    assert (event.ending, event.cut_short) == ("played", False)
    assert list(check_event(event, documents(sim.store, PastTable))) == []
    assert "🥇" in (await message_with(sim, sim.tg.chats[event.plan.chat_id], "tfile")).text
    return event


@pytest.mark.long
async def test_what_was_waiting_is_sent_and_the_past_is_shown_as_the_release_did(sim):
    await upgrade(sim)
    await asyncio.sleep(12)
    killed_at = datetime.fromisoformat(BACKUP.taken_at).timestamp()
    sent = {each.title: sorted(shown(m) for m in each.messages if m.date > killed_at) for each in sim.tg.chats.values()}
    playing = ("Zelda", "Bruna")  # who are reminded of their turn at about this moment
    for title in sent.keys() - playing:
        assert sent[title] == sorted(SENT.get(title, [])), title
    for *question, answer in ANSWERS:
        assert await answer_to(sim, *question) == answer, question


@pytest.mark.long
async def test_an_old_review_is_kept_and_is_made_again_with_puzzles_once_a_replay_asks_for_it(sim):
    await upgrade(sim)
    await asyncio.sleep(12)
    (old,) = documents(sim.store, Review)
    assert (old.done, bool(old.mistakes), old.puzzles) == (True, True, {})
    sim.store.transact(lambda tx: ask_for_review(tx, tx.get(PastTable, old.table_id), old.seat, to_chat=False))
    await asyncio.sleep(12)
    assert [(each.done, bool(each.puzzles)) for each in documents(sim.store, Review)] == [(True, True)]


@pytest.mark.long
async def test_an_old_review_that_is_made_again_before_it_has_gone_out_reaches_the_chat_whole_and_once(sim):
    await migrate_release(sim)
    (old,) = documents(sim.store, Review)
    sim.store.transact(lambda tx: ask_for_review(tx, tx.get(PastTable, old.table_id), old.seat, to_chat=False))
    await sim.start_bot()
    await asyncio.sleep(10)
    sim.workers.start()
    await asyncio.sleep(20)
    (review,) = documents(sim.store, Review)
    table = sim.store.begin().get(PastTable, review.table_id)
    reader = sim.tg.users[table.seats[review.seat].user_id]
    choices = {choice.step: choice for choice in own_choices(table, review.seat)}
    whole = review_screen(table.game, review, choices, texts(reader.language_code)).text
    sent = [call.params["text"] for call in sim.tg.calls if call.chat_id == reader.id and call.method == "sendMessage"]
    assert [text for text in sent if text[:10] == whole[:10]] == [whole]


@pytest.mark.long
async def test_an_old_button_works_or_its_message_no_longer_has_it(sim):
    old_buttons = await upgrade(sim)
    await asyncio.sleep(20)
    unknown, tried = {}, set()
    for message, button in old_buttons:
        verb, where = (button.data or "").split(":")[0], sim.tg.chats[message.chat_id]
        if verb and (verb, where.kind, kept := button in message.buttons) not in tried and where.title != "Banned":
            tried.add((verb, where.kind, kept))
            tapper = sim.tg.users.get(where.id) or sim.tg.users[min(where.statuses.keys() - {sim.tg.bot.id})]
            answer = await sim.tg.tap(tapper, message, data=button.data)
            assert answer.text != refusal("failed"), button
            if answer.text == refusal("unknown-button"):
                unknown[verb] = kept
            await asyncio.sleep(1)
    # Those are in menus, which are never redrawn: a list of /tournaments, and a league's card.
    kept_unknown = {verb for verb, kept in unknown.items() if kept}
    assert len(tried) > 60 and "ljoin" in unknown and kept_unknown == {"lshow", "lset", "lfield", "lend", "lclose"}


async def test_a_round_goes_on_and_its_spectators_message_is_edited(sim):
    await upgrade(sim)
    (watching,) = spectators_messages(sim, "Cosimo")
    await asyncio.sleep(30)
    assert spectators_messages(sim, "Cosimo") == [watching] and "round 3 of 15" in watching.text
    await play_out(sim, IDS["round"])
    assert watching.deleted and chat(sim, "Cosimo").find("game over")


@pytest.mark.long
async def test_an_event_in_check_in_keeps_its_reminders_and_starts_on_time(sim):
    await upgrade(sim)
    dm, before = chat(sim, "Xaver"), stored_event(sim, IDS["check-in"])
    reminder = await message_with(sim, dm, "tcheck")
    await press(sim, person(sim, "Xaver"), reminder, "tcheck")
    await asyncio.sleep(5)
    assert not any("tcheck" in verbs(each) for each in dm.messages) and not reminder.deleted
    await asyncio.sleep(before.starts_at + 5 - sim.clock.now())
    event = await play_out(sim, before.id)
    assert [each.name for each in event.entrants if each.user_id] == ["Wanda", "Xaver"]


@pytest.mark.long
async def test_a_halted_event_can_be_resumed(sim):
    await upgrade(sim)
    group, fay, before = chat(sim, "Halted"), person(sim, "Fayola"), stored_event(sim, IDS["halted"])
    await sim.tg.tap(fay, group.find("is paused", button="Resume"), "Resume")
    await tap_newest(sim, fay, group, "tgo")
    await asyncio.sleep(190)
    assert (await play_out(sim, before.id)).rounds[0] == before.rounds[0]


async def test_an_upgrade_of_over_an_hour_halts_a_round_as_any_outage_does(sim):
    await upgrade(sim, down=HOUR + 60)
    await asyncio.sleep(15)
    assert stored_event(sim, IDS["round"]).is_halted


@pytest.mark.long
async def test_a_short_upgrade_gives_nobody_a_new_day_for_a_move(sim):
    await upgrade(sim, down=60)
    (started,) = {seat.clock for seat in sim.table(IDS["sealed"]).awaited_people}
    await asyncio.sleep(started + DAY + 60 - sim.clock.now())
    assert sim.table(IDS["sealed"]).position.turn == 1


@pytest.mark.long
async def test_a_league_is_played_to_its_end(sim):
    await upgrade(sim)
    players, group = people(sim, "Idaline", "Jonas", "Kimiko"), chat(sim, "League")
    before, (watching,) = sim.get(League, IDS["league"]), spectators_messages(sim, "Maxim")
    seat, sealed = sim.table(IDS["sealed"]).own_seat(players[0].id)
    assert sealed.sealed_move and before.days_off and before.off_until
    for player in players:
        for table in tables_of(sim, player):
            await open_panel(sim, player, table.id)
    for table in {table.id: table for player in players for table in tables_of(sim, player)}.values():
        await play_to_end(sim, group, players, table.id, in_dm=players, until=lambda now: now.position.turn == 1)
    await asyncio.sleep(60)
    assert spectators_messages(sim, "Maxim") == [watching] and "round 2 of 15" in watching.text
    assert (seat, sealed.sealed_move) in sim.table(IDS["sealed"]).moves[:2]
    for match in before.matches:
        if match.places is None:
            await play_to_end(sim, group, players, match.table_id, in_dm=players)
    assert "🥇" in (await message_with(sim, group, "tfile", timeout=700)).text
    after = sim.get(PastEvent, before.id)
    assert (after.ending, len(after.results)) == ("played", 6)
    assert "game over" in watching.text


async def test_a_league_in_sign_up_keeps_its_waiting_list_and_its_organisers_card(sim):
    await upgrade(sim)
    await asyncio.sleep(10)
    group, (nadine, oskar, pavlo) = chat(sim, "Sign-up"), people(sim, "Nadine", "Oskar", "Pavlo")
    league = stored_league(sim, IDS["sign-up"])
    assert (league.people, league.waiting_ids) == ([nadine.id, pavlo.id], [oskar.id])
    old_card = group.find(button="12 h")
    await tap_newest(sim, nadine, group, "tmenu")
    await asyncio.sleep(4)
    card = group.messages[-1]
    for label in ("Time for a move", "12 h", "Start now", "Yes"):
        await sim.tg.tap(nadine, card, label)
        await asyncio.sleep(4)
    await asyncio.sleep(10)
    assert {table.timing.turn for table in tables_of(sim, pavlo)} == {12 * HOUR} and card.deleted and old_card.deleted


@pytest.mark.parametrize(
    ("name", "title", "names"),
    [
        ("daily", "Rosalind", ["Rosalind"]),
        ("strangers", "Tomasz", ["Tomasz", "Umberto"]),
        ("stranger lobby", "Irisa", ["Hugolin", "Irisa"]),
        pytest.param("by link", "Dorota", ["Dorota", "Emilio"], marks=pytest.mark.long),
        ("inline", "Friends", ["Finnian", "Gertrud"]),
    ],
)
async def test_a_table_is_played_to_its_end(sim, name, title, names):
    await upgrade(sim)
    players, before = people(sim, *names), sim.table(IDS[name])
    if before.in_lobby:
        await tap_newest(sim, players[1], chat(sim, title), "ready")
    after = await play_to_end(sim, chat(sim, title), players, before.id, in_dm=() if name == "inline" else players)
    assert after.ending == "played" and after.moves[: len(before.moves)] == before.moves
    result = screen_of(chat(sim, title), before.id).text
    assert ("of 2 players" if name == "daily" else "game over") in result


async def test_a_search_goes_on_and_avoids_whom_it_did(sim):
    await upgrade(sim)
    sam, tom, newcomer = *people(sim, "Samira", "Tomasz"), sim.tg.user("Newcomer", started=True)
    for each in (tom, newcomer):
        await answer_to(sim, each.id, each.id, "search:geier:slow")
        await asyncio.sleep(60)
    assert [{seat.name for seat in table.seats} for table in tables_of(sim, sam)] == [{"Samira", "Newcomer"}]


async def test_bans_organisers_and_followers_stay(sim):
    await upgrade(sim)
    await asyncio.sleep(15)
    vic, bob, eve = people(sim, "Viktor", "Bobby", "Evelyn")
    assert await answer_to(sim, vic.id, vic.id, "/start") == [refusal("banned")]
    for organiser, title in ((bob, "Veterans"), (eve, "Winter")):
        sim.tg.command(organiser, group := chat(sim, title), "/tournament jungo in 10m")
        await sim.tg.sees(group, "Jungo", button="Join", timeout=61)
    sim.tg.command(person(sim, "Annabel"), chat(sim, "Veterans"), "/jungo")
    await sim.tg.sees(sim.tg.dm(bob), "has just opened in Veterans", timeout=61)


async def test_whoever_was_being_forgotten_is_and_gets_the_mark_that_outlasts_a_restore(sim):
    await upgrade(sim)
    cat = person(sim, "Catrin")
    await sim.tg.sees(sim.tg.dm(cat), "Done: your name")
    await asyncio.sleep(5)
    assert traces(sim.store, cat.id, cat.name) == []
    assert sim.store.redis.zscore(keys.FORGOTTEN, mark_of(cat.id))


@pytest.mark.long
async def test_everyone_can_be_forgotten_without_a_trace(sim):
    await upgrade(sim)
    await asyncio.sleep(30)
    assert list(check_index(sim.store)) == []
    users = documents(sim.store, User)
    for each in people(sim, *(user.name for user in users)):
        question = await message_with(sim, dm := sim.tg.dm(each), "forget", sim.tg.command(each, dm, "/forgetme"))
        await press(sim, each, question, "forget")
    await asyncio.sleep(HOUR)
    assert len(users) > 30 and documents(sim.store, Table) == []
    assert traces(sim.store, *(user.name for user in users)) == []
    # A ban outlasts /forgetme, and the owner's id is a setting.
    ids = [user.id for user in users if user.name not in ("Viktor", "Olga")]
    assert traces(sim.store, *ids) == []
