"""A group's ranking: what counts in it, who is provisional, and reading all of it."""

import asyncio

import pytest

from engine.accounts.forgetting import forget
from engine.document import new_id
from engine.people.chats import follow_migration
from engine.ratings.groups import GAMES_TO_RANK, GroupRanking
from engine.ratings.model import Stats
from engine.ratings.storing import ranked_players
from engine.store.backup import Backup
from tests.simulation.daily import say
from tests.simulation.disasters import backup_folder, restore
from tests.support.finished import ended, keep, seated, traces
from tests.support.playing import leave_game, play_to_end, screen_of, start_by_link, start_game


def play(sim, chat_id, *people, times=1, places=None, **fields):
    """Stores finished games that the people end in this order."""
    for _ in range(times):
        table = ended(places or list(range(1, len(people) + 1)), len(people), id=new_id(), chat_id=chat_id, **fields)
        table.ended_at, table.audience.surfaces = sim.clock.now(), []
        keep(sim.store, seated(table, people))
    return sim.table(table.id)


def rows(sim, group):
    return [(user.name, each.rating, each.rated) for user, each in ranked_players(sim.store.begin(), group.id, "geier")]


async def top(sim, person, group):
    return (await say(sim, person, group, "/top")).text.splitlines()[3:]


async def test_games_outside_the_group_change_nothing_in_it(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    elsewhere, second = sim.party("Second", dm=True)
    play(sim, group.id, ann, bob, times=GAMES_TO_RANK)
    before, personal = await top(sim, bob, group), sim.get(Stats, bob.id).records["geier"].rating
    table_id = await start_by_link(sim, [bob, second], "geier")
    await leave_game(sim, second, sim.tg.dm(second), table_id)
    await play_to_end(sim, sim.tg.dm(bob), [bob], table_id)
    for chat_id in (bob.id, 0, elsewhere.id):
        play(sim, chat_id, bob, second, times=10)
    assert await top(sim, bob, group) == before and before[0].startswith("🥇 Ann")
    assert sim.get(Stats, bob.id).records["geier"].rating > personal + 200
    assert sim.get(GroupRanking, bob.id) is None


async def test_a_result_shows_the_rating_that_top_does(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    play(sim, ann.id, ann, bob, times=3)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await leave_game(sim, bob, group, table_id)
    await play_to_end(sim, group, [ann], table_id)
    assert "group rating 1053 (+53)" in screen_of(group, table_id).text
    assert "1. Ann · 1053 · 1 game" in await top(sim, ann, group)


async def test_players_are_provisional_and_apart_until_their_fifth_game(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat")
    play(sim, group.id, ann, bob)
    heading = "Provisional, until 5 games here:"
    assert await top(sim, ann, group) == [heading, "1. Ann · 1053 · 1 game", "2. Bob · 947 · 1 game"]
    play(sim, group.id, ann, bob, times=3)
    assert (await top(sim, ann, group))[0] == heading
    play(sim, group.id, bob, ann)
    play(sim, group.id, cat, ann, bob, times=3)
    assert [line.split(" · ")[0] for line in await top(sim, ann, group)] == ["🥇 Ann", "🥈 Bob", heading, "3. Cat"]
    assert rows(sim, group)[2][1] > rows(sim, group)[0][1]


async def test_ten_wins_over_a_second_account_in_the_group_count_as_one(sim):
    group, ann, bob, second = sim.party("Ann", "Bob", "Second")
    play(sim, group.id, ann, bob, times=GAMES_TO_RANK)
    play(sim, group.id, bob, second)
    after_one = rows(sim, group)
    last = play(sim, group.id, bob, second, times=9)
    assert rows(sim, group) == after_one and after_one[0][0] == "Ann"
    assert last.seats[0].group_rating == (after_one[1][1], None)

    await asyncio.sleep(24 * 3600)
    play(sim, group.id, bob, second, times=3)
    assert rows(sim, group)[2][2] == 2
    play(sim, group.id, ann, second, times=2)
    play(sim, group.id, bob, second, times=2)
    assert rows(sim, group)[2][2] == 6


@pytest.mark.parametrize("during_the_game", [False, True])
async def test_a_second_account_is_not_made_new_by_being_forgotten(sim, during_the_game):
    group, ann, bob, second = sim.party("Ann", "Bob", "Second")
    play(sim, group.id, ann, bob, times=GAMES_TO_RANK)
    for _ in range(3):
        table_id = await start_game(sim, group, [bob, second], "geier")
        if not during_the_game:
            await play_to_end(sim, group, [bob, second], table_id)
        sim.store.transact(lambda tx: forget(tx, second.id, None))
        await play_to_end(sim, group, [bob], table_id)
        await asyncio.sleep(30)
    assert {name: games for name, _, games in rows(sim, group)} == {"Ann": 5, "Bob": 6}


async def test_a_duel_that_does_not_count_says_so(sim):
    group, ann, bob, second = sim.party("Ann", "Bob", "Second")
    play(sim, group.id, ann, bob)
    play(sim, group.id, bob, second)
    table_id = await start_game(sim, group, [bob, second], "geier")
    await play_to_end(sim, group, [bob, second], table_id)
    result = screen_of(group, table_id).text
    assert "does not count in /top" in result and all(
        f"{rating} (0)" in result for _, rating, _ in rows(sim, group)[1:]
    )


async def test_every_page_can_be_read_and_shows_the_place_of_whoever_asked(sim):
    group, *people = sim.party(*(f"P{number:02}" for number in range(24)))
    for number in range(0, 24, 6):
        play(sim, group.id, *people[number : number + 6], times=1 + number // 3)
    order = [name for name, _, _ in rows(sim, group)]
    first, last = (next(each for each in people if each.name == name) for name in (order[0], order[-1]))

    def names(message):
        return [line.split()[1] for line in message.text.splitlines()[3:] if " · " in line]

    listing = await say(sim, last, group, "/top")
    assert names(listing) == [*order[:10], last.name] and f"\n24. {last.name}" in listing.text
    for page, expected in ((2, order[10:20]), (3, order[20:])):
        assert (await sim.tg.tap(first, listing, "Next")).text == f"Page {page}"
        await sim.settled(group)
        assert names(listing) == [first.name, *expected]
    assert [button.text for button in listing.buttons] == ["‹ Previous"]

    outsider = sim.tg.user("Zed")
    sim.tg.join(outsider, group)
    assert (await top(sim, outsider, group))[-1] == "Zed is not on this list yet."


async def test_paging_beside_a_game_leaves_it_most_of_the_groups_budget(sim):
    group, *people = sim.party(*(f"P{number:02}" for number in range(12)))
    for number in (0, 6):
        play(sim, group.id, *people[number : number + 6])
    await start_game(sim, group, people[:2], "geier")
    listing = await say(sim, people[0], group, "/top")
    for number in range(48):
        assert "page" in (await sim.tg.tap(people[number % 12], listing, data=f"top:all:{number % 2}")).text
        await asyncio.sleep(1)
    assert 0 < listing.edits <= 5
    await sim.settled(group)
    assert "page 2 of 2" in listing.text


async def test_leaving_wipes_no_losses_and_being_forgotten_moves_nobody(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat")
    play(sim, group.id, ann, bob, cat, times=2)
    table_id = await start_game(sim, group, [ann, cat], "geier")
    sim.tg.leave(cat, group)
    await play_to_end(sim, group, [ann], table_id)
    others = rows(sim, group)
    assert [name for name, _, _ in others] == ["Ann", "Bob"]
    sim.tg.join(cat, group)
    assert (await top(sim, cat, group))[-1].endswith("3 games")
    assert rows(sim, group)[:2] == others

    newcomer = sim.tg.user("Zed")
    play(sim, group.id, cat, newcomer)
    others = [row for row in rows(sim, group) if row[0] != "Cat"]
    sim.store.transact(lambda tx: forget(tx, cat.id, None))
    await asyncio.sleep(30)
    assert rows(sim, group) == others
    assert f"ig:ranking:{group.id}" not in traces(sim.store, cat.id)


async def test_a_result_that_a_restore_keeps_counts_once(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    backup = Backup.take(sim.store)
    await play_to_end(sim, group, [ann, bob], table_id)
    before = rows(sim, group)
    with backup_folder() as folder:
        await restore(sim, backup, folder)
    assert rows(sim, group) == before and [games for _, _, games in before] == [1, 1]


async def test_games_of_a_supergroup_that_was_not_yet_known_as_the_group_are_kept(sim):
    group, ann, bob, cat, dan = sim.party("Ann", "Bob", "Cat", "Dan", kind="group")
    play(sim, group.id, ann, bob, times=2)
    play(sim, new := -1009, cat, dan, ann)
    sim.store.transact(lambda tx: follow_migration(tx, group.id, new))
    play(sim, new, cat, bob)
    assert {name: games for name, _, games in rows(sim, group)} == {"Ann": 2, "Bob": 3, "Cat": 2, "Dan": 1}
    assert sim.get(GroupRanking, new) is None


async def test_a_draw_and_a_friendly_game_are_called_so_in_stats_and_games(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    play(sim, group.id, ann, bob, places=[1, 1])
    play(sim, group.id, bob, ann, friendly=True)
    stats, games = [(await say(sim, ann, sim.tg.dm(ann), command)).text for command in ("/stats", "/games")]
    assert "won 0 (0%), drew 1" in stats and "a draw · 0" in stats and "2nd of 2 · friendly" in stats
    assert "a draw" in games and "1st" not in games and "Bob · 0 – 1 – 1" in games
    assert rows(sim, group) == [("Ann", 1000, 1), ("Bob", 1000, 1)]
