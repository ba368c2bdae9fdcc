"""`igroteka tournament`: a round-robin of computers, run on the pool by the jobs that run one in a chat."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from fractions import Fraction
from functools import partial

from redis import RedisError
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from bot.cli.connection import awaits_upgrade, connected
from bot.cli.errors import CommandError, UsageError
from bot.cli.match import game_named, progress_bar, seed_or_random
from bot.cli.players import EXEC, Player, check_player, play_game, started
from bot.cli.roles import temporary_pool
from bot.cli.settings import Settings
from engine.clock import SYSTEM_CLOCK
from engine.competitions.calendar.recurrence import Once
from engine.competitions.live.model import Event
from engine.competitions.live.rounds import game_seed
from engine.competitions.live.storing import erase_event, find_event
from engine.competitions.model import Entrant, PastEvent, Plan
from engine.competitions.schedules import LARGEST_FIELD, Format, default_format, smallest_field
from engine.competitions.storing import save_competition, take_results
from engine.document import new_id
from engine.games import GAMES
from engine.plain_text import printable
from engine.store import Store, Transaction
from workers import health
from workers.supervisor import CannotStart

POOL_PATIENCE_SECONDS = 20
_POLL_SECONDS = 0.1
_FORMATS: dict[str, Format] = {"duel": "duel", "group": "group"}
_WIDEST_NAME = 30


def run_tournament(game: str, names: Sequence[str], seed: str | None, tables: str | None, as_json: bool) -> None:
    seed = seed_or_random(seed)
    event = new_event(game, names, seed, tables)
    settings = Settings.load("tournament")
    with _pool(settings) as (store, check_pool), started(names) as players:
        played = play_event(store, event, players, check_pool)
    if as_json:
        print(json.dumps(_as_json(played) | {"game": game, "tables": played.format, "seed": seed}))
    else:
        print(
            f"{game}, {played.format} tables, seed {seed}, rounds: {len(played.rounds)}, games: {len(played.results)}"
        )
        _print_crosstable(played, names)


def new_event(game: str, names: Sequence[str], seed: str, tables: str | None) -> Event:
    """An event outside Telegram that is ready for its first round. Players keep their order."""
    game_named(game)
    for name in names:
        check_player(name)
    if tables is not None and tables not in _FORMATS:
        raise UsageError(f"unknown --tables {tables!r}. Use {' or '.join(_FORMATS)}.")
    # A chat would fill a field of two with a computer, but here every player is named.
    chosen = _FORMATS[tables] if tables else "duel" if len(names) <= 2 else default_format(game, len(names))
    if not smallest_field(chosen) <= len(names) <= LARGEST_FIELD:
        raise UsageError(f"{chosen} tables take {smallest_field(chosen)} to {LARGEST_FIELD} players, not {len(names)}.")
    # A command never goes into Redis, where any worker could be made to run it.
    entrants = [
        Entrant(name=str(number), external=True) if name.startswith(EXEC) else Entrant(name=str(number), level=name)
        for number, name in enumerate(names)
    ]
    now = datetime.fromtimestamp(SYSTEM_CLOCK.now(), UTC)
    plan = Plan(game=game, tables=chosen, recurrence=Once(at=now), chat_id=0)
    start = now.timestamp()
    return Event(id=new_id(), plan=plan, seed=seed, slot=start, starts_at=start, phase="pause", entrants=entrants)


def play_event(store: Store, event: Event, players: Sequence[Player], check_pool: Callable[[], None]) -> PastEvent:
    """Returns the event as it ended, and leaves nothing of it in the store. Tables with a program are played here."""
    try:
        store.transact(partial(save_competition, competition=event))
        with progress_bar() as progress:
            task = progress.add_task(event.plan.game, total=sum(map(len, event.schedule)))
            while isinstance(latest := _reloaded(store, event, live=not progress.disable), Event):
                progress.update(task, completed=len(latest.results))
                if not _play_programs(store, latest, players):
                    check_pool()
                    time.sleep(_POLL_SECONDS)
    finally:
        with suppress(RedisError):  # what is left then expires
            store.transact(partial(erase_event, event_id=event.id))
    if latest.ending != "played" or any(match.void for match in latest.matches):
        raise CommandError("the tournament broke down. The workers' log says why.")
    return latest


def report_on_shared_pool(store: Store, patience: float = POOL_PATIENCE_SECONDS) -> Callable[[], None]:
    """Returns a check to call often, which raises once no pool has been working for `patience` seconds."""
    last_seen = time.monotonic()

    def check() -> None:
        nonlocal last_seen
        if not (problems := health.problems(store)):
            last_seen = time.monotonic()
        elif time.monotonic() - last_seen > patience:
            raise CommandError(f"at REDIS_URL {' and '.join(problems)}. Start `igroteka worker`, or unset REDIS_URL.")

    return check


@contextmanager
def _pool(settings: Settings) -> Iterator[tuple[Store, Callable[[], None]]]:
    """Yields the store to play on, and a check to call often, which raises if its pool has failed."""
    if settings.redis_url is not None:
        with connected(settings.redis_url.get_secret_value()) as store:
            if awaits_upgrade(store.redis):
                raise CommandError("the data at REDIS_URL is an earlier release's. Start the bot, which upgrades it.")
            yield store, report_on_shared_pool(store)
        return
    with temporary_pool(settings.workers) as (url, pool), connected(url) as store:

        def check() -> None:
            try:
                pool.keep_alive()
            except CannotStart as error:
                raise CommandError(f"the worker pool has failed: {error}.") from None

        yield store, check


def _reloaded(store: Store, event: Event, live: bool) -> Event | PastEvent:
    """Reads the event again. With `live`, it includes the results of the round in play."""
    tx = store.begin()
    found = find_event(tx, event.id)
    if found is None:
        raise CommandError("the tournament has gone from Redis.")
    if live:
        take_results(tx, found)
    return found


def _play_programs(store: Store, event: Event, players: Sequence[Player]) -> bool:
    """Plays the round's tables that seat a program, and says whether there were any."""
    plan, game = event.plan, GAMES[event.plan.game]
    places = {
        index: play_game(game, plan.rules, [players[player] for player in match.players], game_seed(event, index))
        for index, match in enumerate(event.rounds[-1] if event.rounds else [])
        if match.table_id is None and match.places is None
    }

    def report(tx: Transaction) -> None:
        if current := tx.get(Event, event.id):
            for index, by_seat in places.items():
                current.rounds[-1][index].places = list(by_seat)
            save_competition(tx, current)

    if places:
        store.transact(report)
    return bool(places)


def _as_json(event: PastEvent) -> dict[str, object]:
    return {
        "rounds": [[{"players": each.players, "places": each.places} for each in matches] for matches in event.rounds],
        "standings": [
            {
                "player": row.player,
                "place": row.place,
                "points": float(row.points),
                "sonneborn_berger": float(row.sonneborn_berger),
            }
            for row in event.standings()
        ],
    }


def _print_crosstable(event: PastEvent, names: Sequence[str]) -> None:
    rows = event.standings()
    numbers = [Column(title, justify="right") for title in ("Points", "SB", *(f"#{row.player}" for row in rows))]
    player = Column("Player", overflow="fold", max_width=_WIDEST_NAME)
    table = Table(Column("Place", justify="right"), Column("#", justify="right"), player, *numbers, box=None)
    table.padding = (0, 1, 0, 0)
    for row in rows:
        scores = ["·" if rival is row else _number(row.encounters[rival.player].score) for rival in rows]
        totals = _number(row.points), _number(row.sonneborn_berger)
        table.add_row(str(row.place), str(row.player), Text(printable(names[row.player])), *totals, *scores)
    # Wide enough for any field: Rich would otherwise cut columns away to fit the terminal.
    Console(width=1000).print(table)


def _number(value: Fraction) -> str:
    return f"{float(value):.2f}".rstrip("0").rstrip(".")
