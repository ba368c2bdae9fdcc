"""The base of everything that is stored."""

import secrets
from typing import ClassVar

from pydantic import BaseModel


class Document(BaseModel):
    """One JSON value in Redis, found by `kind` and `id`. A field added later needs a default."""

    kind: ClassVar[str]

    id: str | int


def new_id() -> str:
    """Short enough for a button, and too sparse to guess."""
    return secrets.token_hex(6)
