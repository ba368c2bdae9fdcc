"""What a commit can leave behind: due work, stale screens, one-off notices and a request to be forgotten."""

import re
from typing import Any, ClassVar, NamedTuple, Self

from engine.document import Document

# In the order in which workers serve them. `live`: moves, hints and timers that people wait for. `soon`: slow work that
# a tap has just set off. `slow`: slow tables, leagues and far-off timers. `batch`: reviews, and games among computers.
QUEUES = LIVE, SOON, SLOW, BATCH = "live", "soon", "slow", "batch"
_PERSON_IN_A_SCREEN = re.compile(r"(?:tg://user\?id=|'forget:)(\d+)")  # in a link, or in a button's data
CLAIM_SECONDS = 5  # work whose job is lost falls due again after this long
DELETION = "deletion"  # the kind of a "screen" that stands for a message to delete


class Work(NamedTuple):
    """Something for a worker to do. `kind` picks the job, and `ref` is its argument."""

    queue: str
    kind: str
    ref: str

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.ref}"

    @classmethod
    def named(cls, queue: str, name: str) -> Self:
        kind, _, ref = name.partition(":")
        return cls(queue, kind, ref)


class ScreenId(NamedTuple):
    """One message that the bot keeps current. `kind` picks what draws it, and `ref` is its subject."""

    chat_id: int
    kind: str
    ref: str

    @property
    def name(self) -> str:
        return f"{self.chat_id}|{self.kind}|{self.ref}"

    @classmethod
    def named(cls, name: str) -> Self:
        chat_id, kind, ref = name.split("|", 2)
        return cls(int(chat_id), kind, ref)


def deletion(chat_id: int, address: int, message_id: int) -> ScreenId:
    """Returns a stand-in for a screen. Marking it stale has the message deleted."""
    return ScreenId(chat_id, DELETION, f"{address}:{message_id}")


class Posted(Document):
    """Where a screen stands in Telegram. Its id is the screen's name."""

    kind: ClassVar[str] = "posted"

    id: str
    address: int
    message_id: int
    post_count: int = 0

    def mentions(self) -> list[int]:
        return [ScreenId.named(self.id).chat_id]

    @property
    def deletion(self) -> ScreenId:
        return deletion(ScreenId.named(self.id).chat_id, self.address, self.message_id)


class Notice(Document):
    """A message that is sent once, or dropped when it expires. `subject` picks what draws it."""

    kind: ClassVar[str] = "notice"

    id: str  # a later notice with the same id replaces one that still waits
    chat_id: int
    subject: str
    data: dict[str, Any] = {}
    thread_id: int | None = None
    replaces: int | None = None  # a message to edit instead
    made_at: float = 0  # tells it from an identical earlier notice that is already being sent

    def mentions(self) -> list[int | None]:
        named = self.data.get("user"), *self.data.get("users", ())
        return [self.chat_id, *named, *map(int, _PERSON_IN_A_SCREEN.findall(repr(self.data)))]


def edit_id(chat_id: int, message_id: int | None) -> str:
    """The id of any notice that replaces this message, so that of several that wait only the last is shown."""
    return f"{chat_id}:edit:{message_id}"


class Forgetting(Document):
    """A person whose mentions are still being removed. It goes with the last of them."""

    kind: ClassVar[str] = "forgetting"

    id: int
    asked_at: float
    farewell: Notice | None = None  # sent once all is gone

    def covers(self, began_at: float | None) -> bool:
        """Whether something that began then is to be forgotten. What began after the person asked stays."""
        return began_at is None or began_at <= self.asked_at
