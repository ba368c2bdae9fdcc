"""What the first release left in its store, its queues and people's chats goes on working. See fixtures/README.md."""

import asyncio
import json
from datetime import UTC, datetime

import pytest

from bot.cli.replay import show_replay
from tests.simulation.released import CHATS, FOLDER, IDS, OLD_BUTTONS, restore
from tests.support.playing import current, play_to_end, refusal
from tests.support.tournaments import play_event

OLD_LINKS = {button["url"] for *_, button in OLD_BUTTONS if button["url"]} | {
    entity["url"]
    for chat in CHATS["chats"].values()
    for message in chat["by_id"].values()
    for entity in message["entities"]
    if "url" in entity
}
OLD_VERBS = {button["data"].split(":")[0] for *_, button in OLD_BUTTONS if button["data"]}
RETIRED = ("start:", "replace:", "back:", "set:rules:", "task:", "tend:", "tgo:", "tlevel:", "tnew", "tpace:")
RETIRED += ("tquit-yes:", "ttables:")


def old_button(title, label, naming=""):
    """The data of the newest button in a chat whose label holds `label` as a word, and whose data holds `naming`."""
    return next(
        button["data"]
        for chat_id, _, button in reversed(OLD_BUTTONS)
        if CHATS["chats"][str(chat_id)]["title"] == title
        and f" {label} " in f" {button['text']} "
        and button["data"]
        and naming in button["data"]
    )


def not_understood(text):
    reasons = ("unknown-button", "unknown-link", "failed")
    return any(refusal(reason, language) in text for reason in reasons for language in ("en", "ru"))


def seat_of(table, name):
    return next(number for number, seat in enumerate(table.seats) if seat.name == name)


async def finish(sim, evening, title, names, table_id):
    before = sim.table(table_id).moves
    table = await play_to_end(sim, evening.chat(title), evening.people(*names), table_id)
    assert table.ending == "played" and table.moves[: len(before)] == before
    assert "game over" in evening.chat(title).find(button="Export").text
    return table


@pytest.mark.parametrize("verb", sorted(OLD_VERBS))
async def test_every_old_button_is_understood_unless_it_is_retired(sim, verb):
    evening = await restore(sim, with_workers=False)
    for chat_id, _, button in OLD_BUTTONS:
        if (button["data"] or "").split(":")[0] == verb:
            chat = sim.tg.chats[chat_id]
            answer = await evening.tap(sim.tg.some_admin(chat).name, chat.title, button["data"])
            if button["data"].startswith(RETIRED):
                assert answer.text in (refusal("unknown-button", language) for language in ("en", "ru")), button
            else:
                assert not not_understood(answer.text), button
            await asyncio.sleep(0.5)  # or a person's limit of taps would answer first


@pytest.mark.parametrize("link", sorted(OLD_LINKS), ids=lambda link: link.partition("?")[2])
async def test_every_old_link_leads_somewhere(sim, link):
    evening = await restore(sim, with_workers="startgroup" in link)
    seated = {IDS["lobby"]: "Ida", IDS["geier"]: "Dan", IDS["rematch"]: "Dan", IDS["tournament"]: "Fay"}
    (person,) = evening.people(seated.get(link.rpartition("_")[2], "Ann"))
    command = sim.tg.follow(person, link, evening.chat("Family"))
    reply = await sim.tg.sees(sim.tg.chats[command.chat_id], after=command)
    assert not not_understood(reply.text) and not reply.text.startswith("👋 Welcome")  # the welcome


async def test_a_jungo_turn_goes_on_from_mid_step(sim):
    evening, table_id = await restore(sim), IDS["jungo"]
    before = sim.table(table_id)
    ann = seat_of(before, "Ann")
    assert (before.position.rules, before.position.view(ann)["step"]) == ("box", "drawn")
    await evening.tap("Cat", "Cat", old_button("Cat", "I'm back"))
    await evening.tap("Ann", "Ann", old_button("Ann", "At the end"))
    assert sim.table(table_id).moves == [*before.moves, (ann, f"place {len(before.position.view(ann)['hand'])}")]
    await finish(sim, evening, "Family", ["Ann", "Боря", "Cat"], table_id)
    # His panel was muted.
    assert [message for message in evening.news("Боря") if "Джунго" in message.text] == []


async def test_a_player_who_was_away_has_the_seat_back_and_a_whole_turn(sim):
    evening, table_id = await restore(sim), IDS["jungo"]
    before = sim.table(table_id)
    await evening.tap("Ann", "Family", old_button("Family", "Discard"))
    (boris,) = evening.people("Боря")
    began, turn = sim.clock.now(), before.position.turn
    await play_to_end(sim, evening.chat("Family"), [boris], table_id, until=lambda now: now.position.turn == turn + 3)
    assert seat_of(before, "Cat") in [seat for seat, _ in sim.table(table_id).moves[len(before.moves) :]]
    assert (
        sim.clock.now() - began > before.timing.turn and sim.table(table_id).seats[seat_of(before, "Cat")].timeouts == 1
    )


async def test_a_held_bid_counts_and_its_game_stays_in_its_topic(sim):
    evening, table_id = await restore(sim), IDS["geier"]
    before = sim.table(table_id)
    dan, eve = seat_of(before, "Dan"), seat_of(before, "Eve")
    assert before.seats[dan].sealed_move and not before.seats[eve].sealed_move
    await evening.tap("Eve", "Club", old_button("Club", "9", table_id))
    await sim.tg.sees(evening.chat("Club"), "round 5 of 15")
    assert {(dan, before.seats[dan].sealed_move), (eve, "bid 9")} <= set(sim.table(table_id).moves[len(before.moves) :])
    await finish(sim, evening, "Club", ["Dan", "Eve"], table_id)
    assert evening.chat("Club").find("game over").topic in evening.chat("Club").topics


async def test_a_solo_game_goes_on(sim):
    evening = await restore(sim)
    await sim.tg.sees(evening.chat("Jon"), button="Draw", timeout=30)
    await evening.tap("Jon", "Jon", old_button("Jon", "Hint"))
    await finish(sim, evening, "Jon", ["Jon"], IDS["solo"])


@pytest.mark.parametrize(
    ("lobby", "title", "names"), [("lobby", "Newcomers", ["Ida", "Jon"]), ("rematch", "Club", ["Dan", "Eve"])]
)
async def test_a_lobby_becomes_a_game(sim, lobby, title, names):
    evening, table_id = await restore(sim), IDS[lobby]
    await evening.tap(names[1], title, old_button(title, "Join", table_id))
    await sim.tg.tap(*evening.people(names[0]), await current(sim, evening.chat(title), table_id), "Start")
    table = await finish(sim, evening, title, names, table_id)
    assert {seat.name for seat in table.seats if seat.user_id} == set(names)


async def test_a_chat_keeps_its_box_rules(sim):
    evening = await restore(sim)
    family = evening.chat("Family")
    await evening.tap("Ann", "Ann", old_button("Ann", "Leave"))
    command = sim.tg.command(*evening.people("Ann"), family, "/jungo")
    assert (await sim.tg.sees(family, button="Start", after=command)).button("box")


async def test_a_tournament_goes_on_from_mid_round(sim):
    evening, names = await restore(sim), ["Fay", "Gus", "Hal"]
    before = {table_id: sim.table(table_id) for table_id in IDS["tournament tables"]}
    for name in names:
        await evening.tap(name, name, old_button(name, "9", ":2:"))
    await play_event(sim, evening.people(*names), IDS["tournament"])
    for table_id, table in before.items():
        after, known = sim.table(table_id), len(table.moves)
        assert after.ending == "played" and after.moves[:known] == table.moves
        assert {(n, "bid 9") for n, seat in enumerate(table.seats) if seat.user_id} <= set(after.moves[known:][:2])
    await sim.settled(evening.chat("League"))
    (podium,) = [message for message in evening.news("League") if "Final results" in message.text]
    assert "🥇" in podium.text and podium.photo


async def test_a_finished_game_exports_with_the_result_that_was_announced(sim):
    evening = await restore(sim)
    await evening.tap("Ann", "Family", old_button("Family", "Export"))
    (file,) = await sim.eventually(lambda: [message.document for message in evening.news("Ann") if message.document])
    exported, old = json.loads(file.content), json.loads((FOLDER / "game.json").read_bytes())
    # Cat left. The release's board put her last, though its file placed her by her points.
    assert exported == old | {"places": [1, 3, 2], "forfeits": [1], "unrated": None}


def test_an_old_file_with_a_leaver_replays(capsys):
    show_replay(FOLDER / "game.json")
    assert "Place 2: Cat\n" in capsys.readouterr().out


async def test_a_podium_gives_the_same_standings(sim):
    evening = await restore(sim)
    await evening.tap("Fay", "League", old_button("League", "CSV"))
    (file,) = await sim.eventually(lambda: [m.document for m in evening.news("League") if m.document])
    assert file.content == (FOLDER / "standings.csv").read_bytes()


async def test_a_wizard_goes_on_from_the_time_zone(sim):
    evening = await restore(sim)
    group, (ida,) = evening.chat("Newcomers"), evening.people("Ida")
    wizard = group.find("Time zone")
    await evening.tap("Ida", "Newcomers", old_button("Newcomers", "Berlin"))
    for _ in range(2):  # the hour, and then the minute
        await sim.settled(group)
        await sim.tg.tap(ida, wizard, next(button.text for button in wizard.buttons if button.text.startswith("20")))
    await sim.settled(group)
    assert "Geier" in wizard.text and "27 December, 20:00 (Berlin)" in wizard.text


async def test_the_waiting_notice_and_the_parked_update_arrive_once(sim):
    evening = await restore(sim)
    await asyncio.sleep(20)
    (menu,) = [message for message in evening.news("Eve") if "What shall we play?" in message.text]
    assert len([message for message in evening.news("Club") if "Tournament · 🐒 Jungo" in message.text]) == 1
    await sim.tg.tap(*evening.people("Eve"), menu, "Jungo")
    await sim.tg.sees(evening.chat("Eve"), button="Start")


async def test_the_queued_jobs_run(sim):
    """Lost jobs would fall due again, but only five seconds after they were queued."""
    evening = await restore(sim)
    await asyncio.sleep(2)
    assert sim.table(IDS["solo"]).position.turn > 5
    assert any("Разбор" in message.text for message in evening.news("Боря"))


async def test_a_weekly_schedule_fires_at_its_time(sim):
    evening = await restore(sim)
    announced_at = datetime(2026, 12, 27, 19, tzinfo=UTC).timestamp()

    def announcements():
        return [message for message in evening.news("League") if "Jungo" in message.text and message.button("Join")]

    await asyncio.sleep(announced_at - 5 - sim.clock.now())
    assert announcements() == []
    await asyncio.sleep(10)
    (announcement,) = announcements()
    assert "Monday, 28 December, 19:00 (London)" in announcement.text
