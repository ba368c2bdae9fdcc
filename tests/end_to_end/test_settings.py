from datetime import datetime
from zoneinfo import ZoneInfo

from engine.competitions.live.model import Event
from engine.competitions.model import Club
from engine.people.model import Chat, User
from tests.support.playing import current, open_lobby, refusal, screen_of, start_game, table_id_of
from tests.support.tournaments import choose, confirm_anonymous


async def open_settings(tg, person, chat):
    return await tg.sees(chat, button="🌐", after=tg.command(person, chat, "/settings"))


async def choose_russian(tg, person, chat):
    await tg.tap(person, await open_settings(tg, person, chat), "🌐")
    await tg.tap(person, await tg.sees(chat, button="Русский"), "Русский")


async def test_an_admin_sets_what_new_tables_begin_with(stack, tg):
    group, ann, ben = stack.party("Ann", "Ben")
    settings = await open_settings(tg, ann, group)
    for label in ("24 h", "box rules", "hard", "admins only"):
        await tg.tap(ann, settings, label)
        assert await tg.sees(group, button=f"✓ {label}") is settings
    await tg.tap(ann, settings, "Done")
    await tg.until(lambda: not settings.buttons)
    assert "Time for a turn: 24 h" in settings.text

    tg.command(ben, group, "/jungo")
    await tg.sees(group, refusal("admins-open-tables"))
    table = stack.table(table_id_of(await open_lobby(stack, group, ann, "jungo")))
    assert (table.timing.turn, table.rules, table.level) == (24 * 3600, "box", "hard")


async def test_others_are_refused_at_the_command_and_at_every_button(stack, tg):
    group, ann, ben = stack.party("Ann", "Ben")
    tg.command(ben, group, "/settings")
    await tg.sees(group, refusal("admins-change-settings"))
    settings = await open_settings(tg, ann, group)
    before = stack.get(Chat, group.id)
    # Anyone may see who the organisers are.
    unseen = ["settings", "newsettings", "zones:asia:0:settings", "z:Asia/Tokyo:settings"]
    for data in [*(button.data for button in settings.buttons if button.data != "org-list:0"), *unseen]:
        reason = "admins-choose-zone" if data.startswith("z") else "admins-change-settings"
        assert (await tg.tap(ben, settings, data=data)).text == refusal(reason), data
    for data in (
        *("set:turn:1", "set:level:random", "set:language:fr", "set:panels:off", "set:title:1"),
        *("z:Mars/Olympus:settings", "z:Asia/Tokyo:nowhere", "zones:asia:99:settings", "zones:asia:-1:settings"),
    ):
        assert (await tg.tap(ann, settings, data=data)).text == refusal("unknown-button"), data
    await stack.settled(group)
    assert (stack.get(Chat, group.id), settings.edits) == (before, 0)


async def test_an_anonymous_admin_chooses_a_far_time_zone(stack, tg):
    ann = tg.user("Ann")
    group = tg.group("Club", [ann], anonymous=[ann])
    settings = await open_settings(tg, ann, group)
    await confirm_anonymous(tg, ann, settings)
    for label in ("Time zone", "Back", "Time zone", "Asia"):
        await choose(tg, ann, await tg.sees(group, button=label), label)
    await tg.sees(group, "Time zone · Asia")
    await choose(
        tg, ann, settings, next(b.text for b in settings.buttons if "–" in b.text and b.text[0] <= "K" <= b.text[-1])
    )
    await tg.sees(group, button="Kathmandu")
    shown = datetime.strptime(settings.button("Kathmandu").text[:5], "%H:%M")
    now = datetime.now(ZoneInfo("Asia/Kathmandu"))
    assert ((now.hour - shown.hour) * 60 + now.minute - shown.minute) % 1440 <= 1
    await choose(tg, ann, settings, "Kathmandu")
    assert await tg.sees(group, "tournaments: Kathmandu") is settings
    assert stack.get(Chat, group.id).time_zone == "Asia/Kathmandu"


async def test_a_chosen_zone_carries_on_with_what_asked_for_it(stack, tg):
    group, dasha = stack.party("Даша", language="ru")
    tg.command(dasha, group, "/tournament geier duel 20:00")
    await tg.tap(dasha, await tg.sees(group, button="Екатеринбург"), "Екатеринбург")
    await tg.sees(group, "Коршун, прочь!")
    assert stack.get(Chat, group.id).time_zone == "Asia/Yekaterinburg"
    (event_id,) = stack.get(Club, group.id).competitions
    assert datetime.fromtimestamp(stack.get(Event, event_id).starts_at, ZoneInfo("Asia/Yekaterinburg")).hour == 20


async def test_the_groups_language_governs_the_board_and_each_players_their_own(stack, tg):
    group, ann, ben = stack.party("Ann", "Ben", dm=True)
    table_id = await start_game(stack, group, [ann, ben], "geier")
    board = await current(stack, group, table_id)

    await choose_russian(tg, ann, group)
    await tg.sees(group, "Настройки чата")
    assert await tg.sees(group, "раунд 1 из 15") is board
    await choose_russian(tg, ben, tg.dm(ben))
    await tg.sees(tg.dm(ben), "Ваши настройки")
    await tg.sees(tg.dm(ben), "раунд 1 из 15")

    assert "round 1 of 15" in (await current(stack, tg.dm(ann), table_id)).text
    assert (await tg.tap(ann, board, "3")).text.startswith("You bid 3")
    assert (await tg.tap(ben, board, "4")).text.startswith("Ваша ставка: 4")


async def test_a_tournaments_board_follows_the_groups_language(stack, tg):
    group, ann = stack.party("Ann")
    tg.command(ann, group, "/tournament geier in 10m")
    board = await tg.sees(group, button="Join")
    await choose_russian(tg, ann, group)
    await tg.until(lambda: board.button("Играю"))


async def test_a_persons_own_settings_govern_their_solo_tables_and_panels(stack, tg):
    group, ann, ben = stack.party("Ann", "Ben", dm=True)
    dm, table_id = tg.dm(ben), await start_game(stack, group, [ann, ben], "geier")
    panel = await current(stack, dm, table_id)
    settings = await open_settings(tg, ben, dm)
    assert not settings.button("Time zone")
    assert (await tg.tap(ben, settings, data="set:openers:admins")).text == refusal("unknown-button")
    for label in ("5 min", "box rules", "easy", "board only"):
        await tg.tap(ben, settings, label)
    assert await tg.sees(dm, "Muted") is panel
    assert stack.get(User, ben.id).muted

    solo = stack.table(table_id_of(await open_lobby(stack, dm, ben, "jungo")))
    assert (solo.timing.turn, solo.rules, solo.level, solo.audience.has_panel(solo.seats[0].user_id)) == (
        300,
        "box",
        "easy",
        True,
    )
    assert stack.get(Chat, group.id).level == "medium"

    await tg.tap(ben, settings, "sent here")
    await tg.until(lambda: "round 1 of 15" in screen_of(dm, table_id).text)
    assert not stack.get(User, ben.id).muted
