"""People who are late, leave or shut the bot out, and chats that change under a game."""

import pytest

from engine.games import GAMES
from tests.support.playing import (
    awaited,
    current,
    leave_game,
    open_lobby,
    play_to_end,
    refusal,
    screen_of,
    start_game,
    table_id_of,
)


async def test_leaving_in_mid_step_hands_the_seat_to_a_computer(stack, tg):
    group, *people = stack.party("Ann", "Bob", dm=True)
    table_id = await start_game(stack, group, people, "jungo")
    (mover,) = awaited(stack, table_id, people)
    panel = await current(stack, tg.dm(mover), table_id)
    await tg.tap(mover, panel, "Draw")
    await leave_game(stack, mover, tg.dm(mover), table_id)
    await tg.sees(tg.dm(mover), "You left this table")
    assert (await tg.tap(mover, screen_of(group, table_id), "Peek")).text == refusal("you-left")
    assert (await play_to_end(stack, group, people, table_id)).ending == "played"


async def test_leaving_the_group_leaves_its_tables_and_the_last_to_go_ends_them(stack, tg):
    group, ann, bob = stack.party("Ann", "Bob")
    table_id = await start_game(stack, group, [ann, bob], "geier", computers=1)
    tg.leave(bob, group)
    await tg.sees(group, "Bob 🚪 left")
    tg.command(ann, group, "/leave")
    await tg.tap(ann, await tg.sees(group, button="Yes"), "Yes")
    await tg.sees(group, "Placed last for leaving: Bob")
    assert stack.table(table_id).ending == "forfeited"


@pytest.mark.parametrize("who", ["opener", "admin", "anonymous admin", "player"])
async def test_who_may_close_a_lobby(stack, tg, who):
    people = {role: tg.user(role) for role in ("opener", "admin", "anonymous admin", "player")}
    group = tg.group("Club", list(people.values()), admins=[people["admin"]], anonymous=[people["anonymous admin"]])
    lobby = await open_lobby(stack, group, people["opener"], "geier")
    await tg.tap(people["player"], lobby, "Join")
    table_id = table_id_of(lobby)
    tg.command(people[who], group, "/stop")
    await tg.sees(group, refusal("opener-or-admin") if who == "player" else "The table was closed")
    assert stack.table(table_id).ending == (None if who == "player" else "stopped")


async def test_stop_asks_which_of_two_tables(stack, tg):
    group, ann = stack.party("Ann")
    ids = [table_id_of(await open_lobby(stack, group, ann, game)) for game in GAMES]
    tg.command(ann, group, "/stop")
    menu = await tg.sees(group, "Which table")
    await tg.tap(ann, menu, data=menu.buttons[1].data)
    assert [stack.table(each).ending for each in ids] == [None, "stopped"]


async def test_a_command_asks_before_it_acts_on_a_table_elsewhere(stack, tg):
    forum, ann = stack.party("Ann", kind="forum")
    cards, chatter = (tg.open_topic(forum, name) for name in ("Cards", "Chatter"))
    table_id = await start_game(stack, forum, [ann], "geier", computers=1, topic=cards)
    for chat, topic, command, reply in [
        (forum, chatter, "/stop", "Which table should be closed"),
        (forum, chatter, "/leave", "Which table do you want to leave"),
        (forum, chatter, "/hand", "No game is going in this topic"),
        (tg.dm(ann), None, "/stop", "Which table should be closed"),
    ]:
        tg.command(ann, chat, command, topic=topic)
        assert (await tg.sees(chat, reply)).topic == topic
    assert stack.table(table_id).ending is None


async def test_a_lobbys_leave_does_not_cost_a_game_that_has_just_started(stack, tg):
    group, ann, bob, newcomer = stack.party("Ann", "Bob", "Cat")
    lobby = await open_lobby(stack, group, ann, "geier")
    leave = lobby.button("Leave").data
    tg.follow(newcomer, lobby.button("My hand").url)
    await tg.sees(tg.dm(newcomer), refusal("join-in-group"))
    await tg.tap(bob, lobby, "Join")
    await tg.tap(ann, lobby, "Start")
    assert (await tg.tap(bob, lobby, data=leave)).text == refusal("already-started")


async def test_an_anonymous_admin_opens_a_table_and_takes_a_seat_by_tapping(stack, tg):
    ann = tg.user("Ann")
    group = tg.group("Club", [ann], anonymous=[ann])
    lobby = await open_lobby(stack, group, ann, "geier")
    assert stack.table(table_id_of(lobby)).seats == []
    await tg.tap(ann, lobby, "Join")
    assert stack.table(table_id_of(lobby)).opener_id == ann.id


async def test_a_blocked_dm_does_not_stop_the_table(stack, tg):
    group, ann, bob = stack.party("Ann", "Bob", dm=True)
    table_id = await start_game(stack, group, [ann, bob], "geier")
    tg.block(bob)
    await play_to_end(stack, group, [ann, bob], table_id, until=lambda table: table.position.turn == 3)
    assert sum(call.chat_id == bob.id and call.status == 403 for call in tg.calls) <= 3
    tg.unblock(bob)
    await tg.sees(tg.dm(bob), "round 4 of 15")


async def test_a_deleted_board_comes_back_and_hand_posts_it_afresh(stack, tg):
    group, ann = stack.party("Ann")
    table_id = await start_game(stack, group, [ann], "geier", computers=1)
    first = await current(stack, group, table_id)
    tg.delete(first)
    await tg.tap(ann, first, "5")
    second = await tg.sees(group, "round 2 of 15")
    tg.command(ann, group, "/hand")
    await tg.sees(group, "round 2 of 15", after=second)
    await tg.until(lambda: second.deleted)


async def test_a_muted_bot_catches_up_when_it_may_speak_again(stack, tg):
    group, ann = stack.party("Ann", dm=True)
    table_id = await start_game(stack, group, [ann], "geier", computers=1)
    tg.mute_bot(group)
    await tg.tap(ann, await current(stack, tg.dm(ann), table_id), "5")
    await stack.eventually(
        lambda: stack.table(table_id).audience.board.refused and stack.table(table_id).position.turn == 1
    )
    tg.add_bot(group)
    await tg.sees(group, "round 2 of 15")


async def test_a_reply_waits_while_the_bot_is_muted(stack, tg):
    group, ann = stack.party("Ann")
    tg.mute_bot(group)
    tg.command(ann, group, "/play")
    await tg.until(lambda: any(call.chat_id == group.id and call.status == 400 for call in tg.calls))
    tg.add_bot(group)
    await tg.sees(group, "What shall we play?", timeout=30)


async def test_a_game_follows_its_group_into_a_supergroup(stack, tg):
    group, ann, bob = stack.party("Ann", "Bob", kind="group")
    table_id = await start_game(stack, group, [ann, bob], "geier")
    await tg.tap(ann, screen_of(group, table_id), "5")
    supergroup = tg.migrate(group)
    await tg.tap(bob, await tg.sees(supergroup, "round 1 of 15"), "6")
    await tg.sees(supergroup, "round 2 of 15")
    tg.command(ann, supergroup, "/stop")
    await tg.tap(bob, await tg.sees(supergroup, "Ann asks to stop"), "Yes")
    await tg.sees(supergroup, "The game was stopped")
