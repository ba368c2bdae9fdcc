"""Saving a competition of any kind, with all that follows from its change."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Generic, TypeVar
from zlib import crc32

from engine.clock import DAY_SECONDS
from engine.competitions.archive import archive
from engine.competitions.bulletins import Waking, news_id, send_at, send_bulletins
from engine.competitions.matches import record_result
from engine.competitions.model import IN_PLAY, Club, Competition, CompetitionGame, Match, PastEvent
from engine.document import new_id
from engine.features import Feature, Job, features, one_commit
from engine.games import Refusal, new_seed
from engine.games.shuffle import derive_seed
from engine.people.chats import find_chat
from engine.store import Notice, ScreenId, Transaction, Work, keys
from engine.tables import PastTable, Table
from engine.uptime import Uptime

C = TypeVar("C", bound=Competition)


class LifeCycle(Feature, ABC, Generic[C]):
    """One kind of competition. It is a feature of its own, whose job moves its competitions on."""

    model: type[C]
    queue: str
    news_seconds: float  # for how long its news is worth delivering

    @abstractmethod
    def prepare_save(self, tx: Transaction, competition: C) -> None:
        """Brings up to date the screens and fields that only this kind has, just before a save."""

    @abstractmethod
    def next_due(self, competition: C, now: float, uptime: Uptime | None) -> float | None:
        """When the competition's job should next run, or None if it has nothing to wait for."""

    @abstractmethod
    def successor(self, competition: C, new_id: str, seed: str, now: float, /) -> C | None:
        """The one that follows a competition that has ended."""

    def waking(self, tx: Transaction, competition: C, chat_id: int, moment: float) -> float:
        """The first time, from that moment on, at which its news may disturb a chat."""
        return moment

    def work(self, competition_id: str) -> Work:
        return Work(self.queue, self.model.kind, competition_id)

    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        if isinstance(table.origin, CompetitionGame) and table.origin.kind == self.model.kind:
            tx.set_due(self.work(table.origin.id), tx.now)


@cache
def life_cycles() -> dict[str, LifeCycle[Any]]:
    return {each.model.kind: each for each in features() if isinstance(each, LifeCycle)}


def work_of(competition: Competition) -> Work:
    return life_cycles()[competition.life_cycle].work(competition.id)


def job(model: type[C], step: Callable[[Transaction, C], object]) -> Job:
    """Makes a job that runs `step` on an open competition, in one commit. If that has ended, the job is dropped."""

    def decide(tx: Transaction, competition_id: str) -> None:
        if competition := tx.get(model, competition_id):
            step(tx, competition)
        else:
            tx.clear_due(life_cycles()[model.kind].work(competition_id))

    return one_commit(decide)


def board_of(competition: Competition) -> ScreenId:
    return ScreenId(competition.plan.chat_id, competition.life_cycle, competition.id)


def card_of(competition: Competition) -> ScreenId:
    return ScreenId(competition.plan.chat_id, f"{competition.life_cycle}-card", competition.id)


def post_card(tx: Transaction, competition: Competition) -> None:
    """Posts the organiser's card. It replaces an earlier one, whose buttons would bring old choices back."""
    competition.card_post_count, competition.card_phase = competition.card_post_count + 1, competition.phase
    tx.put(competition)
    tx.mark_stale(card_of(competition))


def club_of(tx: Transaction, chat_id: int) -> Club:
    return tx.get(Club, chat_id) or Club(id=chat_id)


def open_in(tx: Transaction, model: type[C], chat_id: int) -> list[C]:
    """A group's open competitions of one kind."""
    return tx.get_all(model, club_of(tx, chat_id).competitions)


def find_open(tx: Transaction, competition_id: str) -> Competition | None:
    found = (tx.get(each.model, competition_id) for each in life_cycles().values())
    return next(filter(None, found), None)


def require_open(tx: Transaction, model: type[C], competition_id: str) -> C:
    """Returns an open competition, or refuses. With `Competition` as the model, it may be of any kind."""
    if isinstance(found := find_open(tx, competition_id), model):
        return found
    past = tx.get(PastEvent, competition_id)
    raise Refusal(f"{past.life_cycle if past else getattr(model, 'kind', 'event')}-over")


def open_tables(tx: Transaction, competition: Competition) -> list[Table]:
    return tx.get_all(Table, competition.open_table_ids())


def add_competition(tx: Transaction, competition: Competition) -> None:
    if chat := find_chat(tx, competition.plan.chat_id):
        club = club_of(tx, chat.id)
        club.competitions.append(competition.id)
        tx.put(club)
    competition.told = competition.terms
    save_competition(tx, competition)


def save_competition(tx: Transaction, competition: C, uptime: Uptime | None = None) -> C | None:
    """Writes a competition, sends its news and sets its job due. If it has ended, archives it and returns the next."""
    life_cycle: LifeCycle[C] = life_cycles()[competition.life_cycle]
    if competition.ending not in (None, "played", "banned"):
        competition.post_count += 1  # there is no podium to tell the group
    life_cycle.prepare_save(tx, competition)
    waking = partial(life_cycle.waking, tx, competition)
    send_bulletins(tx, competition, waking)
    _tell(tx, competition, life_cycle.news_seconds, waking)
    _mark_board(tx, competition)
    _retire_card(tx, competition)
    if competition.ending is not None:
        return _close(tx, competition, life_cycle.successor(competition, new_id(), new_seed(), tx.now), waking)
    # Outside Telegram it expires, in case the command that waits for it has been killed.
    tx.put(competition, None if competition.plan.chat_id else DAY_SECONDS)
    if (due := life_cycle.next_due(competition, tx.now, uptime)) is None:
        tx.clear_due(work_of(competition))
    else:
        tx.set_due(work_of(competition), due)
    return None


def take_results(tx: Transaction, competition: Competition) -> int:
    """Copies in the results of the tables that have ended, and returns how many. It saves nothing."""
    if competition.ending:  # the games that its end has stopped do not count
        return 0
    tx.fetch(*(keys.document(PastTable.kind, each) for each in competition.open_table_ids()))
    over = [match for match in competition.matches if match.places is None and match_is_over(tx, match)]
    for match in over:
        record_result(match, table := tx.get(PastTable, match.table_id or ""))
        if table is not None:
            competition.note_ended(table, tx.now)
    return len(over)


def match_is_over(tx: Transaction, match: Match) -> bool:
    if match.places is not None or match.table_id is None:
        return match.places is not None
    if tx.get(PastTable, match.table_id) is not None:
        return True
    # An open table changes with every move, so the commit must not depend on it. It may also have ended just now.
    return not tx.redis.exists(*(keys.document(model.kind, match.table_id) for model in (Table, PastTable)))


def _tell(tx: Transaction, competition: Competition, seconds: float, waking: Waking) -> None:
    kind = competition.life_cycle
    for user_id, news in competition.news:
        data = {"event": competition.id, "news": news}
        notice = Notice(id=news_id(competition, user_id), chat_id=user_id, subject=f"{kind}-news", data=data)
        if (at := waking(user_id, tx.now)) > tx.now:
            send_at(tx, notice.model_copy(update={"id": derive_seed(competition.id, news, user_id)[:24]}), at)
        else:
            tx.notify(notice, seconds)
    competition.news = []


def _mark_board(tx: Transaction, competition: Competition) -> None:
    """Marks the board stale if what it shows has changed, and urgently so for a new phase, round or ending."""
    if competition.plan.chat_id and (competition.ending or not competition.is_idle):
        stage = repr((competition.post_count, competition.phase, len(competition.rounds), competition.ending))
        seen = crc32(stage.encode()), crc32(competition.model_dump_json(exclude=competition.not_on_the_board).encode())
        if seen != competition.seen:
            tx.mark_stale(board_of(competition), urgent=seen[0] != competition.seen[0])
        competition.seen = seen


def _retire_card(tx: Transaction, competition: Competition) -> None:
    if competition.card_phase and (
        competition.ending or (competition.card_phase in IN_PLAY) != competition.has_started
    ):
        competition.card_phase = None
        tx.mark_stale(card_of(competition))


def _close(tx: Transaction, competition: C, following: C | None, waking: Waking) -> C | None:
    """Moves a competition that has ended to the archive, and adds the one that follows it."""
    competition.next_at = following.starts_at if following else None
    tx.delete(type(competition), competition.id)
    tx.clear_due(work_of(competition))
    if chat := find_chat(tx, competition.plan.chat_id):
        club = club_of(tx, chat.id)
        club.competitions = [each for each in club.competitions if each != competition.id]
        tx.put(club)
    archive(tx, competition, tx.now if competition.ended_by else waking(competition.plan.chat_id, tx.now))
    if following:
        add_competition(tx, following)
    return following
