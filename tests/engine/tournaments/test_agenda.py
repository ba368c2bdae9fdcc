from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.competitions.league.agenda import Agenda, next_call
from engine.competitions.league.model import LeagueGame
from engine.tables import gate
from engine.tables.model import Seat, Table, Timing

ZONE = "Europe/Berlin"


def at(day, hour, minute=0):
    return datetime(2027, 1, day, hour, minute, tzinfo=ZoneInfo(ZONE)).timestamp()


@pytest.mark.parametrize(
    ("hours", "news", "call"),
    [(12, at(5, 20, 10), at(5, 22)), (12, at(5, 22, 30), at(6, 8)), (24, at(5, 20, 10), at(6, 8))],
)
def test_a_turn_that_would_be_all_but_over_by_the_morning_is_called_in_the_evening(hours, news, call):
    seats = [Seat(name="Ann", user_id=1), Seat(name="Bob", user_id=2)]
    timing = Timing(turn=hours * 3600)
    table = Table(
        id="t", game="geier", chat_id=-1, origin=LeagueGame(id="l"), timing=timing, seats=seats, changed_at=news
    )
    gate.deal(table, "deal", "opponents", news)
    assert next_call(Agenda(id=1, post_count=1, called_at=at(5, 20, 5)), [table], news, ZONE) == call
