"""A group's ranking, which comes from that group's games alone. No I/O."""

from collections.abc import Mapping
from typing import ClassVar

from engine.clock import day_of
from engine.document import Document
from engine.ratings.model import Skill, rate
from engine.tables import Table, conduct

GAMES_TO_RANK = 5
MOST_RANKED = 500


class GroupRecord(Skill):
    """One person at one game in one group."""

    provisional: bool = True
    only_rival: int | None = None  # for as long as they have played nobody else here
    day: int = 0  # of their last game
    forgotten_duel_day: int = 0  # of their last duel with a newcomer who was then forgotten, and so may be new again

    @property
    def order(self) -> tuple[bool, int]:
        """The key by which players are placed. The lowest is the best."""
        return self.provisional, -self.rating


class GroupRanking(Document):
    """Someone who leaves keeps their record, so that coming back wipes no losses."""

    kind: ClassVar[str] = "ranking"

    id: int
    records: dict[str, dict[int, GroupRecord]] = {}  # by game and person, the latest to play last
    players: dict[str, list[int]] = {}  # by game: those of them who have not left

    def mentions(self) -> list[int]:
        return [user_id for people in (*self.records.values(), *self.players.values()) for user_id in people]

    def shown(self, game: str) -> dict[int, GroupRecord]:
        records = self.records.get(game, {})
        return {user_id: records[user_id] for user_id in self.players.get(game, []) if user_id in records}

    def record_game(self, table: Table, people: Mapping[int, int | None]) -> None:
        """Enters a rated game, and notes the changes on the table. `people` are by seat, None if forgotten."""
        final = conduct.final_places(table)
        assert final is not None and table.ended_at is not None
        records, day = self.records.setdefault(table.game, {}), day_of(table.ended_at)
        seated = [records.get(user_id or 0) or GroupRecord() for user_id in people.values()]
        counts = not self._is_one_duel_too_many(table.game, list(people.values()), day)
        changes = rate(seated, [final[number] for number in people]) if counts else [None] * len(people)
        for (number, user_id), record, change in zip(people.items(), seated, changes, strict=True):
            if user_id is None:
                continue
            rival, *more_rivals = (each for each in people.values() if each != user_id)
            has_met_others = more_rivals or (user_id in records and record.only_rival != rival)
            record.only_rival, record.day = None if has_met_others else rival, day
            if rival is None and not more_rivals:
                record.forgotten_duel_day = day
            record.provisional &= record.rated < GAMES_TO_RANK
            records.pop(user_id, None)
            records[user_id] = record
            table.seats[number].group_rating = record.rating, change
        self._trim(table.game)

    def _is_one_duel_too_many(self, game: str, people: list[int | None], day: int) -> bool:
        """Duels with someone who has played nobody else, as a second account has not, count once a day.

        Two people who have the list to themselves take a place from nobody, so all of their games count.
        """
        known = [record for user_id, record in self.records[game].items() if user_id in people]
        if len(people) > 2 or set(people).issuperset(self.shown(game)):
            return False
        if len(known) == 1:
            return known[0].forgotten_duel_day == day
        return any(each.only_rival in people and each.day == day for each in known)

    def show(self, user_id: int) -> bool:
        """Lists a person in each game that they have played. Says whether they were missing from any."""
        games = [game for game, records in self.records.items() if user_id in records]
        missing = [game for game in games if user_id not in self.players.get(game, [])]
        for game in missing:
            self.players.setdefault(game, []).append(user_id)
        return bool(missing)

    def hide(self, user_id: int) -> None:
        self.players = {game: [each for each in ids if each != user_id] for game, ids in self.players.items()}

    def erase(self, user_id: int) -> None:
        for game, records in self.records.items():
            if (own := records.get(user_id)) and (rival := records.get(own.only_rival or 0)):
                rival.forgotten_duel_day = max(rival.forgotten_duel_day, own.day)
            self._drop(game, user_id)
        self.hide(user_id)

    def take_over(self, other: "GroupRanking") -> None:
        """Adds what was kept under another id of this group. Of a person's two records, that of more games stays."""
        for game, theirs in other.records.items():
            ours = self.records.setdefault(game, {})
            for user_id, record in theirs.items():
                ours[user_id] = max(ours.get(user_id, record), record, key=lambda each: each.rated)
            self.players[game] = self.players.get(game, []) + other.players.get(game, [])
            self._trim(game)

    def _trim(self, game: str) -> None:
        for user_id in list(self.records[game])[:-MOST_RANKED]:
            self._drop(game, user_id)
        listed = set(self.players.get(game, []))
        self.players[game] = [user_id for user_id in self.records[game] if user_id in listed]

    def _drop(self, game: str, user_id: int) -> None:
        self.records[game].pop(user_id, None)
        for record in self.records[game].values():
            if record.only_rival == user_id:
                record.only_rival = None
