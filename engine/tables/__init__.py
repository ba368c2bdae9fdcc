"""A table's life: lobby, seats, clocks, absence and rematch. No I/O; time and randomness are passed in. Private."""

from engine.tables.audience.surfaces import Surface
from engine.tables.audience.views import TableView, view_of
from engine.tables.model import Fact, PastTable, Seat, Table, Timing
from engine.tables.origin import Origin, Policy

__all__ = ["Fact", "Origin", "PastTable", "Policy", "Seat", "Surface", "Table", "TableView", "Timing", "view_of"]
