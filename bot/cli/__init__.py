"""The `okey` command. Exit status: 0 done, 1 a check failed, 2 bad input or usage.

Each command imports what it needs when it runs, so that `okey check` does not wait for discord.py to load.
"""

import errno
import io
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from bot.cli.failure import Failure
from data.engine.location import names_a_server

app = typer.Typer(
    add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None, help="Okey, as a Discord bot."
)
Json = Annotated[bool, Option("--json", help="Print JSON.")]


@app.callback(invoke_without_command=True)
def _without_a_command(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        from bot.text.i18n import for_host

        raise Failure(
            for_host(
                "Run `okey setup` to put Okey in your Discord server, `okey demo` to try it in your browser, "
                "or `okey --help` for the rest."
            )
        )


@app.command()
def setup() -> None:
    """From no token to a first game. Run again, it changes only what you agree to."""
    from bot.cli.hosting import run
    from bot.cli.setup import setup

    if setup():
        run()


@app.command()
def run() -> None:
    """Connect to Discord."""
    from bot.cli.hosting import run

    run()


@app.command()
def demo(
    port: Annotated[int, Option(min=0, max=65535, help="The port on loopback. Any free one by default.")] = 0,
    browser: Annotated[bool, Option(help="Open the page.")] = True,
    people: Annotated[int, Option(min=1, max=16, help="How many people the simulated server has.")] = 4,
) -> None:
    """Play the same bot on a simulated Discord, in the browser. It needs no token."""
    from bot.cli.hosting import demo

    demo(port, browser, people)


@app.command()
def doctor() -> None:
    """Check the settings, the database, the graphical table and the token, and print the invite link."""
    from bot.cli.doctor import doctor

    raise typer.Exit(0 if doctor() else 1)


@app.command()
def backup(file: Path) -> None:
    """Write a consistent, checked copy of a SQLite database. The bot may be running."""
    from bot.cli.upkeep import backup

    backup(file)


@app.command()
def restore(file: Annotated[Path | None, Argument(help="A backup. The newest daily copy by default.")] = None) -> None:
    """Put a checked backup in the database's place, and keep what was there. The bot must be stopped."""
    from bot.cli.upkeep import restore

    restore(file)


@app.command()
def recount() -> None:
    """Work out standings and ratings again from the ledger. The bot must be stopped."""
    from bot.cli.upkeep import recount

    recount()


@app.command()
def copy(
    source: Annotated[str, Argument(metavar="FROM", help="A SQLite file, or a postgresql:// URL.")],
    target: Annotated[str, Argument(metavar="TO", help="A new file, or the URL of an empty database.")],
) -> None:
    """Copy a whole database between SQLite and PostgreSQL, and check the copy. The bot must be stopped."""
    from bot.cli.copy import copy

    copy(source, target)


@app.command()
def check(
    tiles: Annotated[list[str] | None, Argument(help="14 or 15 tiles, such as R5 K13 J.")] = None,
    indicator: Annotated[str | None, Option(help="The tile that was turned up.")] = None,
    jsonl: Annotated[bool, Option("--jsonl", help="Judge each line of standard input.")] = False,
) -> None:
    """Judge a rack of classic Okey."""
    from bot.cli.check import check_lines, check_rack

    if jsonl and not tiles and not indicator:
        check_lines()
    elif tiles and indicator and not jsonl:
        check_rack(tiles, indicator)
    else:
        raise Failure("Give either --indicator TILE and 14 or 15 tiles, or --jsonl alone.")


@app.command()
def replay(
    file: Path,
    commitment: Annotated[str | None, Option(help="The commitment that Fairness shows.")] = None,
    as_json: Json = False,
) -> None:
    """Replay a hand's record, and verify its proof if it has one."""
    from bot.cli.replay import replay

    replay(file, commitment, as_json)


@app.command()
def luck(file: Path, as_json: Json = False) -> None:
    """Split each seat's result in a hand's record into luck and errors."""
    from bot.cli.luck import luck

    luck(file, as_json)


@app.command()
def arena(
    players: Annotated[str, Option(help="Levels, with commas between them.")] = "hard,easy,easy,easy",
    hands: Annotated[int, Option(min=1)] = 400,
    seed: int = 0,
    preset: str = "classic",
    changes: Annotated[
        list[str] | None,
        Option("--set", metavar="OPTION=VALUE", help="Change an option of the preset. May be repeated."),
    ] = None,
    records: Annotated[Path | None, Option(help="A folder for one record a hand.")] = None,
    as_json: Json = False,
) -> None:
    """Let computer players play each other, seats rotating over the same deals."""
    from bot.cli.arena import arena

    arena(players, hands, seed, preset, changes or [], records, as_json)


def _refuse_stray_urls(arguments: list[str]) -> None:
    """An argument that is out of place gets quoted in the complaint, and a URL may hold a password."""
    if not any(map(names_a_server, arguments)):
        return
    if arguments[0] != "copy":
        raise Failure("Only `okey copy FROM TO` takes a URL. Other commands take the database from OKEY_DATABASE.")
    if len(arguments) != 3 or any(argument.startswith("-") for argument in arguments):
        raise Failure("Write `okey copy FROM TO`, with nothing else, and put a URL in quotes.")


def _flush() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        # Left open, it would be flushed again as Python exits, which changes the exit status.
        with suppress(OSError):
            sys.stdout.close()
        raise


def _run() -> None:
    _refuse_stray_urls(sys.argv[1:])
    try:
        try:
            app()
        finally:
            _flush()
    except BrokenPipeError as error:
        # The reader has seen enough, which changes nothing about how the command ended.
        if isinstance(error.__context__, Failure | SystemExit):
            raise error.__context__ from None
    except OSError as error:
        if error.filename is None and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO):
            raise Failure(f"Cannot write the output: {error.strerror}. Send it somewhere else.") from None
        raise Failure(f"Cannot use {error.filename or 'a file or folder'}: {error.strerror or error}.") from None


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run()
    except Failure as failure:
        typer.echo(f"okey: {failure}", err=True)
        sys.exit(failure.status)
