"""Whom each kind of document mentions. Every commit keeps an index of this, so that forgetting searches nothing.

Left out are their own documents, which their id finds, and what `Entries`, `DailyPlayer` and `Avoidance` list.
"""

import re
from collections.abc import Callable
from typing import Any

from engine.document import Document
from engine.history import History
from engine.people import Chat
from engine.stats import Roster
from engine.store.effects import Notice, Posted, ScreenId
from engine.tables.model import PastTable, Table

_IN_A_SCREEN = re.compile(r"(?:tg://user\?id=|'forget:)(\d+)")


def _at_table(table: Table) -> list[int | None]:
    seated = (seat.user_id for seat in table.seats + table.last_seats)
    shown_to = (surface.chat_id for surface in table.audience.surfaces)
    return [table.chat_id, table.opener_id, *seated, *shown_to, *table.barred]


def _in_notice(notice: Notice) -> list[int | None]:
    return [notice.chat_id, notice.data.get("user"), *map(int, _IN_A_SCREEN.findall(repr(notice.data)))]


# Each may also give None and groups' ids. A new entry needs a case in `forgetting._remove_mention`.
_IDS: dict[type[Document], Callable[[Any], list[int | None]]] = {
    Table: _at_table,
    PastTable: _at_table,
    Chat: lambda chat: [*chat.followers, *chat.organisers],
    Roster: lambda roster: [user_id for ranked in roster.players.values() for user_id in ranked],
    History: lambda history: list(history.rivals),
    Notice: _in_notice,
    Posted: lambda posted: [ScreenId.named(posted.id).chat_id],
}
MENTIONING = {model.kind: model for model in _IDS}


def mentioned_in(document: Document | None) -> set[int]:
    if document is None or (ids := _IDS.get(type(document))) is None:
        return set()
    return {each for each in ids(document) if each is not None and each > 0}
