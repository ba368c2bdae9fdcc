"""An owner's announcement, and the report of how it went."""

from functools import partial

from bot.delivery.drawing import Drawing, Recipient
from bot.owners.screens import announcement_screen, report_screen
from bot.screens.parts import Screen
from engine.owners import announcements
from engine.store.effects import Notice


def announcement(recipient: Recipient, _: str) -> Drawing | None:
    chat_id = recipient.chat_id
    if (claimed := announcements.claim(recipient.tx, chat_id)) is None:
        return None
    screen = partial(announcement_screen, claimed.text, recipient.t)
    return Drawing(
        screen,
        plain=screen,
        final=True,
        on_shown=lambda tx: announcements.settle(tx, chat_id, arrived=True),
        on_failed=lambda tx: announcements.put_back(tx, chat_id),
        on_refused=lambda tx: announcements.settle(tx, chat_id, arrived=False),
    )


def report(recipient: Recipient, notice: Notice) -> Screen:
    return report_screen(notice.data["sent"], notice.data["missed"], notice.data["stopped"], recipient.t)
