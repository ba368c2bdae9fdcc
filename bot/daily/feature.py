"""What the daily deal adds to the bot: its command, and /daily as it is drawn when it is sent."""

from collections.abc import Mapping, Sequence

from bot.actions.context import Context
from bot.daily.buttons import DealButton
from bot.daily.handlers import router
from bot.daily.screens import DailyStyle, GroupRow, OwnDeal, group_screen, menu_screen, state_of
from bot.delivery.drawing import Recipient, Subject
from bot.features import BotFeature, MenuItem, Start
from bot.screens.parts import Screen
from engine.clock import day_of
from engine.daily.model import DailyPlayer, rank_among
from engine.daily.storing import has_tried, player_of, players_in, tally_of
from engine.games import GAMES
from engine.people.model import Chat, User
from engine.store import Notice, Transaction

_GROUPS_SHOWN = 3


def draw_daily(recipient: Recipient, notice: Notice) -> Screen:
    tx, today = recipient.tx, day_of(recipient.tx.now)
    if notice.chat_id < 0:
        players = players_in(tx, notice.chat_id)
        rows = {game: _rows(tx, players, today, game) for game in GAMES}
        return group_screen(today, rows, notice.data.get("user"), recipient.t)
    player = player_of(tx, notice.chat_id)
    groups = {chat.title: players_in(tx, chat.id) for chat in tx.get_all(Chat, player.groups[-_GROUPS_SHOWN:])}
    return menu_screen(
        today,
        [_own(tx, player, today, game, groups) for game in GAMES],
        [_own(tx, player, today - 1, game, {}) for game in GAMES if player.try_at(today - 1, game)],
        (player.streak.days(tx.now), player.best_streak),
        recipient.t,
        recipient.bot_name,
    )


def _own(
    tx: Transaction, player: DailyPlayer, day: int, game: str, groups: Mapping[str, Sequence[DailyPlayer]]
) -> OwnDeal:
    tried = player.try_at(day, game)
    if tried is None or tried.outcome is None:
        return OwnDeal(game, tried, tried is not None or has_tried(tx, player.id, game), None)
    ranks = []
    for title, members in groups.items():
        if others := [found for each in members if each.id != player.id and (found := each.outcome_at(day, game))]:
            ranks.append((title, (rank_among(tried.outcome, others), len(others) + 1)))
    return OwnDeal(game, tried, True, tally_of(tx, day, game).rank(tried.outcome), ranks)


def _rows(tx: Transaction, players: Sequence[DailyPlayer], day: int, game: str) -> list[GroupRow]:
    finished = {each.id: (each, outcome) for each in players if (outcome := each.outcome_at(day, game))}
    tally, rows = tally_of(tx, day, game), []
    for user in tx.get_all(User, finished):
        player, outcome = finished[user.id]
        rows.append(GroupRow(user, outcome, tally.rank(outcome), player.streak.days(tx.now)))
    return sorted(rows, key=lambda row: (row.outcome.order, row.user.name))


class Daily(BotFeature):
    routers = (router,)
    menu = (MenuItem("daily", 20),)
    subjects = {"daily": Subject(draw_daily)}
    table_styles = {"daily": DailyStyle()}
    app_verbs = ("deal",)

    def app_starts(self, context: Context, game: str) -> list[Start]:
        tx = context.tx
        own = _own(tx, player_of(tx, context.request.chat_id), day_of(tx.now), game, {})
        data = None if own.is_used else DealButton(game=game).pack()
        return [Start(game, "daily", state_of(own, context.t), data, own.tried.table_id if own.tried else None)]
