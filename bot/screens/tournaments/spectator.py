"""What a spectator sees in their DM: one table's public view, and the tables to choose from."""

from collections.abc import Sequence
from math import ceil

from bot.buttons import EventButton
from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.fitting import fitting_rows
from bot.screens.parts import Screen, button, lines, paragraphs
from bot.screens.result import standings
from bot.screens.seats import name_at
from bot.screens.tournaments.wording import Setting, heading, option_button
from engine.audience.views import TableView
from engine.tournaments.event import Event

_TABLES_ON_A_PAGE = 16  # a live round has no more


def watch_screen(view: TableView, event_id: str, t: Texts) -> Screen:
    game, cards, is_over = SCREENS[view.game], view.cards, view.ending is not None
    assert cards is not None
    stage = t("result-over") if is_over else game.progress(view, t)
    where = t("table-in-league") if view.in_league else t("table-event-round", round=view.event_round)
    top = lines(
        f"👁 <b>{game_title(view.game, t)}</b>",
        f"<i>{where} · {stage}</i>",
        game.recount(view, cards, t),
    )
    others = button(t("button-watch-others"), EventButton(verb="twatch-list", event_id=event_id))
    if is_over:
        result = standings(view, cards, view.places, t) if view.places else t(f"result-{view.ending}")
        return Screen(paragraphs(top, result), [[others]])
    stop = button(t("button-watch-stop"), EventButton(verb="twatch-stop", event_id=event_id))
    text = paragraphs(top, game.table_top(view, cards, t), game.prompt(view, cards, t))
    return Screen(text, fitting_rows([others, stop], 2))


def tables_screen(event: Event, views: Sequence[TableView], page: int, setting: Setting) -> Screen:
    """A league has more tables than a message holds. Its pages go round in a ring."""
    t, pages = setting.t, ceil(len(views) / _TABLES_ON_A_PAGE)
    page %= pages
    numbered = list(enumerate(views, 1))[page * _TABLES_ON_A_PAGE :][:_TABLES_ON_A_PAGE]
    rows = [
        f"{number}. {', '.join(name_at(view, seat, t) for seat in range(len(view.players)))}"
        for number, view in numbered
    ]
    buttons = [option_button(event, f"👁 {number}", "twatch-table", view.id) for number, view in numbered]
    more = option_button(event, t("button-watch-more", page=page + 1, pages=pages), "twatch-page", str(page + 1))
    stage = None if event.at_once else t("event-round-of", round=len(event.rounds), rounds=len(event.schedule))
    text = paragraphs(heading(event, setting, stage), lines(t("watch-which"), *rows))
    return Screen(text, fitting_rows(buttons, 4) + [[more]] * (pages > 1))
