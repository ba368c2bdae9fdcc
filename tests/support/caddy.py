"""The project's Caddyfile under a real Caddy on loopback, started by the command in docker-compose.yml."""

import asyncio
import os
import re
import ssl
import subprocess
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from yarl import URL

ROOT = Path(__file__).parents[2]
# Its own authority, which nothing else on the machine is made to trust. No other port, and no call to the outside.
_ON_LOOPBACK = (
    "local_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nocsp_stapling off"
)


def authority_in(folder):
    return folder / "caddy/pki/authorities/local/root.crt"


@asynccontextmanager
async def caddy(folder, app_url, app_port, webhook_port, bot_host="127.0.0.1"):
    """Yields a client's TLS context that trusts it."""
    [script] = re.findall(r"- \|\n((?: {8}.*\n)+)", (ROOT / "docker-compose.yml").read_text())
    given = {"APP_URL": app_url, "APP_PORT": app_port, "WEBHOOK_PORT": webhook_port, "BOT_HOST": bot_host}
    given |= {"CADDYFILE": ROOT / "Caddyfile", "CADDY_OPTIONS": _ON_LOOPBACK, "PATH": os.environ["PATH"]}
    given |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), folder)
    with (folder / "caddy.log").open("ab") as log:
        environment = {name: str(value) for name, value in given.items()}
        process = subprocess.Popen(["sh", "-c", script.replace("$$", "$")], env=environment, stdout=log, stderr=log)
    try:
        async with asyncio.timeout(60):
            while not (tls := await _handshake(folder, URL(app_url))):
                assert process.poll() is None, (folder / "caddy.log").read_text()
                await asyncio.sleep(0.1)
        yield tls
    finally:
        process.kill()
        process.wait()


async def _handshake(folder, address):
    with suppress(OSError):
        tls = ssl.create_default_context(cafile=authority_in(folder))
        _, writer = await asyncio.open_connection("127.0.0.1", address.port, ssl=tls, server_hostname=address.raw_host)
        writer.close()
        return tls
    return None
