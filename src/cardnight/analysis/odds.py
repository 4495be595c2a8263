"""How many of a solitaire's deals can be won, and how many the honest player wins."""

import json
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Final, NamedTuple

from cardnight.analysis.deals import any_number, is_won_honestly, numbered_game
from cardnight.analysis.intervals import Estimate, share
from cardnight.analysis.solver import Verdict, puzzle_of, solution_of
from cardnight.engine.cards.randomness import stream
from cardnight.engine.info import GameInfo
from cardnight.engine.rules.options import Value, spelling
from cardnight.games.catalogue import find_game, package_of

#: In a game's folder: a `Count` for each set of options, written by benchmarks/solver.py.
MEASUREMENTS: Final = "odds.json"


class Odds(NamedTuple):
    #: The share of deals that someone who knows every card can win.
    winnable: Estimate
    #: The share that the honest player wins.
    honest: Estimate
    is_exact: bool = False


class Count(NamedTuple):
    deals: int = 0
    winnable: int = 0
    undecided: int = 0
    won_honestly: int = 0

    def with_deal(self, verdict: Verdict, is_won: bool) -> "Count":
        return Count(
            self.deals + 1,
            self.winnable + (is_won or verdict == "winnable"),
            self.undecided + (not is_won and verdict == "unknown"),
            self.won_honestly + is_won,
        )

    def odds(self) -> Odds:
        """The interval of the winnable share allows for undecided deals going either way."""
        most = share(self.winnable + self.undecided, self.deals).high
        winnable = share(self.winnable, self.deals)._replace(high=most)
        return Odds(winnable, share(self.won_honestly, self.deals))


def known_odds(game_id: str, options: Mapping[str, object] | None = None) -> Odds | None:
    """Exact or as measured beforehand; None for options that have not been measured."""
    info = find_game(game_id)
    setup = info.setup(None, options, None)
    exact = puzzle_of(info)(numbered_game(info, setup, 1).position).exact_odds()
    if exact is not None:
        return Odds(Estimate(exact, exact, exact), Estimate(exact, exact, exact), is_exact=True)
    file = files(package_of(info)) / MEASUREMENTS
    counts = json.loads(file.read_bytes()) if file.is_file() else {}
    count = counts.get(options_key(info, setup.options))
    return None if count is None else Count(**count).odds()


def options_key(info: GameInfo, options: Mapping[str, Value]) -> str:
    """It names only what differs from the default, so a new option leaves it as it was."""
    changed = info.changed(options).items()
    return " ".join([f"{name}={spelling(choice)}" for name, choice in changed]) or "default"


def running_counts(
    game_id: str, options: Mapping[str, object] | None = None, seed: int | str | None = None
) -> Iterator[Count]:
    """Solve and play one random deal after another, without end, giving the count so far after each."""
    info = find_game(game_id)
    setup, random, count = info.setup(None, options, None), stream("odds", seed), Count()
    while True:
        game = numbered_game(info, setup, any_number(random))
        verdict = solution_of(game).verdict
        count = count.with_deal(verdict, verdict != "lost" and is_won_honestly(game))
        yield count
