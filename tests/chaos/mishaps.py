"""What happens to chats and to jobs. Each returns False if it has found nothing to happen to."""

import math
import time

from engine.tables.storing import find_table

CHATS, JOBS = "chat faults", "raising jobs"
_AFTERMATH_SECONDS = 2
_OUTAGES_SECONDS = 400  # room for several long outages in a row


def _playing(scene, rng, *kinds):
    """A party in mid-game whose chat is in order."""
    able = [
        party
        for party in scene.parties
        if party.kind in kinds
        and any(not table.in_lobby for table in party.tables())
        and not scene.ledger.is_troubled(party.chat.id)
    ]
    return rng.choice(able) if able else None


async def _for_a_while(scene, rng, kind, chat_id, do, undo):
    scene.ledger.count(CHATS, kind)
    scene.ledger.troubled_until[chat_id] = math.inf
    do()
    if undo:
        await scene.pause(rng.uniform(0.5, 8))
        undo()
    # The bot cannot mend what it has yet to hear of, and it may be down just now.
    told = time.time()
    await scene.until(lambda: scene.lookout.uptime.last > told, _OUTAGES_SECONDS)
    scene.ledger.troubled_until[chat_id] = time.monotonic() + _AFTERMATH_SECONDS
    return True


async def delete_screen(scene, rng, kind):
    """The board or a panel. Someone then asks for it again, as they would."""
    tg, found = scene.tg, []
    for table in scene.lookout.games():
        people = [seat.user_id for seat in table.seats if seat.is_staying]
        for chat_id in people if kind == "panel" else [table.chat_id] * bool(table.audience.board):
            if (message := tg.screen(chat_id, table.id)) and not scene.ledger.is_troubled(chat_id):
                found.append((chat_id, message, tg.users[people[0] if chat_id < 0 else chat_id]))
    if not found:
        return False
    chat_id, message, user = rng.choice(found)
    return await _for_a_while(
        scene,
        rng,
        f"deleted {kind}",
        chat_id,
        lambda: tg.delete(message),
        lambda: tg.command(user, tg.now_at(chat_id), "/hand", topic=message.topic),
    )


async def close_topic(scene, rng):
    tg, party = scene.tg, _playing(scene, rng, "forum")
    return party and await _for_a_while(
        scene,
        rng,
        "closed topic",
        party.chat.id,
        lambda: tg.close_topic(party.chat, party.topic),
        lambda: tg.reopen_topic(party.chat, party.topic),
    )


async def block_dm(scene, rng):
    tg = scene.tg
    reading = [
        seat.user_id
        for table in scene.lookout.games()
        for seat in table.seats
        if table.audience.has_panel(seat.user_id)
    ]
    if not (able := [user_id for user_id in reading if not scene.ledger.is_troubled(user_id)]):
        return False
    user = tg.users[rng.choice(able)]

    def unblock():
        tg.unblock(user)
        tg.command(user, tg.dm(user), "/hand")

    return await _for_a_while(scene, rng, "blocked DM", user.id, lambda: tg.block(user), unblock)


async def silence_bot(scene, rng, how):
    tg, party = scene.tg, _playing(scene, rng, "group", "supergroup", "forum")
    if party is None:
        return False
    chat, do = tg.now_at(party.chat.id), tg.mute_bot if how == "muted" else tg.kick_bot
    return await _for_a_while(scene, rng, f"bot {how}", party.chat.id, lambda: do(chat), lambda: tg.add_bot(chat))


async def migrate(scene, rng):
    party = _playing(scene, rng, "group")
    if party is None or party.chat.migrated_to:
        return False
    return await _for_a_while(scene, rng, "supergroup", party.chat.id, lambda: scene.tg.migrate(party.chat), None)


async def poison(scene, rng, how):
    """Counts once the fallback has been reached: any legal move for `thinking`, the table's end for `always`."""
    folder = scene.machine.poison
    able = [
        table
        for table in scene.lookout.games()
        if any(seat.level for seat in table.seats) and not (folder / table.id).exists()
    ]
    if not able:
        return False
    table_id = rng.choice(able).id
    path = folder / table_id
    if how == "always":
        scene.ledger.doomed.add(table_id)
    path.write_text(how)
    fell_back = path.with_suffix(".fell-back").exists
    if not await scene.until(lambda: table_id not in scene.lookout.open or fell_back(), _OUTAGES_SECONDS):
        scene.ledger.violations.append(f"ending: the failing job of {table_id} never reached its fallback")
        return True
    if fell_back():
        scene.ledger.count(JOBS, "any legal move")
        await scene.pause(20)
        path.write_text("")
        return True
    ended = await scene.lookout.patiently(lambda: find_table(scene.lookout.store.begin(), table_id))
    if ended.ending == "failed":
        scene.ledger.count(JOBS, "table ended unrated")
    return ended.ending == "failed"
