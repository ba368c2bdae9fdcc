"""Who may open a replay, what comes with it, and trying its mistakes again."""

import asyncio
import json
from random import Random

import pytest

from bot.locales import texts
from bot.sandbox import opaque
from bot.tables.screens.puzzles import judgement, question
from engine.accounts.forgetting import forget
from engine.clock import DAY_SECONDS
from engine.games import decision_for
from engine.games.shuffle import derive_seed
from engine.opponents import advise
from engine.people.bans import Ban
from engine.practice.model import Practice
from engine.tables import coaching
from engine.tables.puzzles import puzzle_of
from tests.simulation.app.playing import offered, open_page, play, press, start
from tests.simulation.app.replaying import content, judged, open_review, practice_entry
from tests.support.finished import keep, seated
from tests.support.playing import start_game, verbs
from tests.support.replays import careless_game, lost_by, mistakes_in, positions_in, positions_played, trying


def kinds(page):
    return [each["type"] for each in page.frames if each["type"] in ("positions", "replay", "refused")]


def in_group(sim, group, people, **fields):
    table = careless_game("geier", people=len(people), chat_id=group.id, **fields)
    return keep(sim.store, seated(table, people)).id


def replay_buttons(chat):
    found = (each for message in chat.messages for each in message.buttons)
    return [each for each in found if "Replay" in each.text]


async def test_a_replay_comes_once_and_its_review_follows_without_a_message(sim):
    _, ann = sim.party("Ann", dm=True)
    table_id = lost_by(sim, ann, "geier")
    await asyncio.sleep(10)
    page, sent = await open_page(sim, ann, table_id), len(sim.tg.sent)
    assert "review" not in offered(page)
    await press(page, "replay")
    assert page.frame["verdicts"] is None
    await page.tap(page.frame["review_button"])
    await asyncio.sleep(100)
    assert kinds(page) == ["positions", "replay", "replay", "replay"]
    assert len(page.frame["verdicts"]) == 14 and mistakes_in(page.frame)
    assert len(sim.tg.sent) == sent


@pytest.mark.long
async def test_the_result_the_review_and_the_list_of_games_lead_to_the_replay(sim):
    _, ann = sim.party("Ann", dm=True)
    table_id, dm = lost_by(sim, ann, "geier", panel=True), sim.tg.dm(ann)
    (await open_review(sim, ann, table_id)).close()
    sim.tg.say(ann, dm, f"/start review_{table_id}")
    sim.tg.say(ann, dm, "/games")
    await asyncio.sleep(20)
    assert "Your review" in sim.tg.transcript()
    assert [each.app.partition("?")[2] for each in replay_buttons(dm)] == [f"table=replay-{table_id}"] * 3
    result = next(each for each in dm.messages if "rematch" in verbs(each))
    assert {"review", "export"} <= set(verbs(result))


@pytest.mark.long
async def test_a_review_that_the_app_has_begun_comes_to_the_chat_if_asked_for_meanwhile(sim, monkeypatch):
    _, ann = sim.party("Ann", dm=True)
    table_id, real = lost_by(sim, ann, "geier"), coaching.advise

    def asked_meanwhile(decision, rng):
        if len(decision.legal) == 15:
            sim.store.transact(lambda tx: coaching.ask_for_review(tx, sim.table(table_id), 0))
        return real(decision, rng)

    monkeypatch.setattr(coaching, "advise", asked_meanwhile)
    await open_review(sim, ann, table_id)
    await asyncio.sleep(20)
    assert "Your review" in sim.tg.transcript()


@pytest.mark.long
async def test_a_review_that_has_failed_or_expired_can_be_asked_for_again(sim):
    _, ann = sim.party("Ann", dm=True)
    page = await open_page(sim, ann, f"replay-{(table_id := lost_by(sim, ann, 'geier'))}")
    sim.workers.kill()
    await page.tap(page.frame["review_button"])
    assert page.frame["review_button"] is None
    coaching.give_up_review(sim.store, f"{table_id}:0")
    await page.until(lambda: page.frame["review_button"])
    page.close()
    sim.workers.start()
    first = (page := await open_review(sim, ann, table_id)).frame["verdicts"]
    page.close()
    await asyncio.sleep(DAY_SECONDS + 60)
    page = await open_page(sim, ann)
    assert "expired" in (await page.tap(mistakes_in({"verdicts": first})[0]["mistake"]["button"]))["text"]
    assert (await open_review(sim, ann, table_id)).frame["verdicts"] == first


async def test_a_replay_is_for_those_who_may_export_and_a_review_for_the_players(sim):
    group, ann, bob, cy = sim.party("Ann", "Bob", "Cy", dm=True)
    _, eve = sim.party("Eve", dm=True)
    on_board, in_event = in_group(sim, group, [ann, bob]), in_group(sim, group, [ann, bob], id="e", event_id="event")
    for person, table_id, may in [(bob, on_board, 1), (cy, on_board, 1), (eve, on_board, 0), (cy, in_event, 0)]:
        page = await open_page(sim, person, f"replay-{table_id}")
        assert kinds(page) == (["positions", "replay"] if may else ["refused"]), person.name
    await asyncio.sleep(10)
    assert replay_buttons(group)[0].url.endswith((f"replay-{on_board}", f"replay_{on_board}"))

    step = mistakes_in((await open_review(sim, ann, on_board)).frame)[0]["step"]
    member = await open_page(sim, cy, f"replay-{on_board}", chat_instance=opaque.chat_instance(group.id))
    assert (member.frame["review_button"], member.frame["verdicts"]) == (None, None)
    for page in (member, await open_page(sim, bob)):
        assert not (await page.tap(f"try:{on_board}:{step}:-"))["ok"]
    assert not (await member.tap(f"analyse:{on_board}"))["ok"]

    # A banned group's Export does nothing, but its players keep their games.
    sim.store.transact(lambda tx: tx.put(Ban(id=group.id)))
    await member.until(lambda: member.frame["type"] == "refused")
    assert kinds(await open_page(sim, bob, f"replay-{on_board}")) == ["positions", "replay"]


async def test_a_game_that_goes_on_has_no_replay_review_or_try_even_for_someone_who_has_left(sim):
    group, ann, bob, cy = sim.party("Ann", "Bob", "Cy", dm=True)
    table_id = await start_game(sim, group, [ann, bob, cy], "jungo")
    page = await open_page(sim, ann, table_id)
    await press(page, "quit", (await press(page, "leave"))["sheet"])
    assert "not over" in (await page.look(f"replay-{table_id}"))["text"]
    assert kinds(page) == ["refused"]
    for data in (f"analyse:{table_id}", f"try:{table_id}:0:-", f"try:{table_id}:0:answer"):
        assert "not over" in (await page.tap(data))["text"]


@pytest.mark.long
async def test_a_daily_deal_opens_when_its_day_ends(sim):
    _, ann = sim.party("Ann", dm=True)
    await start(page := await open_page(sim, ann), "geier", "daily")
    await play(page, 0.5)
    table_id = page.table_id
    assert "replay" not in offered(page)
    assert "still playing" in (await page.look(f"replay-{table_id}"))["text"]
    for data in (f"analyse:{table_id}", f"try:{table_id}:0:-"):
        assert "still playing" in (await page.tap(data))["text"]
    assert kinds(page) == ["refused"] and sim.get(Practice, ann.id) is None
    page.close()
    await asyncio.sleep(DAY_SECONDS)
    assert mistakes_in((await open_review(sim, ann, table_id)).frame)


async def test_an_open_replay_loses_the_name_of_someone_who_is_forgotten(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    page = await open_page(sim, ann, f"replay-{in_group(sim, group, [ann, bob])}")
    assert "Bob" in json.dumps(page.frames)
    sim.store.transact(lambda tx: forget(tx, bob.id, None))
    await asyncio.sleep(1)
    assert "Bob" not in json.dumps([page.frame, *(each for each in page.frames if each["type"] == "positions")])


@pytest.mark.long
async def test_any_sound_move_is_right_with_its_own_reason_and_a_wrong_one_gets_a_nudge(sim):
    _, ann = sim.party("Ann", dm=True)
    table = sim.table(lost_by(sim, ann, "geier"))
    page, outcomes = await open_review(sim, ann, table.id), []
    for verdict in mistakes_in(page.frame)[:2]:
        asked, best = await content(page, verdict["mistake"]["button"]), verdict["mistake"]["move"]
        rng = Random(derive_seed(table.opponent_seed, "coach", verdict["step"]))
        sound = advise(decision_for(positions_played(table)[verdict["step"]], 0), rng).sound
        for move in asked["legal"]:
            await asyncio.sleep(1)
            outcomes.append((said := await judged(page, asked, move))["outcome"])
            assert said["reason"] and (said["outcome"] == "right" or move not in sound)
            assert ("%" in said["verdict"]) == (move == best or said["outcome"] == "wrong")
            if said["outcome"] == "wrong":
                assert ("higher" in said["reason"]) == (int(move.split()[1]) < int(best.split()[1]))
        assert "in the game" in (again := await judged(page, asked, table.moves[verdict["step"]][1]))["verdict"]
        assert again["outcome"] == "wrong"
        assert (await judged(page, asked, "answer"))["move"] == best
        assert not (await page.tap(trying(asked, "bid 16")))["ok"]
    assert outcomes.count("right") > 2 and "wrong" in outcomes


@pytest.mark.parametrize(
    ("game", "rules", "seats"),
    [
        ("geier", "basic", 2),
        *(
            pytest.param(*each, marks=pytest.mark.long)
            for each in [("geier", "basic", 5), ("jungo", "basic", 2), ("jungo", "box", 3), ("jungo", "box", 5)]
        ),
    ],
)
async def test_a_try_reveals_nothing_that_its_seat_could_not_see(sim, monkeypatch, game, rules, seats):
    """Every frame of a try or an exercise is made again from the seat's view alone, and must be the same."""
    monkeypatch.setattr("engine.practice.model.SURE_COST", 1)
    _, ann = sim.party("Ann", dm=True)
    rng, t, seat = sim.rng("tries"), texts("en", in_app=True), seats - 1  # whose rivals' bids are logged before its own
    table = sim.table(lost_by(sim, ann, game, seats, rng.randrange(1000), seat=seat, rules=rules))
    page, positions, seen = await open_review(sim, ann, table.id), positions_played(table), {}
    assert positions_in(next(each for each in page.frames if each["type"] == "positions"))[-1]["step"] == len(
        table.moves
    )

    async def check(data, step):
        heard, decision = len(page.frames), decision_for(positions[step], seat)
        advice = advise(decision, Random(derive_seed(table.opponent_seed, "coach", step)))
        puzzle = puzzle_of(decision, seats, positions[step].turn, table.moves[step][1], advice)
        asked = await content(page, data)
        assert (asked["cards"], asked["legal"]) == (decision.view, decision.legal)
        assert asked == question(puzzle, asked["title"], data, asked["next"])
        for move in ["answer", *rng.sample(decision.legal, 2)]:
            await asyncio.sleep(1)
            assert await judged(page, asked, move) | {"sequel": ""} == judgement(puzzle, move.replace(" ", "-"), t)
        frames = [each for each in page.frames[heard:] if each["type"] not in ("time", "home")]
        rest = {(each["type"], each["text"], each["sheet"], each["table"]) for each in frames}
        assert rest == {("answer", "", None, None)}
        seen[json.dumps(decision.view)] = step
        return asked["next"]

    for verdict in mistakes_in(page.frame):
        await check(verdict["mistake"]["button"], verdict["step"])
    assert seen
    page.close()
    await asyncio.sleep(DAY_SECONDS)
    page = await open_page(sim, ann)
    data = (await practice_entry(page, game))["data"]
    while data:
        data = await check(data, seen[json.dumps((await content(page, data))["cards"])])
