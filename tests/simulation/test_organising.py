"""An organiser's screens: names, questions, the card and the calendar, for tournaments and leagues alike."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.screens.fitting import fits
from engine.competitions.league.model import DAY, HOUR
from engine.competitions.season import Season, SeasonRow
from engine.competitions.storing import club_of, find_open
from tests.support.leagues import lowest, sign_up, start_league, stored_league
from tests.support.organising import decide
from tests.support.playing import press, refusal
from tests.support.tournaments import announce, enter, event_id_of, finish_games, message_with, reply_to, start_event

AGAIN = "Things have changed"


def competitions(sim, group):
    tx = sim.store.begin()
    return [find_open(tx, each) for each in club_of(tx, group.id).competitions]


def names(sim, group):
    return [each.plan.name for each in competitions(sim, group)]


def start_of(competition):
    return datetime.fromtimestamp(competition.starts_at, UTC)


def in_days(sim, days):
    return datetime.fromtimestamp(sim.clock.now(), UTC).date() + timedelta(days=days)


async def tap(sim, person, message, *labels):
    """Every tap has a toast, and every label fits."""
    for label in labels:
        await asyncio.sleep(4)
        assert all(fits(button.text, len(row)) for row in message.keyboard for button in row)
        answer = await sim.tg.tap(person, message, label)
        assert answer.text
        await sim.settled(sim.tg.chats[message.chat_id])
    return answer


async def manage(sim, organiser, group):
    listing = await reply_to(sim, organiser, group, "/tournaments")
    await press(sim, organiser, listing, "tmenu")
    return await message_with(sim, group, "tname-ask", after=listing, timeout=60)


async def answer_with(sim, person, question, text):
    chat = sim.tg.chats[question.chat_id]
    return await sim.tg.sees(chat, after=sim.tg.say(person, chat, text, reply_to=question), timeout=60)


async def test_a_typed_rename_asks_which_and_reaches_a_league(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    await reply_to(sim, ann, group, "/tournament jungo in 5 days")
    assert "No league" in (await reply_to(sim, ann, group, '/league rename "Cup"')).text
    announcement = await reply_to(sim, ann, group, "/league geier")
    question = await reply_to(sim, ann, group, '/tournament rename "Winter cup"')
    assert "Which one" in question.text and names(sim, group) == ["", ""]
    await tap(sim, ann, question, "League")
    assert names(sim, group) == ["", "Winter cup"] and "Winter cup" in announcement.text
    await reply_to(sim, ann, group, "/league переименовать «Лига зимы»")
    assert names(sim, group) == ["", "Лига зимы"]


async def test_leave_asks_which_of_two_tournaments(sim):
    group, ann = sim.party("Ann", dm=True)
    for phrase in ('geier "First" in 2h', 'jungo "Second" in 3h'):
        await asyncio.sleep(2)
        await enter(sim, ann, await announce(sim, group, ann, phrase))
    await tap(sim, ann, await reply_to(sim, ann, group, "/leave"), "Second")
    assert [each.people for each in competitions(sim, group)] == [[ann.id], []]


@pytest.mark.parametrize("command", ["/tournament geier in 5h", "/league geier"])
async def test_a_button_and_a_reply_name_it_and_the_list_goes_by_that_name(sim, command):
    group, ann, bob = sim.party("Ann", "Bob")
    announcement = await reply_to(sim, ann, group, command)
    card = await manage(sim, ann, group)
    sim.tg.say(ann, group, "Nice card", reply_to=card)
    await tap(sim, ann, card, "Name it")
    assert (await answer_with(sim, bob, card, "Mine")).text == refusal("admins-only")
    assert "41 characters" in (await answer_with(sim, ann, card, "x" * 41)).text
    assert names(sim, group) == [""]
    await answer_with(sim, ann, card, " «Ann's <b> cup» ")
    await asyncio.sleep(60)
    assert "Ann's <b> cup" in announcement.text and card.deleted
    labels = [button.text for button in (await reply_to(sim, bob, group, "/tournaments")).buttons]
    assert labels[:2] == ["⚙️ 1. Ann's <b> cup", "📣 1. Ann's <b> cup"]


async def test_a_league_is_named_paced_and_timed_to_the_hour_by_buttons(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    wizard = await reply_to(sim, ann, group, "/tournaments")
    await tap(sim, ann, wizard, "Open a league", "Jungo", "Name it")
    wizard = await answer_with(sim, ann, wizard, "Winter cup")
    await tap(sim, ann, wizard, "48 h", "Tomorrow", "19")
    [league] = competitions(sim, group)
    assert (league.plan.name, league.plan.game, league.plan.turn_seconds) == ("Winter cup", "jungo", 48 * HOUR)
    assert f"{start_of(league):%F %R}" == f"{in_days(sim, 1)} 19:00"
    card = await manage(sim, ann, group)
    await tap(sim, ann, card, "Change time", f"{in_days(sim, 1):%a}", "09")
    assert f"{start_of(competitions(sim, group)[0]):%F %R}" == f"{in_days(sim, 1)} 09:00"


async def test_start_now_says_that_a_weekly_date_is_used_up(sim):
    group, ann = sim.party("Ann", dm=True, time_zone="UTC")
    day, following = in_days(sim, 3), in_days(sim, 10)
    card = await reply_to(sim, ann, group, f"/tournament geier every {day:%A} 20:00")
    await tap(sim, ann, card, "Start now")
    assert f"uses up its date, {day:%A}, {day.day} {day:%B}, 20:00" in card.text
    assert f"The next one is on {following:%A}, {following.day} {following:%B}" in card.text
    await tap(sim, ann, card, "No", "Open sign-up now", "Yes")
    await enter(sim, ann, await message_with(sim, group, "tjoin"))
    await decide(sim, ann, group, event_id := competitions(sim, group)[0].id, "start")
    await decide(sim, ann, group, event_id, "abort")
    assert start_of(competitions(sim, group)[0]).date() == following


async def test_a_yes_from_before_the_start_stops_no_game(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    announcement = await announce(sim, group, ann, "geier in 10m")
    await enter(sim, bob, announcement)
    card = await manage(sim, ann, group)
    await tap(sim, ann, card, "Cancel the tournament")
    await asyncio.sleep(competitions(sim, group)[0].starts_at - sim.clock.now() + 5)
    assert AGAIN in (await tap(sim, ann, card, "Yes")).text
    assert competitions(sim, group)[0].has_started
    await tap(sim, ann, await sim.tg.sees(group, "no result", button="Yes"), "Yes")
    assert competitions(sim, group) == []


async def test_a_yes_for_one_date_does_nothing_to_the_next(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    card = await reply_to(sim, ann, group, f"/tournament geier every {in_days(sim, 3):%A} 20:00")
    await tap(sim, ann, card, "Skip this date")
    await asyncio.sleep(4 * DAY)
    before = competitions(sim, group)
    assert (await tap(sim, ann, card, "Yes")).text == refusal("event-over")
    await tap(sim, ann, card, "No")
    assert competitions(sim, group) == before


async def test_ending_early_says_what_becomes_of_the_medals_and_asks_again_when_that_changes(sim):
    group, ann, *players = sim.party("Ann", "Bob", "Cat", "Dan", dm=True)
    announcement = await announce(sim, group, ann, "geier in 10m")
    for person in players:
        await enter(sim, person, announcement)
    await decide(sim, ann, group, event_id := event_id_of(announcement), "start")
    await asyncio.sleep(2)
    finish_games(sim, event_id)
    card = await manage(sim, ann, group)
    await tap(sim, ann, card, "End it early")
    assert "1 of 3" in card.text and "no medals" in card.text and "you play" not in card.text
    await sim.eventually(lambda: len(competitions(sim, group)[0].rounds) == 2, 60)
    finish_games(sim, event_id)
    assert AGAIN in (await tap(sim, ann, card, "Yes")).text
    assert "2 of 3" in card.text and "medals are given" in card.text


@pytest.mark.parametrize("start", [start_event, start_league])
async def test_an_organiser_who_plays_is_told_their_own_cost_and_can_say_no(sim, start):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    await start(sim, group, [ann, bob])
    card = await manage(sim, ann, group)
    await tap(sim, ann, card, "End it early")
    assert "you forfeit your remaining games" in card.text
    await tap(sim, ann, card, "No", "Remove a player", "Bob")
    assert "you forfeit any game that you are playing with them" in card.text
    await tap(sim, ann, card, "No", "Done")
    assert card.deleted and len(competitions(sim, group)[0].people) == 2


async def test_days_off_ask_first_and_an_old_yes_takes_no_more(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    league_id, dm = await start_league(sim, group, [ann, bob]), sim.tg.dm(ann)
    await press(sim, ann, await lowest(sim, dm, "lown"), "lown")
    await tap(sim, ann, card := await lowest(sim, dm, "loff"), "1 day")
    assert "you will have 2 left" in card.text and not stored_league(sim, league_id).days_off
    yes = card.button("Yes").data
    await tap(sim, ann, card, "Yes")
    await asyncio.sleep(DAY + 60)
    assert AGAIN in (await sim.tg.tap(ann, card, data=yes)).text
    assert list(stored_league(sim, league_id).days_off.values()) == [1]


async def test_leaving_asks_first_if_someone_would_get_the_place(sim, monkeypatch):
    monkeypatch.setattr("engine.competitions.model.Competition.most_entrants", 2)
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True)
    league_id, announcement = await sign_up(sim, group, [ann, bob, cat])
    sim.tg.follow(bob, (await tap(sim, bob, announcement, "Leave")).url)
    question = await lowest(sim, sim.tg.dm(bob), "tquit-yes")
    assert "last on the waiting list" in question.text and bob.id in stored_league(sim, league_id).people
    await tap(sim, bob, question, "Yes")
    assert stored_league(sim, league_id).people == [ann.id, cat.id]


async def test_taps_on_a_lagging_wizard_do_what_their_labels_showed(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    wizard = await reply_to(sim, ann, group, "/tournament geier")
    await tap(sim, ann, wizard, "Several days")
    for data in [wizard.button(label).data for label in ("Tue", "Thu", "Done")]:
        await asyncio.sleep(2)
        await sim.tg.tap(ann, wizard, data=data)
    await sim.settled(group)
    later = wizard.button("21").data
    await tap(sim, ann, wizard, "20")
    for data in (later, wizard.button("20:30").data):
        await asyncio.sleep(2)
        answer = await sim.tg.tap(ann, wizard, data=data)
    assert answer.text == refusal("wizard-moved-on") and not competitions(sim, group)
    await tap(sim, ann, wizard, "21:30")
    assert "Every Tuesday and Thursday at 21:30" in wizard.text


@pytest.mark.parametrize(("language", "monday"), [("en", "Mo"), ("ru", "Пн")])
async def test_the_calendar_is_seven_wide_from_monday(sim, language, monday):
    group, ann = sim.party("Ann", language=language, time_zone="UTC")
    wizard = await reply_to(sim, ann, group, "/tournament geier next month")
    _, headings, *weeks, _, _ = wizard.keyboard
    assert headings[0].text == monday and {len(row) for row in (headings, *weeks)} == {7}
    days = {each.data.split(":")[3]: column for row in weeks for column, each in enumerate(row) if each.text.isdigit()}
    assert len(days) >= 28 and all(datetime.fromisoformat(day).weekday() == column for day, column in days.items())
    await tap(sim, ann, wizard, monday, "15", "20", "20:00")
    assert start_of(competitions(sim, group)[0]).day == 15


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("command", ["/tournament geier every day 20:00", "/league geier"])
async def test_the_card_is_short_and_every_button_on_it_has_a_toast_and_a_way_back(sim, language, command):
    group, ann = sim.party("Ann", dm=True, language=language, time_zone="UTC")
    await reply_to(sim, ann, group, command)
    await enter(sim, ann, await message_with(sim, group, "tjoin"))
    card, before = await manage(sim, ann, group), competitions(sim, group)[0].plan
    assert len(card.buttons) <= 8
    for label in [button.text for button in card.buttons[:-1]]:
        await tap(sim, ann, card, label)
        await tap(sim, ann, card, card.keyboard[-1][0].text)
    assert competitions(sim, group)[0].plan == before


async def test_options_are_set_by_name(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    card = await reply_to(sim, ann, group, "/tournament geier in 3 days")
    answer = await tap(
        sim, ann, card, "Options", "Tables", "3 to 5", "New computers", "hard", "Time for a turn", "40 s"
    )
    plan = competitions(sim, group)[0].plan
    assert (plan.tables, plan.level, plan.turn_seconds) == ("group", "hard", 40)
    assert answer.text == "⏱ Time for a turn: 40 s" and card.button(answer.text)
    assert (await tap(sim, ann, card, "Tables", "3 to 5")).text == "That is chosen already."


async def test_a_season_whose_leader_has_changed_since_the_question_stays_open(sim):
    group, ann = sim.party("Ann")
    season = Season(id="s", chat_id=group.id, game="geier", events=1, rows={1: SeasonRow(name="Bob", points=1)})
    sim.store.transact(lambda tx: tx.put(season))
    await sim.tg.tap(ann, question := await reply_to(sim, ann, group, "/tournaments"), data=f"tseason-ask:{season.ref}")
    await sim.tg.sees(group, "In the lead: Bob")
    season.rows[2] = SeasonRow(name="Cat", points=2)
    sim.store.transact(lambda tx: tx.put(season))
    assert AGAIN in (await tap(sim, ann, question, "Yes")).text
    assert "In the lead: Cat" in question.text and sim.get(Season, "s").number == 1


@pytest.mark.parametrize("command", ["/tournament geier in 5h", "/league geier"])
async def test_a_card_that_is_closed_while_it_lags_does_not_come_back(sim, command):
    group, ann = sim.party("Ann")
    await reply_to(sim, ann, group, command)
    card = await manage(sim, ann, group)
    asks, done = card.button("Cancel").data, card.button("Done").data
    await asyncio.sleep(2)
    await asyncio.gather(*(sim.tg.tap(ann, card, data=data) for data in (f"ttime:{asks.split(':')[1]}", asks, done)))
    await asyncio.sleep(60)
    assert card.deleted and not any(each.button("Yes") or each.button("Back") for each in group.messages)
