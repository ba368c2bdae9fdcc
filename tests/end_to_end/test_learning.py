import asyncio

import pytest

from bot.intake import double_taps
from bot.locales import texts
from engine.people.model import User
from tests.support.playing import open_lobby, press, refusal, verbs

# What the screen shows, a wrong button if it has one, and the right one.
JUNGO = [
    ("To beat: 2", "5", "7"),
    ("You beat 2", "Take", "Discard"),
    ("To beat: 8 8", None, "Draw"),
    ("You drew 3|4", "▾", "▾3"),
    ("To beat: 5 5", "Draw", "3|4"),
    ("You beat 5 5", "Discard", "Take"),
    ("Nothing to beat", "Draw", "5"),
]
GEIER = [
    ("Pot +8", "11", "13"),
    ("Round 1: +8 to Ann", "1", "4"),
    ("Round 2: −4 to 🤖\u00a0Owl", "15", "1"),
    ("Round 3: +10 to Ann", "8", "7"),
    ("Pot +9 (+3 +6)", "9", "14"),
]


@pytest.mark.parametrize(("game", "steps", "end"), [("jungo", JUNGO, "you win"), ("geier", GEIER, "27 points")])
async def test_a_guided_deal_is_one_message_that_ends_in_a_real_game(stack, tg, game, steps, end):
    ann = tg.user("Ann")
    dm = tg.dm(ann)
    tg.say(ann, dm, "/start")
    welcome = await tg.sees(dm, button="🎓")
    await tg.tap(ann, welcome, data=next(b.data for b in welcome.buttons if b.data == f"learn:{game}"))
    lesson = await tg.sees(dm, "💡")
    for number, (shown, wrong, right) in enumerate(steps, 1):
        await tg.sees(dm, f"{number} of {len(steps)}")
        assert shown in lesson.text
        await asyncio.sleep(double_taps.SECONDS * (game == "jungo"))  # its steps put buttons where the last one was
        if wrong:
            answer = await tg.tap(ann, lesson, wrong)
            assert (answer.text, answer.alert) == (texts("en")(f"lesson-{game}-{number}-hint"), True)
        assert (await tg.tap(ann, lesson, right)).text
    assert await tg.sees(dm, end) is lesson
    assert lesson.edits == len(steps)
    assert stack.get(User, ann.id).tables == []
    await tg.tap(ann, lesson, "real game")
    lobby = await tg.sees(dm, texts("en")(f"game-{game}"), button="Start")
    assert lobby.text.count("★") == 2 and lobby.button("easy")


async def test_a_groups_rules_link_to_the_guided_deal_in_the_readers_language(stack, tg):
    group, ann = stack.party("Ann")
    grisha = tg.user("<b>Гриша", "ru")
    tg.command(ann, group, "/rules geier")
    rules = await tg.sees(group, "Equal bids cancel")
    tg.follow(grisha, rules.button("Guided deal").url)
    lesson = await tg.sees(tg.dm(grisha), "1 из 5")
    assert "<b>Гриша" in lesson.text
    assert (await tg.tap(ann, rules, data=lesson.button("15").data)).text == refusal("unknown-button")


async def test_forged_lesson_buttons_change_nothing_and_say_why(stack, tg):
    ann = tg.user("Ann")
    dm = tg.dm(ann)
    tg.say(ann, dm, "/start learn_chess")
    await tg.sees(dm, "Welcome")
    tg.say(ann, dm, "/start learn_jungo")
    lesson = await tg.sees(dm, "💡")
    for data, reason in {
        "lesson:chess:-:draw": refusal("unknown-button"),
        "lesson:jungo:0:draw": refusal("unknown-button"),
        "lesson:jungo:-9:draw": refusal("unknown-button"),
        "lesson:jungo:-x:draw": refusal("unknown-button"),
        "lesson:jungo:-0000000:draw": refusal("unknown-button"),
        "lesson:jungo:-00000000:draw": refusal("unknown-button"),
        "lesson:jungo:-00:play-0-2-3": refusal("too-weak"),
        "lesson:jungo:-0:touch-card-0": refusal("step-beaten"),
        "lesson:jungo:-:touch-card-0": refusal("malformed-move"),
        "lesson:geier:-:touch-card-0": refusal("malformed-move"),
        "lesson:geier:-:beside": refusal("malformed-move"),
        "lesson:geier:-3:bid-15": refusal("card-spent", card=15),
        "lesson:geier:-30005:bid-9": refusal("card-spent", card=15),
    }.items():
        assert (await tg.tap(ann, lesson, data=data)).text == reason, data
    await stack.settled(dm)
    assert lesson.edits == 0


async def test_rules_turn_their_pages_in_place(stack, tg):
    ann = tg.user("Ann")
    dm = tg.dm(ann)
    tg.say(ann, dm, "/rules")
    rules = await tg.sees(dm, "never reorder")
    for label, shown in (("Box rules", "Peek"), ("Back", "never reorder"), ("Geier", "Vultures")):
        await tg.tap(ann, rules, label)
        assert await tg.sees(dm, shown) is rules
    assert (await tg.tap(ann, rules, data="rules:chess")).text == refusal("unknown-button")
    await press(stack, ann, rules, "learn")
    assert "lesson" in verbs(await tg.sees(dm, "1 of 5"))


async def test_rules_find_the_game_by_its_name_the_open_table_or_the_lobbys_link(stack, tg):
    group, dasha = stack.party("Даша", language="ru")
    asked = tg.command(dasha, group, "/rules шахматы")
    games = "jungo («Джунго») и geier («Коршун, прочь!»)"
    await tg.sees(group, refusal("unknown-game", "ru", games=games), after=asked)
    lobby = await open_lobby(stack, group, dasha, "geier")
    for command, shown in (("/rules", "Коршуны"), ("/rules Джунго", "Двойная")):
        await tg.sees(group, shown, after=tg.command(dasha, group, command))
    tg.follow(dasha, next(entity["url"] for entity in lobby.entities if entity["type"] == "text_link"))
    await tg.sees(tg.dm(dasha), "Коршуны")
