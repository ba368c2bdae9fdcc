"""Choosing a chat's time zone, and then carrying on with whatever needed it."""

from bot.accounts.handlers import settings
from bot.actions.context import Context
from bot.competitions.buttons import RegionButton, ZoneButton, ZonesButton
from bot.competitions.handlers.finding import require_organiser
from bot.competitions.live.handlers import scheduling
from bot.competitions.screens.zones import (
    REGIONS,
    city,
    known_zones,
    likeliest_zones,
    pages_of,
    region_page,
    zone_label,
)
from bot.routers import MenuRouter
from bot.screens.parts import Screen
from engine.competitions.league.storing import agenda_work
from engine.games import Refusal

router = MenuRouter()


@router.callback_query(ZonesButton.filter())
def show_likeliest(context: Context, callback_data: ZonesButton) -> None:
    _check(context, callback_data.then)
    context.edit(likeliest_zones(callback_data.then, context.now, context.chat_t))


@router.callback_query(RegionButton.filter())
def show_region(context: Context, callback_data: RegionButton) -> str:
    region, page, t = callback_data.region, callback_data.page, context.chat_t
    _check(context, callback_data.then, region in REGIONS and 0 <= page < len(pages_of(region, t.locale)))
    context.edit(region_page(region, page, callback_data.then, context.now, t))
    return context.t("answer-zone-page", page=page + 1, pages=len(pages_of(region, t.locale)))


@router.callback_query(ZoneButton.filter())
def choose(context: Context, callback_data: ZoneButton) -> str:
    waiting, _, draft_id = callback_data.then.partition("+")
    _check(
        context, callback_data.then, callback_data.zone in known_zones() and waiting in ("settings", "twiz", "league")
    )
    context.chat.time_zone = callback_data.zone
    context.tx.put(context.chat)
    if waiting == "settings":
        settings.show_again(context)
    elif waiting == "league":
        context.tx.set_due(agenda_work(context.user.id), context.now)
        context.edit(Screen(context.t("league-zone-chosen", zone=city(callback_data.zone, context.t.locale))))
    else:
        scheduling.go_on(context, scheduling.draft_here(context, draft_id))
    return context.t("answer-zone", zone=zone_label(callback_data.zone, context.now, context.t))


def _check(context: Context, then: str, is_offered: bool = True) -> None:
    if not is_offered:
        raise Refusal("unknown-button")
    # An organiser could schedule nothing without a zone, but changing one is for admins.
    if context.chat.time_zone is None and then != "settings":
        require_organiser(context, "admins-choose-zone")
    else:
        context.require_admin("admins-choose-zone")
