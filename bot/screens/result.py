"""A table that has ended."""

from bot.locales import Texts
from bot.screens.games import SCREENS, game_title
from bot.screens.parts import Keyboard, Screen, button, lines, paragraphs
from bot.screens.seats import name_at, roll_call
from engine.games import View
from engine.tables.views import TableView

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def result_screen(view: TableView, t: Texts) -> Screen:
    title = f"<b>{game_title(view.game, t)}</b>"
    if view.cards is None:
        again = button(t("button-new-table"), "open", view.game)
        return Screen(lines(title, t(f"lobby-{view.ending}")), [[again]])
    text = paragraphs(
        f"{title} · {t('result-over')}",
        SCREENS[view.game].recount(view, view.cards, t),
        None if view.ending == "played" else t(f"result-{view.ending}"),
        _standings(view, view.cards, view.places, t) if view.places else None,
        _series(view, t) if view.series_game > 1 else None,
        f"<blockquote expandable>{t('result-seed', seed=view.seed or '', hash=view.seed_hash)}</blockquote>",
    )
    return Screen(text, _keyboard(view, t))


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def _standings(view: TableView, cards: View, places: list[int], t: Texts) -> str:
    order = sorted(range(len(places)), key=places.__getitem__)
    winners = [name_at(view, number, t) for number in order if places[number] == 1]
    rows = [
        f"{place_mark(places[number])} {roll_call(view, number, t)} · {SCREENS[view.game].result(cards, number, t)}"
        for number in order
    ]
    return lines(t("result-winner", names=", ".join(winners), count=len(winners)), *rows)


def _series(view: TableView, t: Texts) -> str:
    order = sorted(range(len(view.players)), key=lambda number: -view.players[number].wins)
    score = ", ".join(f"{name_at(view, number, t)}\u00a0<b>{view.players[number].wins}</b>" for number in order)
    return t("result-series", score=score)


def _keyboard(view: TableView, t: Texts) -> Keyboard:
    keyboard: Keyboard = []
    if not view.event_round and (view.own is None or not view.has_board):
        keyboard.append([button(t("button-rematch"), "rematch", view.id, style="primary")])
    keyboard.append([button(t(f"button-{verb}"), verb, view.id) for verb in ("review", "export")])
    if view.has_board and view.own is None:
        keyboard.append([button(t("button-next-game"), "watch")])
    return keyboard
