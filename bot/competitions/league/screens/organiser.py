"""What an organiser sees of a league: its card, its options, and what each decision costs."""

from bot.competitions.league.screens.group import when
from bot.competitions.screens.card import Option, card_screen
from bot.competitions.screens.questions import early_end
from bot.competitions.screens.times import written_time
from bot.competitions.screens.wording import ChatLocale, heading
from bot.locales import Texts
from bot.screens.parts import Screen, lines, paragraphs, sentences
from bot.screens.wording import duration
from engine.competitions.league.model import HOUR, TURN_HOURS, League


def card(league: League, locale: ChatLocale, news: str | None = None) -> Screen:
    t = locale.t
    text = paragraphs(
        news,
        lines(heading(league, locale), when(league, locale)),
        lines(t("event-entrants", count=len(league.entrants)), t("league-repeats") if league.repeats else None),
    )
    return card_screen(league, text, ["end"] if league.has_started else ["start", "cancel"], options(league, t), t)


def options(league: League, t: Texts) -> list[Option]:
    paces = {str(hours): duration(hours * HOUR, t) for hours in TURN_HOURS}
    pace = Option("pace", str(round(league.plan.turn_seconds / HOUR)), paces)
    seasons = {each: t(f"league-repeat-{each}") for each in ("once", "season")}
    return [pace] * (not league.has_started) + [Option("repeats", "season" if league.repeats else "once", seasons)]


def cost(league: League, action: str, asker: int, locale: ChatLocale) -> str:
    """The question before "start", "cancel" or "end". It changes whenever what would be lost does."""
    t = locale.t
    last = t("ask-league-last") if league.repeats else None
    if action == "start":
        alone = t("ask-computers-fill") if len(league.entrants) < 2 else None
        return sentences(t("ask-league-start", time=written_time(league, league.starts_at, locale)), alone)
    if action == "cancel":
        return sentences(t("ask-league-cancel"), t("ask-list-dropped") if league.people else None, last)
    return sentences(t("ask-league-end"), early_end(league, asker, t), last)
