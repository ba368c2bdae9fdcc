"""The wizard, which sets up or moves a competition of any kind, a question at a time."""

import html
from datetime import UTC, datetime

from bot.actions.context import Context
from bot.competitions.buttons import CompetitionButton, NewButton, WizardButton, WizardCancel, WizardOption
from bot.competitions.handlers.finding import check_chat, group_locale, managed, require_organiser
from bot.competitions.handlers.managing import show_card
from bot.competitions.life_cycle import screens_for
from bot.competitions.screens.wizard import so_far, wizard_screen
from bot.competitions.screens.wording import ChatLocale
from bot.competitions.screens.zones import likeliest_zones
from bot.games import NAME_PATTERNS
from bot.routers import MenuRouter
from bot.screens.parts import Screen
from bot.screens.wording import refusal_text
from engine.competitions.calendar.recurrence import Once, Recurrence
from engine.competitions.calendar.when import When
from engine.competitions.draft import Draft
from engine.competitions.model import Competition
from engine.competitions.storing import find_open, life_cycles
from engine.games import Refusal

router = MenuRouter()

DRAFT_SECONDS = 3600


@router.callback_query(NewButton.filter())
def begin_by_button(context: Context, callback_data: NewButton) -> str:
    if callback_data.kind not in life_cycles():
        raise Refusal("unknown-button")
    return go_on(context, new_draft(context, callback_data.kind))


def new_draft(context: Context, kind: str) -> Draft:
    context.require_group()
    screens_for(kind).check_may_add(context)
    return screens_for(kind).blank_draft(context.chat.id)


@router.callback_query(CompetitionButton.does("ttime"))
def change_time(context: Context, callback_data: CompetitionButton) -> str:
    competition = managed(context, Competition, callback_data.event_id)
    check_may_move(competition)
    draft = screens_for(competition.life_cycle).blank_draft(context.chat.id)
    draft.moves = competition.id
    draft.name, draft.choices["game"] = competition.plan.name, competition.plan.game
    draft.must_repeat = competition.has_started
    draft.moves_from = None if competition.has_started else competition.starts_at
    return go_on(context, draft)


def check_may_move(competition: Competition) -> None:
    if not competition.plan.repeats:
        competition.require_not_started()


@router.callback_query(WizardButton.filter())
def choose(context: Context, callback_data: WizardButton) -> str:
    draft, step = draft_here(context, callback_data.draft_id), callback_data.step
    if callback_data.after != draft.checksum_before(step):
        raise Refusal("wizard-moved-on")
    draft.choose(step, callback_data.value, NAME_PATTERNS, context.now, context.chat.time_zone)
    return go_on(context, draft)


@router.callback_query(WizardOption.does("ttick", "tuntick"))
def tick(context: Context, callback_data: WizardOption) -> str:
    draft = draft_here(context, callback_data.draft_id)
    draft.tick(callback_data.value, callback_data.verb == "ttick")
    go_on(context, draft)
    days = ", ".join(context.t("wizard-weekday-choice", choice=f"day{day}") for day in draft.ticks)
    return f"✓ {days}" if days else context.t("refusal-nothing-ticked")


@router.callback_query(WizardOption.does("tback"))
def go_back(context: Context, callback_data: WizardOption) -> str:
    draft = draft_here(context, callback_data.draft_id)
    draft.go_back_to(callback_data.value)
    go_on(context, draft)
    return context.t("answer-back")


@router.callback_query(WizardOption.does("tview"))
def show_month(context: Context, callback_data: WizardOption) -> str:
    go_on(context, draft_here(context, callback_data.draft_id), month=callback_data.value)
    return context.t("answer-choose")


@router.callback_query(WizardOption.does("tblank"))
def tap_beside_the_days(context: Context) -> str:
    return context.t("answer-not-a-day")


@router.callback_query(WizardCancel.filter())
def cancel(context: Context, callback_data: WizardCancel) -> str:
    draft = draft_here(context, callback_data.draft_id)
    context.tx.delete(Draft, draft.id)
    competition, news = find_open(context.tx, draft.moves) if draft.moves else None, context.chat_t("wizard-cancelled")
    show_card(context, competition, news) if competition else context.edit(Screen(news))
    return context.t("wizard-cancelled")


def draft_here(context: Context, draft_id: str) -> Draft:
    draft = context.tx.get(Draft, draft_id)
    if draft is None:
        raise Refusal("draft-gone")
    check_chat(context, draft.chat_id)
    require_organiser(context)
    return draft


def go_on(context: Context, draft: Draft, problem: str | None = None, month: str = "") -> str:
    """Shows the draft's next question or, if none is left, has it scheduled. Returns the answer to a tap."""
    zone = context.chat.time_zone
    try:
        progress = draft.progress(NAME_PATTERNS, context.now, zone)
        if progress.step is None:
            answer = screens_for(draft.life_cycle).schedule(context, draft, _resolve(context, progress.when))
            context.tx.delete(Draft, draft.id)
            return answer
    except Refusal as refusal:
        if not draft.phrase or context.request.kind != "tap":
            raise
        # Refusing this tap would lose the game or the zone that it has chosen, and the typed time would still not do.
        draft.give_up_phrase()
        return go_on(context, draft, html.escape(refusal_text(refusal, context.chat_t), quote=False))
    context.require_recent()
    if progress.step == "zone":
        context.edit(likeliest_zones(f"twiz+{draft.id}", context.now, context.chat_t))
    else:
        context.edit(wizard_screen(draft, progress, group_locale(context), context.bot_name, problem, month))
    context.tx.put(draft, DRAFT_SECONDS)
    return so_far(draft, progress, ChatLocale(context.t, context.now, zone)) or context.t("answer-choose")


def _resolve(context: Context, when: When) -> Recurrence:
    """Turns the chosen time into a recurrence. A delay counts from when it was sent, and a start just gone is now."""
    sent = datetime.fromtimestamp(context.now - context.request.age, UTC)
    recurrence = when.resolve(sent, context.chat.time_zone)
    if isinstance(recurrence, Once) and recurrence.at.timestamp() <= context.now:
        context.require_recent()
    return recurrence
