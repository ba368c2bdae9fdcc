"""Who is spoken to in which language, and every scene of the tour in each of them."""

import asyncio
import re
from functools import cache

import pytest
from babel import Locale
from fluent.syntax import ast as ftl

from bot.competitions.screens.zones import city, known_zones
from bot.locales import LANGUAGES, Texts, names_in, texts
from bot.screens.direction import directed
from bot.screens.fitting import fits
from engine.competitions.live.model import Event
from engine.competitions.storing import open_in
from engine.people.model import Chat, User
from tests.simulation.tour import MARKS, NAMES, SCENES, tour
from tests.support.playing import open_lobby, press, refusal, verbs
from tests.support.tournaments import announce, event_id_of, reply_to
from tests.support.wording import entries, messages, nodes


async def choose(sim, person, message, label):
    for each in ("🌐", label):
        await asyncio.sleep(2)
        await sim.tg.tap(person, message, each)
    await asyncio.sleep(2)


async def test_someone_who_got_english_for_want_of_their_language_gets_it_unless_they_chose(sim):
    olya, taras = sim.tg.user("Оля", "uk"), sim.tg.user("Тарас", "uk")
    for person, chosen in ((olya, None), (taras, "en")):
        stored = User(id=person.id, name=person.name, app_language="en", chosen_language=chosen)
        sim.store.transact(lambda tx, stored=stored: tx.put(stored))
    welcomes = [await reply_to(sim, each, sim.tg.dm(each), "/start") for each in (olya, taras)]
    assert [each.button("🌐").text for each in welcomes] == ["🌐 Мова ›", "🌐 Language ›"]
    assert [sim.get(User, each.id).language for each in (olya, taras)] == ["uk", "en"]


@pytest.mark.parametrize("command", ["/start", "/settings"])
async def test_a_person_chooses_a_language_and_goes_back_to_following_telegram(sim, command):
    ana = sim.tg.user("Ana", "pt-BR")
    screen = await reply_to(sim, ana, sim.tg.dm(ana), command)
    first = screen.text
    await choose(sim, ana, screen, "Deutsch")
    assert screen.button("Sprache") and sim.get(User, ana.id).chosen_language == "de"
    await choose(sim, ana, screen, "Wie in Telegram")
    assert (screen.text, sim.get(User, ana.id).chosen_language) == (first, None)


async def test_a_group_lists_every_language_to_its_admins_and_follows_nobodys_telegram(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    settings = await reply_to(sim, ann, group, "/settings")
    assert (await sim.tg.tap(bob, settings, "🌐")).text == refusal("admins-change-settings")
    await sim.tg.tap(ann, settings, "🌐")
    await asyncio.sleep(2)
    assert {each.text.removeprefix("✓ ") for each in settings.buttons} == {names_in(each).own for each in LANGUAGES}
    assert (await sim.tg.tap(ann, settings, data="set:language:auto")).text == refusal("unknown-button")
    await sim.tg.tap(ann, settings, "Español")
    assert sim.get(Chat, group.id).language == "es"


async def test_a_refusal_names_a_groups_button_in_the_groups_language(sim):
    group, ann, olya = sim.party("Ann", "Оля", language="de")
    sim.store.transact(lambda tx: tx.put(User(id=olya.id, name=olya.name, chosen_language="uk")))
    join = texts("de")("button-join").partition(" ")[2]
    answer = await press(sim, olya, await open_lobby(sim, group, ann, "geier"), "add")
    assert join in answer.text and re.search("[а-я]", answer.text)
    event_id = event_id_of(await announce(sim, group, ann))
    sim.tg.follow(olya, f"https://t.me/{sim.tg.bot.username}?start=event_{event_id}")
    assert re.search("[а-я]", (await sim.tg.sees(sim.tg.dm(olya), join)).text)


@pytest.mark.parametrize(
    ("language", "command"),
    [("de", "/tournament geier am 8"), ("es", "/tournament geier mar 8"), ("pt", "/arena geier sexta 20h")],
)
async def test_words_of_another_language_lead_to_the_buttons_and_keep_the_game(sim, language, command):
    group, ann = sim.party("Ann", language=language, time_zone="UTC")
    wizard = await reply_to(sim, ann, group, command)
    assert "tset" in verbs(wizard) and texts(language)("game-geier") in wizard.text
    assert open_in(sim.store.begin(), Event, group.id) == []


def words_in(text):
    return set(re.findall(r"[a-z]{3,}", text.lower()))


def words_of(found):
    return words_in(" ".join(each.value for each in nodes(list(found), ftl.TextElement)))


@cache
def english_only(language):
    """Words that can only have come from the code. A missing text fails no test, so its words are not among them."""
    missing = (each for key, each in messages("en").items() if key not in messages(language))
    missing = (each for each in missing if not re.match("admin|owner|alert|status|problem", each.id.name))
    english, own = Locale("en"), Locale(language)

    def calendar(locale):
        return " ".join([*locale.months["format"]["wide"].values(), *locale.days["format"]["wide"].values()])

    cities = " ".join(city(zone, language) for zone in known_zones() if zone.startswith(("Europe", "America")))
    allowed = words_of(entries(language)) | words_of(missing) | words_in(f"{calendar(own)} {cities} {NAMES}")
    return (
        (words_of(entries("en")) | words_in(calendar(english))) - allowed - {"english", "family", "utc", "json", "csv"}
    )


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tour_shows_every_button_with_whole_labels_and_answers_and_no_english(redis_url, monkeypatch, language):
    worded, word = set(), Texts.__call__
    monkeypatch.setattr(Texts, "__call__", lambda t, key, /, **values: worded.add(key) or word(t, key, **values))
    shown = [each for scene in SCENES for each in tour(redis_url, scene, language)]
    # Owners' buttons are not translated, and only the page has Offer to stop.
    unseen = {key for key in messages("en") if re.match("button-(?!adm|announce|offer-stop)", key)} - worded
    cut = {(label, len(row)) for each in shown for row in each.keyboard for label in row if not fits(label, len(row))}
    cut = {(label, columns) for label, columns in cut if re.search(r"[^\W\d]", label)}  # cards have no language
    unmarked = {each.text for each in shown if each.where == "answer" and directed(each.text) != each.text}
    full = {each.text for each in shown if each.where == "answer" and len(each.text) > 197}
    said = re.sub(r"\S+\.json|<[^>]+>|[/@]\w+|&\w+;|--- .*", " ", MARKS.sub("", "\n".join(map(str, shown))))
    faults = [*unseen, *cut, *unmarked, *full, *words_in(said) & english_only(language)]
    assert not faults, str(faults)
