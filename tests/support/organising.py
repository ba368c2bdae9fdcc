"""An organiser's and an entrant's decisions, for tests of what follows from them."""

import asyncio

from engine.competitions.storing import find_open
from tests.support.playing import ANSWER_SECONDS


async def _send(stack, person, chat, data):
    message = next(each for each in reversed(chat.messages) if each.sender.is_bot and not each.deleted)
    return await stack.tg.tap(person, message, data=data, timeout=ANSWER_SECONDS)


async def decide(stack, organiser, group, competition_id, action):
    """Asks for "start", "cancel", a league's "end" or a tournament's "skip" or "abort", and answers Yes."""
    if find_open(stack.store.begin(), competition_id).life_cycle == "league":
        data = f"{'lgo' if action == 'start' else 'lend-yes'}:{competition_id}:-"
    else:
        ending = {"skip": "skipped", "abort": "aborted", "cancel": "cancelled"}.get(action)
        data = f"tend:{competition_id}:{ending}" if ending else f"tgo:{competition_id}"
    return await _send(stack, organiser, group, data)


async def remove(stack, organiser, group, competition_id, person):
    return await _send(stack, organiser, group, f"tout:{competition_id}:{person.id}")


async def withdraw(stack, person, competition_id):
    return await _send(stack, person, stack.tg.dm(person), f"tquit-yes:{competition_id}")


async def take_days_off(stack, person, league_id, days=1):
    await asyncio.sleep(0)
    return await _send(stack, person, stack.tg.dm(person), f"loff:{league_id}:{days}")
