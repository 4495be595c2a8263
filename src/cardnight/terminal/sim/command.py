"""The command's flags. It imports what it needs when it runs, so that other commands start quickly."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Final

import typer

from cardnight.games.catalogue import find_game
from cardnight.terminal.commands.counts import read_count
from cardnight.terminal.commands.flags import (
    BAD_USAGE,
    INTERRUPTED,
    GameName,
    Options,
    Preset,
    RulesFile,
    refusing,
)

_WORKERS_LOST: Final = 1


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"


def sim(
    game: GameName,
    games: Annotated[str, typer.Option("--games", "-n", metavar="N", help="Such as 10,000 or 2m.")] = "1000",
    players: Annotated[
        str | None, typer.Option(metavar="N", help="Seats.", show_default="one for each bot, or the fewest")
    ] = None,
    bots: Annotated[
        str, typer.Option("--bots", "--bot", metavar="LEVELS", help="A level or file.py:Class for each seat.")
    ] = "normal",
    rotate: Annotated[bool, typer.Option("--rotate", help="Move the bots one seat round each game.")] = False,
    iterations: Annotated[
        int | None, typer.Option(metavar="N", help="Playouts for each strong move.")
    ] = None,
    option: Options = None,
    preset: Preset = None,
    rules_file: RulesFile = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="RULES", help="Play each deal again with NAME=VALUE, a preset or a rules file."),
    ] = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="SEED", help="Repeat a run.", show_default="a new one")
    ] = None,
    max_moves: Annotated[str, typer.Option(metavar="N", help="A longer game is unfinished.")] = "20,000",
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes.", show_default="every core")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")] = None,
    output: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="csv gives a row for each game.")
    ] = Format.TABLE,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw a .png, .svg or .pdf.")] = None,
) -> None:
    """Play many games between bots, and report who wins."""
    from cardnight.analysis.simulation import CutShort, plan_of
    from cardnight.terminal.commands.house_rules import chosen_options, compared_options
    from cardnight.terminal.sim import plots, running, summary

    with refusing(BAD_USAGE):
        info = find_game(" ".join(game))
        options = chosen_options(info, preset, rules_file, option or [])
        second = compared_options(info, options, compare) if compare else None
        names = [name for name in bots.split(",") if name.strip()]
        count, cap = read_count("--games", games), read_count("--max-moves", max_moves)
        plan = plan_of(info.id, players, names, options, second, seed, cap, rotate, iterations)
        if plot is not None:
            plots.check_can_draw(plot)
        rows = sys.stdout if output is Format.CSV else None
        exit_code = INTERRUPTED
        try:
            report = running.run_with_progress(plan, count, workers, scheduler, rows)
        except CutShort as failure:
            typer.echo(failure, err=True)
            report, exit_code = failure.report, _WORKERS_LOST
        if output is Format.JSON:
            typer.echo(json.dumps(report.to_dict()))
        elif output is Format.TABLE:
            typer.echo(summary.summary(report))
        if plot is not None and report.games:
            plots.draw(report, plot)
    if report.interrupted:
        raise typer.Exit(exit_code)
