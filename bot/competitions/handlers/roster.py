"""The roster of a competition of any kind: players enter, leave and withdraw, and organisers add and remove."""

from bot.actions.context import Context, Flag
from bot.competitions.buttons import CompetitionButton, CompetitionOption, CompetitionOptionVerb
from bot.competitions.handlers import finding
from bot.competitions.life_cycle import screens_of
from bot.competitions.screens.questions import entrant_key, removal_question, whom_to_remove
from bot.competitions.screens.wording import note, plain_names
from bot.routers import MenuRouter, flagged
from bot.screens.parts import Answer, deep_link
from bot.screens.wording import plain_player
from engine.competitions import roster
from engine.competitions.model import Competition
from engine.competitions.passes import give_pass, use_pass
from engine.competitions.storing import drop_person, require_open, save_competition, withdraw_entrant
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
def leave(context: Context, callback_data: CompetitionButton) -> str:
    competition = finding.competition_here(context, Competition, callback_data.event_id)
    competition.require_not_started()
    if context.user.id in competition.waiting_ids:
        roster.stop_waiting(competition, context.user.id)
    else:
        roster.withdraw(competition, finding.own_number(context, competition))
    _save_and_show(context, competition)
    return context.t(f"answer-{competition.life_cycle}-left")


@router.message(*CompetitionButton.link("withdraw"))
@router.callback_query(CompetitionButton.does("tquit"), flags=flagged(Flag.ONLY_ASKS))
def ask_to_withdraw(context: Context, callback_data: CompetitionButton) -> None:
    competition, _ = finding.own_competition(context, Competition, callback_data.event_id)
    screens_of(competition).ask_to_withdraw(context, competition)


@router.callback_query(CompetitionButton.does("tquit-yes"))
def withdraw(context: Context, callback_data: CompetitionButton) -> None:
    competition, number = finding.own_competition(context, Competition, callback_data.event_id)
    withdraw_entrant(context.tx, competition, number)
    save_competition(context.tx, competition)
    context.edit(note(competition, f"{competition.life_cycle}-withdrew", finding.locale_here(context, competition)))


def _save_and_show(context: Context, competition: Competition) -> None:
    save_competition(context.tx, competition)
    if context.in_dm:
        context.edit(screens_of(competition).entry_screen(context, competition))


@router.callback_query(CompetitionButton.does("tcard"))
def show_card(context: Context, callback_data: CompetitionButton) -> None:
    competition = finding.managed(context, Competition, callback_data.event_id)
    context.edit(screens_of(competition).card(competition, finding.group_locale(context)))


@router.callback_query(CompetitionButton.does("tadd"))
def add_computer(context: Context, callback_data: CompetitionButton) -> str:
    competition = finding.managed(context, Competition, callback_data.event_id)
    computer = roster.add_computer(competition)
    save_competition(context.tx, competition)
    return context.t("answer-event-computer", name=plain_player(computer, context.t))


@router.callback_query(CompetitionButton.does("tfield"))
def ask_whom_to_remove(context: Context, callback_data: CompetitionButton) -> None:
    competition = finding.managed(context, Competition, callback_data.event_id)
    if not competition.removable:
        raise Refusal("nobody-entered")
    verb: CompetitionOptionVerb = "twho" if screens_of(competition).asks_before_removing else "tdrop"
    context.edit(whom_to_remove(competition, verb, finding.group_locale(context)))


@router.callback_query(CompetitionOption.does("twho"), flags=flagged(Flag.ONLY_ASKS))
@router.callback_query(CompetitionOption.does("tdrop", "tout"))
def remove(context: Context, callback_data: CompetitionOption) -> str | None:
    """Removes an entrant. `twho` asks first, and `tdrop` asks only after the start. `tout` is the Yes after it."""
    competition, verb = finding.managed(context, Competition, callback_data.event_id), callback_data.verb
    staying = {entrant_key(competition.entrants[number]): number for number in competition.removable}
    if (number := staying.get(callback_data.value)) is None:
        raise Refusal("event-already-out")
    if verb == "twho" or (verb == "tdrop" and competition.has_started):
        context.edit(removal_question(competition, number, finding.group_locale(context)))
        return None
    user_id, name = competition.entrants[number].user_id, plain_names(competition, context.t)[number]
    if user_id is None:
        withdraw_entrant(context.tx, competition, number)
    else:
        drop_person(context.tx, competition, user_id, removed=True)
        competition.tell([user_id], "removed")
    save_competition(context.tx, competition)
    context.edit(screens_of(competition).card(competition, finding.group_locale(context)))
    return context.t("answer-event-removed", name=name)
