"""A group's schedules wait while the bot is out of it."""

from bot.handlers.context import Context
from bot.handlers.routes import on_event
from engine.store.chats import find_chat
from engine.store.tournaments import save_event
from engine.tournaments import timeline
from engine.tournaments.event import Event


@on_event("bot-removed")
def suspend_events(context: Context) -> None:
    chat = find_chat(context.tx, context.incoming.chat_id)
    # Being out of a group that has become a supergroup means nothing.
    if chat is not None and chat.address == context.incoming.chat_id:
        for event in context.tx.get_all(Event, chat.events):
            timeline.suspend(event)
            save_event(context.tx, event)


@on_event("bot-joined", "bot-changed")
def resume_events(context: Context) -> None:
    chat = find_chat(context.tx, context.incoming.chat_id)
    for event in context.tx.get_all(Event, chat.events if chat else []):
        if event.plan.suspended:
            timeline.resume(event)
            save_event(context.tx, event)
