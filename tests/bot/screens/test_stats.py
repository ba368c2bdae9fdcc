import pytest

from bot.locales import texts
from bot.ratings.screens import StatsMessages
from bot.ratings.top import top_screen
from engine.people.model import User
from engine.ratings.groups import GroupRecord
from engine.ratings.model import Stats, record_game
from tests.support.finished import ended
from tests.support.wording import EACH_LANGUAGE


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_full_stats_fit_a_caption_and_the_name_stays_text(language):
    people = {0: Stats(id=1), 1: Stats(id=2)}
    for game in ("geier", "jungo") * 4:
        table = ended([1, 2], game=game)
        table.seats[0].presence = "left"
        record_game(table, people)
    screen = StatsMessages("<b>$x^$", people[0], None, texts(language)).main()
    assert "&lt;b&gt;$x^$" in screen.text and len(screen.text) < 1024
    assert screen.attachment.content.startswith(b"\x89PNG")


def test_top_shows_ten_and_equal_ratings_share_a_place():
    rows = [
        (User(id=number, name=f"<{number}>"), GroupRecord(provisional=False, mu=30 - number // 2, rated=21))
        for number in range(12)
    ]
    shown = top_screen({"geier": rows, "jungo": []}, ["geier"], texts("ru")).text.splitlines()
    assert shown[3:6] == [
        "🥇 &lt;0&gt; · <b>1100</b> · 21 партия",
        "🥇 &lt;1&gt; · <b>1100</b> · 21 партия",
        "🥉 &lt;2&gt; · <b>1080</b> · 21 партия",
    ]
    assert len(shown) == 13 and shown[0].endswith("стр. 1 из 2")


def test_top_tells_namesakes_apart_and_says_which_game_has_no_ratings():
    rows = [(User(id=number, name="Ann"), GroupRecord(provisional=False, mu=30 + number, rated=1)) for number in (2, 1)]
    rankings = {"geier": rows, "jungo": []}
    shown = top_screen(rankings, ["geier"], texts("en")).text
    assert "🥇 Ann (2)" in shown and "🥈 Ann (1)" in shown
    assert top_screen(rankings, ["jungo"], texts("en")).text.endswith("Jungo</b>\nNobody is rated in this game yet.")
