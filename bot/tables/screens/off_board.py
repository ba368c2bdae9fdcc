"""What a group is told of a table that is played in private chats."""

from collections.abc import Iterator

from bot.locales import Texts
from bot.screens.parts import Screen, lines, paragraphs
from bot.tables.screens.menu import titled
from bot.tables.screens.parts import called, hand_link, name_at
from engine.tables import TableView


def off_board_screen(view: TableView, t: Texts, bot_name: str) -> Screen:
    """Stands in the group from the deal to the result. It shows nothing that a move changes."""
    players = ", ".join(name_at(view, number, t) for number in range(len(view.players)))
    text = paragraphs(lines(titled(view, "", t), players, t("off-board-game")), lines(*_calls(view, t)))
    return Screen(text, [[hand_link(view, t, bot_name)]])


def off_board_terms(view: TableView, t: Texts) -> str | None:
    """A lobby's lines on where the game will be played, and on who has yet to open their private chat."""
    if not view.off_board:
        return None
    names = ", ".join((name_at if view.own else called)(view, number, t) for number in view.without_panel)
    is_for_them = view.own is None or view.own.number in view.without_panel
    closed = t("off-board-closed" if is_for_them else "off-board-others-closed", names=names) if names else None
    return lines(t("off-board-lobby"), closed)


def _calls(view: TableView, t: Texts) -> Iterator[str]:
    for number in view.without_panel:
        if number in view.misses_left:
            yield t("board-warning", name=called(view, number, t), count=view.misses_left[number])
        yield t("off-board-blocked", name=called(view, number, t))
