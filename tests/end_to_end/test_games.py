"""Both games from lobby to rematch, on the board and in the DM."""

import re

import pytest

from engine.games import GAMES, replay, seed_hash
from engine.people.model import Chat, User
from tests.support.playing import (
    awaited,
    current,
    open_lobby,
    open_menu,
    play_to_end,
    press,
    refusal,
    screen_of,
    start_game,
    table_id_of,
)


def cards_in(text):
    return re.findall(r"\d(?:/\d)?", text.replace("|", "/"))


@pytest.mark.parametrize(("game", "language"), [("geier", "en"), ("geier", "ru"), ("jungo", "en"), ("jungo", "ru")])
async def test_friends_play_to_the_end_and_again(stack, tg, game, language):
    group, ann, bob = stack.party("Ann", "Bob", language=language)
    tg.say(bob, tg.dm(bob), "/start")
    table_id = await start_game(stack, group, [ann, bob], game, computers=1)
    at_the_deal = (await open_menu(stack, bob, group, table_id)).text
    table = await play_to_end(stack, group, [ann, bob], table_id, in_dm=[bob])

    *_, last = replay(GAMES[game].deal(3, table.seed), table.moves)
    assert list(last.places) == table.places
    assert len(table.seed) == 32 and seed_hash(table.seed) in at_the_deal
    result = screen_of(group, table_id)
    assert tg.dm(bob).messages[-1].text.splitlines()[3:] == result.text.splitlines()[3:]
    assert {"en": "game over", "ru": "игра окончена"}[language] in result.text
    assert [message for message in group.messages if message.sender.is_bot] == [result]
    assert not tg.dm(ann).messages
    assert stack.get(User, ann.id).tables == stack.get(Chat, group.id).tables == []

    await press(stack, ann, result, "rematch")
    lobby = await tg.sees(group, after=result)
    assert list(lobby.mentions) == [bob.id]
    await press(stack, bob, result, "rematch")
    await press(stack, ann, lobby, "start")
    second = await play_to_end(stack, group, [ann, bob], table_id_of(lobby))
    assert [seat.name for seat in second.seats] == [table.seats[number].name for number in (1, 2, 0)]
    assert sum(seat.wins for seat in second.seats) == (table.places + second.places).count(1)
    assert {"en": "Wins in this series", "ru": "в серии"}[language] in screen_of(group, second.id).text


@pytest.mark.parametrize("game", GAMES)
async def test_a_dm_table_is_against_computers(stack, tg, game):
    ann = tg.user("Ann")
    table_id = await start_game(stack, tg.dm(ann), [ann], game)
    table = await play_to_end(stack, tg.dm(ann), [ann], table_id)
    assert (table.ending, sum(bool(seat.level) for seat in table.seats)) == ("played", 2)
    assert screen_of(tg.dm(ann), table_id).button("Rematch")


async def test_a_geier_round(stack, tg):
    group, ann, bob, cat = stack.party("Ann", "Bob", "Cat")
    table_id = await start_game(stack, group, [ann, bob, cat], "geier")
    board = screen_of(group, table_id)
    first_round_nine = board.button("9").data
    assert (await tg.tap(ann, board, "3")).text == "You bid 3. Left: 1 2 4 5 6 7 8 9 10 11 12 13 14 15"
    assert (await tg.tap(ann, board, "3")).text == refusal("same-bid")
    await tg.tap(ann, board, "9")
    await tg.tap(bob, board, "9")
    await tg.sees(group, "Waiting for Cat")
    assert stack.table(table_id).moves == []

    await tg.tap(cat, board, "1")
    await tg.sees(group, "round 2 of 15")
    assert sorted(move for _, move in stack.table(table_id).moves) == ["bid 1", "bid 9", "bid 9"]
    assert all(shown in board.text for shown in ("✖️ 9 Ann", "✖️ 9 Bob", "to Cat"))
    # A late second tap, on the old keyboard and on the new one.
    assert (await tg.tap(cat, board, data=first_round_nine)).text == refusal("stale-round")
    assert (await tg.tap(cat, board, "1")).text == refusal("card-spent", card=1)
    assert len(stack.table(table_id).awaited) == 3


async def test_my_hand_takes_a_newcomer_to_their_seat_where_cards_can_be_placed_anywhere(stack, tg):
    group, *people = stack.party("Ann", "Bob")
    table_id = await start_game(stack, group, people, "jungo")
    (mover,) = awaited(stack, table_id, people)
    hand, top = stack.table(table_id).position.hands[0], stack.table(table_id).position.deck[0]
    peek = await tg.tap(mover, screen_of(group, table_id), "Peek")
    assert peek.alert and cards_in(peek.text.splitlines()[0]) == list(hand)

    tg.follow(mover, screen_of(group, table_id).button("My hand").url)
    panel = await tg.sees(tg.dm(mover), "Your turn", button="Draw")
    await tg.tap(mover, panel, "Draw")
    await tg.sees(tg.dm(mover), f"You drew {top}".replace("/", "|"))
    places = [button for button in panel.buttons if "▾" in button.text]
    assert len(places) == len(hand) + 1
    await tg.tap(mover, panel, data=places[3].data)
    assert (await tg.tap(mover, panel, data=places[3].data)).text == refusal("move-counted")
    assert stack.table(table_id).position.hands[0] == (*hand[:3], top, *hand[3:])


async def test_someone_whose_app_names_no_language_is_answered_in_the_groups(stack, tg):
    ann, unknown = tg.user("Аня", "ru"), tg.user("Боб", None)
    group = tg.group("Семья", [ann, unknown])
    lobby = await open_lobby(stack, group, ann, "geier")
    assert (await press(stack, unknown, lobby, "join")).text == "Вы за столом."


async def test_a_turn_comes_as_a_fresh_panel(stack, tg):
    group, *people = stack.party("Ann", "Bob", dm=True)
    table_id = await start_game(stack, group, people, "jungo")
    (mover,) = awaited(stack, table_id, people)
    (other,) = [person for person in people if person is not mover]
    old = await current(stack, tg.dm(other), table_id)
    top = stack.table(table_id).position.deck[0]
    assert (await tg.tap(mover, screen_of(group, table_id), "Draw")).text.startswith(
        f"You drew the {top}.".replace("/", "|")
    )
    fresh = await tg.sees(tg.dm(other), "Your turn", after=old)
    await tg.until(lambda: old.deleted)
    assert not fresh.silent


async def test_no_hand_reaches_anyone_but_its_owner(stack, tg):
    group, ann, bob, onlooker = stack.party("Ann", "Bob", "Eve", dm=True)
    table_id = await start_game(stack, group, [ann, bob], "jungo")
    table, first_call = stack.table(table_id), len(tg.calls)
    secret = " ".join(table.position.hands[table.seat_number(ann.id)])
    board, panel = screen_of(group, table_id), await current(stack, tg.dm(ann), table_id)

    def labels(message):
        return " ".join(button.text for button in message.buttons)

    def shows_it(text):
        return secret in " ".join(cards_in(text)) or table.seed in text

    assert shows_it(labels(panel)) and shows_it((await tg.tap(ann, board, "Peek")).text)
    known = [button.data for button in (*board.buttons, *panel.buttons) if button.data]
    harmless = [data for data in known if not data.startswith(("quick", "move", "touch"))]
    forged = [f"{verb}:{table_id}" for verb in ("panel", "back", "review", "export", "rematch", "hint")]
    for person in (onlooker, bob):
        for message in (board, tg.dm(person).messages[-1]):
            for data in (known if person is onlooker else harmless) + forged:
                assert not shows_it((await tg.tap(person, message, data=data)).text)
        for verb in ("hand", "review", "export"):
            tg.say(person, tg.dm(person), f"/start {verb}_{table_id}")
        tg.command(person, tg.dm(person), "/hand")
        tg.command(person, group, "/hand")
    await tg.sees(group, after=board, button="Peek")
    await stack.settled(group, tg.dm(bob), tg.dm(onlooker))
    elsewhere = [call for call in list(tg.calls)[first_call:] if call.chat_id in (group.id, bob.id, onlooker.id)]
    assert elsewhere and not any(shows_it(call.params.get("text", "")) for call in elsewhere)
    assert not any(shows_it(labels(each)) for chat in (group, tg.dm(bob), tg.dm(onlooker)) for each in chat.messages)
    assert not any(call.method == "sendDocument" for call in elsewhere)
    assert stack.table(table_id).moves == []


async def test_two_tables_at_once_each_in_its_topic(stack, tg):
    forum, ann, bob = stack.party("Ann", "Bob", kind="forum", dm=True)
    topics = [tg.open_topic(forum, name) for name in ("Cards", "More cards")]
    ids = [await start_game(stack, forum, [ann, bob], game, topic=at) for game, at in zip(GAMES, topics, strict=True)]
    tg.command(ann, forum, "/geier", topic=topics[0])
    assert (await tg.sees(forum, "played in private chats")).topic == topics[0]

    tg.command(ann, tg.dm(ann), "/hand")
    listing = await tg.sees(tg.dm(ann), "Your games")
    assert len(listing.buttons) == 3 and "Your move" in listing.text
    for table_id, topic in zip(ids, topics, strict=True):
        assert (await play_to_end(stack, forum, [ann, bob], table_id, in_dm=[bob])).ending == "played"
        assert screen_of(forum, table_id).topic == topic


async def test_a_lobby_changes_its_own_options(stack, tg):
    group, ann, bob = stack.party("<b>Ann</b> 🐒", "שרה")
    lobby = await open_lobby(stack, group, ann, "jungo")
    assert (await tg.tap(bob, lobby, "Start")).text == refusal("join-first")
    assert (await tg.tap(ann, lobby, "Start")).text == refusal("too-few-players")
    assert (await tg.tap(ann, lobby, "Join")).text == refusal("already-seated")
    for verb in ("add", "add", "ruleset", "level"):
        await stack.settled(group)
        await press(stack, ann, lobby, verb)
    await tg.tap(ann, lobby, "2m")
    await tg.tap(bob, lobby, "Join")
    await stack.settled(group)
    await press(stack, ann, lobby, "remove")
    await stack.settled(group)
    assert all(shown in lobby.text for shown in ("<b>Ann</b> 🐒", "שרה", "Owl\u00a0★★★", "3 of 5"))
    table = stack.table(table_id_of(lobby))
    assert (table.rules, table.level, table.timing.turn) == ("box", "hard", 120)

    await tg.tap(ann, lobby, "Leave")
    assert [seat.user_id for seat in stack.table(table.id).seats if seat.user_id] == [bob.id]
    await tg.tap(bob, lobby, "Leave")
    await tg.sees(group, "Everyone left")


async def test_a_muted_player_plays_on_the_board_alone(stack, tg):
    group, ann, bob = stack.party("Ann", "Bob", dm=True)
    table_id = await start_game(stack, group, [ann, bob], "geier")
    await tg.tap(ann, await open_menu(stack, ann, tg.dm(ann), table_id), "Mute")
    muted = await tg.sees(tg.dm(ann), "Muted")
    sent = len(tg.dm(ann).messages)
    await play_to_end(stack, group, [ann, bob], table_id)
    second = await start_game(stack, group, [ann, bob], "geier")
    await stack.settled(tg.dm(ann))
    assert len(tg.dm(ann).messages) == sent
    tg.follow(ann, screen_of(group, second).button("My hand").url)
    await tg.sees(tg.dm(ann), "round 1 of 15", after=muted)


async def test_tell_me_about_the_next_game_sends_one_dm(stack, tg):
    group, ann, bob = stack.party("Ann", "Bob", title="Tom & <Jerry>")
    table_id = await start_game(stack, group, [ann], "geier", computers=1)
    tg.command(ann, group, "/stop")
    await tg.tap(ann, await tg.sees(group, button="Yes"), "Yes")
    result = await tg.sees(group, "Stopped by Ann")
    tg.follow(bob, (await tg.tap(bob, result, "Tell me about the next game")).url)
    await tg.sees(tg.dm(bob), "once")
    for game in GAMES:
        assert table_id_of(await open_lobby(stack, group, ann, game)) != table_id
    await stack.settled(tg.dm(bob))
    assert sum("has just opened in Tom & <Jerry>" in message.text for message in tg.dm(bob).messages) == 1
