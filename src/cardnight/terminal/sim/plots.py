"""A report as a picture."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any, Final

from cardnight.analysis.reports import Findings, Report
from cardnight.terminal.sim.summary import rule_names, seat_name, short_name, title

_KINDS: Final = (".png", ".svg", ".pdf")
_MOST_BARS: Final = 60
#: The longest games are left off, or a few of them would squash all the rest.
_SHARE_SHOWN: Final = 0.995


def check_can_draw(file: Path) -> None:
    """Raises `ValueError` if the plot could not be saved. Call it first, so that a long run is not wasted."""
    if find_spec("matplotlib") is None:
        raise ValueError("A plot needs Matplotlib: install Card Night with its `plot` extra.")
    if file.suffix.lower() not in _KINDS:
        raise ValueError(f"A plot's name ends in .png, .svg or .pdf, and {file.name} does not.")
    if not file.expanduser().parent.is_dir():
        raise ValueError(f"There is no folder {file.parent} to put the plot in.")


def draw(report: Report, file: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 4.2), layout="constrained")
    wins, lengths = figure.subplots(1, 2)
    series = [findings for findings in (report.findings, report.compared) if findings]
    _draw_wins(wins, report, series)
    _draw_lengths(lengths, series)
    figure.suptitle(title(report), parse_math=False)
    if report.compared:
        figure.legend(wins.containers[1::2], rule_names(report), loc="outside lower center", ncols=2)
    for axes in (wins, lengths):
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(file.expanduser(), dpi=120)


def _draw_wins(axes: Any, report: Report, series: list[Findings]) -> None:
    bots = list(report.findings.wins_by_bot) if len(set(report.bots)) > 1 and report.rotate else []
    labels = [*[seat_name(report, seat) for seat in range(len(report.bots))], *map(short_name, bots)]
    height = 0.8 / len(series)
    for at, findings in enumerate(series):
        shares = [*findings.wins_by_seat, *[findings.wins_by_bot[name] for name in bots]]
        reach = [[100 * abs(end - share.value) for end in (share.low, share.high)] for share in shares]
        places = [row + (at - (len(series) - 1) / 2) * height for row in range(len(labels))]
        widths = [100 * share.value for share in shares]
        axes.barh(places, widths, height, xerr=list(zip(*reach, strict=True)), capsize=3)
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.invert_yaxis()
    axes.set_xlabel("Games won (%), with 95% intervals")


def _draw_lengths(axes: Any, series: list[Findings]) -> None:
    spreads = [findings.spread_of_lengths.get("moves", {}) for findings in series]
    longest = max(_nearly_longest(spread) for spread in spreads)
    width = longest // _MOST_BARS + 1
    edges = range(0, longest + width + 1, width)
    for spread in spreads:
        axes.hist(list(spread), edges, weights=list(spread.values()), alpha=1 / len(series))
    axes.set_xlabel("Moves in a finished game")
    axes.set_ylabel("Games")


def _nearly_longest(spread: dict[int, int]) -> int:
    left = _SHARE_SHOWN * sum(spread.values())
    for length, games in spread.items():
        left -= games
        if left <= 0:
            return length
    return 1
