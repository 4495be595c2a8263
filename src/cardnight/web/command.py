"""`cardnight serve`."""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[str, typer.Option(metavar="N", help="The port; 0 picks a free one.")] = "8000",
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the home network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that people use, behind a tunnel or proxy.")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where tables are kept.", show_default="your data folder"),
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="A database to use in place of the one in DIR.")
    ] = None,
) -> None:
    """Start a table that family and friends join by link."""
    # Imported here so that the other commands do not wait for a web framework to load.
    from cardnight.web.serving import CannotServe, port_number, run_server

    try:
        run_server(host, port_number(port), lan, public_url, data, database)
    except CannotServe as trouble:
        typer.echo(str(trouble), err=True)
        raise typer.Exit(1) from None
