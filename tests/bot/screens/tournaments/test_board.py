"""The largest tournament's screens, against Telegram's limits."""

import re
from pathlib import Path

import pytest

import engine.competitions
from bot.competitions.league.screens.group import digest_screen, league_screen
from bot.competitions.league.screens.player import agenda_screen
from bot.competitions.live.screens.board import board_screen
from bot.competitions.live.screens.entrant import round_notice
from bot.competitions.screens import results
from bot.competitions.screens.archive import season_screen
from bot.competitions.screens.card import whom_to_remove
from bot.competitions.screens.results import podium_screen
from bot.competitions.screens.wording import ChatLocale
from bot.locales import texts
from bot.sandbox.markup import parse_html, utf16_length
from engine.competitions import roster
from engine.competitions.league import model as life
from engine.competitions.live import rounds
from engine.competitions.season import Season, SeasonRow
from engine.games import Refusal
from engine.people.model import MOST_OWN_TABLES
from engine.tables.audience.views import view_of
from tests.support.events import GROUP, START, checking_in, play_round, started, tick
from tests.support.wording import EACH_LANGUAGE

LONGEST_NAME = "א<&>" + "🦊" * 60


def shown(screen, most=4096):
    text, _ = parse_html(screen.text, {})
    assert utf16_length(text) <= most
    assert screen.text.count("</") <= 100
    assert all(len(button.data or "") <= 64 for row in screen.keyboard for button in row)
    return text


def decide_round(event, forfeits=False):
    rounds.open_round(event, START)
    for match in event.rounds[-1]:
        match.places, match.forfeits = [1] * len(match.players), match.players * forfeits
    rounds.close_round(event, START)


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_32_long_names_fit_at_every_stage(language):
    locale = ChatLocale(texts(language), START, "Europe/Moscow")
    event = checking_in(people=32, tables="duel")
    for entrant in event.entrants:
        entrant.name, entrant.user_id, entrant.checked_in = LONGEST_NAME, entrant.user_id + 10**15, False
    assert shown(board_screen(event, locale, "bot")).count("<&>") == 32
    assert len({button.data for row in whom_to_remove(event, 0, locale).keyboard for button in row}) == 33

    for user_id in range(roster.LONGEST_WAITING_LIST):
        roster.wait(event, 100 + user_id, LONGEST_NAME)
    with pytest.raises(Refusal, match="event-waiting-list-full"):
        roster.wait(event, 99, "Too late")
    assert shown(board_screen(event, locale, "bot")).count("<&>") == 64

    for entrant in event.entrants:
        entrant.checked_in = True
    tick(event, START)
    decide_round(event, forfeits=True)
    assert shown(board_screen(event, locale, "bot")).count("<&>") == 64
    assert shown(round_notice(event, 0, 1, locale)).count("<&>") == 1
    decide_round(event, forfeits=True)
    assert shown(board_screen(event, locale, "bot")).count("<&>") == 64


def test_a_podium_that_everyone_shares_fits_its_caption():
    event = checking_in(people=16)
    for entrant in event.entrants:
        entrant.name = LONGEST_NAME
    tick(event, START)
    while event.ending is None:
        decide_round(event)
    event.next_at = START + 3600
    assert "🥇" in shown(podium_screen(event, ChatLocale(texts("ru"), START, "Europe/Moscow"), "bot"), most=1024)


def test_a_long_season_fits():
    rows = {n: SeasonRow(name=LONGEST_NAME, events=365, titles=100, points=1234.56) for n in range(500)}
    assert "1234,56" in shown(season_screen(Season(id="s", chat_id=GROUP, game="jungo", rows=rows), texts("ru")))


@pytest.mark.parametrize(
    ("people", "outlook"), [(5, "5 players: 5 rounds, about 25 min"), (2, "1 round,"), (0, "4 players: 3 rounds")]
)
def test_the_announcement_says_how_many_rounds_and_how_long(people, outlook):
    assert outlook in shown(board_screen(checking_in(people), ChatLocale(texts("en"), START, None), "bot"))


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_every_refusal_of_the_tournament_engine_has_its_text(language):
    source = "".join(path.read_text() for path in Path(engine.competitions.__file__).parent.rglob("*.py"))
    reasons = set(re.findall(r'Refusal\("([a-z-]+)"', source))
    assert "time-skipped" in reasons
    assert [reason for reason in reasons if not texts(language).has(f"refusal-{reason}")] == []


def test_a_win_keeps_its_point_when_the_loser_withdraws():
    event = started(people=6)
    play_round(event)
    winner, loser = event.rounds[0][0].players
    event.rounds[0][0].places = [1, 2]
    locale = ChatLocale(texts("en"), START, None)
    assert "Points: 1." in shown(round_notice(event, winner, 1, locale))
    roster.withdraw(event, loser)
    assert "Points: 1." in shown(round_notice(event, winner, 1, locale))


@pytest.mark.parametrize(("count", "days", "events"), [(21, "21 день ", "21 турнир "), (2, "2 дня ", "2 турнира ")])
def test_russian_counts_agree_and_igroteka_is_not_called_a_bot(count, days, events):
    t = texts("ru")
    assert days in t("refusal-time-too-far", days=count)
    assert events in t("event-missed", count=count)
    assert "Игротека" in t("event-missed", count=count)


def test_the_crosstable_is_headed_by_the_events_name(monkeypatch):
    monkeypatch.setattr(results, "crosstable_png", lambda title, *_: title.encode())
    event = started(people=2)
    event.plan.name = "Family cup"
    assert podium_screen(event, ChatLocale(texts("en"), START, None), "bot").attachment.content.startswith(
        b"Family cup"
    )


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_the_largest_leagues_screens_fit(language):
    t, name = texts(language), "🦊" * 64
    locale = ChatLocale(t, START, "Europe/Moscow", name)
    plan = started(people=2).plan.model_copy(update={"name": name[:40], "tables": None})
    league = life.open_league(plan, "league", "seed", START, repeats=True)
    for user_id in range(1, 33):
        roster.enter(league, user_id, name)
    life.start(league, START)
    league.warned = True
    index = max(range(len(league.matches)), key=lambda each: len(league.matches[each].players))
    table, _ = life.deal(league, index, START)
    waiting = [view_of(table, START, table.seats[0].user_id)] * MOST_OWN_TABLES
    agenda = agenda_screen(waiting, 0, [(league, locale)] * 4, t)
    assert "🦊" in shown(agenda) and len(agenda.keyboard) == MOST_OWN_TABLES + 4

    for match in league.matches:
        match.places = [1] * len(match.players)
    assert shown(league_screen(league, locale, "bot")).count("\n1. ") == 32
    assert "✅" in shown(digest_screen(league, list(range(len(league.matches))), True, locale))
