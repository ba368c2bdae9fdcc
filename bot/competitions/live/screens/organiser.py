"""What an organiser sees of a live event: its card, its options, and what each decision costs."""

from bot.competitions.live.screens.board import halted, outlook
from bot.competitions.screens.card import Option, card_screen
from bot.competitions.screens.questions import early_end
from bot.competitions.screens.times import dated_heading, span, written_time
from bot.competitions.screens.wording import ChatLocale
from bot.locales import Texts
from bot.screens.parts import Screen, lines, paragraphs, sentences
from bot.screens.wording import duration
from bot.tables.screens.lobby import OFFERED_LEVELS
from engine.competitions.live import timeline
from engine.competitions.live.model import Event
from engine.competitions.model import SLOWNESSES
from engine.competitions.schedules import smallest_field


def scheduled(event: Event, locale: ChatLocale) -> Screen:
    """Echoes the time as it was understood. An event that has been announced has its buttons there."""
    if not event.is_announced:
        return card(event, locale, locale.t("event-scheduled"))
    return Screen(paragraphs(locale.t("event-scheduled"), dated_heading(event, locale)))


def card(event: Event, locale: ChatLocale, news: str | None = None) -> Screen:
    t, plan = locale.t, event.plan
    if not event.is_announced:
        state = t("event-to-be-announced", time=span(plan.clocks.announce, t))
    elif event.is_halted:
        state = halted(event, locale)
    else:
        state = lines(outlook(event, t), t("event-entrants", count=len(event.entrants)))
    state = lines(state, t("event-early-sign-up") if plan.early_sign_up and plan.repeats else None)
    text = paragraphs(news, dated_heading(event, locale), state)
    return card_screen(event, text, actions(event), options(event, t), t)


def actions(event: Event) -> list[str]:
    started, repeats = event.has_started, event.plan.repeats
    offered = {
        "start": not started,
        "open": not event.is_announced,
        "resume": event.is_halted,
        "close": event.is_halted,
        "skip": repeats and not started,
        "abort": started and not event.is_halted,
        "cancel": repeats or not started,
    }
    return [action for action, is_offered in offered.items() if is_offered]


def options(event: Event, t: Texts) -> list[Option]:
    plan = event.plan
    turns = {str(slowness): duration(plan.clocks.turn * slowness, t) for slowness in SLOWNESSES}
    formats = {tables: t("button-event-tables", tables=tables) for tables in ("auto", "duel", "group")}
    before_the_start = [
        Option("turn", str(plan.slowness), turns),
        Option("tables", plan.tables or "auto", formats),
        Option("level", plan.level, {level: t(f"level-{level}") for level in OFFERED_LEVELS}),
    ]
    openings = {"usual": t("sign-up-usual", time=span(plan.clocks.announce, t)), "early": t("sign-up-early")}
    sign_up = Option("sign-up", "early" if plan.early_sign_up else "usual", openings)
    return before_the_start * (not event.has_started) + [sign_up] * (plan.repeats and event.is_announced)


def cost(event: Event, action: str, asker: int, locale: ChatLocale) -> str:
    """The question before one of `actions`. It changes whenever what would be lost does."""
    t, repeats = locale.t, "yes" if event.plan.repeats else "no"
    date = written_time(event, event.own_start or event.starts_at, locale)
    following = timeline.next_start(event, locale.now)
    then = t("ask-next", time=written_time(event, following, locale)) if following else None
    match action:
        case "start":
            return paragraphs(_who_would_play(event, t), sentences(t("ask-date-used-up", time=date), then))
        case "open":
            return t("ask-event-open", repeats=repeats)
        case "resume":
            return t("ask-event-resume", time=span(event.plan.clocks.short_check_in, t))
        case "skip":
            return sentences(t("ask-event-skip", time=date), t("ask-list-dropped") if event.people else None, then)
        case "abort" | "close":
            return sentences(t("ask-event-end"), early_end(event, asker, t), then)
    lost = early_end(event, asker, t) if event.has_started else t("ask-list-dropped") if event.people else None
    return sentences(t("ask-event-cancel", repeats=repeats), lost)


def _who_would_play(event: Event, t: Texts) -> str:
    if event.phase != "check-in" and not event.people:
        return t("ask-start-empty", time=span(event.plan.clocks.short_check_in, t))
    playing = [each for each in event.entrants if each.checked_in or event.phase != "check-in"]
    is_short = len(playing) < smallest_field(event.plan.format_for(len(playing)))
    return sentences(t("ask-event-start", phase=event.phase), t("ask-computers-fill") if is_short else None)
