"""Many games between bots, and what they add up to."""

import secrets
import time
from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from typing import Any, Final, TypeAlias

from cardnight.analysis.reports import Report, report_of
from cardnight.analysis.totals import Totals, blank_totals, play_batch
from cardnight.analysis.trials import BotName, Plan, Trial, made
from cardnight.analysis.workers import WorkersLost, cores, workers_at
from cardnight.bots.outside import bot_named
from cardnight.engine.cards.randomness import stream
from cardnight.engine.errors import at_least_one
from cardnight.engine.game import dealt
from cardnight.engine.rules.chance import Chance
from cardnight.engine.words.phrases import counted
from cardnight.games.catalogue import find_game

#: Told how many games are done, and of the latest of them if those are being kept.
Listener: TypeAlias = Callable[[int, list[Trial]], object]

_SECONDS_A_BATCH: Final = 0.25
_LARGEST_BATCH: Final = 5000
_SEEDS: Final = 1_000_000


class CutShort(RuntimeError):
    """The workers were lost. `report` covers the games before that."""

    report: Report


def plan_of(
    game: str,
    players: object,
    bots: BotName | Sequence[BotName],
    options: Mapping[str, object] | None,
    compare: Mapping[str, object] | None,
    seed: int | str | None,
    max_moves: object,
    rotate: bool,
    iterations: object,
) -> Plan:
    """Raises `ValueError` for all that can be found wrong before the first game."""
    info = find_game(game)
    named = [_checked(bot) for bot in ([bots] if isinstance(bots, str) or callable(bots) else bots)]
    if players is None and len(named) > 1:
        players = max(len(named), info.players[0])
    first = info.setup(players, options, None)
    if not 0 < len(named) <= first.players:
        raise ValueError(f"{counted(len(named), 'bot')} cannot play {counted(first.players, 'seat')}.")
    setups = [first]
    if compare is not None:
        setups.append(info.setup(first.players, {**first.options, **compare}, None))
        if setups[1].options == first.options:
            raise ValueError("The two sets of rules are the same, so there is nothing to compare.")
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    for setup in setups:
        dealt(info, setup, Chance(stream("deal", seed)))
    named += named[-1:] * (first.players - len(named))
    budget = None if iterations is None else at_least_one(iterations, "The number of iterations is")
    seed = seed if isinstance(seed, str) else int(seed)
    most_moves = at_least_one(max_moves, "The number of moves is")
    return Plan(info.id, tuple(setups), tuple(named), seed, most_moves, rotate, budget)


def _checked(bot: Any) -> BotName:
    if isinstance(bot, str):
        name: BotName = bot_named(bot)
    elif callable(bot):
        name = bot
    else:
        raise ValueError("Name each bot by its level, import path or class: every game needs a new one.")
    made(name, "", None)
    return name


def run(
    plan: Plan,
    games: object,
    workers: object = None,
    scheduler: str | None = None,
    listener: Listener | None = None,
    keeps_trials: bool = False,
) -> Report:
    """On Ctrl-C, the report of the games up to the first that is not yet done."""
    wanted = at_least_one(games, "The number of games is")
    processes = min(cores() if workers is None else at_least_one(workers, "The number of workers is"), wanted)
    totals = blank_totals(plan)
    try:
        with closing(_batches(plan, wanted, processes, scheduler, keeps_trials)) as batches:
            for more, trials in batches:
                totals = [_sum(before, added) for before, added in zip(totals, more, strict=True)]
                if listener is not None:
                    listener(totals[0].games, trials)
    except KeyboardInterrupt:
        pass
    except WorkersLost as loss:
        failure = CutShort(str(loss))
        failure.report = report_of(plan, totals, interrupted=True)
        raise failure from loss.__cause__
    return report_of(plan, totals, interrupted=totals[0].games < wanted)


def _sum(before: Totals, added: Totals) -> Totals:
    """`before` is left whole, in case Ctrl-C comes half way through."""
    total = Totals()
    total.absorb(before)
    total.absorb(added)
    return total


def _batches(
    plan: Plan, games: int, processes: int, scheduler: str | None, keeps_trials: bool
) -> Generator[tuple[list[Totals], list[Trial]], None, None]:
    """In order, so that stopping early does not favour short games. Few are in hand at a time."""
    pending: deque[Any] = deque()
    size, start = 1, 0
    with workers_at(scheduler, processes) as workers:
        while pending or start < games:
            room = 3 * workers.how_many() + 1 - len(pending)
            for _ in range(room if start < games else 0):
                stop = min(start + size, games)
                if start < stop:
                    pending.append(workers.submit(_timed_batch, plan, start, stop, keeps_trials))
                start = stop
            seconds, totals, trials = pending.popleft().result()
            suitable = int(totals[0].games * _SECONDS_A_BATCH / max(seconds, 1e-6))
            size = max(min(suitable, 4 * totals[0].games, _LARGEST_BATCH), 1)
            yield totals, trials


def _timed_batch(
    plan: Plan, start: int, stop: int, keeps_trials: bool
) -> tuple[float, list[Totals], list[Trial]]:
    began = time.perf_counter()
    totals, trials = play_batch(plan, start, stop, keeps_trials)
    return time.perf_counter() - began, totals, trials
