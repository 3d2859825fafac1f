"""The command line. Each command imports what it needs when it runs, so that all start quickly."""

import gc
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failing import failing_plainly
from bot.cli.output import printing
from bot.cli.simulate import simulate

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,  # They would print local variables, and so the token.
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Zha Jin Hua for Telegram groups. With no command: the bot, or the demo if it has no token."""
    if show_version:
        print(f"zhajinhua {version('zhajinhua')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from bot.cli.running import run_bot_or_demo

        with failing_plainly():
            run_bot_or_demo()


@app.command()
def run() -> None:
    """Run the bot."""
    from bot.cli.running import run_bot

    with failing_plainly():
        run_bot()


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
) -> None:
    """Play in a browser, against a local stand-in for Telegram. It needs no token."""
    from bot.cli.running import run_demo

    with failing_plainly():
        run_demo(port)


@app.command()
def doctor(
    chat: Annotated[
        int | None,
        typer.Option(
            metavar="ID",
            help="Also post, edit and delete a few messages in this group. 0 lists known groups.",
        ),
    ] = None,
    topic: Annotated[
        int | None, typer.Option(metavar="ID", min=2, help="The forum topic for --chat.")
    ] = None,
) -> None:
    """Check the settings, the token, the connection, privacy mode, the clock and the database."""
    from bot.cli.doctor import examine

    if topic is not None and chat is None:
        raise typer.BadParameter("it needs --chat.", param_hint="--topic")
    raise typer.Exit(0 if examine(chat, topic) else 1)


@app.command()
def status(
    as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False,
) -> None:
    """Show whom the bot serves, the open tables, and each group's play in the last 7 days."""
    from bot.cli.status import show_status

    with failing_plainly():
        show_status(as_json=as_json)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="The new file.")]) -> None:
    """Copy the SQLite database, even while the bot runs, and check the copy."""
    from bot.cli import books

    with failing_plainly():
        books.back_up(file)


@app.command()
def audit() -> None:
    """Check the ledger and the tallies against the rules, the tables and every stored hand."""
    from bot.cli import books

    with failing_plainly():
        raise typer.Exit(0 if books.audit() else 1)


@app.command()
def export() -> None:
    """Print every finished hand as a line of JSON. It holds every card."""
    from bot.cli import books

    with failing_plainly():
        books.export()


@app.command()
def replay(
    file: Annotated[str, typer.Argument(help="Hand records, one a line. - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print results as JSON.")] = False,
) -> None:
    """Replay hand records by the rules."""
    from bot.cli.replay import replay_file

    with failing_plainly():
        raise typer.Exit(0 if replay_file(file, as_json=as_json) else 2)


app.command()(simulate)


def main() -> None:
    # At its default of 700, the collector keeps revisiting the modules and tables of a start.
    gc.set_threshold(20_000)
    if hasattr(sys.stdout, "reconfigure"):  # A terminal that has no ♠ is no reason to fail.
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            app(prog_name="zhajinhua")
        finally:
            gc.freeze()  # Spares the exit a search for garbage, which is most of its work.
            with failing_plainly(), printing():
                sys.stdout.flush()
    except BrokenPipeError:
        sys.exit(1)
