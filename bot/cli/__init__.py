"""The `igroteka` command: its subcommands, settings and process supervision. Private."""

from bot.cli.app import main as main
