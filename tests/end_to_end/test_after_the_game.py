"""Ratings, the coach, the export and /forgetme."""

import time
from pathlib import Path

import pytest

from engine.document import new_id
from engine.people.model import Chat, User
from engine.ratings.model import Stats
from engine.tables.record import GameRecord
from tests.support.finished import due, ended, keep, played_out, seated, traces
from tests.support.playing import ANSWER_SECONDS, current, leave_game, play_to_end, press, refusal, start_game, verbs
from tests.support.tables import dealt

pytestmark = pytest.mark.long

COACH_SECONDS = 150  # the first advice may have to be compiled


async def ask(stack, person, chat, command, text):
    sent = stack.tg.command(person, chat, command)
    return await stack.tg.sees(chat, text, after=sent, timeout=ANSWER_SECONDS)


async def result_of(stack, group, people, table):
    """Puts a finished game in a group. Returns its result there."""
    table.id, table.chat_id = new_id(), group.id
    table.audience.board.chat_id = group.id
    keep(stack.store, seated(table, people))
    return await current(stack, group, table.id)


async def test_a_game_is_rated_and_the_top_follows_a_supergroup(stack, tg):
    group, ann, ben = stack.party("Ann", "<Ben>", kind="group")
    await ask(stack, ann, group, "/top", "Nobody is rated")
    await ask(stack, ann, group, "/stats", "No finished games")
    table_id = await start_game(stack, group, [ann, ben], "geier")
    await leave_game(stack, ben, group, table_id)
    await play_to_end(stack, group, [ann], table_id)

    stats = await ask(stack, ann, group, "/stats", "Rating 1053 after 1 game")
    assert "Played 1, won 1 (100%)" in stats.text and "1st of 2 · +53" in stats.text
    assert stats.photo.content.startswith(b"\x89PNG")
    assert "forfeited · −53" in (await ask(stack, ben, tg.dm(ben), "/stats", "Rating 947")).text
    await ask(stack, ben, tg.dm(ben), "/top", refusal("groups-only"))

    supergroup = tg.migrate(group)
    await stack.eventually(lambda: stack.get(Chat, group.id).moved_to)
    await ask(stack, ann, supergroup, "/top", "1. Ann · 1053 · 1 game")
    await ask(stack, ann, supergroup, "/top джунго", "Nobody is rated")
    keep(stack.store, seated(ended([2, 1], id=new_id(), game="jungo", chat_id=group.id), [ann, ben]))
    await stack.eventually(lambda: "jungo" in stack.get(Stats, ben.id).records)
    assert "Geier" not in (await ask(stack, ann, supergroup, "/top jungo", "1. <Ben> · 1053")).text
    tg.leave(ben, supergroup)
    assert "Ben" not in (await ask(stack, ann, supergroup, "/top", "Ann")).text


async def test_a_hint_comes_in_the_panel_and_goes_with_the_move(stack, tg):
    ann = tg.user("Аня", "ru")
    dm = tg.dm(ann)
    table_id = await start_game(stack, dm, [ann], "geier")
    panel = await current(stack, dm, table_id)
    messages = len(dm.messages)
    for _ in range(3):
        await press(stack, ann, panel, "hint")
    await tg.until(lambda: "Совет: поставить" in panel.text, chat=dm, timeout=COACH_SECONDS)
    card = stack.table(table_id).hint.suggestion.move.split()[1]
    assert f"Совет: поставить {card}." in panel.text and len(dm.messages) == messages
    await tg.tap(ann, panel, card, timeout=ANSWER_SECONDS)
    assert "Совет" not in (await tg.sees(dm, "раунд 2 из 15", timeout=ANSWER_SECONDS)).text


async def test_a_hint_on_the_board_reaches_only_a_lone_player(stack, tg):
    group, ann, ben = stack.party("Ann", "Ben")
    table_id = await start_game(stack, group, [ann], "jungo", computers=2)
    await stack.eventually(lambda: stack.table(table_id).awaited_people)
    board = await current(stack, group, table_id)
    assert (await press(stack, ben, board, "hint")).text == refusal("not-seated")
    assert "Tap Hint again" in (await press(stack, ann, board, "hint")).text
    await stack.eventually(lambda: stack.table(table_id).hint.suggestion, COACH_SECONDS)
    answer = await press(stack, ann, board, "hint")
    assert answer.alert and answer.text.startswith(("💡 Hint: play", "💡 Hint: draw"))
    await ask(stack, ann, group, "/hand", "Jungo")
    assert not [message for message in group.messages if "Hint:" in message.text]

    shared = await start_game(stack, group, [ann, ben], "geier")
    board = await current(stack, group, shared)
    assert "hint" not in verbs(board)
    assert (await tg.tap(ann, board, data=f"hint:{shared}", timeout=ANSWER_SECONDS)).text == refusal("no-hints")
    for verb in ("review", "export"):
        assert (await tg.tap(ann, board, data=f"{verb}:{shared}", timeout=ANSWER_SECONDS)).text == refusal("not-over")


async def test_a_review_reaches_the_player_by_deep_link_and_the_bot_loads_no_numba(stack, tg):
    group, ann, ben, eve = stack.party("Ann", "Ben", "Eve")
    result = await result_of(stack, group, [ann, ben], played_out(dealt("geier"), "random", seed=0))
    assert (await press(stack, eve, result, "review")).text == refusal("review-players-only")
    link = (await press(stack, ben, result, "review")).url
    tg.follow(eve, link)
    await tg.sees(tg.dm(eve), refusal("not-seated"), timeout=ANSWER_SECONDS)
    tg.follow(ben, link)
    review = await tg.sees(tg.dm(ben), "Your review", timeout=COACH_SECONDS)
    picture = await tg.sees(tg.dm(ben), "estimated chance", timeout=ANSWER_SECONDS)
    assert 1 <= review.text.count("Better: bid") <= 3 and "estimates" in review.text
    assert picture.photo.content.startswith(b"\x89PNG")
    assert group.messages[-1] is result and not tg.dm(ann).messages
    if (maps := Path(f"/proc/{stack.processes['bot'].pid}/maps")).exists():
        assert "PIL" in maps.read_text() and "numba" not in maps.read_text()


async def test_any_member_who_taps_gets_the_file_in_their_dm(stack, tg):
    group, ann, ben, eve = stack.party("Ann", "Ben", "Eve")
    table = played_out(dealt("jungo", 2, 1))
    result = await result_of(stack, group, [ann, ben], table)
    link = (await press(stack, eve, result, "export")).url
    outsider = tg.user("Mallory")
    tg.follow(outsider, link)
    await tg.sees(tg.dm(outsider), refusal("unknown-link"), timeout=ANSWER_SECONDS)
    tg.follow(eve, link)
    first = await tg.sees(tg.dm(eve), "igroteka replay", timeout=ANSWER_SECONDS)
    record = GameRecord.read(first.document.content)
    assert (record.players, list(record.verified_positions()[-1].places)) == (
        ["Ann", "Ben", "Owl (medium)"],
        table.places,
    )
    await stack.settled(tg.dm(eve))
    assert (await press(stack, eve, result, "export")).url is None
    again = await tg.sees(tg.dm(eve), "igroteka replay", after=first, timeout=ANSWER_SECONDS)
    assert again.document.content == first.document.content and group.messages[-1] is result


async def test_forgetme_leaves_no_trace_in_redis(stack, tg):
    group, ann, zed = stack.party("Ann", "Зедекия", dm=True)
    dm = tg.dm(zed)
    result = await result_of(stack, group, [ann, zed], played_out(dealt("geier")))
    playing = await start_game(stack, group, [zed, ann], "geier")
    await press(stack, ann, result, "rematch")
    await press(stack, zed, result, "watch")
    await start_game(stack, dm, [zed], "jungo")
    anns = stack.get(Stats, ann.id)

    question = await ask(stack, zed, group, "/forgetme", "shall I forget you")
    for verb in ("forget", "forget-cancel"):
        assert (await press(stack, ann, question, verb)).text == refusal("forget-not-yours")
    late = await tg.tap(zed, question, data=f"forget:{zed.id}:{int(time.time()) - 700}", timeout=ANSWER_SECONDS)
    assert late.text == refusal("forget-expired")
    await press(stack, zed, question, "forget-cancel")
    await tg.sees(group, "Nothing was erased", timeout=ANSWER_SECONDS)
    assert stack.get(User, zed.id) and traces(stack.store, zed.name)

    question = await ask(stack, zed, dm, "/forgetme", "shall I forget you")
    await press(stack, zed, question, "forget")
    await tg.until(lambda: "are erased" in question.text, chat=dm, timeout=COACH_SECONDS)
    await stack.settled(group, dm)
    await stack.eventually(lambda: not due(stack.store, "forget") and not traces(stack.store, zed.id, zed.name))

    assert stack.get(Stats, ann.id) == anns
    assert "a former player" in (await current(stack, group, playing)).text
    assert zed.name not in (await ask(stack, ann, group, "/top", "Ann")).text
    await play_to_end(stack, group, [ann], playing)
    await stack.eventually(lambda: stack.get(Stats, ann.id).records["geier"].rated == 2)
    assert traces(stack.store, zed.id, zed.name) == []
