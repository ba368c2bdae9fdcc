"""Fault injection: makes a chosen call or update fail, or a seeded random share of them."""

import random
from collections import Counter
from collections.abc import Mapping
from typing import Literal, get_args

CallFault = Literal["429", "5xx", "not_json", "cut_json", "drop", "hang"]
UpdateFault = Literal["repeat", "reorder", "undecodable", "id_restart"]
Fault = CallFault | UpdateFault
CALL_FAULTS: tuple[CallFault, ...] = get_args(CallFault)
UPDATE_FAULTS: tuple[UpdateFault, ...] = get_args(UpdateFault)


class Faults:
    def __init__(self) -> None:
        self.retry_after = 1
        self.hang_seconds = 90.0
        self.injected: Counter[Fault] = Counter()
        self.random = random.Random(0)
        self._ordered: list[tuple[Fault, str | None]] = []
        self._rates: Mapping[Fault, float] = {}

    def once(self, fault: Fault, on: str | None = None) -> None:
        """Spoils the next call or update; with `on`, the next of that method ("sendMessage") or kind ("message")."""
        _check(fault)
        self._ordered.append((fault, on))

    def at_rates(self, rates: Mapping[Fault, float], seed: int = 0) -> None:
        """From now on each call or update suffers each fault with this chance, and at most one of them."""
        for fault in rates:
            _check(fault)
        self._rates = dict(rates)
        self.random.seed(seed)

    def clear(self) -> None:
        self._ordered.clear()
        self._rates = {}

    def draw(self, among: tuple[Fault, ...], name: str) -> Fault | None:
        for fault, on in self._ordered:
            if fault in among and on in (None, name):
                self._ordered.remove((fault, on))
                self.injected[fault] += 1
                return fault
        for fault, rate in self._rates.items():
            if fault in among and self.random.random() < rate:
                self.injected[fault] += 1
                return fault
        return None


def _check(fault: Fault) -> None:
    if fault not in CALL_FAULTS + UPDATE_FAULTS:
        raise ValueError(f"Unknown fault {fault!r}: choose from {', '.join(CALL_FAULTS + UPDATE_FAULTS)}")
