"""The command that a message begins with."""

import re
from typing import Any, NamedTuple

# Telegram's own rule for where a command ends. Punctuation that clings to it is no argument.
_COMMAND = re.compile(r"/([A-Za-z0-9_]{1,64})(?:@([A-Za-z0-9_]{3,32}))?(?![\w/<>])[,.:;!?…)]*")


class Command(NamedTuple):
    text: str  # as aiogram's filter wants it. With the bot's name in it, that filter would ask Telegram
    addressee: str  # in lower case, or empty


def command_in(message: dict[str, Any]) -> Command | None:
    """The command that a text or a caption begins with. One that is forwarded, or set as code, does not count."""
    text = message.get("text") or message.get("caption", "")
    entities = message.get("entities") or message.get("caption_entities") or []
    is_shown = entities and not any((each["type"], each["offset"]) == ("bot_command", 0) for each in entities)
    if is_shown or "forward_origin" in message or not (found := _COMMAND.match(text)):
        return None
    return Command(f"/{found[1].lower()} {text[found.end() :].strip()}".strip(), (found[2] or "").lower())
