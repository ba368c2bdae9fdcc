"""python -m bot.sandbox"""

import argparse
import errno
from pathlib import Path

from bot.sandbox.run import run
from bot.sandbox.server import DEFAULT_TOKEN


def main() -> None:
    parser = argparse.ArgumentParser("python -m bot.sandbox", description="A local Bot API server and its page.")
    parser.add_argument("--port", type=int, default=0, help="the port on 127.0.0.1 (default: any free one)")
    parser.add_argument("--token", default=DEFAULT_TOKEN, help="the token to accept (default: %(default)s)")
    parser.add_argument("--state", type=Path, metavar="FILE", help="keep the chats in this file between runs")
    parser.add_argument("--main-app", metavar="URL", help="the address that ?startapp links open")
    options = parser.parse_args()
    if not 0 <= options.port <= 65535:
        parser.exit(2, "The port must be from 0 to 65535.\n")
    try:
        run(options.port, options.token, options.state, options.main_app)
    except (ValueError, OSError) as error:
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        parser.exit(2, f"Port {options.port} is in use. Choose another.\n" if busy else f"{error}\n")


if __name__ == "__main__":
    main()
