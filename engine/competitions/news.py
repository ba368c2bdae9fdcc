"""What a competition has to tell. Its operations queue these, and saving it sends them."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

# Each is a message of its own, to one person.
News = Literal[
    "invitation", "reminder", "round", "late", "recall", "recall-step", "suspended", "no-place",
    "walkover", "halted", "resumed",
]  # fmt: skip
WayOut = Literal["withdrew", "removed", "dropped-out", "left-group", "gone"]


class Change(BaseModel):
    """One item of a bulletin. It holds no names, which are looked up when the bulletin is sent."""

    what: Literal["moved", "pace", "started", "no-place", "day-off", "no-room", "forfeited", "result", "ended"] | WayOut
    player: int | None = None  # the entrant's number, after the start
    user: int | None = None  # their id, before it
    by: int | None = None  # the id of the organiser who did it
    game: int = 0  # its index in `matches`
    value: float = 0  # the former start or seconds of a turn, or until when days off last or a game waits


class Report(NamedTuple):
    change: Change
    people: list[int]
    to_group: bool  # otherwise the group hears only of people who cannot be reached


class Terms(NamedTuple):
    """What entrants plan by, and the posting of the board that showed it."""

    starts_at: float
    turn_seconds: float
    post_count: int
