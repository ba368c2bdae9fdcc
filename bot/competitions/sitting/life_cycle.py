"""What an organiser can do to anything that is played in one sitting, and the drawing of its reminders."""

from abc import abstractmethod
from collections.abc import Callable

from bot.actions.context import Context
from bot.competitions.handlers.asking import remove_message
from bot.competitions.handlers.finding import competitions_here, group_locale, repost, require_organiser
from bot.competitions.handlers.wizard import check_may_move
from bot.competitions.life_cycle import LifeCycleScreens
from bot.competitions.screens.card import Option, card_screen
from bot.competitions.screens.questions import early_end
from bot.competitions.screens.times import dated_heading, span, written_time
from bot.competitions.screens.wording import ChatLocale
from bot.competitions.sitting.scheduling import check_is_new, plan_of
from bot.delivery.drawing import Drawing, Recipient
from bot.locales import Texts
from bot.screens.parts import Screen, lines, paragraphs, sentences
from bot.screens.wording import duration
from engine.competitions.calendar.recurrence import Recurrence
from engine.competitions.draft import Draft
from engine.competitions.model import SLOWNESSES, Ending
from engine.competitions.sitting import timeline
from engine.competitions.sitting.feature import end_early, reminder_screen
from engine.competitions.sitting.model import S
from engine.competitions.storing import add_competition, open_in, require_open, save_competition
from engine.document import new_id
from engine.games import Refusal, new_seed
from engine.store import Posted
from engine.tables import Table

_ENDINGS: dict[str, Ending] = {"skip": "skipped", "abort": "aborted", "cancel": "cancelled"}


class SittingScreens(LifeCycleScreens[S]):
    most_schedules: int  # in one group

    @abstractmethod
    def terms(self, event: S, locale: ChatLocale, /) -> str:
        """How it is played, for the card."""

    @abstractmethod
    def who_would_play(self, event: S, t: Texts, /) -> str:
        """The question before Start now, once anyone has entered."""

    def check_may_add(self, context: Context) -> None:
        require_organiser(context, "admins-schedule")
        if len(open_in(context.tx, self.model, context.chat.id)) >= self.most_schedules:
            raise Refusal(f"too-many-{self.model.kind}s", most=self.most_schedules)

    def schedule(self, context: Context, draft: Draft, recurrence: Recurrence) -> str:
        check_is_new(context, self.model, draft, recurrence)
        locale = group_locale(context)
        if draft.moves is not None:
            event = require_open(context.tx, self.model, draft.moves)
            check_may_move(event)
            timeline.reschedule(event, recurrence, context.now)
            save_competition(context.tx, event)
            context.edit(self.card(event, locale, locale.t("event-moved")))
            return context.t("event-moved")
        self.check_may_add(context)
        event = timeline.plan_event(self.model, plan_of(context, draft, recurrence), new_id(), new_seed(), context.now)
        add_competition(context.tx, event)
        # An announcement that goes up at once has the buttons, and is echo enough for a command.
        if not event.is_announced:
            context.edit(self.card(event, locale, locale.t("event-scheduled")))
        elif context.request.kind == "tap":
            context.edit(Screen(paragraphs(locale.t("event-scheduled"), dated_heading(event, locale))))
        return context.t("event-scheduled")

    def card(self, event: S, locale: ChatLocale, news: str | None = None, /) -> Screen:
        t, plan = locale.t, event.plan
        later = t("event-to-be-announced", time=span(plan.clocks.announce, t))
        early = t("event-early-sign-up") if plan.early_sign_up and plan.repeats else None
        state = lines(self.terms(event, locale) if event.is_announced else later, early)
        text = paragraphs(news, dated_heading(event, locale), state)
        return card_screen(event, text, self.actions(event), self.options(event, t), t)

    def actions(self, event: S) -> list[str]:
        started, repeats = event.has_started, event.plan.repeats
        offered = {
            "start": not started,
            "open": not event.is_announced,
            "skip": repeats and not started,
            "abort": started,
            "cancel": repeats or not started,
        }
        return [action for action, is_offered in offered.items() if is_offered]

    @abstractmethod
    def options_of_play(self, event: S, t: Texts, /) -> list[Option]:
        """Its own options, which can be changed until the start."""

    def options(self, event: S, t: Texts, /) -> list[Option]:
        plan = event.plan
        turns = {str(slowness): duration(plan.clocks.turn * slowness, t) for slowness in SLOWNESSES}
        before_the_start = [Option("turn", str(plan.slowness), turns), *self.options_of_play(event, t)]
        openings = {"usual": t("sign-up-usual", time=span(plan.clocks.announce, t)), "early": t("sign-up-early")}
        sign_up = Option("sign-up", "early" if plan.early_sign_up else "usual", openings)
        return before_the_start * (not event.has_started) + [sign_up] * (plan.repeats and event.is_announced)

    def set_option(self, event: S, name: str, value: str, /) -> None:
        """A sign-up that has opened stays open."""
        if name == "turn":
            event.plan.slowness = int(value)
        elif name == "sign-up":
            event.plan.early_sign_up = value == "early"

    def cost(self, context: Context, event: S, action: str, /) -> str:
        """It changes whenever what would be lost does."""
        locale, asker = group_locale(context), context.user.id
        t, repeats = locale.t, "yes" if event.plan.repeats else "no"
        date = written_time(event, event.own_start or event.starts_at, locale)
        following = timeline.next_start(event, locale.now)
        then = t("ask-next", time=written_time(event, following, locale)) if following else None
        dropped = t("ask-list-dropped") if event.people else None
        match action:
            case "start":
                timeline.check_may_start(event)
                empty = t("ask-start-empty", time=span(event.plan.clocks.short_check_in, t))
                who = self.who_would_play(event, t) if event.phase == "check-in" or event.people else empty
                return paragraphs(who, sentences(t("ask-date-used-up", time=date), then))
            case "open" if event.is_announced:
                raise Refusal("sign-up-open")
            case "open":
                return t("ask-event-open", repeats=repeats)
            case "skip" if event.plan.repeats:
                event.require_not_started()
                return sentences(t("ask-event-skip", time=date), dropped, then)
            case "cancel":
                lost = early_end(event, asker, t) if event.has_started else dropped
                return sentences(t("ask-event-cancel", repeats=repeats), lost)
            case _ if action in self.actions(event):
                return sentences(t("ask-event-end"), early_end(event, asker, t), then)
        raise Refusal("unknown-button")

    def carry_out(self, context: Context, event: S, action: str, /) -> str:
        tx, locale = context.tx, group_locale(context)
        if action == "open":
            timeline.open_sign_up_early(event)
            save_competition(tx, event)
            context.edit(self.card(event, locale))
            return context.t("answer-sign-up-open")
        remove_message(context)
        if action == "start":
            timeline.start_now(event, context.now)
            save_competition(tx, event)
            return context.t("answer-event-started" if event.has_started else "answer-event-short-check-in")
        if following := end_early(tx, event, _ENDINGS[action], by=context.user.id):
            timeline.tick(following, context.now, tx.uptime())  # it may be near enough to be announced
            save_competition(tx, following)
            news = sentences(locale.t("answer-event-ended", action=action), locale.t("event-next-below"))
            context.reply(self.card(following, locale, news))
        return context.t("answer-event-ended", action=action)

    def show_own(self, context: Context, tables: list[Table]) -> bool:
        """Posts a running event's board afresh, or tells someone who is between its games where they stand."""
        has_game = context.in_dm and any(not table.policy.silent for table in tables)
        if has_game or (event := self._running_here(context)) is None:
            return False
        if not context.in_dm:
            repost(context, event)
        elif event.remind(context.user.id):
            save_competition(context.tx, event)
        else:
            context.reply(self.entry_screen(context, event))
        return True

    def check_stop(self, context: Context) -> None:
        if not context.in_dm and self._running_here(context):
            raise Refusal("event-stop")

    def _running_here(self, context: Context) -> S | None:
        """The earliest that is under way in this chat, or for the sender of a DM. One in this topic is preferred."""
        running = [event for event in competitions_here(context, self.model) if event.has_started]
        thread_id = context.request.thread_id
        return min(running, key=lambda event: (event.plan.thread_id != thread_id, event.starts_at), default=None)


def reminder_drawing(
    model: type[S], recipient: Recipient, event_id: str, screen: Callable[[S], Screen], plain: Callable[[S], Screen]
) -> Drawing | None:
    """Draws an entrant's reminder, or takes it down if they should have none."""
    user_id, event = recipient.chat_id, recipient.tx.get(model, event_id)
    shown = reminder_screen(model, user_id, event_id)
    posted = recipient.tx.get(Posted, shown.name)
    if event is not None and user_id in event.reminded:
        post_count = event.reminded[user_id][0]
    elif event is not None and posted and not (event.has_started or event.is_dormant or event.entry_of(user_id)):
        post_count = posted.post_count  # they have left, perhaps by a button of this very message
    else:
        recipient.tx.take_down(shown)
        return None
    final = user_id not in event.reminded
    return Drawing(lambda: screen(event), plain=lambda: plain(event), post_count=post_count, final=final)
