"""A report as a table for people."""

from collections.abc import Iterator
from math import inf
from pathlib import PurePath

from cardnight.analysis.reports import Findings, Report
from cardnight.engine.rules.options import spelling
from cardnight.engine.words.phrases import counted
from cardnight.games.catalogue import find_game


def summary(report: Report) -> str:
    if not report.games:
        return "Stopped before the first game was done."
    columns = [findings for findings in (report.findings, report.compared, report.difference) if findings]
    cells = [dict(_cells(report, findings)) for findings in columns]
    labels = [label for label in cells[0] | cells[-2:][0] if any(each.get(label) for each in cells[:2])]
    rows = [[label, *[each.get(label, "") for each in cells]] for label in labels]
    if report.compared:
        rows.insert(0, ["", *rule_names(report), "Difference"])
    widths = [max(len(row[at]) for row in rows) for at in range(len(rows[0]))]
    table = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join([*_heading(report), "", *table, "", *_notes(report)])


def rule_names(report: Report) -> list[str]:
    """A heading for each set of rules compared, made of the options in which they differ."""
    changed = report.difference.options if report.difference else {}
    return [
        " ".join(f"{name}={spelling(findings.options[name])}" for name in changed)
        for findings in (report.findings, report.compared)
        if findings
    ]


def seat_name(report: Report, seat: int) -> str:
    is_mixed = len(set(report.bots)) > 1 and not report.rotate
    return f"seat {seat} ({short_name(report.bots[seat])})" if is_mixed else f"seat {seat}"


def short_name(bot: str) -> str:
    return PurePath(bot).name


def title(report: Report) -> str:
    bots = report.bots if len(set(report.bots)) > 1 else report.bots[:1]
    return (
        f"{find_game(report.game).name}: {report.games:,} game{'s' * (report.games > 1)}, "
        f"{counted(len(report.bots), 'seat')} ({', '.join(map(short_name, bots))}), seed {report.seed}"
    )


def _heading(report: Report) -> list[str]:
    rules = find_game(report.game).differences(report.findings.options)
    return [title(report) + ", stopped early" * report.interrupted, *map(str, rules)]


def _notes(report: Report) -> list[str]:
    notes = ["Brackets are 95% intervals."]
    if report.findings.unfinished.value or (report.compared and report.compared.unfinished.value):
        notes.append(f"Games that reached {report.max_moves:,} moves are left out of lengths and scores.")
    return notes


def _cells(report: Report, findings: Findings) -> Iterator[tuple[str, str]]:
    """One column, as labels and values. A value is "" where there is nothing to report."""
    sign = "+" if findings is report.difference else ""
    is_alone = len(report.bots) == 1
    for seat, wins in enumerate(findings.wins_by_seat):
        yield "Won" if is_alone else f"Won by {seat_name(report, seat)}", wins.as_percent(2, sign)
    if len(findings.wins_by_bot) > 1:
        for name, wins in findings.wins_by_bot.items():
            yield f"Won by {short_name(name)}", wins.as_percent(2, sign)
    has_draws = not is_alone and (sign or findings.won_by_nobody.value)
    yield "Drawn", findings.won_by_nobody.as_percent(2, sign) if has_draws else ""
    yield "Unfinished", findings.unfinished.as_percent(2, sign) if sign or findings.unfinished.value else ""
    for name, length in findings.lengths.items():
        if sign or name != "hands" or length.value > 1:
            yield name.capitalize(), length.as_figure(sign)
            yield f"{name.capitalize()}, median", "" if sign else f"{findings.median_lengths[name]:g}"
    if sign or any(score.value or 0 < score.high < inf for score in findings.scores):
        for seat, score in enumerate(findings.scores):
            yield "Score" if is_alone else f"Score of seat {seat}", score.as_figure(sign)
