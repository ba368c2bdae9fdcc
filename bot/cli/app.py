"""The command line. Each command imports what it needs when it runs, as aiogram alone takes seconds to load."""

import io
import os
import signal
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bot.cli.errors import CommandError, exit_if_signalled, exit_on_signal
from engine.games import GAMES
from engine.plain_text import printable

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

_RULE_SETS = "; ".join(f"{' or '.join(game.rule_sets)} for {name}" for name, game in GAMES.items())
GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(GAMES)}.")]
PlayerNames = Annotated[
    list[str], typer.Argument(metavar="PLAYER...", help="random, easy, medium, hard or exec:COMMAND. May repeat.")
]
Seed = Annotated[str | None, typer.Option(help="The same seed gives the same games. Random if left out.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON, and nothing else.")]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"igroteka {version('igroteka')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def everything(
    context: typer.Context,
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the release and exit.")
    ] = False,
) -> None:
    """Card games in Telegram.

    With no command, runs everything on this machine: Redis, the workers and the bot.
    With no BOT_TOKEN, the bot plays in a sandbox page. Settings come from the environment or from .env.
    """
    if context.invoked_subcommand is None:
        from bot.cli.everything import run_everything

        run_everything()


@app.command()
def bot() -> None:
    """Run the bot alone. Needs BOT_TOKEN and REDIS_URL."""
    from bot.cli.roles import run_bot_role

    run_bot_role()


@app.command()
def worker() -> None:
    """Run a pool of workers alone. Needs REDIS_URL."""
    from bot.cli.roles import run_worker_role

    run_worker_role()


@app.command()
def health(
    role: Annotated[str | None, typer.Argument(help="bot or worker: check that role on this host.")] = None,
) -> None:
    """Exit 0 if the service is working, or say what is not."""
    from bot.cli.health import check_health

    check_health(role)


@app.command()
def check(
    chat: Annotated[
        int | None, typer.Option(help="The id of the chat for test messages. By default, the first owner's.")
    ] = None,
) -> None:
    """Try the whole set-up, and say what to mend. It is safe while the service runs."""
    from bot.cli.check import run_check

    run_check(chat)


@app.command()
def match(
    game: GameName,
    players: PlayerNames,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many games to play.")] = 1000,
    seed: Seed = None,
    rules: Annotated[str, typer.Option(help=f"The rule set: {_RULE_SETS}.")] = "basic",
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many processes share the games.")] = 1,
    save: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Write each game there, as a file for igroteka replay.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play many games at one table, seats rotating. Needs no Redis."""
    from bot.cli.match import Match, run_and_save, run_match

    checked = Match.checked(game, players, games, seed, rules)
    if save is None:
        run_match(checked, jobs, as_json)
    else:
        run_and_save(checked, jobs, as_json, save)


@app.command()
def tournament(
    game: GameName,
    players: PlayerNames,
    seed: Seed = None,
    tables: Annotated[str | None, typer.Option(help="duel or group. By default, as in chats; duel for two.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play a round-robin on the worker pool: one of its own, unless REDIS_URL is set."""
    from bot.cli.tournament import run_tournament

    run_tournament(game, players, seed, tables, as_json)


@app.command()
def replay(file: Path) -> None:
    """Check an exported game, and show it move by move."""
    from bot.cli.replay import show_replay

    show_replay(file)


@app.command()
def backup(
    file: Path,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the file even if it is not an earlier backup of the same data.")
    ] = False,
) -> None:
    """Save all durable data to a file, compressed if its name ends in .gz. Games may go on meanwhile."""
    from bot.cli.backup import save_backup

    save_backup(file, force)


@app.command()
def restore(
    file: Path,
    force: Annotated[bool, typer.Option("--force", help="Replace the data that is there, after saving it.")] = False,
    adopt: Annotated[bool, typer.Option("--adopt", help="Hand another bot's data over to this one.")] = False,
) -> None:
    """Bring back the data of a backup. A bot that is running waits meanwhile."""
    from bot.cli.backup import restore_backup

    restore_backup(file, force, adopt)


@app.command()
def accept_loss() -> None:
    """Go on without data that has been lost, and stop reporting that."""
    from bot.cli import backup

    backup.accept_loss()


def main() -> NoReturn:
    # Our parallelism is by process; a thread pool in each would only fight over the cores.
    for library in ("OPENBLAS", "OMP", "MKL", "NUMBA"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name need not fit the terminal's encoding
    signal.signal(signal.SIGTERM, exit_on_signal)
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # as in a shell's background job
        signal.signal(signal.SIGINT, exit_on_signal)
    try:
        sys.exit(app(prog_name="igroteka", standalone_mode=False))
    except typer.TyperException as error:
        _fail(f"{error.format_message().rstrip('.')}. See igroteka --help".replace("?.", "?"), error.exit_code)
    except CommandError as error:
        _fail(str(error), error.exit_code)
    except Exception:
        exit_if_signalled()
        raise


def _fail(message: str, exit_code: int) -> NoReturn:
    print(f"igroteka: {printable(message)}", file=sys.stderr)
    sys.exit(exit_code)
