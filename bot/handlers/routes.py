"""Which handler takes which command, button, deep link or event."""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from bot.handlers.context import Context
from bot.handlers.incoming import Kind
from bot.screens.parts import Answer
from engine.games import Refusal

Handler = Callable[..., Answer | str | None]
H = TypeVar("H", bound=Handler)

_WORD = re.compile(r"[A-Za-z0-9_+/-]{1,48}")
_NUMBER = re.compile(r"-?[0-9]{1,16}")


class Routes:
    """Handlers by verb. Their arguments come from users, so each is checked against its annotation, int or str."""

    def __init__(self, separator: str, unknown: str) -> None:
        self._separator, self._unknown = separator, unknown
        self.handlers: dict[str, tuple[Handler, list[Any]]] = {}

    def __call__(self, verb: str) -> Callable[[H], H]:
        def register(handler: H) -> H:
            assert verb not in self.handlers, verb
            _, *parameters = inspect.signature(handler).parameters.values()
            self.handlers[verb] = handler, [parameter.annotation for parameter in parameters]
            return handler

        return register

    def run(self, context: Context, data: str) -> Answer | str | None:
        verb, *words = data.split(self._separator)
        handler, kinds = self.handlers.get(verb, (None, []))
        if handler is None or len(words) != len(kinds):
            raise Refusal(self._unknown)
        if not all(
            (_NUMBER if kind is int else _WORD).fullmatch(word) for kind, word in zip(kinds, words, strict=True)
        ):
            raise Refusal(self._unknown)
        return handler(context, *(kind(word) for kind, word in zip(kinds, words, strict=True)))


on_button = Routes(":", "unknown-button")  # handler(context, *arguments) returns the tap's answer
on_link = Routes("_", "unknown-link")  # handler(context, *arguments), for /start with a payload

COMMANDS: dict[str, Callable[[Context, str], None]] = {}
LISTENERS: dict[Kind, list[Callable[[Context], None]]] = defaultdict(list)


def on_command(*names: str) -> Callable[[Callable[[Context, str], None]], Callable[[Context, str], None]]:
    """The handler gets the text that follows the command."""

    def register(handler: Callable[[Context, str], None]) -> Callable[[Context, str], None]:
        COMMANDS.update(dict.fromkeys(names, handler))
        return handler

    return register


def on_event(*kinds: Kind) -> Callable[[Callable[[Context], None]], Callable[[Context], None]]:
    """Any number of handlers may listen for one kind of event."""

    def register(handler: Callable[[Context], None]) -> Callable[[Context], None]:
        for kind in kinds:
            LISTENERS[kind].append(handler)
        return handler

    return register
