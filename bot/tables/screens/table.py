"""A table's screen: the group's board from the public view, or a player's panel from their seat's."""

import html
from collections.abc import Iterator

from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.parts import Keyboard, Screen, lines, paragraphs
from bot.screens.wording import duration, html_name, local_time
from bot.tables.screens.coach import hint_text
from bot.tables.screens.lobby import lobby_screen
from bot.tables.screens.menu import titled
from bot.tables.screens.off_board import off_board_screen
from bot.tables.screens.parts import called, hand_link, last_row, name_at, table_button
from bot.tables.screens.result import result_screen
from bot.tables.screens.style import style_of
from engine.tables import TableView


def table_screen(view: TableView, t: Texts, bot_name: str, chat_title: str = "") -> Screen:
    """A board or a panel. What must be decided comes last, by the buttons. `chat_title` tells panels apart."""
    if own_screen := style_of(view.origin).screen(view, t, bot_name):
        return own_screen
    if view.ending is not None:
        return result_screen(view, t, chat_title)
    if view.cards is None:
        return lobby_screen(view, t, bot_name, chat_title)
    if view.off_board and view.own is None:
        return off_board_screen(view, t, bot_name)
    game, title = SCREENS[view.game], f"<b>{game_title(view.game, t)}</b>"
    if view.own is not None and (presence := view.players[view.own.number].presence) != "here":
        said = forfeit_news(view, presence, t)
        return Screen(lines(titled(view, chat_title, t), said, t("panel-result-follows") if view.own.panel else None))
    if view.own is not None and not view.own.panel:
        return Screen(lines(title, t("panel-muted")), [[table_button(view, t("button-unmute"), "panel")]])
    text = paragraphs(
        lines(title, _whereabouts(view, t, chat_title), game.recount(view, view.cards, t)),
        game.table_top(view, view.cards, t),
        lines(*clock_news(view, t), html.escape(hint_text(view, t) or "", quote=False)),
        t("table-hurried") if view.autoplay else game.prompt(view, view.cards, t),
    )
    return Screen(text, _keyboard(view, t, bot_name))


def _whereabouts(view: TableView, t: Texts, chat_title: str) -> str:
    if view.private:
        clock = None
    elif view.slow and view.deadline is not None:
        clock = t("table-deadline", time=local_time(view.deadline))
    else:
        clock = f"⏱ {duration(view.turn_seconds, t)}".replace(" ", "\u00a0")
    style, progress = style_of(view.origin), SCREENS[view.game].progress(view, t)
    friendly = t("table-friendly") if view.friendly else None
    parts = [
        chat_title and html_name(chat_title),
        style.label(view, t),
        friendly,
        progress,
        style.clock(view, t) or clock,
    ]
    return f"<i>{' · '.join(filter(None, parts))}</i>"


def forfeit_news(view: TableView, presence: str, t: Texts) -> str:
    return t("panel-absent", count=view.misses_to_forfeit) if presence == "absent" else t(f"panel-{presence}")


def forfeit_screen(view: TableView, number: int, t: Texts) -> Screen:
    said = t("board-absent", name=called(view, number, t), count=view.misses_to_forfeit)
    return Screen(lines(titled(view, "", t), said))


def clock_news(view: TableView, t: Texts) -> Iterator[str]:
    """Who is close to a forfeit, and why the game waits if a clock does not run."""
    warned = {} if view.autoplay or view.for_spectator else view.misses_left
    if view.own is None:
        for count in sorted(set(warned.values())):
            names = ", ".join(called(view, number, t) for number in warned if warned[number] == count)
            yield t("board-warning", name=names, count=count)
    elif view.own.number in warned:
        yield t("panel-warning", count=warned[view.own.number])
    for number, player in enumerate(view.players):
        if player.off_until and player.presence == "here":
            yield t("table-day-off", name=name_at(view, number, t), time=local_time(player.off_until))
    if view.slowed:
        yield t("table-slowed")
    if view.cut_off and view.closes_at:
        names = ", ".join(name_at(view, number, t) for number in view.cut_off)
        yield t("table-cut-off", names=names, time=local_time(view.closes_at))
        if muters := [name_at(view, number, t) for number, each in enumerate(view.players) if each.muted_bot]:
            yield t("table-muted-by", names=", ".join(muters))


def _keyboard(view: TableView, t: Texts, bot_name: str) -> Keyboard:
    game = SCREENS[view.game]
    first = [hand_link(view, t, bot_name)] if view.own is None else game.corner(view, view.cards, t)
    return [*game.keyboard(view, view.cards, t), last_row(view, t, *first)]
