from importlib.resources import files

import pytest

from bot.competitions.screens.zones import REGIONS, known_zones, likeliest_zones, pages_of, region_page
from bot.locales import LANGUAGES, texts
from tests.support.wording import EACH_LANGUAGE

LONGEST_THEN = "x" * 30
NOON = 1798200000  # 25 December 2026, 12:00 UTC


def buttons(screen):
    return [each for row in screen.keyboard for each in row if each.data]


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_every_zone_is_on_a_page_with_data_that_fits(language):
    t = texts(language)
    screens = [likeliest_zones(LONGEST_THEN, NOON, t)]
    screens += [
        region_page(region, page, LONGEST_THEN, NOON, t)
        for region in REGIONS
        for page in range(len(pages_of(region, language)))
    ]
    data = [each.data for screen in screens for each in buttons(screen)]
    offered = {each.split(":")[1] for each in data if each.startswith("z:")}
    table = files("tzdata").joinpath("zoneinfo/zone1970.tab").read_text(encoding="utf-8").splitlines()
    assert {line.split("\t")[2] for line in table if not line.startswith("#")} <= offered <= known_zones()
    assert max(len(each.encode()) for each in data) <= 64
    assert max(len(row) for screen in screens for row in screen.keyboard) <= 8


def test_the_first_screen_has_the_languages_cities_with_their_times():
    labels = {
        language: [each.label for each in buttons(likeliest_zones("settings", NOON, texts(language)))]
        for language in LANGUAGES
    }
    assert {"15:00 Москва", "17:00 Екатеринбург"} <= set(labels["ru"])
    assert {"07:00 New York", "17:30 Kolkata"} <= set(labels["en"])
