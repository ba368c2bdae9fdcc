"""A competition's names, points and buttons, as all its screens write them."""

import html
from dataclasses import dataclass
from fractions import Fraction

from bot.competitions.buttons import CompetitionButton, CompetitionOption, CompetitionOptionVerb, CompetitionVerb
from bot.games import game_title
from bot.locales import Texts
from bot.screens.names import plain_name
from bot.screens.parts import Button, Screen, Style, button, lines, paragraphs
from bot.screens.wording import html_name, linked, names_in_order
from engine.competitions.model import LONGEST_NAME, Competition

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_UNFOLDED_LINES = 10
_MOST_ROWS = 50


@dataclass(frozen=True, slots=True)
class ChatLocale:
    """Where and when a screen is read."""

    t: Texts
    now: float
    zone: str | None  # the group's
    title: str = ""  # the group's, for a screen in a DM


def competition_button(
    competition: Competition, label: str, verb: CompetitionVerb, style: Style | None = None
) -> Button:
    return button(label, CompetitionButton(verb=verb, event_id=competition.id), style)


def competition_option(
    competition: Competition, label: str, verb: CompetitionOptionVerb, value: str, style: Style | None = None
) -> Button:
    return button(label, CompetitionOption(verb=verb, event_id=competition.id, value=value), style)


def kind_text(competition: Competition, t: Texts, key: str, **values: str | float) -> str:
    """A text, or `KEY-in-<kind>` where a kind of competition has words of its own."""
    return t(own if t.has(own := f"{key}-in-{competition.life_cycle}") else key, **values)


def plain_group(locale: ChatLocale) -> str:
    return plain_name(locale.title, LONGEST_NAME) if locale.title else ""


def plain_title(competition: Competition, t: Texts) -> str:
    name = competition.plan.name
    return plain_name(name, LONGEST_NAME) if name else t(f"{competition.life_cycle}-title")


def heading(competition: Competition, locale: ChatLocale, detail: str | None = None) -> str:
    title = html.escape(plain_title(competition, locale.t), quote=False)
    name = f"🏆 <b>{title}</b> · {game_title(competition.plan.game, locale.t)}"
    where = " · ".join(filter(None, [locale.title and html_name(locale.title), detail]))
    return lines(name, f"<i>{where}</i>" if where else None)


def note(competition: Competition, key: str, locale: ChatLocale, *rows: list[Button], **values: str | float) -> Screen:
    """One text under the competition's heading, with any rows of buttons."""
    return Screen(paragraphs(heading(competition, locale), kind_text(competition, locale.t, key, **values)), list(rows))


def plain_names(competition: Competition, t: Texts) -> list[str]:
    """The entrants' names, in the order of their numbers."""
    return names_in_order(competition.entrants, t)


def html_names(competition: Competition, t: Texts) -> list[str]:
    return [html.escape(name, quote=False) for name in plain_names(competition, t)]


def mentions(competition: Competition, t: Texts) -> list[str]:
    return [
        name if entrant.user_id is None else linked(entrant.user_id, name)
        for entrant, name in zip(competition.entrants, html_names(competition, t), strict=True)
    ]


def points(value: Fraction | float, t: Texts) -> str:
    return f"{float(value):.2f}".rstrip("0").rstrip(".").replace(".", t("event-decimal-mark"))


def folded(rows: list[str], shown: int = _UNFOLDED_LINES) -> str:
    """Joins rows into lines. The tail of a long list is hidden until it is tapped."""
    if len(rows) <= shown + 2:
        return lines(*rows)
    return lines(*rows[:shown], f"<blockquote expandable>{lines(*rows[shown:])}</blockquote>")


def folded_field(rows: list[str]) -> str:
    """A row for each entrant, as far as one message can hold them."""
    return folded(rows[:_MOST_ROWS] + ["…"] * (len(rows) > _MOST_ROWS))
