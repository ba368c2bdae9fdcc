"""Reads what one person may see of the store. A table shows its seats their own views, and others the public one."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import orjson

from bot.actions.admission import turn_away
from bot.actions.context import Action, Context
from bot.app import wire
from bot.app.frames import bare_frame, game_list, table_frame
from bot.app.hub import SharedRead
from bot.app.positions import positions_frame
from bot.app.replays import replay_frame
from bot.app.sheets import sheet_of
from bot.features import bot_features
from bot.games import APP_GAMES
from bot.screens.parts import Screen, lines
from bot.screens.wording import refusal_text
from bot.tables.handlers.finding import group_title
from bot.tables.handlers.past_games import finished
from bot.tables.screens.app_link import REPLAY
from bot.tables.screens.app_notes import notes_screen
from bot.tables.screens.parts import name_at
from bot.tables.screens.stopping import offer_screen
from engine.games import Refusal
from engine.people.bans import Ban, is_allowed, is_banned
from engine.people.chats import find_chat, is_same_chat
from engine.people.model import User, inline_chat_id, is_inline_chat
from engine.store import keys
from engine.tables import PastTable, Table, deadlines, held_questions, in_app, stopping
from engine.tables.audience.views import Views
from engine.tables.forgetting import table_to_show


class Query(NamedTuple):
    """The table that a page asks for, and the proofs that its person is in a group."""

    table_id: str | None  # None for the first screen
    chat_instance: str | None  # of the chat from which the app was opened
    groups: frozenset[int]  # Telegram has said so


class Snapshot(NamedTuple):
    """A page's current frame, and what its session has to know besides."""

    frame: bytes  # as JSON, which takes far less memory than its objects
    holds_chat: bool = False  # the person's messages about this table are held while the page answers checks
    check_at: float | None = None  # when the table next needs an answer
    group_to_ask: int | None = None  # whose members may watch the table that has been refused
    is_final: bool = False  # they may see nothing at all
    preface: Callable[[], Awaitable[bytes]] | None = None  # draws a large frame that never changes, to be sent first


def likely_keys(user_id: int, table_id: str | None) -> list[str]:
    own = [keys.document(model.kind, user_id) for model in (User, Ban)]
    return [*own, keys.document(Table.kind, table_id)] if table_id else own


def take_snapshot(shared: SharedRead, context: Context, query: Query) -> Snapshot:
    if refused := turn_away(context, Action(lambda _: None, table_id=query.table_id)):
        return Snapshot(_refused(context, query, refused.text, final=True), is_final=True)
    if query.table_id is None:
        return Snapshot(orjson.dumps(_home(shared, context)))
    table, user_id = table_to_show(context.tx, query.table_id.removeprefix(REPLAY)), context.request.chat_id
    if table is None or table.game not in APP_GAMES:
        return Snapshot(_refused(context, query, context.t("refusal-table-gone")))
    if query.table_id.startswith(REPLAY):
        return _replay(context, table, query)
    is_follower = in_app.is_follower(table, user_id)
    if not (is_follower or _is_in_its_chat(context, table, query)):
        return _not_in_its_chat(context, table, query)
    check_at = held_questions.rematch_check(table, user_id)
    holds_chat = check_at is not None or (is_follower and not table.is_over_for(user_id))
    if check_at is None and user_id in table.audience.in_app:
        check_at = deadlines.app_check(table, user_id)
    return Snapshot(orjson.dumps(_table(shared, context, table)), holds_chat, check_at)


def _replay(context: Context, table: Table, query: Query) -> Snapshot:
    """For those who may export the game: its players, and whoever is in the chat that had its board."""
    if table.seat_number(context.request.chat_id) is None:
        if table.audience.board is None or not _is_served(context, table.chat_id):
            return Snapshot(_refused(context, query, context.t("refusal-replay-players-only")))
        if not _is_in_its_chat(context, table, query):
            return _not_in_its_chat(context, table, query)
    try:
        frame = replay_frame(context, past := finished(context, table))
    except Refusal as refusal:
        return Snapshot(_refused(context, query, refusal_text(refusal, context.t)))
    return Snapshot(orjson.dumps(frame), preface=partial(positions_frame, frame["id"], past))


def _is_served(context: Context, chat_id: int) -> bool:
    tx = context.tx
    return not is_banned(tx, chat_id) and (
        is_inline_chat(chat_id) or is_allowed(tx, chat_id, context.tuning.allowed_chats)
    )


def _not_in_its_chat(context: Context, table: Table, query: Query) -> Snapshot:
    group = find_chat(context.tx, table.chat_id) if table.chat_id < 0 else None
    to_ask = group.address if group and not is_inline_chat(group.id) else None
    return Snapshot(_refused(context, query, context.t("refusal-not-your-table")), group_to_ask=to_ask)


def _is_in_its_chat(context: Context, table: Table, query: Query) -> bool:
    known = [*query.groups, *([inline_chat_id(query.chat_instance)] if query.chat_instance else [])]
    return table.chat_id < 0 and any(is_same_chat(context.tx, table.chat_id, each) for each in known)


def _refused(context: Context, query: Query, text: str, final: bool = False) -> bytes:
    frame = wire.RefusedFrame(type="refused", language=context.t.language, table=query.table_id, text=text, final=final)
    return orjson.dumps(frame)


def _home(shared: SharedRead, context: Context) -> wire.HomeFrame:
    starts = (start for game in APP_GAMES for feature in bot_features() for start in feature.app_starts(context, game))
    return {
        "type": "home",
        "language": context.t.language,
        "games": _games(shared, context),
        "starts": [
            {"game": each.game, "kind": each.kind, "detail": each.detail, "data": each.data, "table": each.table_id}
            for each in starts
        ],
    }


def _games(shared: SharedRead, context: Context) -> list[wire.Game]:
    user = context.tx.get(User, user_id := context.request.chat_id)
    tables = context.tx.get_all(Table, user.tables if user else [])
    return game_list([(_views(shared, each).of(user_id), group_title(context, each)) for each in tables], context.t)


def _views(shared: SharedRead, table: Table) -> Views:
    return shared.once(table.id, lambda: Views(table, shared.now, shared.uptime()))


def _table(shared: SharedRead, context: Context, table: Table) -> wire.TableFrame:
    views, group, t = _views(shared, table), group_title(context, table), context.t
    view = views.of(context.request.chat_id)
    is_playing = view.own is not None and view.players[view.own.number].presence == "here"
    bare = shared.once((table.id, is_playing, t), lambda: bare_frame(views.of(None), group, is_playing, t))
    notes = notes_screen(view, t, context.bot_name)
    if view.own and isinstance(table, PastTable):
        asker = _rematch_asker(context, table)
        asked = None if asker is None else t("rematch-asked", name=name_at(view, asker, t))
        outlooks = [each for feature in bot_features() if (each := feature.app_outlook(context, table))]
        buttons = [row for each in (notes, *outlooks) for row in each.keyboard]
        notes = Screen(lines(asked, notes.text, *(each.text for each in outlooks)), buttons)
    # As in the chat, whoever is out of the game does not see the hand that a computer now plays.
    is_out = view.own is not None and not is_playing and view.ending is None
    frame = table_frame(bare, views.of(None) if is_out else view, notes, t)
    if table.ending is not None:
        frame["games"] = _games(shared, context)
    elif (offer := table.stop_offer) and view.own and is_playing and stopping.is_current(table, offer):
        reached = (table.seat_number(each) for each in table.audience.in_app)
        to_all = offer.model_copy(update={"in_private": [*offer.in_private, *reached]})
        frame["question"] = sheet_of(offer_screen(view, to_all, view.own.number, "", t))
    return frame


def _rematch_asker(context: Context, past: PastTable) -> int | None:
    """The seat, in the game that has ended, of someone who waits for the viewer at its rematch."""
    lobby = context.tx.get(Table, past.rematch_id) if past.rematch_id else None
    if lobby is None or not lobby.in_lobby or lobby.seat_number(context.request.chat_id) is not None:
        return None
    return past.seat_number(lobby.opener_id or 0)
