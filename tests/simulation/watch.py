"""Follows every commit, and reports what goes wrong as it happens: a stall, a lost turn, a repeated notice."""

import json
import math
from collections import Counter, defaultdict

from engine.competitions.arena.model import Arena
from engine.competitions.league.model import DAY, DAYS_OFF, League
from engine.competitions.live.model import Event
from engine.competitions.model import PastEvent
from engine.competitions.sitting.timeline import TOO_LATE_SECONDS
from engine.ratings.model import Stats
from engine.tables import conduct
from engine.tables.deadlines import DELIVERY_SECONDS
from engine.tables.lobby import INVITATION_SECONDS
from engine.tables.model import PastTable, Table
from tests.simulation.people import PROMPT
from tests.support.documents import competition_of

_MODELS = {model.kind: model for model in (Table, PastTable, Event, League, Arena, PastEvent, Stats)}
_ONCE = ("round", "podium", "off", "late")
_SLACK_SECONDS = 60
_AFTERMATH_SECONDS = 65  # the bot tries a chat that has silenced it once a minute


class Watch:
    def __init__(self, scene):
        self._scene, self._now = scene, scene.sim.loop.time
        self.tables, self.events = {}, {}  # as last written; the store lets past games expire
        self.counted = defaultdict(list)  # by user: every game that came into their statistics
        self.hands = defaultdict(set)  # by game and user: each hand that they have held
        self._dealt_at, self._progress_at, self._recalled_at, self._notices = {}, {}, {}, Counter()
        self.undone, self.undone_times = set(), []  # the games that a restore has changed, and the times it has undone
        self._public = {}  # by seed: the moves of the game whose end revealed it
        scene.sim.listeners.append(self._read)

    def remember(self):
        counted = defaultdict(list, {user_id: list(games) for user_id, games in self.counted.items()})
        return self._scene.sim.clock.now(), dict(self.tables), dict(self.events), counted, self._notices.copy()

    def go_back_to(self, remembered):
        then, tables, self.events, self.counted, self._notices = remembered
        self.undone.update(each.id for each in self.tables.values() if each.ending is None or each.id not in tables)
        self.undone.update(each.id for each in tables.values() if each.ending is None)
        self.undone_times.append((then, self._scene.sim.clock.now()))
        self.tables = tables

    def open(self):
        """But for invitations, which stand for days while nobody waits on them."""
        every, invitations = (*self.tables.values(), *self.events.values()), {each.id for each in self.invitations()}
        return [each for each in every if each.ending is None and each.id not in invitations]

    def invitations(self):
        return [each for each in self.tables.values() if each.in_lobby and each.timing.lobby >= INVITATION_SECONDS]

    def check_for_stalls(self):
        """Once no fault is left to blame, whatever waits must go on within its own clock."""
        for each in self.open():
            if (waited := self._now() - max(self._progress_at[each.id], self._scene.calm_at)) > self._longest_wait(
                each
            ):
                self._report(f"stall: {each.kind} {each.id} has not moved for {waited:.0f} s since the faults stopped")

    def _longest_wait(self, each):
        if isinstance(each, Table):
            wait = each.timing.turn + DELIVERY_SECONDS + (each.timing.lobby if each.in_lobby else 0)
            wait += DAYS_OFF * DAY * (each.origin.kind == League.kind)
            return wait + _SLACK_SECONDS + (180 if competition_of(each) else 0)
        if isinstance(each, League):
            return math.inf  # its tables are watched
        if isinstance(each, Arena) and each.has_started:
            return 60 * each.plan.minutes + 3 * 180 + _SLACK_SECONDS  # each recall adds to its time
        if each.phase == "playing":
            return each.plan.cap_seconds + 180 + _SLACK_SECONDS
        clocks = each.plan.clocks
        return (clocks.pause if each.has_started else 1800 + clocks.short_check_in) + _SLACK_SECONDS

    def _report(self, violation):
        self._scene.report(violation)

    def _read(self, commands):
        written = [(key.split(":")[1], rest[0]) for verb, key, *rest in commands if verb == "SET"]
        for kind, text in written:
            if kind in _MODELS:
                self._document(_MODELS[kind].model_validate_json(text))
        for kind, text in written:  # last, as a notice is about its event as this commit leaves it
            if kind == "notice":
                self._notice(json.loads(text))

    def _document(self, document):
        if isinstance(document, Stats):
            # A withdrawal ends several games in one commit.
            new = sum(record.played for record in document.records.values()) - len(self.counted[document.id])
            self.counted[document.id] += document.recent[: max(new, 1)]
        else:
            (self._table if isinstance(document, Table) else self._event)(document)

    def _table(self, table):
        before, self.tables[table.id] = self.tables.get(table.id), table
        if table.changed_at > self._scene.sim.clock.now() + _SLACK_SECONDS:
            self._report(f"time: {table.id} was changed in the future")
        known = table.ending and table.position and self._public.setdefault(table.seed, table.moves) != table.moves
        if known and conduct.is_rated(table):
            self._report(f"seed: {table.id} was rated, though its seed had been shown")
        if table.position is not None:
            self._dealt_at.setdefault(table.id, self._now())
            for number, seat in enumerate(table.seats):
                view = table.position.view(number)
                hand = view["hand"] if "hand" in view else map(str, view["hands"][number])
                self.hands[table.id, seat.user_id].add(tuple(hand))
        # A restore writes at once all that has happened in a game that had ended.
        restored = self.undone_times and (table.ended_at or math.inf) <= self.undone_times[-1][1]
        if before is not None and before.position is not None and before.ending is None and not restored:
            self._check_lost_turns(before, table)
        if before is None or _progress(before) != _progress(table):
            self._progress_at[table.id] = self._now()

    def _check_lost_turns(self, before, table):
        faults, name = self._scene.faults, f"{table.id} ({table.game}, turn {before.position.turn})"
        replaced = {table.moves[step][0] for step in table.stand_in_moves[len(before.stand_in_moves) :]}
        for number, (was, seat) in enumerate(zip(before.seats, table.seats, strict=True)):
            has_lost = not was.sealed_by_stand_in and (number in replaced or seat.sealed_by_stand_in)
            if not (was.is_staying and has_lost) or before.autoplay:
                continue
            person, since = self._scene.people[seat.user_id], self._progress_at[table.id] - _AFTERMATH_SECONDS
            if any(
                faults.troubled(chat_id, since)
                for chat_id in (seat.user_id, *[table.chat_id] * bool(table.audience.board))
            ):
                continue
            if person.temper == PROMPT:
                self._report(f"clock: {seat.name} was prompt, and lost a turn at {name}")
            elif not person.is_asked(table.id) and table.origin.kind != League.kind:  # whose agenda shows it
                self._report(f"screen: {seat.name} lost a turn at {name} that no screen showed")
        if table.autoplay and not before.autoplay and table.timing.cap:
            dealt, allowed = self._dealt_at[table.id], table.timing.cap
            if isinstance(arena := self.events.get(competition_of(table)), Arena) and arena.is_closed:
                dealt, allowed = self._progress_at[arena.id], min(allowed, 60 * arena.plan.minutes)
            played = self._now() - dealt - faults.down_between(dealt, self._now())
            if played < 0.9 * allowed:
                self._report(f"clock: computers took over {name} after {played:.0f} s of play")

    def _event(self, event):
        before, self.events[event.id] = self.events.get(event.id), event
        if before is None or _stage(before) != _stage(event):
            self._progress_at[event.id] = self._now()
        if before is None or before.ending is not None:
            return
        if event.ending in (None, "played", "interrupted") and len(event.results) < len(before.results):
            self._report(f"tournament: {event.id} lost a result")
        if isinstance(before, League):
            return
        down = max((until - began for began, until in self._scene.faults.outages[-3:]), default=0)
        down = max(down, self._scene.faults.down_between(self._now() - 2 * TOO_LATE_SECONDS, self._now()))
        halted = not before.is_halted and (event.is_halted or event.reason == "interrupted")
        if halted and down < 0.9 * TOO_LATE_SECONDS:
            self._report(f"tournament: {event.id} was halted for downtime, of which there were {down:.0f} s")
        if event.reason == "failed":
            self._report(f"tournament: {event.id} broke down")
        ahead = before.slot > self._scene.sim.clock.now() + _SLACK_SECONDS
        if event.ending in ("called-off", "missed") and ahead and event.next_at != before.slot:
            self._report(f"tournament: {event.id} was {event.ending} before its date, which was lost")

    def _notice(self, notice):
        # One that is held until the morning is written again as it is sent, and only then has its time.
        if notice["subject"] not in ("event-news", "event-podium") or not notice["made_at"]:
            return
        event, news = self.events[notice["data"]["event"]], notice["data"].get("news", "podium")
        key = notice["chat_id"], news, event.id, event.rounds_done
        self._notices[key] += 1
        if news in _ONCE and self._notices[key] == 2:
            self._report(f"notice: {key} was made twice")
        if news.startswith("recall"):
            entrant = notice["chat_id"], notice["data"]["event"]
            if not self._scene.faults.any_since(self._recalled_at.get(entrant, 0) - 1):
                self._report(f"notice: {notice['chat_id']} was called back again, with no outage since the last time")
            self._recalled_at[entrant] = self._now()


def _stage(event):
    return event.phase, len(event.rounds), event.is_halted


def _progress(table):
    return len(table.seats), table.position and table.position.turn
