"""The `cardnight` command."""

from typing import Annotated

import typer

from cardnight.builds import VERSION, build_name
from cardnight.terminal.commands.games import games, play, replay, resume, review, rules
from cardnight.terminal.sim.command import sim
from cardnight.terminal.solve.commands import odds, solve
from cardnight.web.server.commands import backup, restore, serve

app = typer.Typer(
    no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for _command in (games, rules, play, resume, replay, review, solve, odds, sim, serve, backup, restore):
    app.command()(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"cardnight {VERSION} ({build_name()})")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, help="Show the version, and whether it is compiled."
        ),
    ] = False,
) -> None:
    """Family card and dice games, in the browser and the terminal."""


def main() -> None:
    app()
