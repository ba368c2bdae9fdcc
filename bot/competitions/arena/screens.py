"""An arena's message in the group, what it tells a player between games, and the words on its tables."""

from bot.competitions.arena.buttons import ArenaButton
from bot.competitions.screens.board import ending_screen, outcome, own_place, standings_rows, standings_text
from bot.competitions.screens.times import span
from bot.competitions.screens.wording import ChatLocale, competition_button, heading, note, points
from bot.competitions.sitting.screens import announcement, entry_notice
from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, lines, paragraphs
from bot.screens.wording import duration, local_time
from bot.tables.screens.result import result_notes
from bot.tables.screens.style import TableStyle
from engine.competitions.arena.model import Arena, ArenaGame
from engine.competitions.arena.scoring import WIN
from engine.competitions.model import Competition
from engine.tables import TableView

_LEADERS = 3  # whom the page shows, with the player's own row


def terms(arena: Arena, t: Texts) -> str:
    return lines(
        t("arena-format", time=span(60 * arena.plan.minutes, t)),
        t("arena-scoring", win=WIN),
        t("arena-clocks", turn=duration(arena.plan.turn_seconds, t)),
    )


def board_screen(arena: Competition, locale: ChatLocale, bot_name: str) -> Screen:
    """The announcement, then the standings, then how it ended."""
    t = locale.t
    if not isinstance(arena, Arena):
        return ending_screen(arena, locale)
    if not arena.has_started:
        return announcement(arena, terms(arena, t), locale)
    text = paragraphs(
        heading(arena, locale, t("event-entrants", count=len(arena.entrants))),
        lines(
            t("event-started-early") if arena.started_early and not arena.shown_results else None,
            t("arena-closed" if arena.is_closed else "event-playing"),
            t("arena-open") if not arena.is_closed and len(arena.entrants) < arena.most_entrants else None,
            _ending(arena, t),
        ),
        lines(t("event-standings"), standings_text(arena, t)),
    )
    hand = Button(t("button-my-hand"), url=deep_link(bot_name, own_game(arena)))
    entering = [competition_button(arena, t("button-join"), "tjoin", "success"), _break_button(arena.id, t)]
    keyboard = [
        [hand, competition_button(arena, t("button-event-watch"), "twatch")],
        [competition_button(arena, t("button-event-manage"), "tmenu")],
    ]
    return Screen(text, keyboard if arena.is_closed else [entering, *keyboard])


def own_game(arena: Competition) -> ArenaButton:
    return ArenaButton(verb="arena", arena_id=arena.id)


def own_screen(arena: Arena, user_id: int, locale: ChatLocale) -> Screen:
    """What a person is to do next. It is kept current, and so leaves out the standings, which change all the time."""
    if not arena.has_started or (player := arena.number_of(user_id)) is None:
        return entry_notice(arena, user_id, locale)
    if arena.entrants[player].withdrawn:
        return note(arena, "arena-withdrew", locale)
    return note(arena, f"arena-{arena.state_of(player)}", locale, *_own_buttons(arena, player, locale.t))


def between_games(arena: Competition, player: int, t: Texts) -> Screen:
    """What the page shows under a result: the leaders, the player's own row, and what comes next."""
    if not isinstance(arena, Arena):
        return Screen(lines(outcome(arena, t), own_place(arena, player, t) if arena.standings() else None))
    rows = [
        f"<b>{text}</b>" if row.player == player else text
        for index, (row, text) in enumerate(zip(arena.standings(), standings_rows(arena, t), strict=True))
        if index < _LEADERS or row.player == player
    ]
    if arena.entrants[player].withdrawn:
        return Screen(lines(*rows))
    state = arena.state_of(player)
    ahead = None if state == "playing" else t(f"arena-{state}")
    return Screen(
        paragraphs(lines(ahead, _ending(arena, t)), lines(t("event-standings"), *rows)), _own_buttons(arena, player, t)
    )


def _ending(arena: Arena, t: Texts) -> str:
    return t("arena-ends", time=local_time(arena.ends_at, style="t"))


def _own_buttons(arena: Arena, player: int, t: Texts) -> Keyboard:
    if arena.is_closed:
        return []
    if arena.entrants[player].checked_in:
        return [[button(t("button-arena-break"), ArenaButton(verb="abreak", arena_id=arena.id), "primary")]]
    return [[button(t("button-arena-back"), ArenaButton(verb="aback", arena_id=arena.id), "primary")]]


def _break_button(arena_id: str, t: Texts) -> Button:
    return button(t("button-arena-break"), ArenaButton(verb="abreak", arena_id=arena_id))


class ArenaStyle(TableStyle):
    in_bulk = True

    def label(self, view: TableView, t: Texts) -> str:
        assert isinstance(view.origin, ArenaGame)
        if not view.origin.standing:
            return t("table-arena-practice")
        if view.own is None or not (own := view.origin.standing[view.own.number])[1]:
            return t("table-in-arena")
        return t("table-arena-standing", place=own[0], points=points(own[1], t))

    def result_rows(self, view: TableView, t: Texts) -> Keyboard:
        assert isinstance(view.origin, ArenaGame)
        return [[_break_button(view.origin.id, t)]]

    def app_notes(self, view: TableView, t: Texts, bot_name: str) -> Screen | None:
        """Leaves out the break, as the page shows whichever button holds now."""
        if view.ending is None:
            return None
        notes, own_rows = result_notes(view, t), self.result_rows(view, t)
        return Screen(notes.text, [row for row in notes.keyboard if row not in own_rows])
