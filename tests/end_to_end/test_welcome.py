from bot.sandbox import profile
from engine.people.model import User
from tests.support.finished import due
from tests.support.playing import press, refusal, verbs


def said_by_bot(tg, chat):
    return [message for message in chat.messages if message.sender == tg.bot]


async def hellos_are_out(stack, *chats):
    """Waits until no hello is held back or waits to be sent."""
    await stack.eventually(lambda: not stack.tg.updates.pending)
    await stack.eventually(lambda: not due(stack.store, "hello"))
    await stack.settled(*chats)


async def test_start_leads_to_a_game_in_two_taps(stack, tg):
    ann = tg.user("Ann")
    tg.say(ann, tg.dm(ann), "/start")
    welcome = await tg.sees(tg.dm(ann), "Welcome")
    await tg.tap(ann, welcome, "Hol's der Geier")
    await tg.tap(ann, await tg.sees(tg.dm(ann), button="Start", after=welcome), "Start")
    assert "move" in verbs(await tg.sees(tg.dm(ann), "round 1 of 15"))


async def test_the_welcome_switches_language_in_place_and_for_good(stack, tg):
    dasha = tg.user("Даша", "ru")
    dm = tg.dm(dasha)
    tg.say(dasha, dm, "/start")
    welcome = await tg.sees(dm, "Добро пожаловать")
    assert (await tg.tap(dasha, welcome, data="language:xx")).text == refusal("unknown-button", "ru")
    await tg.tap(dasha, welcome, "🌐")
    await tg.tap(dasha, await tg.sees(dm, button="English"), "English")
    assert await tg.sees(dm, "Welcome", button="🌐") is welcome
    assert stack.get(User, dasha.id).chosen_language == "en"
    tg.say(dasha, dm, "/help")
    await tg.sees(dm, "/jungo — Play Jungo")


async def test_text_and_unknown_commands_get_help_in_the_dm_alone(stack, tg):
    group, ann = stack.party("Ann")
    tg.command(ann, group, "/dance")
    for text in ("hello <b>there", "/dance"):
        said = tg.say(ann, tg.dm(ann), text)
        assert "open" in verbs(await tg.sees(tg.dm(ann), "/help", after=said))
    tg.command(ann, group, "/help")
    listed = await tg.sees(group, f"/jungo@{tg.bot.username} — ")
    assert said_by_bot(tg, group) == [listed]
    assert "/forgetme" not in listed.text


async def test_a_group_is_greeted_once_and_not_again_for_a_promotion_or_a_new_id(stack, tg):
    dasha = tg.user("Даша", "ru")
    group = tg.group("Семья", [dasha], kind="group", admins=[dasha], bot="left")
    tg.say(dasha, tg.dm(dasha), "/help")
    link = (await tg.sees(tg.dm(dasha), button="в группу")).button("в группу").url
    tg.follow(dasha, link, group)
    hello = await tg.sees(group, "Привет")
    assert f"/help@{tg.bot.username}" in hello.text

    tg.set_status(group, tg.bot, "administrator")
    await hellos_are_out(stack, group)
    assert said_by_bot(tg, group) == [hello]

    await tg.tap(dasha, hello, "Джунго")
    lobby = await tg.sees(group, button="Играю")
    await press(stack, dasha, lobby, "unjoin")
    await stack.settled(group)
    supergroup = tg.migrate(group)
    await hellos_are_out(stack, group, supergroup)
    assert said_by_bot(tg, supergroup) == []


async def test_a_bare_start_in_a_group_asks_which_game(stack, tg):
    group, ann = stack.party("Ann")
    tg.command(ann, group, "/start")
    assert verbs(await tg.sees(group, "What shall we play?")) == {"open"}


async def test_the_running_bot_has_menus_by_scope_and_language(stack, tg):
    group, admin, member = stack.party("Ann", "Ben")
    dasha, pierre = tg.user("Даша", "ru"), tg.user("Pierre", "fr")
    await tg.until(lambda: tg.descriptions.get("short_description|ru"), timeout=30)

    def menu(user, chat):
        return {entry["command"]: entry["description"] for entry in profile.menu_for(tg, user, chat)}

    assert menu(admin, group).keys() - menu(member, group).keys() == {"settings", "tournament", "league", "arena"}
    assert "top" in menu(member, group).keys() - menu(member, tg.dm(member)).keys()
    assert "forgetme" in menu(member, tg.dm(member)).keys() - menu(admin, group).keys()
    assert menu(dasha, tg.dm(dasha))["play"] == "Выбрать игру"
    assert menu(pierre, tg.dm(pierre))["play"] == "Choose a game"
    assert "Джунго" in profile.description_for(tg, dasha)
    assert "Jungo" in profile.description_for(tg, pierre)
