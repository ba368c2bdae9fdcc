"""Choosing a chat's time zone, and then carrying on with whatever needed it."""

from aiogram import Router

from bot.buttons import ChoiceButton, RegionButton, ZoneButton
from bot.handlers import settings
from bot.handlers.context import Context
from bot.handlers.tournaments import scheduling
from bot.handlers.tournaments.finding import require_organiser
from bot.screens.parts import Screen
from bot.screens.zones import REGIONS, city, known_zones, likeliest_zones, pages_of, region_page, zone_label
from engine.games import Refusal
from engine.store.tables import agenda_work

router = Router()


@router.callback_query(ChoiceButton.does("zone"))
def show_likeliest(context: Context, callback_data: ChoiceButton) -> None:
    _check(context, callback_data.value, len(callback_data.value) <= 30)
    context.edit(likeliest_zones(callback_data.value, context.now, context.chat_t))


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


def _check(context: Context, then: str, is_offered: bool) -> None:
    if not is_offered:
        raise Refusal("unknown-button")
    # An organiser could schedule nothing without a zone, but changing one is for admins.
    if context.chat.time_zone is None and then != "settings":
        require_organiser(context, "admins-choose-zone")
    else:
        context.require_admin("admins-choose-zone")
