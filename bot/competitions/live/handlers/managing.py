"""What an organiser can do to a live event. The handlers are those of every competition."""

from bot.actions.context import Context
from bot.competitions.handlers.asking import remove_message
from bot.competitions.handlers.finding import group_locale
from bot.competitions.live.screens import organiser
from bot.competitions.screens.wording import note
from bot.screens.parts import sentences
from engine.competitions.live import halts, timeline
from engine.competitions.live.model import Event
from engine.competitions.live.storing import close_halted, end_event, resume_halted
from engine.competitions.model import Ending
from engine.competitions.schedules import Format
from engine.competitions.storing import save_competition
from engine.games import Refusal

_ENDINGS: dict[str, Ending] = {"skip": "skipped", "abort": "aborted", "cancel": "cancelled"}
_FORMATS: dict[str, Format] = {"duel": "duel", "group": "group"}


def set_option(event: Event, name: str, value: str) -> None:
    """Computers that have entered keep their level, and a sign-up that has opened stays open."""
    match name:
        case "turn":
            event.plan.slowness = int(value)
        case "tables":
            event.plan.tables = _FORMATS.get(value)
        case "level":
            event.plan.level = value
        case "sign-up":
            event.plan.early_sign_up = value == "early"


def cost(context: Context, event: Event, action: str) -> str:
    match action:
        case "start":
            timeline.check_may_start(event)
        case "skip" if event.plan.repeats:
            event.require_not_started()
        case "open" if event.is_announced:
            raise Refusal("sign-up-open")
        case "resume" | "close":
            halts.require_halted(event)
        case _ if action not in (*organiser.actions(event), "cancel"):
            raise Refusal("unknown-button")
    return organiser.cost(event, action, context.user.id, group_locale(context))


def carry_out(context: Context, event: Event, action: str) -> str:
    tx, locale = context.tx, group_locale(context)
    match action:
        case "start":
            timeline.start_now(event, context.now)
            save_competition(tx, event)
            remove_message(context)
            return context.t("answer-event-started" if event.has_started else "answer-event-short-check-in")
        case "open":
            timeline.open_sign_up_early(event)
            save_competition(tx, event)
            context.edit(organiser.card(event, locale))
            return context.t("answer-sign-up-open")
        case "resume":
            resume_halted(tx, event)
        case "close":
            close_halted(tx, event, context.user.id)
        case _:
            following = end_event(tx, event, _ENDINGS[action], by=context.user.id)
            remove_message(context)
            if following:
                timeline.tick(following, context.now, tx.uptime())  # it may be near enough to be announced
                save_competition(tx, following)
                news = sentences(locale.t("answer-event-ended", action=action), locale.t("event-next-below"))
                context.reply(organiser.card(following, locale, news))
            return context.t("answer-event-ended", action=action)
    context.edit(note(event, f"event-decided-{action}", locale))
    return context.t(f"event-decided-{action}")
