from datetime import UTC, datetime

from bot.competitions.league.screens.group import digest_screen
from bot.competitions.screens.wording import ChatLocale
from bot.locales import texts
from engine.competitions import roster
from engine.competitions.calendar.recurrence import Once
from engine.competitions.league.model import open_league, start
from engine.competitions.model import Plan


def test_a_digest_of_every_game_of_the_largest_league_fits_in_a_message():
    plan = Plan(game="geier", chat_id=-1, recurrence=Once(at=datetime.fromtimestamp(0, UTC)))
    league = open_league(plan, "league", "seed", 0, repeats=False)
    for number in range(1, 33):
        roster.enter(league, number, f"{number} {'🌸' * 17}")
    start(league, 0)
    for match in league.matches:
        match.places = [1] * len(match.players)
    text = digest_screen(league, list(range(len(league.matches))), True, ChatLocale(texts("en"), 0, None)).text
    assert len(text.encode("utf-16-le")) // 2 <= 4096 and " more" in text
