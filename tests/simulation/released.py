"""An evening's play that the released version left unfinished, for today's product to start on."""

import inspect
import json
from datetime import datetime
from functools import cache
from pathlib import Path

from rq.job import Job
from rq.serializers import JSONSerializer

from bot.sandbox.saving import load
from tests.support.backups import put_back, read_backup

FOLDER = Path(__file__).parents[1] / "fixtures/format-1-in-play"
IDS, QUEUES, CHATS = (json.loads((FOLDER / f"{name}.json").read_bytes()) for name in ("ids", "queues", "chats"))
OLD_BUTTONS = [
    (chat["id"], message["id"], button)
    for chat in CHATS["chats"].values()
    for message in chat["by_id"].values()
    for row in message["keyboard"]
    for button in row
]


class Evening:
    """The fixture's people and groups, by name."""

    def __init__(self, sim):
        self._tg = sim.tg
        self._old = {message for chat in sim.tg.chats.values() for message in chat.messages}

    def people(self, *names):
        return [user for name in names for user in self._tg.users.values() if user.name == name]

    def chat(self, title):
        """A group, or the DM of the person with this name."""
        return next(chat for chat in self._tg.chats.values() if chat.title == title)

    def news(self, title):
        return [message for message in self.chat(title).messages if message.sender.is_bot and message not in self._old]

    async def tap(self, name, title, data):
        """Taps the button as the release drew it, whatever has become of its message since."""
        chat = self.chat(title)
        message = next(m for m in self._old if m.chat_id == chat.id and (chat.id, m.id, data) in _OLD_DATA)
        return await self._tg.tap(*self.people(name), message, data=data)


_OLD_DATA = {(chat_id, message_id, button["data"]) for chat_id, message_id, button in OLD_BUTTONS}


@cache
def _backup():
    return read_backup(FOLDER / "backup.json")


async def restore(sim, with_workers=True):
    """Today's product starts on all that the release left, at the moment when that was killed."""
    sim.workers.kill()
    await sim.kill_bot()
    backup, redis = _backup(), sim.store.redis
    redis.flushall()
    for clock in (sim.clock, sim.tg.clock):
        clock.error += datetime.fromisoformat(backup.taken_at).timestamp() + 1 - clock.now()
    put_back(backup, sim.store)
    for queue, jobs in QUEUES.items():
        redis.sadd("rq:queues", queue)
        for job_id, fields in jobs.items():
            redis.hset(f"rq:job:{job_id}", mapping={name: value.encode("latin-1") for name, value in fields.items()})
            redis.rpush(queue, job_id)
            # The simulated workers take only a job's arguments, and real ones import its function by name.
            job = Job.fetch(job_id, redis, JSONSerializer)
            inspect.signature(job.func).bind(*job.args)
    load(sim.tg, FOLDER / "chats.json")
    evening = Evening(sim)
    if with_workers:  # they begin with a review that was left due, which takes half a second
        sim.workers.start()
    await sim.start_bot()
    return evening
