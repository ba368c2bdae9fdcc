"""A table that has ended."""

from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.parts import Keyboard, Screen, button, lines, paragraphs
from bot.screens.wording import html_name, html_player, level_name, signed
from bot.tables.buttons import ChoiceButton, InlineButton, PlainButton, TableVerb
from bot.tables.screens.parts import called, name_at, table_button
from bot.tables.screens.style import style_of
from engine.tables.audience.views import Player, TableView

_AFTERWARDS: tuple[TableVerb, ...] = ("review", "export")
_INDENT = "\u00a0" * 6
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def result_screen(view: TableView, t: Texts, chat_title: str = "") -> Screen:
    title = f"<b>{game_title(view.game, t)}</b>"
    if view.cards is None:
        inline = InlineButton(game=view.game, language=t.language) if view.inline and view.own is None else None
        again = button(t("button-new-table"), inline or ChoiceButton(verb="open", value=view.game))
        return Screen(lines(title, t(f"lobby-{view.ending}"), _stopped_by(view, t)), [[again]])
    where = f"{html_name(chat_title)} · " if chat_title else ""
    text = paragraphs(
        lines(title, f"<i>{where}{t('result-over')}</i>", SCREENS[view.game].recount(view, view.cards, t)),
        _how_it_ended(view, t),
        standings(view, view.places, t) if view.places else None,
        _consequences(view, t),
    )
    return Screen(text, _keyboard(view, t))


def result_notes(view: TableView, t: Texts) -> Screen:
    """All of a result but its title and its standings."""
    if view.cards is None:
        return Screen(lines(t(f"lobby-{view.ending}"), _stopped_by(view, t)))
    return Screen(paragraphs(_how_it_ended(view, t), _consequences(view, t)), _keyboard(view, t))


def _consequences(view: TableView, t: Texts) -> str:
    is_uncounted = any(player.group_rating and player.group_rating[1] is None for player in view.players)
    return paragraphs(
        _conduct(view, t),
        t("result-not-in-top") if is_uncounted else None,
        _series(view, t) if view.series_game > 1 else None,
        t("result-run", count=view.level_offer.wins) if view.level_offer else None,
    )


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def _how_it_ended(view: TableView, t: Texts) -> str | None:
    if view.ending == "played":
        return t("result-hurried") if view.autoplay else None
    how = "stopped-early" if view.ending == "stopped" and view.places else view.ending
    return lines(t(f"result-{how}"), _stopped_by(view, t))


def _stopped_by(view: TableView, t: Texts) -> str | None:
    return t("result-stopped-by", name=html_player(view.stopped_by, t)) if view.stopped_by else None


def standings(view: TableView, places: list[int], t: Texts) -> str:
    assert view.open_cards is not None
    order = sorted(range(len(places)), key=places.__getitem__)
    winners = [name_at(view, number, t) for number in order if places[number] == 1]
    marks = ["🏳" if number in view.forfeits and place > 1 else place_mark(place) for number, place in enumerate(places)]
    marks = ["🤝"] * len(places) if view.drawn else marks
    scores = [SCREENS[view.game].result(cards, number, t) for number, cards in enumerate(view.open_cards)]
    rows = [
        lines(f"{marks[number]} {name_at(view, number, t)} · {scores[number]}", _rating(view.players[number], t))
        for number in order
    ]
    headline = t("result-winner", names=", ".join(winners), count=len(winners)) if winners else t("result-no-winner")
    return lines(t("result-draw") if view.drawn else headline, *rows)


def _rating(player: Player, t: Texts) -> str | None:
    """After a group's game, the rating that /top shows. After any other, the personal one."""
    if (shown := player.group_rating or player.rating) is None:
        return None
    key = "result-group-rating" if player.group_rating else "result-rating"
    return _INDENT + t(key, rating=str(shown[0]), change=signed(shown[1] or 0))


def _conduct(view: TableView, t: Texts) -> str:
    by_cause: dict[str, list[str]] = {}
    for number in view.forfeits:
        presence = view.players[number].presence
        cause = "absent" if presence == "here" else presence  # under an earlier rule, they could play on
        # Someone who is absent has to be called, as this may be how they learn of it.
        by_cause.setdefault(cause, []).append((called if cause == "absent" else name_at)(view, number, t))
    said = [t(f"result-forfeit-{cause}", names=", ".join(names)) for cause, names in by_cause.items()]
    alone = view.places and len(view.people) == 1
    unrated = "alone" if alone else view.unrated
    return lines(*said, t(f"result-unrated-{unrated}") if unrated else None)


def _series(view: TableView, t: Texts) -> str:
    wins = [(name_at(view, number, t), player.wins) for number, player in enumerate(view.players)]
    wins += [(html_player(player, t), player.wins) for player in view.sitting_out]
    score = ", ".join(f"{name}\u00a0<b>{count}</b>" for name, count in sorted(wins, key=lambda each: -each[1]))
    return t("result-series", score=score)


def _keyboard(view: TableView, t: Texts) -> Keyboard:
    keyboard: Keyboard = []
    if view.origin.policy.rematch:
        keyboard.append([table_button(view, t("button-rematch"), "rematch", "primary")])
    if offer := view.level_offer:
        label = t("button-next-level", level=level_name(offer.level, t))
        keyboard.append([table_button(view, label, "next-level", "success")])
    keyboard.append([table_button(view, t(f"button-{verb}"), verb) for verb in _AFTERWARDS])
    keyboard += style_of(view.origin).result_rows(view, t)
    if view.has_board and not view.inline and view.own is None:
        keyboard.append([button(t("button-next-game"), PlainButton(verb="watch"))])
    return keyboard
