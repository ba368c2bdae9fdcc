"""Tournaments through the bot: scheduling, entry and the admin's buttons."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.competitions.live.handlers.scheduling import MOST_SCHEDULES
from engine.competitions.calendar.recurrence import Weekly
from engine.competitions.live.model import Event
from engine.competitions.storing import open_in
from tests.support.playing import ANSWER_SECONDS, leave_game, press, refusal, table_id_of, verbs
from tests.support.tournaments import (
    announce,
    change_event,
    choose,
    confirm_anonymous,
    enter,
    event_id_of,
    message_with,
    reply_to,
    start_event,
    start_now,
    stored_event,
    table_of,
)

BERLIN = ZoneInfo("Europe/Berlin")


def events_of(stack, group):
    tx = stack.store.begin()
    return open_in(tx, Event, group.id)


def far_weekday():
    """One that is too far off to be announced at once."""
    return datetime.now(BERLIN) + timedelta(days=3)


async def tap_through(stack, person, group, message, *labels):
    for label in labels:
        await stack.tg.until(lambda label=label: has(message, label), chat=group, timeout=ANSWER_SECONDS)
        await choose(stack.tg, person, message, label)
        await stack.settled(group)


def has(message, label):
    return any(label in button.text for button in message.buttons)


async def test_the_wizard_asks_for_the_zone_once_and_echoes_the_time(stack):
    group, ann, ben = stack.party("Ann", "Ben")
    day = far_weekday()
    wizard = await reply_to(stack, ann, group, "/tournament")
    assert (await stack.tg.tap(ben, wizard, "Jungo")).text == refusal("admins-only")
    await tap_through(stack, ann, group, wizard, "Jungo", "Every week", "Berlin", f"{day:%a}", "19", "Back", "20")
    last = wizard.button("20:30").data
    await tap_through(stack, ann, group, wizard, "20:30")

    assert f"{day:%A}, {day.day} {day:%B}, 20:30 (Berlin)" in wizard.text
    assert f"Every {day:%A} at 20:30" in wizard.text
    assert (await stack.tg.tap(ann, wizard, data=last)).text == refusal("draft-gone")
    [event] = events_of(stack, group)
    assert event.plan.recurrence == Weekly(zone="Europe/Berlin", clock="20:30", weekday=day.weekday())

    await tap_through(stack, ann, group, wizard, "Options", "Time for a turn", "80 s", "Tables", "1 on 1", "Back")
    await tap_through(stack, ann, group, wizard, "Skip", "Yes")
    [skipped_to] = events_of(stack, group)
    assert datetime.fromtimestamp(skipped_to.starts_at, BERLIN).date() == (day + timedelta(days=7)).date()
    assert (skipped_to.plan.turn_seconds, skipped_to.plan.cap_seconds, skipped_to.format) == (80, 2400, "duel")
    assert (await stack.tg.tap(ann, wizard, data=f"tgo:{event.id}:skip:0")).text == refusal("event-over")

    card = await message_with(stack, group, "ttime", after=wizard)
    await tap_through(stack, ann, group, card, "Change time", "In 30 min")
    await message_with(stack, group, "tjoin")
    assert events_of(stack, group)[0].plan == skipped_to.plan
    await tap_through(stack, ann, group, card, "Start now", "Yes")
    await choose(stack.tg, ann, await message_with(stack, group, "tcheck"), "Manage")
    card = await message_with(stack, group, "tconfirm")
    await tap_through(stack, ann, group, card, "Cancel this series", "Yes")
    assert not events_of(stack, group)
    assert not any("tjoin" in verbs(message) for message in group.messages)


async def test_a_typed_request_in_russian_goes_on_after_the_zone(stack):
    group, dasha = stack.party("Даша", language="ru")
    hour = f"{datetime.now(ZoneInfo('Europe/Moscow')) + timedelta(hours=6):%H}"
    hour = "12" if hour in ("10", "11") else hour  # those could be in the evening too, and would be asked about
    asked = await reply_to(stack, dasha, group, f"/tournament Джунго каждый день в {hour}:00")
    await tap_through(stack, dasha, group, asked, "Москва")
    assert f"{hour}:00 (Москва)" in asked.text
    assert f"Каждый день в {hour}:00" in (await reply_to(stack, dasha, group, "/tournaments")).text
    again = await reply_to(stack, dasha, group, f"/tournament jungo daily {hour}.00")
    assert again.text == refusal("event-exists", "ru")


async def test_a_bad_request_names_its_cause_and_schedules_nothing(stack):
    group, ann, ben = stack.party("Ann", "Ben")
    asked = await reply_to(stack, ann, group, "/tournament geier yesterday 20:00")
    await tap_through(stack, ann, group, asked, "Berlin")
    assert "has already passed" in asked.text
    assert has(asked, "Tomorrow")
    assert "“<b>”" in (await reply_to(stack, ann, group, "/tournament geier <b> 20:00")).text
    assert (await reply_to(stack, ben, group, "/tournament geier in 1h")).text == refusal("admins-schedule")
    assert (await reply_to(stack, ann, stack.tg.dm(ann), "/tournament")).text == refusal("groups-only")
    assert not events_of(stack, group)

    for days in range(2, 2 + MOST_SCHEDULES):
        await reply_to(stack, ann, group, f"/tournament geier in {days} days")
    too_many = await reply_to(stack, ann, group, "/tournament geier in 1h")
    assert too_many.text == refusal("too-many-events", most=MOST_SCHEDULES)


async def test_an_anonymous_admin_schedules_in_a_forum_topic(stack, tg):
    ann = tg.user("Ann")
    forum = tg.group("Club", [ann], kind="forum", admins=[ann], anonymous=[ann])
    topic = tg.open_topic(forum, "Games")
    await confirm_anonymous(tg, ann, await reply_to(stack, ann, forum, "/tournaments", topic))
    event_id = await start_event(stack, forum, [ann], "jungo in 10m", topic=topic)
    await tg.sees(forum, "Round 1 of 1", timeout=ANSWER_SECONDS)
    assert [entrant.level for entrant in stored_event(stack, event_id).entrants].count("medium") == 2

    await leave_game(stack, ann, tg.dm(ann), table_id_of(await message_with(stack, tg.dm(ann), "more")))
    await message_with(stack, forum, "tfile")
    assert {message.topic for message in forum.messages if message.sender == tg.bot} == {topic}


async def test_the_link_enters_only_the_one_who_tapped_in_the_group(stack, tg):
    group, ann, ben, cy = stack.party("Ann", "Ben", "Cy")
    elsewhere, outsider = stack.party("Eve")
    announcement = await announce(stack, group, ann, "geier in 2h")
    event_id = event_id_of(announcement)
    link = (await press(stack, ben, announcement, "tjoin")).url
    await press(stack, cy, announcement, "tjoin")
    assert stored_event(stack, event_id).people == []

    tg.leave(cy, group)
    listing = await reply_to(stack, ann, group, "/tournaments")
    for stranger in (outsider, cy):
        tg.follow(stranger, link)
        await tg.sees(tg.dm(stranger), refusal("event-join-in-group"), timeout=ANSWER_SECONDS)
    foreign = await reply_to(stack, outsider, elsewhere, "/tournaments")
    for data in (f"tjoin:{event_id}", f"tgo:{event_id}:cancel:0"):
        assert (await tg.tap(outsider, foreign, data=data)).text == refusal("event-other-chat")
    tg.follow(ben, link)
    letter = await tg.sees(tg.dm(ben), "You're on the list", timeout=ANSWER_SECONDS)
    assert stored_event(stack, event_id).people == [ben.id]
    for verb in ("tadd", "tstart", "tmenu"):
        assert (await press(stack, ben, announcement, verb)).text == refusal("admins-only")
    assert (await tg.tap(ben, letter, data=f"tstart:{event_id}")).text == refusal("groups-only")

    await press(stack, ben, listing, "tshow")
    announcement = await tg.sees(group, "• Ben", after=listing, timeout=ANSWER_SECONDS)
    tg.leave(ben, group)
    await tg.until(lambda: "Ben" not in announcement.text, chat=group, timeout=ANSWER_SECONDS)


async def test_a_tournament_follows_its_group_and_can_be_aborted(stack, tg):
    group, ann, ben, cy = stack.party("Ann", "Ben", "Cy", kind="group", time_zone="Europe/Berlin")
    soon = datetime.now(UTC).astimezone(BERLIN) + timedelta(hours=3)
    announcement = await announce(stack, group, ann, f"geier group daily {soon:%I:%M%p}")
    event_id = event_id_of(announcement)
    for person in (ann, ben, cy):
        await enter(stack, person, announcement)
    await stack.settled(group)

    supergroup = tg.migrate(group)
    announcement = await message_with(stack, supergroup, "tjoin")
    await start_now(stack, ann, announcement)
    table = await stack.eventually(lambda: table_of(stack, ben, event_id))
    board = await tg.sees(supergroup, "Round 1 of 1", timeout=ANSWER_SECONDS)
    assert (await tg.tap(ben, board, data=f"tleave:{event_id}")).text == refusal("event-started")

    await choose(tg, ann, board, "Manage")
    card = await message_with(stack, supergroup, "tconfirm")
    await tap_through(stack, ann, supergroup, card, "End it early", "Yes")
    await tg.sees(tg.dm(ben), "Ann has ended it", timeout=ANSWER_SECONDS)
    assert stack.table(table.id).ending == "stopped" and stack.table(table.id).stopped_by.name == "Ann"
    [following] = events_of(stack, group)
    assert datetime.fromtimestamp(following.starts_at, BERLIN).date() == (soon + timedelta(days=1)).date()
    assert sorted(following.invited) == [ann.id, ben.id, cy.id]


async def test_the_table_commands_know_of_a_running_tournament(stack, tg):
    group, ann, ben, cy = stack.party("Ann", "Ben", "Cy")
    event_id = await start_event(stack, group, [ann, ben, cy])
    await tg.sees(group, "Round 1 of 3", timeout=ANSWER_SECONDS)
    await stack.settled(group)
    assert "Round 1 of 3" in (await reply_to(stack, ben, group, "/hand")).text
    assert (await reply_to(stack, ann, group, "/stop")).text == refusal("event-stop")

    [resting] = [person for person in (ann, ben, cy) if table_of(stack, person, event_id) is None]
    dm = tg.dm(resting)
    await stack.settled(dm)
    assert "You sit this round out" in (await reply_to(stack, resting, dm, "/hand")).text
    asked = await reply_to(stack, resting, dm, "/leave")
    assert "tquit-yes" in verbs(asked)
    tg.follow(resting, (await reply_to(stack, resting, group, "/leave")).button("Tournament").url)
    await press(stack, resting, await message_with(stack, dm, "tquit-yes", after=asked), "tquit-yes")
    assert resting.id not in stored_event(stack, event_id).people

    change_event(stack.store, event_id, lambda event: setattr(event, "attended_at", event.attended_at - 600))
    player = ben if resting is ann else ann
    await tg.sees(tg.dm(player), "The clocks wait up to 3 min", timeout=ANSWER_SECONDS)
    change_event(stack.store, event_id, lambda event: setattr(event, "attended_at", event.attended_at - 7200))
    for chat in (group, tg.dm(player)):
        await tg.sees(chat, "so the tournament is paused", timeout=ANSWER_SECONDS)


async def test_a_schedule_waits_while_the_bot_is_out_of_the_group(stack, tg):
    group, ann, ben = stack.party("Ann", "Ben", time_zone="UTC")
    announcement = await announce(stack, group, ann, f"geier daily {datetime.now(UTC) + timedelta(hours=3):%I:%M%p}")
    event_id = event_id_of(announcement)
    await enter(stack, ben, announcement)
    assert "tleave" in verbs(await reply_to(stack, ben, group, "/leave"))

    tg.kick_bot(group)
    await tg.sees(tg.dm(ben), "no longer play in the group", timeout=ANSWER_SECONDS)
    assert stored_event(stack, event_id).is_dormant
    tg.add_bot(group)
    await enter(stack, ben, await message_with(stack, group, "tjoin", after=announcement))
    assert stored_event(stack, event_id).people == [ben.id]
