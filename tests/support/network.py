"""Real proxies and relays on loopback."""

import asyncio
import os
import socket
import ssl
from contextlib import asynccontextmanager, suppress
from random import SystemRandom

import anyio
from anyio.abc import SocketAttribute
from anyio.streams.tls import TLSListener
from tiny_proxy import HttpProxyHandler, Socks5ProxyHandler

# Each of pytest-xdist's processes has its own. They lie ten apart, as `igroteka` tries those just above a busy one.
_FIRST_PORT = 12_000 + 1000 * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 20)
_OWN_PORTS = SystemRandom().sample(range(_FIRST_PORT, _FIRST_PORT + 1000, 10), 100)


def free_port():
    """For a server that starts later. The system hands out only higher ports, so nobody is given it meanwhile."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", _OWN_PORTS.pop())) as probe:
            return probe.getsockname()[1]


class Server:
    port, connections = 0, 0


@asynccontextmanager
async def proxy(scheme, username=None, password=None, tls=None, port=0):
    """tiny-proxy, as a SOCKS5 or an HTTP proxy."""
    handler = (Socks5ProxyHandler if scheme.startswith("socks") else HttpProxyHandler)(username, password)
    listener, server = await anyio.create_tcp_listener(local_host="127.0.0.1", local_port=port), Server()
    server.port = listener.extra(SocketAttribute.local_port)

    async def handle(stream):
        server.connections += 1
        await handler.handle(stream)

    async with listener, anyio.create_task_group() as tasks:
        tasks.start_soon((TLSListener(listener, tls, standard_compatible=False) if tls else listener).serve, handle)
        yield server
        tasks.cancel_scope.cancel()


@asynccontextmanager
async def relay(connect, tls=None):
    """A port that leads each new connection to what `connect()` opens then, as a name in DNS does."""
    tasks, server = set(), Server()

    async def carry(reader, writer):
        with suppress(OSError):
            while data := await reader.read(2**16):
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        tasks.add(asyncio.current_task())
        server.connections += 1
        with suppress(asyncio.CancelledError, OSError):
            far_reader, far_writer = await connect()
            try:
                await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))
            finally:
                far_writer.close()
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls) as listener:
        server.port = listener.sockets[0].getsockname()[1]
        try:
            yield server
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks)


def server_tls(authority):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1", "localhost").configure_cert(context)
    return context
