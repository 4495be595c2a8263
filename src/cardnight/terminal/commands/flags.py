"""The flags that several commands share, and how a command refuses."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Final

import typer

BAD_FILE: Final = 1
BAD_USAGE: Final = 2
INTERRUPTED: Final = 130

GameName = Annotated[list[str], typer.Argument(metavar="GAME", help="An id or a name from cardnight games.")]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where games are saved.", show_default="your data folder")
]
Ascii = Annotated[bool, typer.Option("--ascii", help="Use letters for suits, and no Unicode.")]
Options = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule; may be repeated.")
]
Preset = Annotated[str | None, typer.Option(metavar="NAME", help="A ready-made set of options.")]
RulesFile = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE", help="A TOML file of house rules.")
]


@contextmanager
def refusing(exit_code: int) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has gone, and Typer exits quietly
    except OSError as trouble:
        typer.echo(f"{trouble.filename or 'The terminal'} cannot be used ({trouble.strerror}).", err=True)
        raise typer.Exit(BAD_FILE) from None
    except ValueError as trouble:
        typer.echo(str(trouble), err=True)
        raise typer.Exit(exit_code) from None
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
