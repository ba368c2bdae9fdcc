"""Reads what one person may see of the store. A table shows its seats their own views, and others the public one."""

from typing import NamedTuple

from pydantic_core import to_json

from bot.actions.admission import turn_away
from bot.actions.context import Action, Context
from bot.app import wire
from bot.app.frames import bare_frame, game_list, table_frame
from bot.app.hub import Reading
from bot.app.sheets import sheet_of
from bot.features import bot_features
from bot.games import APP_GAMES
from bot.screens.parts import Screen, lines
from bot.tables.handlers.finding import group_title
from bot.tables.screens.app_notes import notes_screen
from bot.tables.screens.parts import name_at
from bot.tables.screens.stopping import offer_screen
from engine.people.bans import Ban
from engine.people.chats import find_chat, is_same_chat
from engine.people.model import User, inline_chat_id, is_inline_chat
from engine.store import keys
from engine.tables import PastTable, Table, deadlines, in_app, stopping
from engine.tables.audience.views import Views
from engine.tables.forgetting import table_to_show


class Wish(NamedTuple):
    """What a page asks to see, and what shows that its person is in a group."""

    table_id: str | None
    chat_instance: str | None
    groups: frozenset[int]  # Telegram has said so


class Sight(NamedTuple):
    frame: bytes  # as JSON, which takes far less memory than its objects
    is_follower: bool = False  # of an open table, whose messages are held while the page answers
    check_at: float | None = None  # when it next has to
    group_to_ask: int | None = None  # whose members may watch the table that has been refused
    is_final: bool = False  # they may see nothing at all


def likely_keys(user_id: int, wish: Wish) -> list[str]:
    own = [keys.document(model.kind, user_id) for model in (User, Ban)]
    return [*own, keys.document(Table.kind, wish.table_id)] if wish.table_id else own


def look(reading: Reading, context: Context, wish: Wish) -> Sight:
    if refused := turn_away(context, Action(lambda _: None, table_id=wish.table_id)):
        return Sight(_refused(context, wish, refused.text, final=True), is_final=True)
    if wish.table_id is None:
        return Sight(to_json(_home(reading, context)))
    table, user_id = table_to_show(context.tx, wish.table_id), context.request.chat_id
    if table is None or table.game not in APP_GAMES:
        return Sight(_refused(context, wish, context.t("refusal-table-gone")))
    is_follower = in_app.is_follower(table, user_id)
    if not (is_follower or _is_in_its_chat(context, table, wish)):
        group = find_chat(context.tx, table.chat_id) if table.chat_id < 0 else None
        to_ask = group.address if group and not is_inline_chat(group.id) else None
        return Sight(_refused(context, wish, context.t("refusal-not-your-table")), group_to_ask=to_ask)
    check_at = deadlines.app_check(table, user_id) if user_id in table.audience.in_app else None
    return Sight(to_json(_table(reading, context, table)), is_follower and table.ending is None, check_at)


def _is_in_its_chat(context: Context, table: Table, wish: Wish) -> bool:
    known = [*wish.groups, *([inline_chat_id(wish.chat_instance)] if wish.chat_instance else [])]
    return table.chat_id < 0 and any(is_same_chat(context.tx, table.chat_id, each) for each in known)


def _refused(context: Context, wish: Wish, text: str, final: bool = False) -> bytes:
    language = context.t.language
    return to_json(wire.RefusedFrame(type="refused", language=language, table=wish.table_id, text=text, final=final))


def _home(reading: Reading, context: Context) -> wire.HomeFrame:
    starts = (start for game in APP_GAMES for feature in bot_features() for start in feature.app_starts(context, game))
    return {
        "type": "home",
        "language": context.t.language,
        "games": _games(reading, context),
        "starts": [
            {"game": each.game, "kind": each.kind, "detail": each.detail, "data": each.data, "table": each.table_id}
            for each in starts
        ],
    }


def _games(reading: Reading, context: Context) -> list[wire.Game]:
    user = context.tx.get(User, user_id := context.request.chat_id)
    tables = context.tx.get_all(Table, user.tables if user else [])
    return game_list([(_views(reading, each).of(user_id), group_title(context, each)) for each in tables], context.t)


def _views(reading: Reading, table: Table) -> Views:
    return reading.once(table.id, lambda: Views(table, reading.now, reading.uptime()))


def _table(reading: Reading, context: Context, table: Table) -> wire.TableFrame:
    views, group, t = _views(reading, table), group_title(context, table), context.t
    view = views.of(context.request.chat_id)
    is_playing = view.own is not None and view.players[view.own.number].presence == "here"
    bare = reading.once((table.id, is_playing, t), lambda: bare_frame(views.of(None), group, is_playing, t))
    notes = notes_screen(view, t, context.bot_name)
    if view.own and (asker := _rematch_asker(context, table)) is not None:
        notes = Screen(lines(t("rematch-asked", name=name_at(view, asker, t)), notes.text), notes.keyboard)
    frame = table_frame(bare, view, notes, t)
    if table.ending is not None:
        frame["games"] = _games(reading, context)
    elif (offer := table.stop_offer) and view.own and stopping.is_current(table, offer):
        reached = (table.seat_number(each) for each in table.audience.in_app)
        asked = offer.model_copy(update={"in_private": [*offer.in_private, *reached]})
        is_staying = table.seats[view.own.number].is_staying
        frame["question"] = sheet_of(offer_screen(view, asked, view.own.number, "", t)) if is_staying else None
    return frame


def _rematch_asker(context: Context, past: Table) -> int | None:
    """The seat, in the game that has ended, of someone who waits for the viewer at its rematch."""
    lobby = context.tx.get(Table, past.rematch_id) if isinstance(past, PastTable) and past.rematch_id else None
    if lobby is None or not lobby.in_lobby or lobby.seat_number(context.request.chat_id) is not None:
        return None
    return past.seat_number(lobby.opener_id or 0)
