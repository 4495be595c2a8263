"""`cardnight games`, `rules`, `play`, `resume`, `replay` and `review`.

Each imports what it needs when it runs, so that none waits for another's libraries.
"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from cardnight.games.catalogue import all_games, find_game
from cardnight.terminal import pages
from cardnight.terminal.commands.flags import (
    BAD_FILE,
    BAD_USAGE,
    Ascii,
    Data,
    GameName,
    Options,
    Preset,
    RulesFile,
    refusing,
)
from cardnight.terminal.io.lettering import can_show_symbols, in_ascii


def games() -> None:
    """List the games."""
    page = pages.games_list(all_games())
    typer.echo(page if can_show_symbols() else in_ascii(page))


def rules(
    game: GameName,
    option: Options = None,
    preset: Preset = None,
    rules_file: RulesFile = None,
    export: Annotated[bool, typer.Option("--export", help="Print these house rules as a TOML file.")] = False,
    ascii_only: Ascii = False,
) -> None:
    """Show a game's rules, moves and options."""
    from cardnight.terminal.commands.house_rules import as_file, chosen_options
    from cardnight.terminal.io.screen import Screen

    with refusing(BAD_USAGE):
        info = find_game(" ".join(game))
        options = chosen_options(info, preset, rules_file, option or [])
    if export:
        typer.echo(as_file(info, options).encode(), nl=False)
        return
    screen = Screen(ascii_only)
    screen.print(screen.markdown(pages.rules_in_markdown(info, options=options)))


def play(
    game: GameName,
    players: Annotated[
        str | None, typer.Option(metavar="N", help="Seats in all.", show_default="the fewest that will do")
    ] = None,
    humans: Annotated[
        str, typer.Option(metavar="N|NAMES", help="The people at this keyboard: 2, or Ann,Bo.")
    ] = "1",
    bot: Annotated[
        str,
        typer.Option(
            metavar="LEVEL",
            help="easy, normal, strong, random, or your own file.py:Class. Commas give each seat its own.",
        ),
    ] = "normal",
    no_hints: Annotated[bool, typer.Option("--no-hints", help="Switch the hint command off.")] = False,
    deal: Annotated[
        str | None,
        typer.Option(metavar="NUMBER|KIND", help="A solitaire's: a number, any, winnable, gentle or daily."),
    ] = None,
    option: Options = None,
    preset: Preset = None,
    rules_file: RulesFile = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="SEED", help="Repeat the same deals and bots.")
    ] = None,
    data: Data = None,
    ascii_only: Ascii = False,
) -> None:
    """Play against bots, or with others at this keyboard."""
    from cardnight.terminal import saves
    from cardnight.terminal.commands.house_rules import chosen_options
    from cardnight.terminal.io.screen import Screen
    from cardnight.terminal.play import starting

    with refusing(BAD_USAGE):
        info = find_game(" ".join(game))
        options = chosen_options(info, preset, rules_file, option or [])
        number = None if deal is None else starting.chosen_deal(info, options, deal, seed)
        match = starting.new_match(
            info, players, humans, bot, options, seed, saves.saves_folder(data), not no_hints, number
        )
    with refusing(BAD_FILE):
        starting.sit_down(match, Screen(ascii_only), _resume_command(data))
        if number is not None:
            typer.echo(f"That was deal {number}.")


def resume(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A record, or a save's name from --list.")
    ] = None,
    lists: Annotated[bool, typer.Option("--list", help="List the saved games instead.")] = False,
    data: Data = None,
    ascii_only: Ascii = False,
) -> None:
    """Go on with a saved game; by default, the latest."""
    from cardnight.terminal import saves
    from cardnight.terminal.io.screen import Screen
    from cardnight.terminal.play import starting

    with refusing(BAD_FILE):
        folder, screen = saves.saves_folder(data), Screen(ascii_only)
        if lists:
            screen.write("".join(f"{line}\n" for line in saves.listed(folder)))
            return
        path = saves.latest_unfinished(folder) if file is None else saves.located(file, folder)
        starting.sit_down(starting.resumed_match(path, folder), screen, _resume_command(data))


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A record, or a save's name from resume --list.")
    ],
    data: Data = None,
    ascii_only: Ascii = False,
) -> None:
    """Go through a recorded game, move by move."""
    from cardnight.terminal import saves
    from cardnight.terminal.commands import replays
    from cardnight.terminal.io.screen import Screen

    with refusing(BAD_FILE):
        replays.show_replay(saves.located(file, saves.saves_folder(data)), Screen(ascii_only))


def review(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A record, or a save's name from resume --list.")
    ],
    seat: Annotated[
        str | None, typer.Option(metavar="NAME|N", help="Whose moves.", show_default="the first person's")
    ] = None,
    data: Data = None,
    ascii_only: Ascii = False,
) -> None:
    """See where a game was won and lost, and whether it was luck."""
    from cardnight.terminal import saves
    from cardnight.terminal.commands import reviews
    from cardnight.terminal.io.screen import Screen

    with refusing(BAD_FILE):
        reviews.show_review(saves.located(file, saves.saves_folder(data)), seat, Screen(ascii_only))


def _resume_command(data: Path | None) -> str:
    return "cardnight resume" if data is None else f"cardnight resume --data {shlex.quote(str(data))}"
