"""What anyone may look up: the tournaments to come, the files of one that was played, and a season."""

from bot.handlers.context import Context
from bot.handlers.routes import on_button, on_command
from bot.handlers.tournaments.finding import check_chat, dm_setting, event_here, events_here, group_setting
from bot.handlers.tournaments.suspending import resume_events
from bot.screens.parts import Screen
from bot.screens.tournaments.organiser import group_list, own_list
from bot.screens.tournaments.results import FILE_WRITERS, season_screen
from engine.games import Refusal
from engine.store.effects import Notice
from engine.store.tournaments import save_event
from engine.tournaments.event import PastEvent
from engine.tournaments.season import Season

_MOST_LISTED = 10


@on_command("tournaments")
def list_events(context: Context, text: str) -> None:
    """In a DM, those that the sender has entered."""
    if not context.in_dm:
        resume_events(context)  # in case the news of the bot's return was lost
        context.reply(group_list(events_here(context), group_setting(context)))
        return
    listed = [(event, dm_setting(context, event)) for event in events_here(context)[:_MOST_LISTED]]
    context.reply(own_list(listed) if listed else Screen(context.t("events-none-of-yours")))


@on_button("tshow")
def show_board(context: Context, event_id: str) -> None:
    """Posts the announcement or the board afresh, as a day's chatter buries it."""
    context.require_group()
    event = event_here(context, event_id)
    if event.phase == "planned":
        raise Refusal("event-not-open")
    event.call_board()
    save_event(context.tx, event)


@on_button("tfile")
def send_file(context: Context, event_id: str, kind: str) -> str:
    event = context.tx.get(PastEvent, event_id)
    if event is None or event.ending != "played" or kind not in FILE_WRITERS:
        raise Refusal("unknown-button")
    if not context.in_dm:
        check_chat(context, event.plan.chat_id)
    elif event.number_of(context.user.id) is None:
        raise Refusal("event-not-entered")
    chat_id = context.chat_id
    notice = Notice(
        id=f"{chat_id}:file:{event.id}:{kind}",
        chat_id=chat_id,
        topic="event-file",
        data={"event": event.id, "kind": kind},
        thread_id=context.incoming.thread_id,
    )
    context.tx.notify(notice)
    return context.t("answer-event-file")


@on_button("tseason")
def show_season(context: Context, season_id: str) -> None:
    season = context.tx.get(Season, season_id)
    if season is None:
        raise Refusal("season-empty")
    check_chat(context, season.chat_id)
    context.reply(season_screen(season, context.chat_t))
