"""The `igroteka` command: its subcommands, settings and process supervision.

Private: nothing here is offered to other programs (see docs/python.md).
"""

from bot.cli.app import main as main

__all__: list[str] = []
