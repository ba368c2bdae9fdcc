"""What anyone may look up: the tournaments to come, and the files of one that was played."""

from aiogram import Router
from aiogram.filters import Command

from bot.buttons import EventButton, EventOption
from bot.handlers.context import Context
from bot.handlers.leagues.commands import with_leagues
from bot.handlers.membership import resume_events
from bot.handlers.tournaments.finding import check_chat, dm_setting, event_here, events_here, group_setting
from bot.screens.parts import Screen
from bot.screens.tournaments.organiser import group_list, own_list
from bot.screens.tournaments.results import FILE_WRITERS, PICTURE
from engine.games import Refusal
from engine.store.tournaments import save_event
from engine.tournaments.event import PastEvent

router = Router()

_MOST_LISTED = 10


@router.message(Command("tournaments"))
def list_events(context: Context) -> None:
    """In a DM, those that the sender has entered."""
    if not context.in_dm:
        resume_events(context)  # in case the news of the bot's return was lost
        events = group_list(events_here(context), group_setting(context))
        context.reply(with_leagues(context, events) or events)
        return
    listed = [(event, dm_setting(context, event)) for event in events_here(context)[:_MOST_LISTED]]
    own = with_leagues(context, own_list(listed) if listed else None)
    context.reply(own or Screen(context.t("events-none-of-yours")))


@router.callback_query(EventButton.does("tshow"))
def show_board(context: Context, callback_data: EventButton) -> None:
    """Posts the announcement or the board afresh, as a day's chatter buries it."""
    context.require_group()
    event = event_here(context, callback_data.event_id)
    if not event.is_announced:
        raise Refusal("event-not-open")
    event.plan.thread_id = context.fetched_thread(event.plan.thread_id)
    event.posts += 1
    save_event(context.tx, event)


@router.callback_query(EventOption.does("tfile"))
def send_file(context: Context, callback_data: EventOption) -> str:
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


@router.message(*EventOption.link("tfile"))
def send_file_by_link(context: Context, callback_data: EventOption) -> None:
    """For a group that forbids files or pictures. It serves whoever has the link, as an id cannot be guessed."""
    event, kind = context.tx.get(PastEvent, callback_data.event_id), callback_data.value
    if event is None or event.ending != "played" or kind not in (*FILE_WRITERS, PICTURE):
        raise Refusal("unknown-link")
    context.reply_later("event-file", f"{event.id}:{kind}", event=event.id, kind=kind)
