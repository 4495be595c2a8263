"""Running totals of simulated games.

They are whole numbers, so they come to the same in whatever batches they are added, and their size
does not depend on how many games they cover.
"""

from collections import Counter
from typing import Final, TypeAlias

from cardnight.analysis.trials import Plan, Trial, name_of, trials

#: A win, in units that up to twelve sides can share exactly.
WHOLE: Final = 27_720

#: What is measured, and of which seat, bot or kind of length.
Measure: TypeAlias = tuple[str, int | str]


class Totals:
    """For each measure, how often each value came up."""

    def __init__(self) -> None:
        self.games = 0
        self.values: dict[Measure, Counter[int]] = {}

    def add(self, measured: dict[Measure, int]) -> None:
        self.games += 1
        for measure, value in measured.items():
            counts = self.values.get(measure)
            if counts is None:
                counts = self.values[measure] = Counter()
            counts[value] += 1

    def absorb(self, other: "Totals") -> None:
        self.games += other.games
        for measure, counts in other.values.items():
            self.values.setdefault(measure, Counter()).update(counts)


def blank_totals(plan: Plan) -> list[Totals]:
    """One for each set-up; and if there are two, a third for the second less the first."""
    return [Totals() for _ in range(2 * len(plan.setups) - 1)]


def play_batch(plan: Plan, start: int, stop: int, keeps_trials: bool) -> tuple[list[Totals], list[Trial]]:
    totals, kept = blank_totals(plan), []
    names = [name_of(bot) for bot in plan.bots]
    for number in range(start, stop):
        played = trials(plan, number)
        measured = [_measures(trial, names) for trial in played]
        if len(measured) == 2:
            first, second = measured
            measured.append({key: second[key] - value for key, value in first.items() if key in second})
        for at, each in enumerate(measured):
            totals[at].add(each)
        if keeps_trials:
            kept += played
    return totals, kept


def _measures(trial: Trial, names: list[str]) -> dict[Measure, int]:
    """Sides that tie share the win. Only a finished game has a length and scores."""
    measured: dict[Measure, int] = {
        ("outcome", "unfinished"): 0 if trial.finished else WHOLE,
        ("outcome", "nobody"): WHOLE if trial.finished and not trial.winners else 0,
    }
    for name in names:
        measured["bot", name] = 0
    for seat, bot in enumerate(trial.bots):
        won = seat in trial.winners
        measured["seat", seat] = WHOLE * trial.side // len(trial.winners) if won else 0
        if won:
            measured["bot", names[bot]] += WHOLE // len(trial.winners)
        if trial.finished:
            measured["score", seat] = trial.scores[seat]
    if trial.finished:
        for name, length in trial.lengths.items():
            measured["length", name] = length
    return measured
