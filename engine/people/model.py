"""People and the chats they play in."""

from hashlib import sha256
from typing import ClassVar, Literal, NamedTuple

from engine.document import Document
from engine.games import GAMES

MOST_OWN_TABLES = 20
_INLINE_CHATS = 10**17  # far beyond Telegram's own ids


def inline_chat_id(chat_instance: str) -> int:
    """An id for a chat that is known only by taps on inline messages, to hold its language and its budget."""
    return -_INLINE_CHATS - int(sha256(chat_instance.encode()).hexdigest()[:14], 16)


def is_inline_chat(chat_id: int) -> bool:
    return chat_id <= -_INLINE_CHATS


class User(Document):
    kind: ClassVar[str] = "user"

    id: int
    name: str
    app_language: str = "en"
    chosen_language: str | None = None
    dm_open: bool = False
    muted: bool = False  # plays group games on the board alone
    tables: list[str] = []  # open ones only

    @property
    def language(self) -> str:
        return self.chosen_language or self.app_language


class Chat(Document):
    """A group, or a person's DM. It keeps its first id for life, so nothing moves when it becomes a supergroup."""

    kind: ClassVar[str] = "chat"

    id: int
    moved_to: int | None = None  # the supergroup's id, where messages now go
    same_as: int | None = None  # on a supergroup's or an inline chat's own record: the id it is kept under
    title: str = ""
    language: str = "en"
    time_zone: str | None = None
    turn_seconds: float | None = None
    rules: dict[str, str] = {}  # by game
    level: str = "medium"
    level_chosen: bool = False
    admins_only: bool = False  # who may open tables
    greeted_at: float = 0
    bot_absent: bool = False  # it has been removed, and has not said hello since
    hides_admins: bool = False  # an anonymous admin has been seen here
    lost_topics: list[int] = []  # deleted while the bot was writing in them
    tables: list[str] = []  # open ones only
    followers: dict[int, float] = {}  # who hears of its games until they say stop, and when they last did

    def mentions(self) -> list[int]:
        return list(self.followers)

    @property
    def has_own_level(self) -> bool:
        return self.level_chosen or self.level != "medium"  # older data does not say whether it was chosen

    def rules_for(self, game: str) -> str:
        return self.rules.get(game, GAMES[game].rule_sets[0])

    def stop_telling(self, user_id: int) -> bool:
        """Takes a person off the followers. Says whether they were one."""
        return self.followers.pop(user_id, None) is not None

    def thread_for(self, thread_id: int | None) -> int | None:
        """The topic to write in. What was in a deleted one goes on in General."""
        return None if thread_id in self.lost_topics else thread_id

    @property
    def address(self) -> int:
        return self.moved_to or self.id


class Departure(NamedTuple):
    """A person goes: from one group by leaving it, or from everywhere."""

    user_id: int
    why: Literal["left", "banned", "forgotten"]
    group: Chat | None = None  # the one that they have left
    by: int | None = None  # the admin who has put them out of it

    def is_from(self, chat_id: int) -> bool:
        return self.group is None or chat_id in (self.group.id, self.group.address)
