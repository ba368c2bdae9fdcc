"""What a spectator sees in their DM: one table's public view, and the tables to choose from."""

from collections.abc import Sequence
from math import ceil

from bot.competitions.buttons import CompetitionButton
from bot.competitions.screens.wording import ChatLocale, competition_option, heading
from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.fitting import fitting_rows
from bot.screens.parts import Screen, button, lines, paragraphs
from bot.tables.screens.parts import name_at
from bot.tables.screens.result import standings
from bot.tables.screens.style import style_of
from engine.competitions.model import Competition, CompetitionGame
from engine.tables import TableView

_TABLES_ON_A_PAGE = 16  # a live round has no more


def spectator_screen(view: TableView, t: Texts) -> Screen:
    game, cards, is_over = SCREENS[view.game], view.cards, view.ending is not None
    assert cards is not None and isinstance(view.origin, CompetitionGame)
    stage = t("result-over") if is_over else game.progress(view, t)
    where, competition_id = style_of(view.origin).label(view, t), view.origin.id
    top = lines(
        f"👁 <b>{game_title(view.game, t)}</b>",
        f"<i>{where} · {stage}</i>",
        game.recount(view, cards, t),
    )
    others = button(t("button-watch-others"), CompetitionButton(verb="twatch-list", event_id=competition_id))
    if is_over:
        result = standings(view, view.places, t) if view.places else t(f"result-{view.ending}")
        return Screen(paragraphs(top, result), [[others]])
    stop = button(t("button-watch-stop"), CompetitionButton(verb="twatch-stop", event_id=competition_id))
    text = paragraphs(top, game.table_top(view, cards, t), game.prompt(view, cards, t))
    return Screen(text, fitting_rows([others, stop], 2))


def tables_screen(
    competition: Competition, views: Sequence[TableView], page: int, stage: str | None, locale: ChatLocale
) -> Screen:
    """A page of the tables to watch. A league has more than a message holds, so the pages go round in a ring."""
    t, pages = locale.t, ceil(len(views) / _TABLES_ON_A_PAGE)
    page %= pages
    numbered = list(enumerate(views, 1))[page * _TABLES_ON_A_PAGE :][:_TABLES_ON_A_PAGE]
    rows = [
        f"{number}. {', '.join(name_at(view, seat, t) for seat in range(len(view.players)))}"
        for number, view in numbered
    ]
    buttons = [competition_option(competition, f"👁 {number}", "twatch-table", view.id) for number, view in numbered]
    label = t("button-watch-more", page=page + 1, pages=pages)
    more = competition_option(competition, label, "twatch-page", str(page + 1))
    text = paragraphs(heading(competition, locale, stage), lines(t("watch-which"), *rows))
    return Screen(text, fitting_rows(buttons, 4) + [[more]] * (pages > 1))
