"""The data of the owners' buttons."""

from typing import Literal

from bot.buttons import ButtonData, Number, Word

AdminVerb = Literal[
    "adm-home", "adm-refresh", "adm-people", "adm-groups", "adm-bans", "adm-show", "adm-ask", "adm-ban", "adm-unban",
    "adm-announce", "adm-stop",
]  # fmt: skip


class AdminButton(ButtonData):
    verb: AdminVerb
    number: Number  # a page, or the id of a person or a group


class AnnounceButton(ButtonData):
    verb: Literal["announce-people", "announce-all", "announce-cancel"]
    draft_id: Word
