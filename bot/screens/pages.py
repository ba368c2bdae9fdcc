"""Long lists, a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeVar

from bot.locales import Texts

T = TypeVar("T")


class Page(NamedTuple):
    number: int  # from 0
    last: int
    size: int

    @classmethod
    def nearest(cls, wanted: int, total: int, size: int) -> Self:
        """Returns the wanted page or the nearest one, as the list may have shrunk since the button was drawn."""
        last = max(0, total - 1) // size
        return cls(min(max(wanted, 0), last), last, size)

    @property
    def start(self) -> int:
        return self.number * self.size

    def of(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.start : self.start + self.size]

    def titled(self, title: str, t: Texts) -> str:
        return f"{title} · {t('history-page', page=self.number + 1, pages=self.last + 1)}" if self.last else title

    def neighbours(self, t: Texts) -> list[tuple[str, int]]:
        """The label and the number of each page that one can turn to."""
        wanted = {"button-page-back": self.number - 1, "button-page-on": self.number + 1}
        return [(t(key), to) for key, to in wanted.items() if 0 <= to <= self.last]
