"""The base of everything that is stored."""

import secrets
from collections.abc import Iterable
from typing import ClassVar, Literal

from pydantic import BaseModel


class Document(BaseModel):
    """One JSON value in Redis, found by `kind` and `id`. A field added later needs a default."""

    kind: ClassVar[str]

    version: Literal[3] = 3  # of the format. By it a migration tells which documents it has done
    id: str | int

    def mentions(self) -> Iterable[int | None]:
        """The people in it, by whom `Transaction.mentioning` finds it. None and groups' ids are ignored."""
        return ()


def new_id() -> str:
    """Short enough for a button, and too sparse to guess."""
    return secrets.token_hex(6)
