"""One-off notices. Most are drawn as they are sent, so that no waiting message holds a copy of anyone's name."""

from collections.abc import Callable
from typing import get_args

from pydantic import TypeAdapter

from bot.delivery.drawing import Drawing, Reader
from bot.delivery.sources import announcements, daily, history, leagues, past_games, strangers, tournaments
from bot.screens.parts import Screen
from bot.screens.plain import plain_notice
from bot.screens.stats import stats_screen, top_screen
from bot.screens.welcome import hello_screen
from engine.games import GAMES
from engine.people import Chat, User
from engine.stats import Stats
from engine.store.chats import find_chat
from engine.store.effects import Notice
from engine.store.stats import ranking
from engine.store.tables import find_table
from engine.store.transaction import Transaction
from engine.tournaments.event import News

_SCREEN = TypeAdapter(Screen)


def notice(reader: Reader, notice_id: str) -> Drawing | None:
    if (waiting := reader.tx.get(Notice, notice_id)) is None:
        return None

    def forget(tx: Transaction) -> None:
        # A newer notice may have taken its place meanwhile.
        if tx.get(Notice, waiting.id) == waiting:
            tx.delete(Notice, waiting.id)

    return Drawing(
        lambda: SUBJECTS[waiting.subject](reader, waiting),
        lambda: plain_notice(reader.t),
        waiting.thread_id,
        final=True,
        replaces=waiting.replaces,
        on_shown=forget,
        on_given_up=forget,
    )


def _hello(reader: Reader, notice: Notice) -> Screen | None:
    """Nothing for a supergroup that has turned out to be an old group under a new id."""
    chat = reader.tx.get(Chat, notice.chat_id)
    return None if chat is None or chat.same_as is not None else hello_screen(reader.t, reader.bot_name)


def _stats(reader: Reader, notice: Notice) -> Screen | None:
    user = reader.tx.get(User, notice.data["user"])
    return None if user is None else stats_screen(user.name, reader.tx.get(Stats, user.id), reader.t)


def _top(reader: Reader, notice: Notice) -> Screen:
    rankings = {game: ranking(reader.tx, notice.chat_id, game) for game in GAMES}
    return top_screen(rankings, notice.data["games"], reader.t)


def _other_topic(reader: Reader, notice: Notice) -> Screen | None:
    """Drawn after the board, as posting that may have shown its topic to be gone."""
    table, chat = find_table(reader.tx, notice.data["table"]), find_chat(reader.tx, notice.chat_id)
    if table is None or chat is None or (board := table.audience.board) is None:
        return None
    return None if chat.thread_for(board.thread_id) == notice.thread_id else Screen(reader.t("menu-other-topic"))


# What draws each `Notice.subject`. None means that there is nothing to say any more.
SUBJECTS: dict[str, Callable[[Reader, Notice], Screen | None]] = {
    "screen": lambda reader, notice: _SCREEN.validate_python(notice.data),
    "hello": _hello,
    "topic-gone": lambda reader, notice: Screen(reader.t("topic-gone")),
    "other-topic": _other_topic,
    "stats": _stats,
    "top": _top,
    "announced": announcements.report,
    "daily": daily.daily,
    "rematch": strangers.rematch,
    "games": history.games,
    "rivals": history.rivals,
    "digest": leagues.digest,
    "league-news": leagues.news,
    "export": past_games.export,
    "review": past_games.review,
    "review-picture": past_games.review,
    "review-failed": lambda reader, notice: Screen(reader.t("review-failed")),
    "event-podium": tournaments.podium,
    "event-past": tournaments.past,
    "event-file": tournaments.file,
    **{f"event-{news}": tournaments.news for news in get_args(News) if news != "reminder"},
}
