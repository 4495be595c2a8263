"""What a simulation found."""

from collections import Counter
from dataclasses import dataclass
from math import isinf
from typing import Any

from cardnight.analysis.intervals import Estimate, mean, share
from cardnight.analysis.totals import WHOLE, Totals
from cardnight.analysis.trials import Plan, name_of
from cardnight.engine.rules.options import Value


@dataclass(frozen=True)
class Findings:
    """Under one set of rules; or, as a `difference`, the second set's less the first's."""

    options: dict[str, Value]
    #: Shares of all the games.
    wins_by_seat: list[Estimate]
    wins_by_bot: dict[str, Estimate]
    won_by_nobody: Estimate
    unfinished: Estimate
    #: Means over the finished games.
    scores: list[Estimate]
    lengths: dict[str, Estimate]
    median_lengths: dict[str, float]
    #: How many finished games had each length.
    spread_of_lengths: dict[str, dict[int, int]]


@dataclass(frozen=True)
class Report:
    game: str
    bots: list[str]
    rotate: bool
    seed: int | str
    max_moves: int
    #: How many were played under each set of rules.
    games: int
    interrupted: bool
    findings: Findings
    compared: Findings | None
    difference: Findings | None

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = _plain(self)
        return plain


def report_of(plan: Plan, totals: list[Totals], interrupted: bool) -> Report:
    first, *others = [_findings(totals[at], setup.options, True) for at, setup in enumerate(plan.setups)]
    difference = None
    if others:
        changed = {name: value for name, value in others[0].options.items() if first.options[name] != value}
        difference = _findings(totals[-1], changed, False)
    return Report(
        plan.game,
        [name_of(bot) for bot in plan.bots],
        plan.rotates,
        plan.seed,
        plan.most_moves,
        totals[0].games,
        interrupted,
        first,
        others[0] if others else None,
        difference,
    )


def _findings(totals: Totals, options: dict[str, Value], are_shares: bool) -> Findings:
    def of(kind: str) -> dict[Any, Counter[int]]:
        return {key: counts for (measure, key), counts in totals.values.items() if measure == kind}

    def part(counts: Counter[int]) -> Estimate:
        if are_shares:
            return share(sum(value * times for value, times in counts.items()) / WHOLE, counts.total())
        return Estimate(*[figure / WHOLE for figure in _mean(counts)])

    outcomes, lengths = of("outcome"), of("length")
    return Findings(
        dict(options),
        [part(counts) for counts in of("seat").values()],
        {name: part(counts) for name, counts in of("bot").items()},
        part(outcomes.get("nobody", Counter())),
        part(outcomes.get("unfinished", Counter())),
        [_mean(counts) for counts in of("score").values()],
        {name: _mean(counts) for name, counts in lengths.items()},
        {name: _median(counts) for name, counts in lengths.items()},
        {name: dict(sorted(counts.items())) for name, counts in lengths.items()},
    )


def _mean(counts: Counter[int]) -> Estimate:
    total = sum(value * times for value, times in counts.items())
    return mean(total, sum(value * value * times for value, times in counts.items()), counts.total())


def _median(counts: Counter[int]) -> float:
    middles, passed, games = [], 0, counts.total()
    for value in sorted(counts):
        middles += [value for at in ((games - 1) // 2, games // 2) if passed <= at < passed + counts[value]]
        passed += counts[value]
    return sum(middles) / 2


def _plain(thing: object) -> Any:
    if isinstance(thing, Estimate):
        return {name: None if isinf(figure) else figure for name, figure in thing._asdict().items()}
    if isinstance(thing, Report | Findings):
        return _plain(vars(thing))
    if isinstance(thing, dict):
        return {str(key): _plain(value) for key, value in thing.items()}
    return [_plain(item) for item in thing] if isinstance(thing, list) else thing
