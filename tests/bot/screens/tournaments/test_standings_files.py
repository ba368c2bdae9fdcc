import codecs
import csv
import io
import json
from dataclasses import replace

import pytest

from bot.competitions.screens.results import file_screen, standings_csv, standings_json
from bot.competitions.screens.wording import ChatLocale
from bot.locales import texts
from engine.competitions import roster
from engine.tournaments import Result, standings
from tests.support.events import START, play_round, started
from tests.support.names import PLAIN_FORMS, REAL

NAMES = ["Аня", 'Bob "B", Jr', "Вера"]
ROWS = standings(3, [Result((0, 1, 2), places, [2]) for places in [(2, 1, 3), (2, 1, 3), (1, 2, 3)]])


def cells(data, delimiter=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def test_the_csv_holds_the_whole_crosstable():
    data = standings_csv(NAMES, ROWS)
    assert data.startswith(codecs.BOM_UTF8)
    assert data.decode("utf-8-sig").splitlines() == [
        "row,place,name,points,sonneborn_berger,first_places,played,forfeits,withdrawn,struck,vs_1,vs_2,vs_3",
        '1,1,"Bob ""B"", Jr",1.6667,0.8889,2,3,0,0,0,,0.6667,1',
        "2,2,Аня,1.3333,0.5556,1,3,0,0,0,0.3333,,1",
        "3,3,Вера,0,0,0,0,3,1,0,0,0,",
    ]


def test_a_row_that_an_earlier_release_struck_is_exported_as_it_was():
    rows = [*ROWS[:2], replace(ROWS[2], place=None)]
    assert standings_csv(NAMES, rows).decode("utf-8-sig").splitlines()[-1] == "3,,Вера,0,0,0,0,3,1,1,0,0,"
    last = json.loads(standings_json(NAMES, rows))["standings"][-1]
    assert (last["place"], last["struck"]) == (None, True)


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+7 999", "-2", "@SUM(A1)", "\t=1", "\r\n=1", "＝1", "007", "1e5", "1/2", "March 1", "TRUE", "ложь"],
)
def test_a_name_stays_text_in_a_spreadsheet(name):
    assert cells(standings_csv([name] * 3, ROWS))[1][2] == f"'{name.strip()}"


@pytest.mark.parametrize("name", ["a;=1+1;", 'a;"=1+1', "a\n=1+1"])
def test_no_formula_appears_where_cells_are_split_at_semicolons(name):
    lines = cells(standings_csv([name] * 3, ROWS), delimiter=";")
    assert len(lines) == 4
    assert not any(cell.lstrip('"').startswith("=") for line in lines for cell in line)


def test_the_json_is_versioned_and_keeps_names_exactly():
    document = json.loads(standings_json(["=Аня\n", "🦊", "\ud83d"], ROWS))
    assert document["version"] == 1
    assert [row["name"] for row in document["standings"]] == ["🦊", "=Аня\n", "\ud83d"]
    assert [row["place"] for row in document["standings"]] == [1, 2, 3]
    assert document["standings"][0]["points"] == 5 / 3
    assert document["standings"][2]["encounters"][0] == {"rival": 0, "score": 0, "meetings": 3, "forfeited": 3}


@pytest.mark.parametrize("name", ["🌸 Ann", "R2D2", "Maria 2", "Ann (1)", "_bob_", "张伟", "May", "2Pac"])
def test_a_harmless_name_is_left_as_it_is(name):
    assert cells(standings_csv([name] * 3, ROWS))[1][2] == name


def column(event, name):
    header, *rows = cells(file_screen(event, "csv", ChatLocale(texts("en"), START, None), "bot").attachment.content)
    return [row[header.index(name)] for row in rows]


def test_namesakes_have_the_numbers_that_the_chat_gives_them():
    event = started(people=3)
    for entrant in event.entrants:
        entrant.name = "Bob (2)" if entrant.user_id == 3 else "Ann"
    assert sorted(column(event, "name")) == ["Ann (1)", "Ann (2)", "Bob (2)"]


def test_a_walkover_is_not_a_game_played_but_keeps_its_winner_ranked():
    event = started(people=2)
    roster.withdraw(event, 1)
    play_round(event)
    assert (column(event, "played"), column(event, "place")) == (["0", "0"], ["1", "2"])


@pytest.mark.parametrize(("name", "shown"), [*PLAIN_FORMS.items(), *zip(REAL, REAL, strict=True)], ids=ascii)
def test_a_stored_name_is_plain_text_in_the_csv(name, shown):
    event = started(people=2)
    event.entrants[0].name = name
    assert shown in column(event, "name")


def test_the_json_spells_controls_out():
    data = standings_json(["\x1b\x9b\u202eAnn"] * 3, ROWS)
    assert data.isascii() and json.loads(data)["standings"][0]["name"] == "\x1b\x9b\u202eAnn"
