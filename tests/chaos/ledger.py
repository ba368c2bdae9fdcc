"""What the people did and were told, and what was done to the product. Times are by the monotonic clock."""

import math
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path

from bot import locales
from bot.screens.wording import duration
from tests.support.wording import SPOKEN

_REFUSAL_KEY = re.compile(r"^refusal-[\w-]+", re.MULTILINE)


@dataclass
class Tap:
    user_id: int
    data: str
    fired: float = field(default_factory=time.monotonic)
    answered: float = math.inf
    answers: set[str] = field(default_factory=set)  # all that the bot tried to give, even too late to be seen

    @property
    def verb(self):
        return self.data.split(":")[0]

    @property
    def arguments(self):
        return self.data.split(":")[1:]

    @property
    def refused(self):
        return any(_without_numbers(answer.rpartition("\n")[2]) in _refusals() for answer in self.answers)

    @property
    def accepted(self):
        """A tap that is neither accepted nor refused had no answer, and may have counted or not."""
        return bool(self.answers) and not self.refused

    @property
    def seen(self):
        return self.answered < math.inf


@dataclass
class Outage:
    kind: str
    began: float = field(default_factory=time.monotonic)
    back: float = math.inf


@dataclass
class Ledger:
    taps: dict[str, Tap] = field(default_factory=dict)
    prompt: set[int] = field(default_factory=set)  # people who never let a clock run out
    excused: dict = field(default_factory=lambda: defaultdict(set))  # (table, user) -> turns they could not make
    troubled_until: dict = field(default_factory=lambda: defaultdict(float))  # by chat, while a chat fault lasts
    doomed: set[str] = field(default_factory=set)  # tables whose job raises even at its fallback
    faults: dict = field(default_factory=lambda: defaultdict(Counter))  # by family and kind
    outages: list[Outage] = field(default_factory=list)
    signs_of_life: dict = field(default_factory=lambda: {"answer": [], "screen": [], "computer's move": []})
    violations: list[str] = field(default_factory=list)

    def count(self, family, kind):
        self.faults[family][kind] += 1

    def is_troubled(self, *chat_ids):
        return any(time.monotonic() < self.troubled_until[chat_id] for chat_id in chat_ids)

    def taps_at(self, table_id, *verbs):
        return [tap for tap in self.taps.values() if tap.verb in verbs and tap.arguments[0] == table_id]


def _without_numbers(text):
    return re.sub(r"\d+", "", text)


@cache
def _refusals():
    """Answers which say that the move was not made."""
    found = set()
    for language, buttons in product(SPOKEN, repeat=2):
        bot = Path(locales.__file__).parent.parent
        paths = [*bot.glob(f"locales/{language}/*.ftl"), *bot.glob(f"games/*/{language}.ftl")]
        source = "\n".join(path.read_text() for path in paths)
        t, facts = locales.texts(language, buttons), dict.fromkeys(re.findall(r"\$(\w+)", source), 1)
        for key, seconds in product(_REFUSAL_KEY.findall(source), (10, 60)):
            found.add(_without_numbers(t(key, **facts | {"time": duration(seconds, t)})))
    return found
