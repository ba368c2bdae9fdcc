"""A primary and its replica, behind one address."""

from contextlib import contextmanager

from redis import Redis

from bot.cli.private_redis import PrivateRedis
from tests.bot.cli.running import eventually
from tests.support.network import free_port


class Pair:
    """The address is a link to a socket. Like a name in DNS, it moves without closing any connection."""

    def __init__(self, folder, servers):
        self._link = folder / "redis.link"
        self._sockets = [server.url.removeprefix("unix://") for server in servers]
        self.nodes = [Redis.from_url(server.url) for server in servers]
        self.url = f"unix://{self._link}"
        self._ports = []
        for node in self.nodes:
            self._ports.append(free_port())
            node.config_set("bind", "127.0.0.1", "repl-diskless-sync-delay", 0, "appendonly", "no")
            node.config_set("port", self._ports[-1])
        self.point_at(0)
        self.nodes[1].replicaof("127.0.0.1", self._ports[0])
        eventually(lambda: self.nodes[1].info("replication")["master_link_status"] == "up")

    def point_at(self, number):
        self._link.unlink(missing_ok=True)
        self._link.symlink_to(self._sockets[number])

    def fail_over(self):
        """The nodes swap roles. The address stays on the first, which is now read-only."""
        self.nodes[0].execute_command("FAILOVER")
        eventually(lambda: self.nodes[1].role()[0] == b"master" and self.nodes[0].role()[3:4] == [b"connected"])


@contextmanager
def primary_and_replica(folder):
    with PrivateRedis(folder / "first") as first, PrivateRedis(folder / "second") as second:
        pair = Pair(folder, (first, second))
        yield pair
        for node in pair.nodes:
            node.config_set("shutdown-timeout", 0)
            node.close()
