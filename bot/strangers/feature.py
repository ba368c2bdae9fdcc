"""What games with strangers add to the bot."""

from bot.actions.context import Context
from bot.delivery.drawing import Drawing, Recipient, Source
from bot.features import BotFeature
from bot.screens.parts import Screen
from bot.strangers.handlers import router
from bot.strangers.screens import StrangersStyle, search_screen
from engine.games import Refusal
from engine.strangers import searches
from engine.strangers.model import Pairing, Search
from engine.tables import Table


def draw_search(recipient: Recipient, _: str) -> Drawing | None:
    if (found := recipient.tx.get(Search, recipient.chat_id)) is None:
        return None
    return Drawing(
        lambda: search_screen(found, recipient.t),
        post_count=found.stamp + (found.outcome == "expired"),  # that must sound, as it may come days later
        final=found.outcome is not None,
    )


class Strangers(BotFeature):
    routers = (router,)
    sources = {"search": Source(draw_search)}
    app_verbs = ("ask-avoid", "avoid")
    table_styles = {"strangers": StrangersStyle()}

    def cancel(self, context: Context) -> bool:
        if search := searches.running(context.tx, context.user.id) if context.in_dm else None:
            searches.end(context.tx, search, "cancelled")
            context.reply(Screen(context.t("search-cancelled")))
        return search is not None

    def check_rematch(self, context: Context, past: Table) -> None:
        if isinstance(past.origin, Pairing):
            apart = searches.avoided_by(context.tx, context.user.id)
            if any(seat.user_id is None or seat.user_id in apart for seat in past.seats):
                raise Refusal("rival-unavailable")
