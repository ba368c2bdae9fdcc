"""What ratings add to the bot: /stats and /top."""

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.delivery.drawing import Line, Recipient, Subject
from bot.features import BotFeature, MenuItem
from bot.games import games_named
from bot.locales import Texts
from bot.ratings.buttons import TopButton
from bot.ratings.screens import StatsMessages
from bot.ratings.top import top_screen
from bot.screens.parts import Screen
from engine.games import GAMES
from engine.people.model import User
from engine.ratings.model import Stats
from engine.ratings.progress import Progress
from engine.ratings.storing import note_present, ranked_players
from engine.store import Notice, Transaction

router = Router()


@router.message(Command("stats"))
def show_stats(context: Context) -> None:
    user = context.user
    context.reply_later("stats", user.id, user=user.id)
    if _stats_of(context.tx, user, context.chat_t, context.chat_id).is_long:
        context.reply_later("stats-picture", user.id, user=user.id)


@router.message(Command("top"))
def show_top(context: Context, command: CommandObject) -> None:
    """Shows the ranking in every game, unless the text names one."""
    context.require_group()
    games = games_named(command.args or "") or list(GAMES)
    asker = _asker(context)
    context.reply_later("top", f"{'+'.join(games)}:{asker}", games=games, user=asker)


@router.callback_query(TopButton.filter())
def turn_page(context: Context, callback_data: TopButton) -> str:
    """Of several taps that wait for the chat's budget, only the last is shown, with the place of whoever made it."""
    context.require_group()
    games = [game for game in GAMES if game == callback_data.game] or list(GAMES)
    # Beside a game, pages get only the small share of the chat's budget that heavy screens have.
    is_busy = bool(context.chat.tables)
    context.edit_later("top" if is_busy else "top-page", games=games, user=_asker(context), page=callback_data.page)
    return context.t("answer-top-page-waits" if is_busy else "answer-top-page", page=callback_data.page + 1)


def _asker(context: Context) -> int | None:
    if context.request.sender is None:
        return None
    note_present(context.tx, context.chat_id, context.user.id)
    return context.user.id


def draw_stats(recipient: Recipient, notice: Notice) -> Screen | None:
    if (user := recipient.tx.get(User, notice.data["user"])) is None:
        return None
    messages = _stats_of(recipient.tx, user, recipient.t, notice.chat_id)
    return messages.main() if notice.subject == "stats" else messages.picture_apart()


def _stats_of(tx: Transaction, user: User, t: Texts, chat_id: int) -> StatsMessages:
    return StatsMessages(user.name, tx.get(Stats, user.id), tx.get(Progress, user.id), t, in_group=chat_id < 0)


def draw_top(recipient: Recipient, notice: Notice) -> Screen:
    rankings = {game: ranked_players(recipient.tx, notice.chat_id, game) for game in GAMES}
    asker = recipient.tx.get(User, user_id) if (user_id := notice.data.get("user")) else None
    return top_screen(rankings, notice.data["games"], recipient.t, asker, notice.data.get("page", 0))


class Ratings(BotFeature):
    routers = (router,)
    menu = (MenuItem("stats", 40), MenuItem("top", 40, ("group", "admins")))
    subjects = {
        "stats": Subject(draw_stats, Line.HEAVY),
        "stats-picture": Subject(draw_stats, Line.HEAVY),
        "top": Subject(draw_top, Line.HEAVY),
        "top-page": Subject(draw_top),
    }
