"""A client that follows a failover."""

from typing import Any

from redis import BlockingConnectionPool, ReadOnlyError, Redis


def connect(url: str) -> Redis:
    """Returns a client that reopens all its connections once a node refuses a write as read-only.

    A failover moves the address to another node, but leaves open connections on the old one.
    """
    # A pool made from a URL never retries by itself, which could apply a write twice.
    pool = BlockingConnectionPool.from_url(url, max_connections=32)
    base: Any = pool.connection_class

    class Following(base):  # type: ignore[misc]
        refusals = 0  # of the whole pool
        _refusals_seen = 0

        def connect(self) -> None:
            """Reconnects if there has been a refusal. The pool calls it whenever it hands the connection out."""
            if self._refusals_seen != Following.refusals:
                self._refusals_seen = Following.refusals
                self.disconnect()
            super().connect()

        def read_response(self, *arguments: Any, **options: Any) -> Any:
            try:
                return super().read_response(*arguments, **options)
            except ReadOnlyError:
                Following.refusals += 1
                raise

    pool.connection_class = Following
    return Redis.from_pool(pool)
