"""Keeping the daily deal's records: starting a try, entering its result, and a group's list."""

import math
import secrets

from engine.clock import DAY_SECONDS, day_of, end_of
from engine.daily import model as daily
from engine.daily.model import DailyDeal, DailyGroup, DailyPlayer, Secret, Tally, Try
from engine.games import Refusal
from engine.people.model import User
from engine.ratings.groups import GroupRanking
from engine.store import Notice, Transaction, edit_id
from engine.tables import Fact, Table

MOST_LISTED = 200
MOST_GROUPS = 20
LIST_SECONDS = 90 * DAY_SECONDS


def player_of(tx: Transaction, user_id: int) -> DailyPlayer:
    return tx.get(DailyPlayer, user_id) or DailyPlayer(id=user_id)


def tally_of(tx: Transaction, day: int, game: str) -> Tally:
    return tx.get(Tally, tally_id := f"{day}:{game}") or Tally(id=tally_id)


def has_tried(tx: Transaction, user_id: int, game: str) -> bool:
    """Whether a person has used today's try. A hashed receipt tells that even if they have been forgotten."""
    day, secret = day_of(tx.now), tx.get(Secret, 0)
    if player_of(tx, user_id).try_at(day, game):
        return True
    return secret is not None and tx.receipt(_try_operation(secret, day, game, user_id)) is not None


def start_try(tx: Transaction, user: User, game: str, pace: float, menu_id: int | None) -> tuple[Table, list[Fact]]:
    """Uses up today's try. The caller adds the table."""
    if has_tried(tx, user.id, game):
        raise Refusal("daily-tried")
    if (secret := tx.get(Secret, 0)) is None:
        tx.put(secret := Secret(value=secrets.token_hex(32)))
    day, player = day_of(tx.now), player_of(tx, user.id)
    table, facts = daily.deal(secret, game, user, pace, tx.now)
    tried = Try(day=day, game=game, table_id=table.id, menu_id=menu_id)
    player.tries = [*(each for each in player.tries if each.day >= day - 1), tried]
    tx.put(player)
    _redraw_menu(tx, player, tried)
    use_up_try(tx, secret, game, user.id)
    return table, facts


def use_up_try(tx: Transaction, secret: Secret, game: str, user_id: int) -> None:
    day = day_of(tx.now)
    tx.leave_receipt(_try_operation(secret, day, game, user_id), "", math.ceil(end_of(day) - tx.now))


def settle_daily(tx: Transaction, table: Table) -> None:
    """Enters an ended game once. After its day the seed is public, so a late finish is not ranked."""
    if not isinstance(mark := table.origin, DailyDeal) or (number := table.seat_number(table.chat_id)) is None:
        return
    player, today = player_of(tx, table.chat_id), day_of(tx.now)
    mark.outcome, mark.rewound = daily.outcome_of(table, number), table.rewound
    tried = next((each for each in player.tries if each.table_id == table.id), None)
    if tried is None or tried.ended:
        return
    tried.ended = True
    if mark.outcome and mark.is_secret(tx.now):
        tally, tried.outcome = tally_of(tx, mark.day, table.game), mark.outcome
        tally.add(mark.outcome)
        tx.put(tally, end_of(mark.day + 1) - tx.now)
        mark.rank = tally.rank(mark.outcome)
    # A failure of ours breaks nobody's streak.
    if (mark.outcome or table.ending == "failed" or table.rewound) and today <= mark.day + 1:
        player.count_game(table.started_at or tx.now, tx.now)
        mark.streak = player.streak.days(tx.now)
    tx.put(player)
    _redraw_menu(tx, player, tried)


def join_group_list(tx: Transaction, chat_id: int, user_id: int) -> None:
    player, group = player_of(tx, user_id), tx.get(DailyGroup, chat_id) or DailyGroup(id=chat_id)
    group.players = [*(each for each in group.players if each != user_id), user_id][-MOST_LISTED:]
    player.groups = [*(each for each in player.groups if each != chat_id), chat_id]
    tx.put(group, LIST_SECONDS)
    tx.put(player)
    for oldest in player.groups[:-MOST_GROUPS]:
        leave_group_list(tx, oldest, user_id)


def leave_group_list(tx: Transaction, chat_id: int, user_id: int) -> None:
    if (group := tx.get(DailyGroup, chat_id)) and user_id in group.players:
        group.players.remove(user_id)
        tx.put(group)
    if (player := tx.get(DailyPlayer, user_id)) and chat_id in player.groups:
        player.groups = [each for each in player.groups if each != chat_id]
        tx.put(player)


def players_in(tx: Transaction, chat_id: int) -> list[DailyPlayer]:
    """A group's players: those who have asked there, and those in its /top. Telegram lists no members."""
    group, roster = (
        tx.get(DailyGroup, chat_id) or DailyGroup(id=chat_id),
        tx.get(GroupRanking, chat_id) or GroupRanking(id=chat_id),
    )
    return tx.get_all(DailyPlayer, sorted({*group.players}.union(*roster.players.values())))


def _redraw_menu(tx: Transaction, player: DailyPlayer, tried: Try) -> None:
    """Redraws the menu that began a try, which would go on saying that the deal is not played yet."""
    if tried.menu_id is not None:
        notice_id = edit_id(player.id, tried.menu_id)
        tx.notify(Notice(id=notice_id, chat_id=player.id, subject="daily", replaces=tried.menu_id))


def _try_operation(secret: Secret, day: int, game: str, user_id: int) -> str:
    return f"daily:{secret.seed(day, game, 'tries')}:{user_id}"
