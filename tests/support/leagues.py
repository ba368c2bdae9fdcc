"""Running a league and playing in it, by the buttons that the chats show."""

from functools import partial

from engine.competitions.league.model import League
from engine.competitions.model import PastEvent
from engine.people.model import User
from engine.tables.model import Table
from tests.support.playing import ANSWER_SECONDS, current, press, verbs
from tests.support.tournaments import message_with

lowest = partial(message_with, timeout=3 * ANSWER_SECONDS)


async def sign_up(stack, group, people, game="geier"):
    """The first person is the organiser. Returns the league's id and its announcement."""
    announcement = await lowest(stack, group, "tjoin", stack.tg.command(people[0], group, f"/league {game}"))
    for person in people:
        if url := (await press(stack, person, announcement, "tjoin")).url:
            await stack.tg.sees(stack.tg.dm(person), after=stack.tg.follow(person, url), timeout=ANSWER_SECONDS)
    return announcement.buttons[0].data.split(":")[1], announcement


async def start_league(stack, group, people, game="geier", computers=0):
    league_id, announcement = await sign_up(stack, group, people, game)
    for verb in ["tadd"] * computers + ["tstart"]:
        await press(stack, people[0], announcement, verb)
    await press(stack, people[0], await lowest(stack, group, "tgo"), "tgo")
    await stack.eventually(lambda: any(match.table_id for match in stored_league(stack, league_id).matches))
    return league_id


def stored_league(stack, league_id):
    return stack.get(League, league_id) or stack.get(PastEvent, league_id)


def agenda_of(stack, person):
    return next((each for each in reversed(stack.tg.dm(person).messages) if "lown" in verbs(each)), None)


def tables_of(sim, person):
    return sim.store.begin().get_all(Table, sim.get(User, person.id).tables)


async def reply(sim, person, chat, text):
    return await sim.tg.sees(chat, after=sim.tg.command(person, chat, text))


async def open_panel(sim, person, table_id):
    dm = sim.tg.dm(person)
    await sim.tg.tap(person, await lowest(sim, dm, "lown"), data=f"panel:{table_id}")
    return await current(sim, dm, table_id)
