"""An organiser changes the field of a competition of any kind."""

from bot.actions.action import Flag
from bot.actions.context import Context
from bot.competitions.buttons import CompetitionButton, CompetitionOption
from bot.competitions.handlers.finding import group_locale, managed
from bot.competitions.life_cycle import screens_of
from bot.competitions.screens.questions import entrant_key, removal_question
from bot.competitions.screens.wording import plain_names
from bot.routers import MenuRouter, flagged
from bot.screens.wording import plain_player
from engine.competitions import roster
from engine.competitions.model import Competition
from engine.competitions.storing import drop_person, save_competition, withdraw_entrant
from engine.games import Refusal

router = MenuRouter()


@router.callback_query(CompetitionButton.does("tcard"))
def show_card(context: Context, callback_data: CompetitionButton) -> None:
    competition = managed(context, Competition, callback_data.event_id)
    context.edit(screens_of(competition).card(competition, group_locale(context)))


@router.callback_query(CompetitionButton.does("tadd"))
def add_computer(context: Context, callback_data: CompetitionButton) -> str:
    competition = managed(context, Competition, callback_data.event_id)
    computer = roster.add_computer(competition)
    save_competition(context.tx, competition)
    return context.t("answer-event-computer", name=plain_player(computer, context.t))


@router.callback_query(CompetitionButton.does("tfield"))
def ask_whom_to_remove(context: Context, callback_data: CompetitionButton) -> None:
    competition = managed(context, Competition, callback_data.event_id)
    context.edit(screens_of(competition).whom_to_remove(competition, group_locale(context)))


@router.callback_query(CompetitionOption.does("twho"), flags=flagged(Flag.ONLY_ASKS))
@router.callback_query(CompetitionOption.does("tdrop", "tout"))
def remove(context: Context, callback_data: CompetitionOption) -> str | None:
    """Removes an entrant. `twho` asks first, and `tdrop` asks only after the start. `tout` is the Yes after it."""
    competition, verb = managed(context, Competition, callback_data.event_id), callback_data.verb
    staying = {entrant_key(each): number for number, each in enumerate(competition.entrants) if not each.withdrawn}
    if (number := staying.get(callback_data.value)) is None:
        raise Refusal("event-already-out")
    if verb == "twho" or (verb == "tdrop" and competition.has_started):
        context.edit(removal_question(competition, number, group_locale(context)))
        return None
    user_id, name = competition.entrants[number].user_id, plain_names(competition, context.t)[number]
    if user_id is None:
        withdraw_entrant(context.tx, competition, number)
    else:
        drop_person(context.tx, competition, user_id, removed=True)
        competition.tell([user_id], "removed")
    save_competition(context.tx, competition)
    context.edit(screens_of(competition).card(competition, group_locale(context)))
    return context.t("answer-event-removed", name=name)
