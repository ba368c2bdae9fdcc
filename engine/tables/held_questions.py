"""An offer to stop and a request for a rematch, for a player in the app. The chat asks only if no page has shown it."""

from collections.abc import Iterable

from engine.people.chats import reachable
from engine.store import LIVE, Notice, ScreenId, Transaction, Work
from engine.tables.deadlines import APP_PATIENCE_SECONDS
from engine.tables.model import PastTable, RematchRequest, StopOffer, Table


def offer_in_private(table: Table, offer: StopOffer, numbers: Iterable[int], now: float) -> None:
    """Puts the question before these seats: in their page if they are there, or else in their private chat."""
    for number in numbers:
        if (user_id := table.seats[number].user_id) in table.audience.in_app:
            offer.on_page[number] = False
            table.audience.ask_pages(user_id, now)
        else:
            offer.in_private = sorted({*offer.in_private, number})


def release_offer(tx: Transaction, table: Table, offer: StopOffer) -> None:
    """Sends the question, or the No to it, to those whose page has gone without showing it."""
    for number, is_shown in list(offer.on_page.items()):
        user_id = table.seats[number].user_id
        is_news = offer.outcome is None or (offer.outcome == "declined" and number == offer.seat)
        if is_news and not is_shown and user_id and user_id not in table.audience.in_app and table.ending is None:
            del offer.on_page[number]
            offer.in_private.append(number)
            tx.mark_stale(ScreenId(user_id, "stop-offer", f"{table.id}:{offer.count}"))


def request_rematch(tx: Transaction, past: PastTable, asker: int, user_ids: Iterable[int | None]) -> None:
    """Asks these people. Those who ended the game in the app may still be there, so their pages are checked first."""
    asked = {user_id: past.seat_number(user_id) for user_id in reachable(tx, user_ids)}
    held = [number for number in asked.values() if number is not None and number in past.ended_in_app]
    _ask_in_chat(tx, past, asker, [user_id for user_id, number in asked.items() if number not in held])
    past.rematch_request = RematchRequest(asker=asker, at=tx.now, held=held) if held else None
    if held:
        tx.set_due(_rematch_work(past.id), tx.now + APP_PATIENCE_SECONDS)


def rematch_check(table: Table, user_id: int) -> float | None:
    """Since when a person's page has had to say that it shows a request for a rematch, if it has to."""
    request = table.rematch_request if isinstance(table, PastTable) else None
    return request.at if request and table.seat_number(user_id) in request.held else None


def note_rematch_shown(tx: Transaction, past: PastTable, user_id: int, at: float) -> None:
    if (request := past.rematch_request) and (since := rematch_check(past, user_id)) is not None and at >= since:
        request.held = [number for number in request.held if past.seats[number].user_id != user_id]
        tx.put(past)


def release_rematch(tx: Transaction, table_id: str) -> None:
    """Asks in the chat those whose page has not answered."""
    tx.clear_due(_rematch_work(table_id))
    if (past := tx.get(PastTable, table_id)) and (request := past.rematch_request) and request.held:
        _ask_in_chat(tx, past, request.asker, reachable(tx, (past.seats[number].user_id for number in request.held)))
        past.rematch_request = None
        tx.put(past)


def _ask_in_chat(tx: Transaction, past: PastTable, asker: int, user_ids: list[int]) -> None:
    for user_id in user_ids:
        data = {"table": past.id, "seat": asker}
        tx.notify(Notice(id=f"{user_id}:rematch:{past.id}", chat_id=user_id, subject="rematch", data=data))


def _rematch_work(table_id: str) -> Work:
    return Work(LIVE, "rematch", table_id)
