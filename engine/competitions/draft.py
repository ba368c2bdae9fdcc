"""A competition that is being set up or moved, by buttons or by a phrase that left something open."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import combinations, takewhile
from typing import ClassVar
from zlib import crc32

from engine.competitions.calendar.phrases import parse_request
from engine.competitions.calendar.recurrence import LAST, time_zone
from engine.competitions.calendar.when import HORIZON, Delay, LocalTime, When
from engine.competitions.schedules import Format
from engine.document import Document
from engine.games import GAMES, Refusal

DELAYS_IN_MINUTES = {"in10": 10, "in30": 30, "in60": 60}
TICKED = "ticked"  # as an answer: the weekdays that are ticked when it arrives
_REPEATS = {
    "daily": LocalTime(period="daily"),
    "weekly": LocalTime(period="weekly"),
    "several": LocalTime(period="weekly"),
    "fortnightly": LocalTime(period="weekly", interval=2),
    "monthly": LocalTime(period="monthly"),
}


@dataclass(frozen=True, slots=True)
class Progress:
    """What the answers so far come to, and the question that is open."""

    when: When
    step: str | None = None  # "zone" is answered in the chat's settings, and not in the draft
    answers: Mapping[str, When] = field(default_factory=dict)  # what each would lead to


class Draft(Document):
    kind: ClassVar[str] = "draft"

    id: str
    chat_id: int
    life_cycle: str = "event"
    name: str = ""
    moves: str | None = None  # the event whose time is being changed
    moves_from: float | None = None  # its start, where the pickers begin
    must_repeat: bool = False  # that event is under way, so only its schedule can change
    tables: Format | None = None
    phrase: str = ""  # what was typed, if it named a time
    said_at: float | None = None  # when that was sent, or the day was chosen: "tomorrow" counts from then
    choices: dict[str, str] = {}  # by step, in the order in which they were made
    minutes: int = 0  # of play, if they need no question
    lengths: tuple[int, ...] = ()  # the minutes to choose from, if they do
    ticks: str = ""  # the weekdays ticked so far, as digits from Monday's 0
    # Of a kind that is played over days. It starts on the hour, and keeps to no calendar.
    paces: tuple[int, ...] = ()  # hours for a move
    sign_up_seconds: int = 0

    @property
    def is_slow(self) -> bool:
        return bool(self.paces)

    @property
    def length(self) -> int:
        """The minutes of play, or 0 while there are none."""
        return int(self.choices.get("length", self.minutes))

    def progress(self, game_names: Mapping[str, str], now: float, zone: str | None) -> Progress:
        """Applies the phrase and the choices, up to the first open question. Refuses a phrase whose time has passed."""
        said_at = datetime.fromtimestamp(self.said_at or now, UTC)
        typed = parse_request(self.phrase, game_names).when if self.phrase else None
        when: When = LocalTime()
        if "game" not in self.choices:
            return Progress(when, "game", dict.fromkeys(GAMES, when))
        if self.is_slow and not self.moves and "pace" not in self.choices:
            return Progress(when, "pace", dict.fromkeys(map(str, self.paces), when))
        if self.lengths and not (self.moves or self.minutes or "length" in self.choices):
            return Progress(when, "length", dict.fromkeys(map(str, self.lengths), when))
        if typed is not None:
            if typed.needs_zone and zone is None:
                return Progress(when, "zone")
            readings = {str(number): each for number, each in enumerate(typed.readings(said_at, zone))}
            if len(readings) > 1 and self.choices.get("reading") not in readings:
                return Progress(when, "reading", readings)
            when = readings.get(self.choices.get("reading", ""), readings["0"])
        while isinstance(when, LocalTime) and (step := when.missing):
            local = time_zone(when.zone or zone or "UTC")
            today = (said_at if step in self.choices else datetime.fromtimestamp(now, UTC)).astimezone(local).date()
            if step != "days" and not (when.zone or zone):
                return Progress(when, "zone")
            step = self._variant_of(step)
            answers = self._answers(step, when, today, zone)
            if self.choices.get(step) not in answers:
                return Progress(when, step, answers)
            when = answers[self.choices[step]]
        return Progress(when)

    def own_start(self, zone: str | None) -> datetime | None:
        return datetime.fromtimestamp(self.moves_from, time_zone(zone)) if self.moves_from and zone else None

    def choose(self, step: str, value: str, game_names: Mapping[str, str], now: float, zone: str | None) -> None:
        """Records the answer to a step. An answer to an earlier question undoes those after it."""
        if step in self.choices:
            self.go_back_to(step)
        if value == TICKED and not (value := self.ticks):
            raise Refusal("nothing-ticked")
        progress = self.progress(game_names, now, zone)
        if progress.step != step or value not in progress.answers:
            raise Refusal("wizard-moved-on")
        self.choices[step] = value
        if step == "days":
            self.said_at = now

    def checksum_before(self, step: str) -> str:
        """Of the answers that lead up to a step. A button that was drawn under other answers must not add to these."""
        earlier = takewhile(lambda choice: choice[0] != step, self.choices.items())
        return f"{crc32(repr(list(earlier)).encode()):x}"

    def tick(self, weekday: str, wanted: bool) -> None:
        self.ticks = "".join(day for day in "0123456" if (wanted if day == weekday else day in self.ticks))

    def go_back_to(self, step: str) -> None:
        """Forgets the answer to a step, and those after it. Going back to "days" gives up a typed time."""
        if step == "days" and step not in self.choices:
            self.give_up_phrase()
        elif step in self.choices:
            self.choices = dict(list(self.choices.items())[: list(self.choices).index(step)])

    def give_up_phrase(self) -> None:
        self.phrase, self.choices = "", {step: value for step, value in self.choices.items() if step == "game"}

    def _variant_of(self, step: str) -> str:
        if step == "hour" and "hour" in self.choices and not self.is_slow:
            return "minute"
        return "weekdays" if step == "weekday" and self.choices.get("days") == "several" else step

    def _answers(self, step: str, when: LocalTime, today: date, zone: str | None) -> Mapping[str, When]:
        if step == "days":
            return self._kinds_of_day(when, today, zone)
        if step in ("weekday", "weekdays"):
            sets = (days for size in range(1, 2 if step == "weekday" else 8) for days in combinations(range(7), size))
            return {"".join(map(str, days)): replace(when, weekdays=days) for days in sets}
        if step == "date":
            days = (today + timedelta(days=ahead) for ahead in range(HORIZON.days + 1))
            weekly = when.period == "weekly"
            return {str(day): replace(when, day=day, weekdays=(day.weekday(),) * weekly) for day in days}
        if step == "monthly" and when.day:
            return _monthly_rules(when, when.day)
        if step == "hour" and self.is_slow:
            return {str(hour): replace(when, clock=time(hour)) for hour in range(24)}
        if step == "hour":
            return dict.fromkeys(map(str, range(24)), when)
        return {str(minute): replace(when, clock=time(int(self.choices["hour"]), minute)) for minute in range(0, 60, 5)}

    def _kinds_of_day(self, when: LocalTime, today: date, zone: str | None) -> Mapping[str, When]:
        repeats = {value: replace(each, zone=when.zone) for value, each in _REPEATS.items()}
        if self.must_repeat:
            return repeats
        own, delays = self.own_start(zone), DELAYS_IN_MINUTES
        if self.is_slow:
            delays, repeats = {"usual": self.sign_up_seconds // 60}, {}
        return {
            **({"same": replace(when, day=own.date())} if own else {}),
            **{value: Delay(timedelta(minutes=minutes)) for value, minutes in delays.items()},
            "today": replace(when, day=today),
            "tomorrow": replace(when, day=today + timedelta(days=1)),
            "weekday": replace(when, near=own.date() if own else today),
            **repeats,
        }


def _monthly_rules(when: LocalTime, day: date) -> dict[str, When]:
    """The rules by which this day would be the first of a monthly repeat."""
    weekdays, nth = (day.weekday(),), (day.day + 6) // 7
    rules: dict[str, When] = {"date": replace(when, number=day.day)}
    if (day + timedelta(days=1)).month != day.month:
        rules["last-day"] = replace(when, number=LAST)
    if nth <= 4:
        rules["nth"] = replace(when, number=nth, weekdays=weekdays)
    if (day + timedelta(weeks=1)).month != day.month:
        rules["last"] = replace(when, number=LAST, weekdays=weekdays)
    return rules
