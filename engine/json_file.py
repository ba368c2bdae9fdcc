"""Reading our versioned JSON files, and naming what is wrong with a bad one."""

import json
from collections import Counter
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound=BaseModel)


class BadFile(ValueError):
    """The message says what is wrong, in words that follow the file's name and a colon."""


def parse(raw: bytes, first_line: int = 1) -> Any:
    """The JSON value in a file, or in the part of one that begins at `first_line`."""
    try:
        return json.loads(raw, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise BadFile("it is not text in UTF-8 or UTF-16. If it is an archive, unpack it first") from None
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise BadFile(f"it is not valid JSON at {place}" if error.doc.strip() else "it is empty") from None
    except BadFile:
        raise
    except RecursionError:
        raise BadFile("it is nested too deeply") from None
    except ValueError:
        raise BadFile("it holds a number that is too long") from None


def read_versioned(raw: bytes, model: type[Model]) -> Model:
    """Reads a whole file into the model, whose defaults for `format` and `version` say what the file must be."""
    kind, newest = (model.model_fields[field].default for field in ("format", "version"))
    data = parse(raw)
    if not isinstance(data, dict) or data.get("format") != kind:
        raise BadFile(f'it is another kind of file: it does not say "format": "{kind}"')
    if type(version := data.get("version")) is not int or version < 1:
        raise BadFile("its version is missing, or is not a whole number from 1")
    if version > newest:
        raise BadFile(f"it is of a newer version than {newest}, the last that this release reads: upgrade Igroteka")
    return validated(data, model)


def validated(data: object, model: type[Model], *path: str | int) -> Model:
    """Returns the data as the model, or raises `BadFile`. `path` is the data's place in its file, for the message."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, (*path, *first["loc"])))[:80]
        why = first["msg"].removeprefix("Value error, ")[:120]
        problem = "is missing" if first["type"] == "missing" else f"is wrong ({why})"
        raise BadFile(f"its field {field} {problem}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuses a field that is given twice, which could show a reader one value and us another."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        repeated = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise BadFile(f"it gives the field {repeated[:40]!r} twice")
    return fields
