"""Find a game: the choice, the search, the confirmation, and refusing to meet someone again."""

from typing import get_args

from bot.games import game_title
from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Screen, button, lines, paragraphs
from bot.screens.wording import duration, html_name, local_time
from bot.strangers.buttons import AvoidButton, EndSearchButton, FindButton, SearchButton
from bot.tables.buttons import PlainButton
from bot.tables.screens.parts import name_at, table_button
from bot.tables.screens.style import TableStyle
from engine.games import GAMES
from engine.strangers.model import CONFIRM_SECONDS, PATIENCE_SECONDS, Pace, Search
from engine.tables import TableView


def find_button(t: Texts) -> Button:
    return button(t("button-find"), FindButton())


def choice_screen(t: Texts) -> Screen:
    """Asks for a game and a pace. No choice is in the bottom row, where Cancel is about to be."""
    choices = [
        [button(f"{game_title(game, t)} · {t(f'pace-{pace}')}", SearchButton(game=game, pace=pace))]
        for game in GAMES
        for pace in get_args(Pace)
    ]
    return Screen(t("find-choice"), [*choices, [button(t("button-rules"), PlainButton(verb="newrules"))]])


def search_screen(search: Search, t: Texts) -> Screen:
    title = f"<b>{game_title(search.game, t)}</b> · {t(f'pace-{search.pace}')}"
    if search.outcome is not None:
        again = [[find_button(t)]] if search.outcome == "expired" else []
        return Screen(lines(title, t(f"search-{search.outcome}")), again)
    said = t("search-waiting", time=local_time(search.since + PATIENCE_SECONDS[search.pace]))
    keyboard = [[button(t("button-search-cancel"), EndSearchButton(verb="search-cancel", stamp=search.stamp))]]
    if search.offers_computers:
        computers = EndSearchButton(verb="search-computers", stamp=search.stamp)
        keyboard.insert(0, [button(t("button-search-computers"), computers, "primary")])
    return Screen(paragraphs(lines(title, said), t("search-offer") if search.offers_computers else None), keyboard)


class StrangersStyle(TableStyle):
    def screen(self, view: TableView, t: Texts, bot_name: str) -> Screen | None:
        if (notes := self.app_notes(view, t, bot_name)) is None:
            return None
        title = f"<b>{game_title(view.game, t)}</b>"
        text = lines(title, notes.text) if view.ending else paragraphs(title, _arrivals(view, t), notes.text)
        return Screen(text, notes.keyboard)

    def app_notes(self, view: TableView, t: Texts, bot_name: str) -> Screen | None:
        return (_unconfirmed_notes if view.ending else _confirmation_notes)(view, t) if view.cards is None else None

    def result_rows(self, view: TableView, t: Texts) -> Keyboard:
        return [[button(t("button-avoid"), AvoidButton(verb="ask-avoid", table_id=view.id))], [find_button(t)]]


def _arrivals(view: TableView, t: Texts) -> str:
    players = [f"{'✅' if each.ready else '⏳'} {name_at(view, number, t)}" for number, each in enumerate(view.players)]
    return lines(*players, *(f"⏳ {html_name(each.name)}" for each in view.invited))


def _confirmation_notes(view: TableView, t: Texts) -> Screen:
    """A lobby of strangers. I'm here lies where a game has nothing that a double tap could spoil."""
    assert view.own is not None
    leave = table_button(view, t("button-leave"), "unjoin")
    if view.invited:
        return Screen(t("rematch-waiting"), [[leave]])
    is_ready = view.players[view.own.number].ready
    asked = t("confirm-waiting") if is_ready else t("confirm-asked", time=duration(CONFIRM_SECONDS, t))
    return Screen(asked, [[leave, table_button(view, t("button-ready"), "ready", None if is_ready else "success")]])


def _unconfirmed_notes(view: TableView, t: Texts) -> Screen:
    assert view.own is not None
    own = view.players[view.own.number]
    if own.presence == "left":
        return Screen(t("panel-left"))
    if view.invited or view.ending == "declined":
        return Screen(t("rematch-unanswered" if view.invited else "lobby-declined"), [[find_button(t)]])
    if view.ending == "deserted":
        return Screen(t("confirm-rival-left"))
    if own.ready:
        return Screen(t("confirm-missed-by-rival"))
    return Screen(t("confirm-missed"), [[find_button(t)]])


def avoid_question(view: TableView, rival: int, t: Texts) -> Screen:
    """Asks before avoiding a rival. Its one row is not where the asking button was, so a double tap misses."""
    no = table_button(view, t("button-avoid-no"), "dismiss")
    return Screen(
        t("avoid-question", name=name_at(view, rival, t)),
        [[button(t("button-avoid-yes"), AvoidButton(verb="avoid", table_id=view.id), "danger"), no]],
    )
