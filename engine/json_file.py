"""Reading our versioned JSON files, however an editor has saved them, and naming what is wrong with a bad one."""

import json
from collections import Counter
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound=BaseModel)

PADDING = "\ufeff\x1a\x00 \t\r\n"  # what editors and transfers leave at either end
_ARCHIVES = {"gzip": b"\x1f\x8b", "zip": b"PK\x03\x04", "bzip2": b"BZh", "xz": b"\xfd7zXZ", "zstd": b"(\xb5/\xfd"}


class BadFile(ValueError):
    """The message says what is wrong, in words that follow the file's name and a colon."""


def read_versioned(raw: bytes, model: type[Model]) -> Model:
    """The defaults of the model's `format` and `version` fields say what the file must be."""
    kind, newest = (model.model_fields[field].default for field in ("format", "version"))
    data = _parse(raw)
    check_kind(data.get("format") if isinstance(data, dict) else None, kind)
    check_version(data.get("version"), newest)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))[:80]
        problem = "is missing" if first["type"] == "missing" else f"is wrong ({first['msg'][:120]})"
        raise BadFile(f"its field {field} {problem}") from None


def check_kind(found: object, kind: str) -> None:
    if found != kind:
        raise BadFile(f'it is another kind of file: it does not say "format": "{kind}"')


def check_version(found: object, newest: int) -> None:
    if type(found) is not int or found < 1:
        raise BadFile("its version is missing, or is not a whole number from 1")
    if found > newest:
        raise BadFile(f"it is of a newer version than {newest}, the last that this release reads: upgrade Igroteka")


def refuse_archive(start: bytes) -> None:
    for name, signature in _ARCHIVES.items():
        if start.startswith(signature):
            raise BadFile(f"it is packed with {name}: unpack it first")


def _parse(raw: bytes) -> Any:
    refuse_archive(raw)
    try:
        text = raw.decode(json.detect_encoding(raw)).strip(PADDING)
        if not text:
            raise BadFile("it is empty")
        return json.loads(text, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        raise BadFile(f"it is not text in UTF-8 or UTF-16: {error.reason} at byte {error.start}") from None
    except json.JSONDecodeError as error:
        raise BadFile(f"it is not valid JSON at line {error.lineno}, column {error.colno}") from None
    except BadFile:
        raise
    except RecursionError:
        raise BadFile("it is nested too deeply") from None
    except ValueError:
        raise BadFile("it holds a number that is too long") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A field given twice could show a reader one value and us another."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        repeated = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise BadFile(f"it gives the field {repeated[:40]!r} twice")
    return fields
