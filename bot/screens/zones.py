"""Choosing a time zone: the likeliest first, and the rest by region."""

import unicodedata
from datetime import datetime
from functools import cache
from importlib.resources import files
from itertools import groupby
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Screen, button, in_rows, paragraphs

REGIONS = {
    "europe": ("Europe",),
    "asia": ("Asia",),
    "america": ("America",),
    "africa": ("Africa",),
    "oceania": ("Australia", "Pacific"),
    "other": ("Atlantic", "Indian", "Arctic", "Antarctica"),
}
_LIKELIEST = {
    "en": """America/Los_Angeles America/Denver America/Chicago America/New_York Europe/London Europe/Berlin
        Europe/Kyiv Europe/Moscow Asia/Dubai Asia/Kolkata Asia/Singapore Australia/Sydney""",
    "ru": """Europe/Moscow Europe/Minsk Europe/Kyiv Europe/Kaliningrad Europe/Samara Asia/Yekaterinburg Asia/Omsk
        Asia/Novosibirsk Asia/Irkutsk Asia/Vladivostok Asia/Almaty Asia/Tashkent Asia/Tbilisi Europe/Berlin""",
}
_PAGE_SIZE = 24


@cache
def known_zones() -> frozenset[str]:
    """With the old names of renamed zones, which buttons made earlier may carry."""
    return frozenset(files("tzdata").joinpath("zones").read_text(encoding="utf-8").split())


@cache
def city(zone: str, language: str) -> str:
    return get_timezone_location(ZoneInfo(zone), locale=language, return_city=True)


def zone_label(zone: str, now: float, t: Texts) -> str:
    """The time comes first, as a phone cuts a long label's end."""
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M} {city(zone, t.language)}"


@cache
def pages_of(region: str, language: str) -> list[list[str]]:
    """In the order of the cities' names. No initial is split between pages, so a page's label tells what it holds."""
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


def likeliest_zones(then: str, now: float, t: Texts, back: str | None) -> Screen:
    """`then` is carried by every button, and `back` is the data of one that leaves without a choice."""
    regions = [button(t(f"zone-region-{region}") + " ›", "zones", region, 0, then) for region in REGIONS]
    keyboard = _zone_buttons(_LIKELIEST[t.language].split(), then, now, t) + in_rows(regions, 3)
    if back is not None:
        keyboard.append([Button(t("page-back"), back)])
    return Screen(paragraphs(t("zone-title"), t("zone-prompt")), keyboard)


def region_page(region: str, page: int, then: str, now: float, t: Texts) -> Screen:
    pages = pages_of(region, t.language)
    keyboard = _zone_buttons(pages[page], then, now, t)
    if len(pages) > 1:
        labels = ["–".join(dict.fromkeys(_sorted_as(zones[end], t.language)[0] for end in (0, -1))) for zones in pages]
        tabs = [button(label, "zones", region, number, then) for number, label in enumerate(labels)]
        tabs[page] = Button(f"[{labels[page]}]")
        keyboard += in_rows(tabs, 4)
    keyboard.append([button(t("page-back"), "zone", then)])
    return Screen(paragraphs(f"{t('zone-title')} · {t(f'zone-region-{region}')}", t("zone-region-prompt")), keyboard)


def _sorted_as(zone: str, language: str) -> str:
    """Without the Russian word for an island, and with Ü beside U."""
    return unicodedata.normalize("NFD", city(zone, language).removeprefix("о-в ").removeprefix("о-ва ").upper())


def _zone_buttons(zones: list[str], then: str, now: float, t: Texts) -> Keyboard:
    # The verb is one letter: the longest zone and the longest `then` take 30 bytes each.
    return in_rows([button(zone_label(zone, now, t), "z", zone, then) for zone in zones], 2)
