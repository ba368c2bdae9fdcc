"""Opening a table: by command, by button, or as a rematch."""

from bot.handlers.context import Context, screen_notice
from bot.handlers.finding import table_here
from bot.handlers.routes import on_button, on_command, on_link
from bot.locales import texts
from bot.screens.lobby import next_game_screen
from bot.screens.menus import which_game
from bot.screens.parts import Answer, Screen, deep_link
from engine.document import new_id
from engine.games import GAMES, Refusal
from engine.people import User
from engine.store.tables import add_table, find_table, list_with_people, save_table
from engine.tables import lobby, play
from engine.tables.model import PastTable, Table, Timing

MOST_FAST_TABLES = 2  # what a group's message budget can keep up with
MOST_CHAT_TABLES = 20
MOST_OWN_TABLES = 20
MOST_WATCHERS = 200
_COMPUTERS_IN_DM = 2


@on_command("play")
def ask_which_game(context: Context, text: str) -> None:
    context.reply(which_game(context.chat_t))


@on_command(*GAMES)
def open_by_command(context: Context, text: str) -> None:
    open_table(context, context.incoming.text.partition(" ")[0])


@on_button("open")
def open_table(context: Context, game: str) -> str:
    if game not in GAMES:
        raise Refusal("unknown-button")
    chat, tuning = context.chat, context.tuning
    table = Table(
        id=new_id(),
        game=game,
        rules=chat.jungo_rules if game == "jungo" else "basic",
        level=chat.level,
        timing=Timing(
            turn=chat.turn_seconds or tuning.turn_seconds,
            pace=tuning.computer_pace,
            lobby=tuning.lobby_seconds,
            quiet=tuning.quiet_seconds,
        ),
        chat_id=chat.id,
        thread_id=context.incoming.thread_id,
        changed_at=context.now,
    )
    if context.incoming.kind == "tap" and any(_is_own_lobby(context, each, game) for each in _open_here(context)):
        raise Refusal("lobby-already-open")
    _set_up(context, table)
    for _ in range(_COMPUTERS_IN_DM if context.in_dm else 0):
        lobby.add_computer(table, context.now)
    add_table(context.tx, table)
    return context.t("answer-opened")


@on_button("rematch")
def rematch(context: Context, table_id: str) -> str:
    """The first tap opens the lobby, and later ones join it."""
    past = table_here(context, table_id)
    if not isinstance(past, PastTable) or past.position is None:
        raise Refusal("not-over")
    if past.event_id is not None:
        raise Refusal("no-rematch")
    if context.in_dm and past.has_board:
        raise Refusal("other-chat")
    table = find_table(context.tx, past.rematch_id) if past.rematch_id else None
    if table is not None and table.in_lobby:
        take_seat(context, table)
        save_table(context.tx, table)
        list_with_people(context.tx, table)
    elif table is not None and table.position is not None:
        raise Refusal("rematch-started")
    elif past.seat_number(context.user.id) is None:
        raise Refusal("not-seated")
    else:
        table = lobby.rematch(past, new_id(), context.now)
        _set_up(context, table)
        add_table(context.tx, table)
        past.rematch_id = table.id
        context.tx.put(past)
    return context.t("answer-rematch")


@on_button("watch")
def watch(context: Context) -> Answer:
    context.require_group()
    chat, user = context.chat, context.user
    if user.id not in chat.watchers:
        chat.watchers = [*chat.watchers, user.id][-MOST_WATCHERS:]
        context.tx.put(chat)
    return Answer(context.t("answer-watching"), url=None if user.dm_open else deep_link(context.bot_name, "watch"))


@on_link("watch")
def confirm_watching(context: Context) -> None:
    context.reply(Screen(context.t("watching-confirmed")))


def take_seat(context: Context, table: Table) -> None:
    user = context.user
    if len(user.tables) >= MOST_OWN_TABLES and table.id not in user.tables:
        raise Refusal("too-many-own-tables", most=MOST_OWN_TABLES)
    lobby.join(table, user.id, user.name, user.wants_panel(table.has_board), context.now)


def check_room(context: Context, table: Table) -> None:
    others = [other for other in _open_here(context) if other.id != table.id]
    if len(others) >= MOST_CHAT_TABLES:
        raise Refusal("too-many-chat-tables", most=MOST_CHAT_TABLES)
    if not table.timing.slow and sum(not other.timing.slow for other in others) >= MOST_FAST_TABLES:
        raise Refusal("too-many-fast-tables", most=MOST_FAST_TABLES)


def _open_here(context: Context) -> list[Table]:
    return context.tx.get_all(Table, context.chat.tables)


def _is_own_lobby(context: Context, table: Table, game: str) -> bool:
    return table.in_lobby and table.game == game and table.opener_id == context.user.id


def _set_up(context: Context, table: Table) -> None:
    if context.in_dm:
        # Nobody else can be waiting in a DM's lobby, so a new one takes its place.
        for earlier in context.tx.get_all(Table, context.user.tables):
            if earlier.in_lobby and not earlier.has_board:
                play.finish(earlier, "stopped", context.now)
                save_table(context.tx, earlier)
    else:
        check_room(context, table)
        if context.chat.admins_only and not context.is_admin:
            raise Refusal("admins-open-tables")
        _tell_watchers(context, table)
    # An anonymous admin has no seat until they tap Join.
    if context.incoming.sender is not None:
        take_seat(context, table)


def _tell_watchers(context: Context, table: Table) -> None:
    chat, sender = context.chat, context.incoming.sender
    if not chat.watchers:
        return
    for user in context.tx.get_all(User, chat.watchers):
        if user.dm_open and (sender is None or user.id != sender.id):
            context.tx.notify(screen_notice(user.id, next_game_screen(table.game, chat.title, texts(user.language))))
    chat.watchers = []
    context.tx.put(chat)
