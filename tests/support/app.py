"""The product with its app on loopback, and the ways into it."""

import json
import socket
from urllib.parse import quote, urlencode

from bot.sandbox.launch import init_data
from tests.support.stack import Stack


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class AppStack(Stack):
    def __init__(self, folder, **settings):
        port = free_port()
        self.app_url = f"http://127.0.0.1:{port}/"
        super().__init__(folder, app_url=self.app_url, app_port=port, **settings)


def launch_data(product, person, **more):
    user = {"id": person.id, "first_name": person.name, "language_code": person.language_code}
    return init_data(product.tg.token, user, product.store.now(), **more)


def page_address(stack, person, table_id=None, theme=None):
    """The address that a native client would load."""
    given = {"tgWebAppData": launch_data(stack, person), "tgWebAppVersion": "9.0", "tgWebAppPlatform": "android"}
    fragment = urlencode(given | {"tgWebAppThemeParams": json.dumps(theme or {})}, quote_via=quote)
    return f"{stack.app_url}{f'?table={table_id}' if table_id else ''}#{fragment}"
