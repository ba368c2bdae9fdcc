"""Find a game."""

from aiogram import Router

from bot.buttons import ChoiceButton, PlainButton, SearchButton, TableButton
from bot.handlers.context import Context
from bot.handlers.finding import table_here
from bot.handlers.seating import check_own_room, new_timing, open_table
from bot.screens.parts import Screen
from bot.screens.strangers import avoid_question, choice_screen
from engine.audience.views import view_of
from engine.games import GAMES, Refusal
from engine.searches import CONFIRM_SECONDS, DAY_SECONDS, Search
from engine.stats import Record, Stats
from engine.store import searches
from engine.store.tables import deal_table, save_table
from engine.tables import lobby
from engine.tables.model import Table

router = Router()


@router.callback_query(PlainButton.does("find"))
def offer_choice(context: Context) -> None:
    _require_dm(context)
    context.reply(choice_screen(context.t))


@router.callback_query(SearchButton.filter())
def search(context: Context, callback_data: SearchButton) -> str:
    _require_dm(context)
    tx, user, game, pace = context.tx, context.user, callback_data.game, callback_data.pace
    if game not in GAMES:
        raise Refusal("unknown-button")
    if (earlier := searches.running(tx, user.id)) and (earlier.game, earlier.pace) == (game, pace):
        raise Refusal("already-searching")
    if any(table.policy.strangers and not table.timing.slow for table in tx.get_all(Table, user.tables)):
        raise Refusal("stranger-waits")
    check_own_room(context)
    timing = new_timing(context, DAY_SECONDS if pace == "slow" else context.tuning.turn_seconds)
    timing.lobby = CONFIRM_SECONDS
    rating = (tx.get(Stats, user.id) or Stats(id=user.id)).records.get(game, Record()).rating
    searches.begin(tx, Search(id=user.id, game=game, pace=pace, timing=timing, rating=rating))
    return context.t("answer-search-changed" if earlier else "answer-searching")


@router.callback_query(ChoiceButton.does("search-cancel"))
def cancel(context: Context, callback_data: ChoiceButton) -> str:
    searches.end(context.tx, _own_search(context, callback_data), "cancelled")
    return context.t("search-cancelled")


def cancel_by_command(context: Context) -> bool:
    """For /stop and /leave, where there is no table. Says whether the sender was searching."""
    if search := searches.running(context.tx, context.user.id) if context.in_dm else None:
        searches.end(context.tx, search, "cancelled")
        context.reply(Screen(context.t("search-cancelled")))
    return search is not None


@router.callback_query(ChoiceButton.does("search-computers"), flags={"opens_panel": True})
def play_computers(context: Context, callback_data: ChoiceButton) -> str:
    searches.end(context.tx, given_up := _own_search(context, callback_data), "computers")
    deal_table(context.tx, open_table(context, given_up.game, given_up.timing.turn))
    return context.t("answer-started")


@router.callback_query(TableButton.does("ready"))
def confirm(context: Context, callback_data: TableButton) -> str:
    table = _strangers_table(context, callback_data)
    table.require_lobby()
    table.own_seat(context.user.id)[1].ready = True
    (deal_table if lobby.is_ready(table) else save_table)(context.tx, table)
    return context.t("confirm-waiting" if table.in_lobby else "answer-started")


@router.callback_query(TableButton.does("ask-avoid", "avoid"))
def avoid(context: Context, callback_data: TableButton) -> None:
    table = _strangers_table(context, callback_data)
    others = {number: seat.user_id for number, seat in enumerate(table.seats) if seat.user_id != context.user.id}
    if table.ending is None or not others:
        raise Refusal("not-over")
    ((rival, rival_id),) = others.items()
    if rival_id is None:
        raise Refusal("rival-forgotten")
    if callback_data.verb == "ask-avoid":
        context.reply(avoid_question(view_of(table, context.now), rival, context.t))
    else:
        searches.keep_apart(context.tx, context.user.id, rival_id)
        context.edit(Screen(context.t("avoid-done")))


def _require_dm(context: Context) -> None:
    if not context.in_dm:
        raise Refusal("unknown-button")


def _own_search(context: Context, tapped: ChoiceButton) -> Search:
    _require_dm(context)
    search = searches.running(context.tx, context.user.id)
    if search is None or str(search.stamp) != tapped.value:
        raise Refusal("search-over")
    return search


def _strangers_table(context: Context, tapped: TableButton) -> Table:
    table = table_here(context, tapped.table_id)
    if not table.policy.strangers:
        raise Refusal("unknown-button")
    return table
