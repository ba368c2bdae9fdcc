"""Telegram's HTML: from markup to plain text and entities, refusing what Telegram refuses."""

import re
from collections.abc import Mapping

from bot.sandbox import wire
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.model import Json, User

_MAX_ENTITIES = 100
_TYPES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})(?![0-9])|#x([0-9a-fA-F]{1,6})(?![0-9a-fA-F]));?")
_TAG_START = re.compile(r"<(?P<closing>/)?(?P<name>[^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s*([^\s=>"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_TIME_FORMAT = re.compile(r"r|[wdDtT]*")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,19})")
# The entities that Telegram detects in plain text. The real one knows many more top-level domains.
_DETECTED = re.compile(
    r"(?P<email>[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,8}\b)"
    r"|(?P<url>(?:https?|tg)://\w\S*|(?<![\w.-])(?:[\w-]+\.)+(?:com|org|net|io|me|ru|рф)\b(?:/\S*)?)"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{4,32}\b)"
    r"|(?P<hashtag>(?<!\w)#\w*[^\W\d_]\w*)"
    r"|(?P<cashtag>(?<![\w$])\$[A-Z]{1,8}\b)"
)
_MAY_HOLD_ANY = re.compile(r"[/@#$]|\.\w")
LINK = re.compile(r"(?:https?|tg)://[^\s/]\S*", re.IGNORECASE)


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_plain(text: str) -> tuple[str, list[Json]]:
    return _finish(text, [])


def parse_html(source: str, users: Mapping[int, User]) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, Json]] = []
    position = length = 0
    while tag := _TAG_START.search(source, position):
        pieces.append(_unescape(source[position : tag.start()]))
        length += utf16_length(pieces[-1])
        if tag["closing"]:
            position = _end_tag(tag, opened[-1][0] if opened else None)
            entity = opened.pop()[1]
            entity["length"] = length - entity["offset"]
        else:
            name, attributes, position = _start_tag(tag)
            entity = {"offset": length, **_describe(name, attributes, users)}
            opened.append((name, entity))
            if "type" in entity:
                entities.append(entity)
    pieces.append(_unescape(source[position:]))
    if opened:
        raise _refusal(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return _finish("".join(pieces), entities)


def _refusal(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")


def _at(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode())}"


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return _NAMED[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        if 0xD800 <= code <= 0xDFFF:
            raise _refusal("Text contains invalid Unicode characters after decoding HTML entities")
        return chr(code) if 0 < code < 0x10FFFF else match[0]

    return _ESCAPE.sub(character, text) if "&" in text else text


def _start_tag(tag: re.Match[str]) -> tuple[str, dict[str, str], int]:
    source, name, position = tag.string, tag["name"].lower(), tag.end()
    if position < len(source) and name not in _TYPES:
        raise _refusal(f'Unsupported start tag "{name}" {_at(tag)}')
    attributes = {}
    while attribute := _ATTRIBUTE.match(source, position):
        attributes[attribute[1].lower()] = _unescape(attribute[2] or attribute[3] or attribute[4] or "")
        position = attribute.end()
    if not (end := _TAG_END.match(source, position)):
        raise _refusal(f"Unclosed start tag {_at(tag)}")
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _refusal(f'Tag "span" must have class "tg-spoiler" {_at(tag)}')
    return name, attributes, end.end()


def _end_tag(tag: re.Match[str], expected: str | None) -> int:
    if expected is None:
        raise _refusal(f"Unexpected end tag {_at(tag)}")
    name = tag["name"].lower()
    if not (end := _TAG_END.match(tag.string, tag.end())):
        raise _refusal(f"Unclosed end tag {_at(tag)}")
    if name and name != expected:
        raise _refusal(f'Unmatched end tag {_at(tag)}, expected "</{expected}>", found "</{name}>"')
    return end.end()


def _describe(name: str, attributes: dict[str, str], users: Mapping[int, User]) -> Json:
    """Returns the fields of a tag's entity, or none for an invalid link or time, which Telegram shows as plain text."""
    if name == "a":
        href = attributes.get("href", "")
        if mention := _USER_LINK.fullmatch(href):
            user = users.get(int(mention[1]))
            return {"type": "text_mention", "user": wire.user(user)} if user else {}
        return {"type": "text_link", "url": href} if LINK.fullmatch(href) else {}
    if name == "tg-time":
        unix, style = attributes.get("unix", ""), attributes.get("format", "")
        if not _TIME_FORMAT.fullmatch(style):
            raise _refusal("Invalid date format used")
        valid = re.fullmatch(r"[1-9][0-9]{0,9}", unix)
        return {"type": "date_time", "unix_time": int(unix), "date_time_format": style} if valid else {}
    if name == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    return {"type": _TYPES[name]}


def _finish(untrimmed: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Trims the text, fits the entities to what is left, and marks commands, mentions, tags and links."""
    text = untrimmed.strip(" \n")
    cut, size = len(untrimmed) - len(untrimmed.lstrip(" \n")), utf16_length(text)
    for entity in entities:
        end = min(entity["offset"] + entity["length"] - cut, size)
        entity["offset"] = max(entity["offset"] - cut, 0)
        entity["length"] = end - entity["offset"]
    entities = [entity for entity in entities if entity["length"] > 0][:_MAX_ENTITIES]
    if _MAY_HOLD_ANY.search(text):
        literal = [e for e in entities if e["type"] in ("code", "pre", "text_link", "text_mention", "date_time")]
        for found in _DETECTED.finditer(text):
            offset, length = utf16_length(text[: found.start()]), utf16_length(found[0])
            if not any(e["offset"] - length < offset < e["offset"] + e["length"] for e in literal):
                entities.append({"type": found.lastgroup, "offset": offset, "length": length})
        entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return text, entities
