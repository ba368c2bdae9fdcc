"""Asking for a chat's time zone, and then carrying on with whatever needed it."""

from bot.handlers.context import Context
from bot.handlers.routes import on_button
from bot.screens.parts import Answer
from bot.screens.zones import REGIONS, known_zones, likeliest_zones, pages_of, region_page, zone_label
from engine.games import Refusal

_LONGEST_THEN = 30
_COLON = "+"  # stands for the colons of `then`, so that it travels as one argument


def ask_time_zone(context: Context, then: str) -> None:
    """Refuses all but admins. A choice is stored, and the button data `then` is run in the same transaction."""
    if len(then.encode()) > _LONGEST_THEN or _COLON in then:
        raise Refusal("unknown-button")
    context.require_admin("admins-choose-zone")
    # Only the settings can do without an answer.
    back = then if then == "settings" else None
    context.edit(likeliest_zones(then.replace(":", _COLON), context.now, context.chat_t, back))


@on_button("zone")
def show_likeliest(context: Context, then: str) -> None:
    ask_time_zone(context, then.replace(_COLON, ":"))


@on_button("zones")
def show_region(context: Context, region: str, page: int, then: str) -> None:
    t = context.chat_t
    if region not in REGIONS or not 0 <= page < len(pages_of(region, t.language)) or len(then) > _LONGEST_THEN:
        raise Refusal("unknown-button")
    context.require_admin("admins-choose-zone")
    context.edit(region_page(region, page, then, context.now, t))


@on_button("z")
def choose(context: Context, zone: str, then: str) -> Answer | str:
    if zone not in known_zones():
        raise Refusal("unknown-button")
    context.require_admin("admins-choose-zone")
    context.chat.time_zone = zone
    context.tx.put(context.chat)
    answer = on_button.run(context, then.replace(_COLON, ":"))
    return answer or context.t("answer-zone", zone=zone_label(zone, context.now, context.t))
