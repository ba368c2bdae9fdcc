from bot.cli.private_redis import PrivateRedis
from bot.intake.uptime import UptimeKeeper
from engine.clock import Clock
from engine.people.model import User
from engine.store.redis_store import Store
from engine.uptime import Uptime


class SetClock(Clock):
    seconds = 1000.0

    def now(self):
        return self.seconds

    monotonic = now


async def test_an_idle_minute_writes_six_times_and_a_killed_redis_forgets_only_the_last_seconds(tmp_path):
    def written():
        return b"".join(path.read_bytes() for path in tmp_path.rglob("*.aof"))

    with PrivateRedis(tmp_path) as server:
        store = Store(Store.connect(server.url).redis, clock := SetClock())
        store.set_uptime(Uptime(900, 990))  # so that this start ends no outage
        keeper = UptimeKeeper(store)
        for _ in range(60):
            clock.seconds += 1
            store.beat("sweep")
            assert store.hold_lease("bot", 5)
            await keeper.caught_up_to(clock.now())
        assert (store.beats(), store.uptime().last) == (["sweep"], 1060)
        assert [written().count(word) for word in (b"ig:", b"ig:now:uptime")] == [1 + 6, 1 + 6]

        store.transact(lambda tx: tx.put(User(id=1, name="Ann")))
        server.child.kill()
        server.child.start()
        server.wait_until_ready()
        store.redis.connection_pool.disconnect()
        assert (store.begin().get(User, 1).name, store.uptime()[:2]) == ("Ann", (1001, 1051))
