"""What anyone may look up: the tournaments to come, and the files of one that was played."""

from aiogram.filters import Command

from bot.actions.context import Context
from bot.competitions.buttons import CompetitionButton, CompetitionOption
from bot.competitions.handlers.finding import check_chat, competition_here, repost
from bot.competitions.life_cycle import all_screens
from bot.competitions.screens.results import FILE_WRITERS, PICTURE
from bot.routers import MenuRouter
from bot.screens.parts import Screen, stacked
from engine.competitions.model import Competition, PastEvent
from engine.games import Refusal
from engine.people.chats import note_reachable

router = MenuRouter()


@router.message(Command("tournaments"))
def list_competitions(context: Context) -> None:
    """Lists the group's open competitions, or in a DM those that the sender has entered."""
    if not context.in_dm:
        note_reachable(context.tx, context.chat, True)  # in case the news of the bot's return was lost
    listed = [screen for each in reversed(all_screens()) if (screen := each.listing(context))]
    context.reply(stacked(*listed) if listed else Screen(context.t("events-none-of-yours")))


@router.callback_query(CompetitionButton.does("tshow"))
def show_board(context: Context, callback_data: CompetitionButton) -> None:
    context.require_group()
    competition = competition_here(context, Competition, callback_data.event_id)
    if not competition.is_announced:
        raise Refusal("event-not-open")
    repost(context, competition)


@router.callback_query(CompetitionOption.does("tfile"))
def send_file(context: Context, callback_data: CompetitionOption) -> str:
    kind = callback_data.value
    event = context.tx.get(PastEvent, callback_data.event_id)
    if event is None or event.ending != "played" or kind not in FILE_WRITERS:
        raise Refusal("unknown-button")
    if not context.in_dm:
        check_chat(context, event.plan.chat_id)
    elif event.number_of(context.user.id) is None:
        raise Refusal("event-not-entered")
    context.reply_later("event-file", f"{event.id}:{kind}", event=event.id, kind=kind)
    return context.t("answer-event-file")


@router.message(*CompetitionOption.link("tfile"))
def send_file_by_link(context: Context, callback_data: CompetitionOption) -> None:
    """Sends to a DM a file that its group forbids. It serves whoever has the link, as an id cannot be guessed."""
    event, kind = context.tx.get(PastEvent, callback_data.event_id), callback_data.value
    if event is None or event.ending != "played" or kind not in (*FILE_WRITERS, PICTURE):
        raise Refusal("unknown-link")
    context.reply_later("event-file", f"{event.id}:{kind}", event=event.id, kind=kind)
