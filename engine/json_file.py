"""Reading our versioned JSON files, however an editor has saved them, and naming what is wrong with a bad one."""

import json
from collections import Counter
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound=BaseModel)


class BadFile(ValueError):
    """The message says what is wrong, in words that follow the file's name and a colon."""


def read_versioned(raw: bytes, model: type[Model]) -> Model:
    """The defaults of the model's `format` and `version` fields say what the file must be."""
    kind, newest = (model.model_fields[field].default for field in ("format", "version"))
    data = _parse(raw)
    if not isinstance(data, dict) or data.get("format") != kind:
        raise BadFile(f'it is another kind of file: it does not say "format": "{kind}"')
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise BadFile("its version is missing, or is not a whole number from 1")
    if version > newest:
        raise BadFile(f"it is of a newer version than {newest}, the last that this release reads: upgrade Igroteka")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))[:80]
        problem = "is missing" if first["type"] == "missing" else f"is wrong ({first['msg'][:120]})"
        raise BadFile(f"its field {field} {problem}") from None


def _parse(raw: bytes) -> Any:
    try:
        text = raw.decode(json.detect_encoding(raw)).strip("\ufeff\x1a\x00 \t\r\n")
    except UnicodeDecodeError as error:
        if error.end == len(error.object) and error.reason.startswith(("unexpected end", "truncated")):
            raise BadFile("it is cut short, in the middle of a character") from None
        raise BadFile("it is not text in UTF-8 or UTF-16") from None
    if not text:
        raise BadFile("it is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        # The parser points at the start of the word that it could not finish.
        rest = text[error.pos :]
        at_end = error.msg.startswith("Unterminated") or (len(rest) < 6 and "}" not in rest)
        if text.startswith("{") and at_end and error.msg != "Extra data":
            raise BadFile("it is cut short: it ends before its JSON does") from None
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
