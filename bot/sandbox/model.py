"""What the sandbox holds: users, chats and messages."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from bot.sandbox import opaque

Json = dict[str, Any]
GroupKind = Literal["group", "supergroup", "forum"]
# "restricted" is a member who may not write.
MemberStatus = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]
ADMIN = ("creator", "administrator")
ABSENT = ("left", "kicked")

_START_OF_2025 = 1_735_689_600


def id_from_clock(now: float) -> int:
    """Returns the first id for a counter. It grows by 10,000 a second, so a new run repeats no id of an earlier one."""
    return int((now - _START_OF_2025) * 10_000)


@dataclass(frozen=True)
class User:
    id: int
    name: str
    language_code: str | None = None
    username: str | None = field(default=None, compare=False)
    is_bot: bool = False


@dataclass(frozen=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    disabled: bool = False
    # An inline query to start: in a chat that the user picks or, with `here`, in this one.
    query: str | None = None
    here: bool = False
    app: str | None = None  # the address of a Mini App


@dataclass(frozen=True)
class File:
    id: str
    name: str
    content: bytes = field(repr=False)
    width: int = 0
    height: int = 0


@dataclass(frozen=True)
class Answer:
    """The bot's answer to a tap, and the seconds it took to come."""

    text: str
    alert: bool
    url: str | None
    latency: float


@dataclass(frozen=True)
class InlineResult:
    """An article that the bot offers for `query`. `content` is the text of the message that it becomes."""

    id: str
    title: str
    description: str
    query: str
    content: Json = field(repr=False)
    keyboard: list[list[Button]] = field(repr=False)


@dataclass(frozen=True)
class Call:
    """One request of the bot. `time` is its arrival by the monotonic clock."""

    time: float
    method: str
    chat_id: int | None
    params: dict[str, str]
    status: int
    error: str | None = None
    fault: str | None = None


@dataclass(eq=False)
class Message:
    """A message as it is now: edits change it in place."""

    id: int
    chat_id: int
    sender: User
    date: int
    text: str = ""
    html: str = field(default="", repr=False)
    entities: list[Json] = field(default_factory=list, repr=False)
    keyboard: list[list[Button]] = field(default_factory=list)
    topic: int | None = None
    reply_to: int | None = None
    reply_thread: int | None = None
    anonymous: bool = False
    silent: bool = False
    photo: File | None = None
    document: File | None = None
    service: Json | None = None
    edits: int = 0
    edit_date: int | None = None
    deleted: bool = False
    # The bot, if a person posted this from its inline results.
    via: User | None = None
    # The title of the channel in whose name it was sent. With `is_post` it is the channel's own post.
    channel: str | None = None
    is_post: bool = False

    @property
    def inline_id(self) -> str | None:
        return opaque.inline_id(self.chat_id, self.id) if self.via else None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def mentions(self) -> list[int]:
        return [entity["user"]["id"] for entity in self.entities if entity["type"] == "text_mention"]

    def button(self, label: str) -> Button | None:
        """Finds the button with this exact label, or else the first that has it as whole words ("1" is not in "15")."""
        buttons = self.buttons
        if exact := next((button for button in buttons if button.text == label), None):
            return exact
        words = re.compile(rf"(?<!\w){re.escape(label)}(?!\w)")
        return next((button for button in buttons if words.search(button.text)), None)

    def __str__(self) -> str:
        rows = ["".join(f"[{button.text}]" for button in row) for row in self.keyboard]
        return "\n    ".join([f"{self.sender.name}: ", *(self.text or str(self.service or "")).splitlines(), *rows])


@dataclass(eq=False)
class Chat:
    """A group, two friends' chat, or the bot's chat with one user, which has that user's id."""

    id: int
    kind: Literal["private", "friends"] | GroupKind
    title: str
    last_message_id: int = field(repr=False)
    by_id: dict[int, Message] = field(default_factory=dict, repr=False)
    statuses: dict[int, MemberStatus] = field(default_factory=dict, repr=False)
    anonymous: set[int] = field(default_factory=set, repr=False)
    # A topic has the id of the message that opened it.
    topics: dict[int, Message] = field(default_factory=dict, repr=False)
    closed_topics: set[int] = field(default_factory=set, repr=False)
    migrated_to: int | None = None
    # What members may not send, and so neither may a bot that is no admin: "photos", "documents".
    forbidden: set[str] = field(default_factory=set, repr=False)
    # The users who left while restricted. Telegram goes on reporting them as "restricted".
    left_restricted: set[int] = field(default_factory=set, repr=False)
    # Privacy mode lets a bare /command through only to the bot that posted last.
    bot_posted_last: bool = field(default=False, repr=False)

    @property
    def messages(self) -> list[Message]:
        return list(self.by_id.values())

    def status(self, user: User) -> MemberStatus:
        return self.statuses.get(user.id, "left")

    def find(self, text: str = "", *, button: str | None = None, after: Message | None = None) -> Message | None:
        """The newest message by or via the bot that contains `text`, has such a button, and came after `after`."""
        for message in reversed(self.by_id.values()):
            if after and message.id <= after.id:
                break
            if not (message.sender.is_bot or message.via) or message.service:
                continue
            if text in message.text and (button is None or message.button(button)):
                return message
        return None
