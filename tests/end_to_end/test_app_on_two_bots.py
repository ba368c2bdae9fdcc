"""Two bots serve the pages of the same tables from one Redis, and one of them dies."""

import asyncio

import aiohttp
import pytest

from tests.support.app import AppStack, free_port, launch_data
from tests.support.playing import start_game
from tests.support.socket_players import SocketPlayer
from tests.support.stack import START_SECONDS

pytestmark = pytest.mark.long

MOVES_BEFORE_THE_KILL = 2  # of the players whose bot dies


class Player(SocketPlayer):
    """After a few moves, one who is `doomed` makes a move whose answer does not arrive before their bot is killed."""

    def __init__(self, person, doomed, killed, *arguments):
        super().__init__(*arguments, think=lambda game: 0.01)
        self.person, self.doomed, self.killed = person, doomed, killed
        self.confirmed, self.refused, self.lost_answer = [], [], None

    def on_answer(self, message, answer):
        (self.confirmed if answer["ok"] else self.refused).append(message["moves"])

    async def take(self, frame):
        is_due = self.doomed and len(self.confirmed) >= MOVES_BEFORE_THE_KILL and not self.killed.is_set()
        if frame["type"] == "answer" and is_due:
            self.lost_answer = frame
        else:
            await super().take(frame)


@pytest.mark.parametrize("victim", ["bot", "standby"])
async def test_games_finish_with_every_move_made_once_when_a_bot_is_killed(tmp_path, victim):
    async with AppStack(tmp_path) as stack, aiohttp.ClientSession() as http, asyncio.TaskGroup() as tasks:
        stack.start("bot", "standby", IGROTEKA_APP_PORT=str(port := free_port()))
        urls = {"bot": stack.app_url, "standby": f"http://127.0.0.1:{port}/"}
        dying, surviving = urls.pop(victim), urls.popitem()[1]
        tables, killed = {}, asyncio.Event()
        for game in ("jungo", "geier"):
            group, *people = stack.party("Ann", "Bob", "Cat", dm=True)
            tables[await start_game(stack, group, people, game)] = [
                Player(person, doomed, killed, http, [dying if doomed else surviving], launch_data(stack, person))
                for person, doomed in zip(people, (True, False, False), strict=True)
            ]
        players = [player for seated in tables.values() for player in seated]
        doomed = [player for player in players if player.doomed]
        playing = [tasks.create_task(player.run()) for player in players]

        await stack.eventually(lambda: all(player.lost_answer for player in doomed), START_SECONDS)
        assert [player.url for player in players] == [dying, surviving, surviving] * 2
        assert all(player.lost_answer["ok"] for player in doomed)
        assert not any(stack.table(table_id).ending for table_id in tables)
        stack.kill(victim)
        killed.set()
        for player in doomed:
            player.urls = [dying, surviving]
        await stack.eventually(lambda: all(each.frame["phase"] == "ended" for each in players if each.frame), 90)
        await stack.eventually(lambda: all(each.frame and not each.unanswered for each in players))

        assert {player.url for player in players} == {surviving}
        for table_id, seated in tables.items():
            table = stack.table(table_id)
            assert (table.ending, table.stand_in_moves) == ("played", [])
            for player in seated:
                number = table.seat_number(player.person.id)
                made = [move for seat, move in table.moves if seat == number]
                assert (made, player.refused) == ([move for moves in player.confirmed for move in moves], [])
        assert "Traceback" not in stack.logs()
        for task in playing:
            task.cancel()
