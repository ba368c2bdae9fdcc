"""A tournament that is being set up, by buttons or by a phrase that left something open."""

from datetime import time, timedelta
from typing import ClassVar

from engine.document import Document
from engine.games import GAMES, Refusal
from engine.tournaments.phrases import parse_request
from engine.tournaments.schedules import Format
from engine.tournaments.when import Delay, LocalTime, When

DELAYS_IN_MINUTES = {"in10": 10, "in30": 30, "in60": 60}
CHOICES = {
    "game": tuple(GAMES),
    "days": (*DELAYS_IN_MINUTES, "today", "tomorrow", "weekday", "daily", "weekly"),
    "weekday": tuple(map(str, range(7))),
    "hour": tuple(map(str, range(24))),
    "minute": tuple(map(str, range(0, 60, 5))),
}


class Draft(Document):
    kind: ClassVar[str] = "draft"

    id: str
    chat_id: int
    moves: str | None = None  # the event whose time is being changed
    must_repeat: bool = False  # that event is under way, so only its schedule can change
    tables: Format | None = None
    phrase: str = ""  # what was typed, if it named a time
    choices: dict[str, str] = {}

    @property
    def steps(self) -> list[str]:
        """The questions to answer, as far as the answers so far tell."""
        steps = [] if self.moves else ["game"]
        if self.phrase:
            return steps
        days = self.choices.get("days")
        if days in DELAYS_IN_MINUTES:
            return [*steps, "days"]
        return [*steps, "days", *["weekday"] * (days in ("weekday", "weekly")), "hour", "minute"]

    @property
    def step(self) -> str | None:
        """The first question that is still open."""
        return next((step for step in self.steps if step not in self.choices), None)

    @property
    def needs_zone(self) -> bool:
        if self.step is None:
            return self.when().needs_zone
        return self.step not in ("game", "days")

    def offered(self, step: str) -> tuple[str, ...]:
        return ("daily", "weekly") if step == "days" and self.must_repeat else CHOICES[step]

    def choose(self, step: str, value: str) -> None:
        self.go_back_to(step)
        if value not in self.offered(step) or self.step != step:
            raise Refusal("unknown-button")
        self.choices[step] = value

    def go_back_to(self, step: str) -> None:
        if step not in self.steps:
            raise Refusal("unknown-button")
        order = list(CHOICES)
        self.choices = {made: value for made, value in self.choices.items() if order.index(made) < order.index(step)}

    def when(self) -> When:
        """Once no question is open."""
        if self.phrase and (typed := parse_request(self.phrase).when):
            return typed
        choices, days = self.choices, self.choices["days"]
        if days in DELAYS_IN_MINUTES:
            return Delay(timedelta(minutes=DELAYS_IN_MINUTES[days]))
        return LocalTime(
            time(int(choices["hour"]), int(choices["minute"])),
            weekday=int(choices["weekday"]) if "weekday" in choices else None,
            days_ahead={"today": 0, "tomorrow": 1}.get(days),
            repeats=days in ("daily", "weekly"),
        )
