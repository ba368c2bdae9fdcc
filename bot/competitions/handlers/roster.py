"""The roster of a competition of any kind: players enter, leave and withdraw, and organisers add and remove."""

from bot.actions.context import Context, Flag
from bot.competitions.buttons import CloseButton, CompetitionButton, CompetitionOption, FieldButton, YesButton
from bot.competitions.handlers import finding
from bot.competitions.handlers.asking import ask_again
from bot.competitions.handlers.managing import show_card
from bot.competitions.life_cycle import screens_of
from bot.competitions.screens.card import entrant_key, whom_to_remove
from bot.competitions.screens.questions import Question
from bot.competitions.screens.wording import heading, kind_text, mentions, note, plain_names
from bot.routers import MenuRouter, flagged
from bot.screens.parts import Answer, deep_link, sentences
from bot.screens.wording import plain_player
from engine.competitions import roster
from engine.competitions.leaving import remove_entrant, withdraw_entrant
from engine.competitions.model import Competition
from engine.competitions.passes import give_pass, use_pass
from engine.competitions.storing import require_open, save_competition
from engine.games import Refusal

router = MenuRouter()


@router.callback_query(CompetitionButton.does("tjoin", "tcheck"))
def join(context: Context, callback_data: CompetitionButton) -> Answer:
    """Enters the sender or checks them in. Games are played in DMs, so one whose DM is not open gets a link to it."""
    competition, user = finding.competition_here(context, Competition, callback_data.event_id), context.user
    if not user.dm_open:
        roster.join(competition.model_copy(deep=True), user.id, user.name)  # a trial, so that a refusal comes now
        give_pass(context.tx, user.id, competition.id)
        link = deep_link(context.bot_name, CompetitionButton(verb="enter", event_id=competition.id))
        return Answer(context.t("answer-event-open-dm"), url=link)
    roster.join(competition, user.id, user.name)
    _save_and_show(context, competition)
    if user.id in competition.waiting_ids:
        place = competition.waiting_ids.index(user.id) + 1
        return Answer(context.t(f"answer-{competition.life_cycle}-waiting", place=place), alert=True)
    is_checked_in = competition.phase == "check-in"
    return Answer(context.t("answer-event-checked-in" if is_checked_in else f"answer-{competition.life_cycle}-entered"))


@router.message(*CompetitionButton.link("enter"))
def join_by_link(context: Context, callback_data: CompetitionButton) -> None:
    """Enters the sender if their tap in the group asked for this link. A link that was passed on enters nobody."""
    if use_pass(context.tx, context.user.id, [callback_data.event_id]):
        competition = require_open(context.tx, Competition, callback_data.event_id)
        roster.join(competition, context.user.id, context.user.name)
    else:
        competition = finding.competition_here(context, Competition, callback_data.event_id)
    _save_and_show(context, competition)


@router.callback_query(CompetitionButton.does("tleave"))
def leave(context: Context, callback_data: CompetitionButton) -> Answer | str:
    """Takes the sender off the list. If someone would get their place it cannot be undone, and their DM asks first."""
    competition = finding.competition_here(context, Competition, callback_data.event_id)
    competition.require_not_started()
    _require_entered(context, competition)
    if _is_followed(competition, context.user.id):
        if context.in_dm:
            return _ask_to_withdraw(context, competition)
        link = deep_link(context.bot_name, CompetitionButton(verb="withdraw", event_id=competition.id))
        return Answer(context.t("answer-confirm-in-private"), url=link)
    _take_out(context, competition)
    _save_and_show(context, competition)
    return context.t(f"answer-{competition.life_cycle}-left")


@router.message(*CompetitionButton.link("withdraw"))
@router.callback_query(CompetitionButton.does("tquit"), flags=flagged(Flag.ONLY_ASKS))
def ask_to_withdraw(context: Context, callback_data: CompetitionButton) -> str:
    context.require_dm()
    return _ask_to_withdraw(context, finding.competition_here(context, Competition, callback_data.event_id))


def _ask_to_withdraw(context: Context, competition: Competition) -> str:
    context.reply(withdrawal_question(context, competition).screen(CloseButton(), context.t))
    return context.t("answer-event-confirm")


@router.callback_query(YesButton.does("tquit-yes"))
def withdraw(context: Context, callback_data: YesButton) -> Answer | str:
    context.require_dm()
    competition = finding.competition_here(context, Competition, callback_data.about)
    if again := ask_again(context, callback_data, withdrawal_question(context, competition), CloseButton()):
        return again
    _take_out(context, competition)
    save_competition(context.tx, competition)
    context.edit(note(competition, f"{competition.life_cycle}-withdrew", finding.locale_here(context, competition)))
    return context.t(f"{competition.life_cycle}-withdrew")


def withdrawal_question(context: Context, competition: Competition) -> Question:
    _require_entered(context, competition)
    t = context.t
    if competition.has_started:
        cost = kind_text(competition, t, "ask-withdraw")
    else:
        cost = t("ask-leave-list", followed="yes" if _is_followed(competition, context.user.id) else "no")
    return Question(
        "tquit-yes", competition.id, "-", heading(competition, finding.locale_here(context, competition)), cost
    )


def _require_entered(context: Context, competition: Competition) -> None:
    if context.user.id not in competition.waiting_ids:
        finding.own_number(context, competition)


def _is_followed(competition: Competition, user_id: int) -> bool:
    """Whether someone waits behind this person, and would move up."""
    return bool(competition.waiting) and competition.waiting_ids[-1] != user_id


def _take_out(context: Context, competition: Competition) -> None:
    if context.user.id in competition.waiting_ids:
        roster.stop_waiting(competition, context.user.id)
    else:
        withdraw_entrant(context.tx, competition, finding.own_number(context, competition))


@router.callback_query(CompetitionButton.does("town"))
def show_entry(context: Context, callback_data: CompetitionButton) -> str:
    context.require_dm()
    competition = finding.competition_here(context, Competition, callback_data.event_id)
    if competition.remind(context.user.id):
        save_competition(context.tx, competition)
    else:
        context.edit(screens_of(competition).entry_screen(context, competition))
    return context.t("answer-page")


def _save_and_show(context: Context, competition: Competition) -> None:
    is_shown = context.request.kind == "message" and competition.remind(context.user.id)
    save_competition(context.tx, competition)
    if context.in_dm and not is_shown:
        context.edit(screens_of(competition).entry_screen(context, competition))


@router.callback_query(CompetitionButton.does("tadd"))
def add_computer(context: Context, callback_data: CompetitionButton) -> str:
    competition = finding.managed(context, Competition, callback_data.event_id)
    computer = roster.add_computer(competition)
    save_competition(context.tx, competition)
    return context.t("answer-event-computer", name=plain_player(computer, context.t))


@router.callback_query(CompetitionButton.does("tfield"))
@router.callback_query(FieldButton.filter(), flags=flagged(Flag.ONLY_ASKS))
def ask_whom_to_remove(context: Context, callback_data: CompetitionButton | FieldButton) -> str:
    competition = finding.managed(context, Competition, callback_data.event_id)
    if not competition.removable:
        raise Refusal("nobody-entered")
    page = callback_data.page if isinstance(callback_data, FieldButton) else 0
    context.edit(whom_to_remove(competition, page, finding.group_locale(context)))
    return context.t("answer-choose")


@router.callback_query(CompetitionOption.does("tdrop"))
def ask_to_remove(context: Context, callback_data: CompetitionOption) -> str:
    """Asks first, except about a computer that could be added again."""
    competition = finding.managed(context, Competition, callback_data.event_id)
    number = _removable(competition, callback_data.value)
    if competition.entrants[number].level and not competition.has_started:
        return _remove(context, competition, number)
    back = CompetitionButton(verb="tcard", event_id=competition.id)
    context.edit(_removal_question(context, competition, number).screen(back, context.chat_t))
    return context.t("answer-confirm")


@router.callback_query(YesButton.does("tout"))
def remove(context: Context, callback_data: YesButton) -> Answer | str:
    competition = finding.managed(context, Competition, callback_data.about)
    number = _removable(competition, callback_data.action)
    back = CompetitionButton(verb="tcard", event_id=competition.id)
    again = ask_again(context, callback_data, _removal_question(context, competition, number), back)
    return again or _remove(context, competition, number)


def _removable(competition: Competition, key: str) -> int:
    staying = {entrant_key(competition.entrants[number]): number for number in competition.removable}
    if key not in staying:
        raise Refusal("event-already-out")
    return staying[key]


def _removal_question(context: Context, competition: Competition, number: int) -> Question:
    locale, key = finding.group_locale(context), entrant_key(competition.entrants[number])
    stage = "started" if competition.has_started else "full" if competition.waiting else "open"
    cost = kind_text(competition, locale.t, "ask-removal", name=mentions(competition, locale.t)[number], stage=stage)
    if competition.number_of(context.user.id) not in (None, number) and competition.games_left(number):
        cost = sentences(cost, kind_text(competition, locale.t, "ask-own-removal"))
    return Question("tout", competition.id, key, heading(competition, locale), cost)


def _remove(context: Context, competition: Competition, number: int) -> str:
    name = plain_names(competition, context.t)[number]
    remove_entrant(context.tx, competition, number, by=context.user.id)
    save_competition(context.tx, competition)
    show_card(context, competition)
    return context.t("answer-event-removed", name=name)
