"""Choosing a time zone: the likeliest first, and the rest by region."""

import unicodedata
from datetime import datetime
from functools import cache
from importlib.resources import files
from itertools import groupby
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from bot.competitions.buttons import RegionButton, WizardCancel, ZoneButton, ZonesBack, ZonesButton
from bot.locales import Texts
from bot.screens.fitting import fits, fitting_rows
from bot.screens.parts import Keyboard, Screen, button, in_rows, paragraphs

REGIONS = {
    "europe": ("Europe",),
    "asia": ("Asia",),
    "america": ("America",),
    "africa": ("Africa",),
    "oceania": ("Australia", "Pacific"),
    "other": ("Atlantic", "Indian", "Arctic", "Antarctica"),
}
_PAGE_SIZE = 24


@cache
def known_zones() -> frozenset[str]:
    """Every zone that tzdata names, and so every one that a button may set."""
    return frozenset(files("tzdata").joinpath("zones").read_text(encoding="utf-8").split())


@cache
def city(zone: str, language: str) -> str:
    if zone.startswith("Etc/GMT"):  # a typed offset. These zones' names have the sign reversed
        return f"UTC{-int(zone.removeprefix('Etc/GMT') or 0):+}"
    return get_timezone_location(ZoneInfo(zone), locale=language, return_city=True)


def zone_label(zone: str, now: float, t: Texts) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M} {city(zone, t.locale)}"


@cache
def pages_of(region: str, language: str) -> list[list[str]]:
    """A region's zones in pages, by city. No initial is split between pages, so a page's label tells what it holds."""
    table = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8")
    zones = [line.split("\t")[2] for line in table.splitlines() if not line.startswith("#")]
    zones = [zone for zone in zones if zone.partition("/")[0] in REGIONS[region]]
    zones.sort(key=lambda zone: _sorted_as(zone, language))
    pages: list[list[str]] = []
    for _, group in groupby(zones, key=lambda zone: _sorted_as(zone, language)[0]):
        alike = list(group)
        if pages and len(pages[-1]) + len(alike) <= _PAGE_SIZE:
            pages[-1] += alike
        else:
            pages.append(alike)
    return pages


def likeliest_zones(then: str, now: float, t: Texts) -> Screen:
    """The first screen of zones. Every button carries `then`, which says what is waiting for the answer."""
    regions = [button(t(f"zone-region-{region}"), RegionButton(region=region, page=0, then=then)) for region in REGIONS]
    keyboard = _zone_buttons(t("zone-likeliest").split(), then, now, t) + fitting_rows(regions, 3)
    if then == "settings":
        keyboard.append([button(t("page-back"), ZonesBack())])
    return Screen(paragraphs(t("zone-title"), t("zone-prompt")), keyboard + _cancel(then, t))


def region_page(region: str, page: int, then: str, now: float, t: Texts) -> Screen:
    pages = pages_of(region, t.locale)
    keyboard = _zone_buttons(pages[page], then, now, t)
    if len(pages) > 1:
        labels = ["–".join(dict.fromkeys(_sorted_as(zones[end], t.locale)[0] for end in (0, -1))) for zones in pages]
        labels[page] = f"[{labels[page]}]"
        tabs = [
            button(label, RegionButton(region=region, page=number, then=then)) for number, label in enumerate(labels)
        ]
        keyboard += in_rows(tabs, 4)
    keyboard.append([button(t("page-back"), ZonesButton(then=then))])
    keyboard += _cancel(then, t)
    return Screen(paragraphs(f"{t('zone-title')} · {t(f'zone-region-{region}')}", t("zone-region-prompt")), keyboard)


def _cancel(then: str, t: Texts) -> Keyboard:
    waiting, _, draft_id = then.partition("+")
    return [[button(t("wizard-cancel"), WizardCancel(draft_id=draft_id))]] if waiting == "twiz" and draft_id else []


def _sorted_as(zone: str, language: str) -> str:
    """A city's name for sorting: without the Russian word for an island, and with Ü beside U."""
    return unicodedata.normalize("NFD", city(zone, language).removeprefix("о-в ").removeprefix("о-ва ").upper())


def _zone_buttons(zones: list[str], then: str, now: float, t: Texts) -> Keyboard:
    labels = [label if fits(label := zone_label(zone, now, t)) else city(zone, t.locale) for zone in zones]
    return fitting_rows(
        [button(label, ZoneButton(zone=zone, then=then)) for label, zone in zip(labels, zones, strict=True)], 2
    )
