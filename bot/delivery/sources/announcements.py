"""An owner's announcement, and the report of how it went."""

from functools import partial

from bot.delivery.drawing import Drawing, Reader
from bot.screens.admin import announcement_screen, report_screen
from bot.screens.parts import Screen
from engine.store import announcements
from engine.store.effects import Notice


def announcement(reader: Reader, _: str) -> Drawing | None:
    chat_id = reader.chat_id
    if (claimed := announcements.claim(reader.tx, chat_id)) is None:
        return None
    screen = partial(announcement_screen, claimed.text, reader.t)
    return Drawing(
        screen,
        screen,
        final=True,
        on_shown=lambda tx: announcements.settle(tx, chat_id, arrived=True),
        on_failed=lambda tx: announcements.put_back(tx, chat_id),
        on_refused=lambda tx: announcements.settle(tx, chat_id, arrived=False),
    )


def report(reader: Reader, notice: Notice) -> Screen:
    return report_screen(notice.data["sent"], notice.data["missed"], notice.data["stopped"], reader.t)
