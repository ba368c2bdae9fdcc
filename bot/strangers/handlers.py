"""Find a game."""

from aiogram import Router

from bot.actions.context import Context, Flag
from bot.routers import flagged
from bot.screens.parts import Screen
from bot.strangers.buttons import AvoidButton, EndSearchButton, FindButton, SearchButton
from bot.strangers.screens import avoid_question, choice_screen
from bot.tables.handlers.finding import table_here
from bot.tables.handlers.seating import check_own_room, new_timing, open_table
from engine.clock import DAY_SECONDS
from engine.games import Refusal
from engine.ratings.model import Record, Stats
from engine.strangers import searches
from engine.strangers.model import CONFIRM_SECONDS, Pairing, Search
from engine.tables import Table, view_of
from engine.tables.storing import deal_table, leave_table

router = Router()


@router.callback_query(FindButton.filter())
def offer_choice(context: Context) -> None:
    context.require_dm()
    context.reply(choice_screen(context.t))


@router.callback_query(SearchButton.filter())
def search(context: Context, callback_data: SearchButton) -> str:
    context.require_dm()
    tx, user, game, pace = context.tx, context.user, callback_data.game, callback_data.pace
    if (earlier := searches.running(tx, user.id)) and (earlier.game, earlier.pace) == (game, pace):
        raise Refusal("already-searching")
    for table in tx.get_all(Table, user.tables):
        if isinstance(table.origin, Pairing) and not table.timing.slow:
            if len(table.seats) > 1:
                raise Refusal("stranger-waits")
            leave_table(tx, table, user.id)  # a rematch that nobody has accepted
    check_own_room(context)
    timing = new_timing(context, DAY_SECONDS if pace == "slow" else context.tuning.turn_seconds)
    timing.lobby = CONFIRM_SECONDS
    rating = (tx.get(Stats, user.id) or Stats(id=user.id)).records.get(game, Record()).rating
    searches.begin(tx, Search(id=user.id, game=game, pace=pace, timing=timing, rating=rating))
    return context.t("answer-search-changed" if earlier else "answer-searching")


@router.callback_query(EndSearchButton.does("search-cancel"))
def cancel(context: Context, callback_data: EndSearchButton) -> str:
    searches.end(context.tx, _own_search(context, callback_data), "cancelled")
    return context.t("search-cancelled")


@router.callback_query(EndSearchButton.does("search-computers"), flags=flagged(Flag.OPENS_PANEL))
def play_computers(context: Context, callback_data: EndSearchButton) -> str:
    searches.end(context.tx, given_up := _own_search(context, callback_data), "computers")
    deal_table(context.tx, open_table(context, given_up.game, given_up.timing.turn))
    return context.t("answer-started")


@router.callback_query(AvoidButton.filter())
def avoid(context: Context, callback_data: AvoidButton) -> None:
    table = table_here(context, callback_data.table_id)
    if not isinstance(table.origin, Pairing):
        raise Refusal("unknown-button")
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


def _own_search(context: Context, tapped: EndSearchButton) -> Search:
    context.require_dm()
    search = searches.running(context.tx, context.user.id)
    if search is None or search.stamp != tapped.stamp:
        raise Refusal("search-over")
    return search
