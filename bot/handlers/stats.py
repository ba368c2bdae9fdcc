"""/stats and /top."""

from typing import Any

from bot.handlers.context import Context
from bot.handlers.routes import on_command, on_event
from bot.locales import LANGUAGES, texts
from engine.games import GAMES
from engine.store.effects import Notice
from engine.store.stats import roster_of


@on_command("stats")
def stats(context: Context, text: str) -> None:
    _send(context, "stats", context.user.id, {"user": context.user.id})


@on_command("top")
def top(context: Context, text: str) -> None:
    """All games, unless the text names one."""
    context.require_group()
    games = [game for game in GAMES if _names(text.strip().casefold(), game)] or list(GAMES)
    _send(context, "top", "+".join(games), {"games": games})


@on_event("member-left")
def drop_from_top(context: Context) -> None:
    if roster := roster_of(context.tx, context.incoming.chat_id):
        roster.remove(context.incoming.subject)
        context.tx.put(roster)


def _names(text: str, game: str) -> bool:
    return any(text in texts(language)(f"game-{game}").casefold() for language in LANGUAGES)


def _send(context: Context, topic: str, subject: str | int, data: dict[str, Any]) -> None:
    chat_id, thread_id = context.chat_id, context.incoming.thread_id
    notice_id = f"{chat_id}:{thread_id or 0}:{topic}:{subject}"
    context.tx.notify(Notice(id=notice_id, chat_id=chat_id, topic=topic, data=data, thread_id=thread_id))
