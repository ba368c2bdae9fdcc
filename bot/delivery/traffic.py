"""What kind of traffic a screen is, which decides whom it competes with for the budget."""

from enum import IntEnum, auto


class Line(IntEnum):
    """A queue for the budget that all chats share."""

    TABLES = auto()
    EVENTS = auto()  # what goes to many people at once, as when a round opens
    NOTICES = auto()
    HEAVY = auto()  # notices that are slow to draw: a picture, or a whole group's ranking
