"""The base of everything that is stored."""

import secrets
from typing import ClassVar, Literal

from pydantic import BaseModel


class Document(BaseModel):
    """One JSON value in Redis, found by `kind` and `id`. A field added later needs a default."""

    kind: ClassVar[str]

    version: Literal[3] = 3  # of the format. By it a migration tells which documents it has done
    id: str | int


def new_id() -> str:
    """Short enough for a button, and too sparse to guess."""
    return secrets.token_hex(6)
