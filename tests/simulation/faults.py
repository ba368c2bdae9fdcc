"""What goes wrong, and the record of when it did."""

import asyncio
import math
from contextlib import contextmanager
from functools import partial

from bot.cli.witness import Witness
from bot.delivery.telegram import CALL_SECONDS
from engine.store.backup import Backup
from tests.simulation import disasters, reading

OUTAGES, CLOCK, CHATS, REDIS, DATA = "outages", "clock steps", "chat faults", "Redis and jobs", "data"
_TELEGRAM = {"429": 0.01, "5xx": 0.01, "not_json": 0.005, "cut_json": 0.005, "drop": 0.005, "hang": 0.001}
_TELEGRAM |= {"repeat": 0.02, "reorder": 0.02, "undecodable": 0.01, "id_restart": 0.005}
_MINUTE, _HOUR, _DAY = 60, 3600, 24 * 3600
_START_SECONDS = 6  # a new bot loads aiogram and waits out the lease


class Faults:
    def __init__(self, scene, with_disasters):
        self._with_disasters = with_disasters
        self._scene, self._sim, self._tg, self._rng = scene, scene.sim, scene.tg, scene.sim.rng("faults")
        self.bot_answers = asyncio.Event()
        self.bot_answers.set()
        self.outages, self.troubles = scene.history.outages, scene.history.troubles
        self.begun = []  # the tasks of the troubles that people have made
        self.last_silence = 0, 0  # the last outage that players could notice

    def down_between(self, start, end):
        return sum(max(0, min(end, until) - max(start, began)) for began, until in self.outages)

    def troubled(self, chat_id, since):
        return any(until >= since for _, until in self.troubles[chat_id])

    def any_since(self, moment):
        return any(until >= moment for _, until in self.outages)

    async def blow(self, seconds, gap):
        """For so many seconds of uptime, with an outage or a clock step about every `gap`."""
        sim = self._sim
        self._tg.faults.hang_seconds = CALL_SECONDS + 1
        self._tg.faults.at_rates(_TELEGRAM, sim.seed)
        sim.line.loses_reply = self._sometimes(0.003, "lost reply to a commit", self._scene.history.mishaps)
        sim.workers.loses_job = self._sometimes(0.01, "lost job")
        sim.loses_marks = self._sometimes(0.01, "lost news of a stale screen")
        sim.app.loses_change = self._sometimes(0.01, "lost news of a commit") if sim.tuning.app_url else lambda: False
        overtaken = self._sometimes(0.02, "commit overtaken by the workers")
        sim.line.before_commit = lambda: overtaken() and sim.workers.work()
        chats = asyncio.create_task(self._trouble_chats(gap))
        while seconds > 0:
            seconds -= (calm := self._rng.expovariate(1 / gap))
            await asyncio.sleep(calm)
            await self._rng.choice(self._kinds())()
        self._scene.stormy = False
        await asyncio.gather(chats, *self.begun)
        self._tg.faults.clear()
        sim.app.loses_change = lambda: False
        sim.line.loses_reply = sim.workers.loses_job = sim.loses_marks = sim.line.before_commit = lambda: False

    def silence(self, chat_id, status, admin, seconds):
        """An admin mutes or removes the bot, and undoes that after so long."""

        def set_status(new):
            self._tg.set_status(self._tg.now_at(chat_id), self._tg.bot, new, admin)

        do, undo = partial(set_status, status), partial(set_status, "member")
        self.begun.append(asyncio.create_task(self._for_a_while("bot muted by a loser", chat_id, do, undo, seconds)))

    def _kinds(self):
        outages = [self._kill_all, self._kill_all, self._kill_bot, self._kill_workers, self._freeze_bot]
        outages += [self._cut_off_app] if self._sim.tuning.app_url else []
        rare = [self._leap, self._restore, partial(self._restore, wiped=True)] if self._with_disasters else []
        return [*outages, self._cut_network, self._lose_redis, self._step_clock, *rare]

    def _sometimes(self, chance, kind, times=None):
        def strikes():
            if struck := self._rng.random() < chance:
                self._scene.count(REDIS, kind)
                if times is not None:
                    times.append(self._sim.loop.time())
            return struck

        return strikes

    def _length(self, longest):
        """Evenly spread over the orders of magnitude up to ten minutes, with some far longer."""
        ceiling = longest if self._rng.random() < 0.15 else min(longest, 10 * _MINUTE)
        return math.exp(self._rng.uniform(0, math.log(ceiling)))

    @contextmanager
    def _outage(self, kind, silent=True):
        self._scene.count(OUTAGES, kind)
        self.outages.append(outage := [self._sim.loop.time(), math.inf])
        if silent:
            self.bot_answers.clear()
        yield
        outage[1] = self._sim.loop.time()
        if silent:
            self.last_silence = outage
        self.bot_answers.set()

    async def _kill_all(self):
        with self._outage("everything killed"):
            await self._sim.outage(_START_SECONDS + self._length(3 * _DAY))

    async def _kill_bot(self):
        with self._outage("bot killed"):
            await self._sim.kill_bot()
            await asyncio.sleep(_START_SECONDS + self._length(2 * _HOUR))
            await self._sim.start_bot()

    async def _kill_workers(self):
        with self._outage("workers killed", silent=False):
            self._sim.workers.kill()
            await asyncio.sleep(self._length(2 * _HOUR))
            self._sim.workers.start()

    async def _freeze_bot(self):
        with self._outage("bot frozen"):
            self._sim.bot.running.clear()
            await asyncio.sleep(self._length(2 * _HOUR))
            self._sim.bot.running.set()

    async def _cut_network(self):
        with self._outage("Telegram unreachable"):
            self._sim.session.reachable = False
            await asyncio.sleep(self._length(20 * _MINUTE))
            self._sim.session.reachable = True

    async def _cut_off_app(self):
        """The chat goes on, so this excuses no lost turn."""
        self._scene.count(OUTAGES, "app unreachable")
        self.troubles["app"].append(trouble := [self._sim.loop.time(), math.inf])
        self._sim.app.reachable = False
        await asyncio.sleep(self._length(20 * _MINUTE))
        self._sim.app.reachable, trouble[1] = True, self._sim.loop.time()

    async def _lose_redis(self):
        how = self._rng.choice(["away", "full"])
        with self._outage(f"Redis {how}"):
            setattr(self._sim.line, how, True)
            await asyncio.sleep(self._length(5 * _MINUTE))
            setattr(self._sim.line, how, False)

    async def _step_clock(self):
        error = self._sim.machine.error
        step = -error if error and self._rng.random() < 0.5 else self._rng.choice([-1, 1]) * self._step_size()
        self._scene.count(CLOCK, "forward" if step > 0 else "back")
        self._sim.step_clock(step)

    async def _leap(self):
        """Now and then everything starts anew under the wrong clock."""
        self._scene.count(CLOCK, "40 days ahead, and back")
        self._sim.step_clock(40 * _DAY)
        if self._rng.random() < 0.5:
            await self._kill_all()
        await asyncio.sleep(_MINUTE)
        self._sim.step_clock(-40 * _DAY)

    async def _restore(self, wiped=False):
        sim, watch = self._sim, self._scene.watch
        backup, remembered = Backup.take(sim.store), watch.remember()
        self._scene.history.restores.append(undone := [sim.loop.time(), math.inf])
        await asyncio.sleep(self._length(10 * _MINUTE))
        self._scene.count(DATA, "store wiped, and restored" if wiped else "older backup restored")
        with disasters.backup_folder() as folder, self._outage("bot held for a restore"):
            if wiped:
                if not disasters.wipe(sim, folder):
                    self._scene.report("loss: the wiped store was not noticed")
                await asyncio.sleep(self._length(_MINUTE))
            await disasters.restore(sim, backup, folder, partial(watch.go_back_to, remembered))
            if Witness(folder).problems(sim.store.redis):
                self._scene.report("loss: it is still reported after the restore")
        undone[1] = sim.loop.time()

    def _step_size(self):
        return self._rng.choice([self._length(10 * _MINUTE), 3700, _DAY * self._rng.random()])

    async def _trouble_chats(self, gap):
        kinds = [self._delete_screen, self._delete_screen, self._block, self._silence, self._migrate]
        kinds += [self._delete_topic, self._forbid_media, self._edit_command]
        while self._scene.stormy:
            await asyncio.sleep(self._rng.expovariate(1 / gap))
            await self._rng.choice(kinds)(self._rng.choice(self._scene.parties))

    async def _for_a_while(self, kind, chat_id, do, undo, seconds=None):
        self._scene.count(CHATS, kind)
        self.troubles[chat_id].append(trouble := [self._sim.loop.time(), math.inf])
        do()
        await asyncio.sleep(seconds or self._length(5 * _MINUTE))
        await self.bot_answers.wait()
        undo()
        # The bot cannot mend what it has yet to hear of.
        while self._tg.updates.pending or not self.bot_answers.is_set():
            await asyncio.sleep(1)
            await self.bot_answers.wait()
        trouble[1] = self._sim.loop.time()

    async def _delete_screen(self, party):
        """Someone then asks for it again, as they would."""
        person = self._rng.choice(party.people)
        if live := [message for _, message in person.screens() if not (reading.is_over(message) or message.inline_id)]:
            message = self._rng.choice(live)
            chat = self._tg.chats[message.chat_id]

            def ask():
                self._tg.command(person.user, chat, "/hand", topic=message.topic)

            await self._for_a_while(
                "deleted screen", party.id if chat.id < 0 else chat.id, lambda: self._tg.delete(message), ask, 3
            )

    async def _block(self, party):
        user = self._rng.choice(party.people).user

        def unblock():
            self._tg.unblock(user)
            self._tg.command(user, self._tg.dm(user), "/hand")

        if self._tg.dm(user).status(self._tg.bot) == "member":
            await self._for_a_while("blocked DM", user.id, lambda: self._tg.block(user), unblock)

    async def _silence(self, party):
        tg, chat, topic = self._tg, party.chat, party.topic
        ways = {
            "bot muted": (lambda: tg.mute_bot(chat), lambda: tg.add_bot(chat)),
            "bot kicked": (lambda: tg.kick_bot(chat), lambda: tg.add_bot(chat)),
        }
        if topic:
            ways["closed topic"] = (lambda: tg.close_topic(chat, topic), lambda: tg.reopen_topic(chat, topic))
        if chat.kind != "private" and party.kind != "inline":
            kind = self._rng.choice(list(ways))
            await self._for_a_while(kind, party.id, *ways[kind])

    async def _migrate(self, party):
        if party.chat.kind == "group" and party.kind != "inline":
            await self._for_a_while("supergroup", party.id, lambda: self._tg.migrate(party.chat), lambda: None)

    async def _delete_topic(self, party):
        """They carry on in General, where someone asks for the table."""
        if topic := party.topic:
            party.topic = None
            delete, ask = partial(self._tg.delete_topic, party.chat, topic), partial(party.command, party.host, "/hand")
            await self._for_a_while("deleted topic", party.id, delete, ask)

    async def _forbid_media(self, party):
        """Or allows them again."""
        if party.kind != "private":
            self._scene.count(CHATS, "photos and files forbidden or allowed")
            party.chat.forbidden ^= {"photos", "documents"}

    async def _edit_command(self, party):
        commands = (
            each for each in reversed(party.chat.messages) if each.text and not (each.sender.is_bot or each.via)
        )
        if command := next(commands, None):
            self._scene.count(CHATS, "edited command")
            self._tg.edit(command, command.text + "!")
