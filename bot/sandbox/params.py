"""The parameters of one Bot API request, in any of the forms that Telegram takes."""

import json
from dataclasses import dataclass, field
from typing import Any, Self

from aiohttp import web

from bot.sandbox.errors import bad_request


@dataclass
class Params:
    values: dict[str, str] = field(default_factory=dict)
    # A file's name and content, by the name of its part.
    uploads: dict[str, tuple[str, bytes]] = field(default_factory=dict)

    @classmethod
    async def read(cls, request: web.Request) -> Self:
        params = cls(dict(request.query))
        try:
            if request.content_type == "application/json":
                params.values |= cls.of(dict(await request.json())).values
                return params
            for name, part in (await request.post()).items():
                if isinstance(part, web.FileField):
                    with part.file:
                        params.uploads[name] = (part.filename, part.file.read())
                else:
                    params.values[name] = part if isinstance(part, str) else part.decode()
        except (ValueError, TypeError):
            raise bad_request("can't parse the request body") from None
        return params

    @classmethod
    def of(cls, fields: dict[str, Any]) -> Self:
        given = {name: value for name, value in fields.items() if value is not None}
        return cls({name: value if isinstance(value, str) else json.dumps(value) for name, value in given.items()})

    def text(self, name: str) -> str:
        return self.values.get(name, "")

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def number(self, name: str, default: int = 0) -> int:
        try:
            return int(self.values.get(name, default))
        except ValueError:
            return default

    def json(self, name: str) -> Any:
        try:
            return json.loads(self.text(name) or "null")
        except ValueError:
            raise bad_request(f"can't parse {name.replace('_', ' ')} JSON object") from None

    def object(self, name: str) -> dict[str, Any]:
        value = self.json(name) or {}
        if not isinstance(value, dict):
            raise bad_request(f"{name} must be an Object")
        return value

    def objects(self, name: str, kind: str) -> list[dict[str, Any]]:
        values = self.json(name) or []
        if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
            raise bad_request(f"expected an Array of {kind}")
        return values
