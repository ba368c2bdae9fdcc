"""People and the chats they play in."""

from typing import ClassVar

from engine.document import Document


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

    def wants_panel(self, has_board: bool) -> bool:
        """A game without a board cannot do without its panel."""
        return not has_board or (self.dm_open and not self.muted)


class Chat(Document):
    """A group, or a person's DM. It keeps its first id for life, so nothing moves when it becomes a supergroup."""

    kind: ClassVar[str] = "chat"

    id: int
    moved_to: int | None = None  # the supergroup's id, where messages now go
    same_as: int | None = None  # on the supergroup's own record: the id it is kept under
    title: str = ""
    language: str = "en"
    time_zone: str | None = None
    turn_seconds: float | None = None
    jungo_rules: str = "basic"
    level: str = "medium"
    admins_only: bool = False  # who may open tables
    greeted: bool = False
    tables: list[str] = []  # open ones only
    events: list[str] = []  # the next or running event of each of its tournaments
    watchers: list[int] = []  # who asked to hear of the next game

    @property
    def address(self) -> int:
        return self.moved_to or self.id
