"""An organiser's and an entrant's decisions, for tests of what follows from them."""

import asyncio

from bot.locales import texts
from engine.competitions.storing import find_open
from tests.support.playing import ANSWER_SECONDS, refusal


async def _send(stack, person, message, data):
    """A test is quicker than any reader, so a menu may take it for a double tap."""
    while True:
        answer = await stack.tg.tap(person, message, data=data, timeout=ANSWER_SECONDS)
        if answer.text not in (refusal("double-tap"), texts("ru")("refusal-double-tap")):
            return answer
        await asyncio.sleep(0.2)


def _newest(chat):
    return next(each for each in reversed(chat.messages) if each.sender.is_bot and not each.deleted)


async def agree(stack, person, chat, asks, yes, message=None):
    """Sends the data that asks, and taps the Yes whose data begins with `yes`. Returns the answer, or the refusal."""

    def question():
        offers = ((each, button.data or "") for each in reversed(chat.messages) for button in each.buttons)
        return next(((each, data) for each, data in offers if data.startswith(yes) and not each.deleted), None)

    asked = await _send(stack, person, message or _newest(chat), asks)
    if not any(word in asked.text for word in ("confirm", "Подтвердите")):
        return asked
    while True:
        answer = await _send(stack, person, *await stack.tg.until(question, chat=chat, timeout=6 * ANSWER_SECONDS))
        if not answer.alert:
            return answer
        await asyncio.sleep(1)  # it has asked again


async def decide(stack, organiser, group, competition_id, action):
    """Asks for "start", "cancel", a league's "end", or a tournament's "skip", "abort", "resume" or "close"."""
    competition = find_open(stack.store.begin(), competition_id)
    if competition and competition.life_cycle == "league" and action in ("cancel", "end"):
        action = "end" if competition.has_started else "cancel"
    return await agree(stack, organiser, group, f"tdecide:{competition_id}:{action}", f"tgo:{competition_id}:{action}")


async def _spare_message(stack, person, chat):
    """A message that a question can replace, so that no board or panel is."""
    command = stack.tg.command(person, chat, "/tournaments")

    def listing():
        later = (each for each in chat.messages if each.id > command.id)
        return next(
            (each for each in later if any(button.text[2:].startswith((" 1.", "1.")) for button in each.buttons)), None
        )

    return await stack.tg.until(listing, chat=chat, timeout=6 * ANSWER_SECONDS)


async def remove(stack, organiser, group, competition_id, person):
    asks, yes = (f"{verb}:{competition_id}:{person.id}" for verb in ("tdrop", "tout"))
    return await agree(stack, organiser, group, asks, yes, await _spare_message(stack, organiser, group))


async def withdraw(stack, person, competition_id):
    return await agree(stack, person, stack.tg.dm(person), f"tquit:{competition_id}", f"tquit-yes:{competition_id}")


async def take_days_off(stack, person, league_id, days=1):
    dm = stack.tg.dm(person)
    asks, yes = (f"{verb}:{league_id}:{days}" for verb in ("loff", "loff-yes"))
    return await agree(stack, person, dm, asks, yes, await _spare_message(stack, person, dm))
