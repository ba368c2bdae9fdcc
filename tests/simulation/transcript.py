"""All that people did and saw, as text that depends on nothing but the product's behaviour."""

import asyncio
import hashlib
import json
import re

_ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{12}(?![0-9a-f])")
_FILE_ID = re.compile(r"-[0-9a-f]{4}\.json")
_SHOWN = {"sendMessage": "send", "sendPhoto": "photo", "sendDocument": "file", "editMessageText": "edit"}
_SHOWN |= {"deleteMessage": "delete"}


class Transcript:
    """Each action is followed by a pause in which everything can arrive, and then by what came, chat by chat."""

    def __init__(self, sim):
        self._tg, self._lines, self._told = sim.tg, [], len(sim.tg.calls)
        self._numbers = {}

    def __str__(self):
        ids = {}
        text = _ID.sub(lambda found: ids.setdefault(found[0], f"<id{len(ids) + 1}>"), "\n".join(self._lines))
        return _FILE_ID.sub("-<id>.json", text) + "\n"

    async def says(self, person, chat, text):
        self._tg.command(person, chat, text)
        await self._then(f"{person.name} says {text} in {chat.title}")

    async def taps(self, person, message, pressed, seconds=4):
        """A button by itself or by its label. Its link, or that of its answer, is followed."""
        pressed = message.button(pressed) if isinstance(pressed, str) else pressed
        action, url = (
            f"{person.name} taps [{pressed.text}] on #{self._number(message.chat_id, message.id)}",
            pressed.url,
        )
        if pressed.data:
            answer = await self._tg.tap(person, message, data=pressed.data)
            action += f"\n  {'alert' if answer.alert else 'answer'}: {answer.text!r} {answer.url or ''}".rstrip()
            url = answer.url
        if url:
            self._tg.follow(person, url)
        await self._then(action, seconds)

    async def waits(self, seconds):
        await self._then(f"{seconds} s pass", seconds)

    async def _then(self, action, seconds=4):
        await asyncio.sleep(seconds)
        self._lines.append(f"\n> {action}")
        calls, self._told = list(self._tg.calls)[self._told :], len(self._tg.calls)
        sent = iter(self._tg.sent[len(self._tg.sent) - sum(map(_has_sent, calls)) :])
        shown = [(call, next(sent) if _has_sent(call) else None) for call in calls if call.status == 200]
        for call, message in sorted(shown, key=lambda each: each[0].chat_id or 0):
            if call.method in _SHOWN:
                self._write(call, message)

    def _write(self, call, sent):
        number = self._number(call.chat_id, sent.id if sent else int(call.params["message_id"]))
        self._lines.append(f"  {_SHOWN[call.method]} #{number} in {self._tg.chats[call.chat_id].title}")
        text = call.params.get("text") or call.params.get("caption", "")
        self._lines += (f"    {line}".rstrip() for line in text.splitlines())
        if sent and sent.document:
            self._lines.append(f"    {sent.document.name} {hashlib.sha256(sent.document.content).hexdigest()[:16]}")
        for row in json.loads(call.params.get("reply_markup", "{}")).get("inline_keyboard", ()):
            self._lines.append("    " + "".join(map(_button, row)))

    def _number(self, chat_id, message_id):
        return self._numbers.setdefault((chat_id, message_id), len(self._numbers) + 1)


def _has_sent(call):
    return call.method.startswith("send") and call.status == 200


def _button(fields):
    """Its data is left out: that may change, as long as old buttons keep working."""
    marks = [fields.get("style"), fields.get("url"), "disabled" if "disabled" in fields else None]
    return f"[{' | '.join([fields['text'], *filter(None, marks)])}]"
