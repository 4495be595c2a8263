"""How quickly random deals of each solitaire are decided, how many can be won, and how many are won.

    PYTHONPATH=build/compiled/src python -m benchmarks.solver [GAME...] [--save]

Each set of options gets the same deals, for `--seconds` of processor time. `--save` keeps the counts beside
each game, which is where the table finds its odds.
"""

import argparse
import json
import resource
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import cardnight
from cardnight.analysis.deals import any_number, find_deal, is_won_honestly, numbered_game
from cardnight.analysis.intervals import share
from cardnight.analysis.odds import MEASUREMENTS, Count, known_odds, options_key
from cardnight.analysis.solver import solitaires
from cardnight.bots.matches import play_on
from cardnight.engine.cards.randomness import stream
from cardnight.engine.info import GameInfo
from cardnight.engine.rules.options import Value
from cardnight.games.catalogue import find_game

GAMES = Path(__file__).parent.parent / "src" / "cardnight" / "games"


@dataclass
class Run:
    count: Count = field(default_factory=Count)
    times: list[float] = field(default_factory=list)
    wins: Counter[str] = field(default_factory=Counter)

    def lines(self, levels: list[str]) -> list[str]:
        times, count = sorted(self.times), self.count
        median, slow, slowest = (1000 * times[int((len(times) - 1) * part)] for part in (0.5, 0.99, 1))
        in_time = (len(times) - max(sum(took > 1 for took in times), count.undecided)) / len(times)
        return [
            f"{count.deals:,} deals, {count.undecided} undecided, {in_time:.2%} decided within a second",
            f"median {median:.2f} ms, 99th percentile {slow:.1f} ms, slowest {slowest:.0f} ms",
            f"winnable {count.odds().winnable.as_percent(2)}",
            *[f"{level} {share(self.wins[level], count.deals).as_percent(2)}" for level in levels],
        ]


def measured(info: GameInfo, options: dict[str, Value], levels: list[str], seconds: float, deals: int) -> Run:
    """Only the deals that might be won are played."""
    setup, random, run = info.setup(None, options, None), stream("benchmark", 0), Run()
    deadline = time.process_time() + seconds
    while run.count.deals < deals and time.process_time() < deadline:
        game = numbered_game(info, setup, any_number(random))
        began = time.process_time()
        verdict = cardnight.solve(game).verdict
        run.times.append(time.process_time() - began)
        winners = (
            [] if verdict == "lost" else [level for level in levels if wins(game, level, run.count.deals)]
        )
        run.wins.update(winners)
        run.count = run.count.with_deal(verdict, "strong" in winners)
    return run


def wins(game: cardnight.Game, level: str, seed: int) -> bool:
    if level == "strong":
        return is_won_honestly(game)
    played = game.clone()
    for _ in play_on(played, [cardnight.bot(level, seed)], seed):
        pass
    return bool(played.winners)


def time_to_find_gentle(info: GameInfo, options: dict[str, Value], deals: int) -> str:
    times = []
    for seed in range(deals):
        began = time.process_time()
        find_deal(info.id, options, "gentle", seed, seconds=3600)
        times.append(time.process_time() - began)
    return f"a gentle deal takes {sum(times) / deals:.2f} s on average, and at most {max(times):.2f} s"


def save(info: GameInfo, key: str, count: Count) -> None:
    file = GAMES / info.id.replace("-", "_") / MEASUREMENTS
    counts = json.loads(file.read_bytes()) if file.exists() else {}
    counts[key] = count._asdict()
    file.write_text(f"{json.dumps(counts, indent=2)}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--only", nargs="*", metavar="OPTIONS", help="such as default or move=any")
    parser.add_argument("--levels", nargs="*", default=["strong"], help="the bots to play the deals")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--deals", type=int, default=1_000_000)
    parser.add_argument("--gentle", type=int, default=0, metavar="N", help="time the finding of this many")
    parser.add_argument("--save", action="store_true")
    given = parser.parse_args()
    if given.save and "strong" not in given.levels:
        parser.error("--save needs the level strong")
    for info in [find_game(name) for name in given.games] or solitaires():
        for choices in product(*[option.choices for option in info.options]):
            options = {option.name: choice for option, choice in zip(info.options, choices, strict=True)}
            key = options_key(info, options)
            if given.only and key not in given.only:
                continue
            run = measured(info, options, given.levels, given.seconds, given.deals)
            gentle = [time_to_find_gentle(info, options, given.gentle)] if given.gentle else []
            print(f"{info.id}, {key}", *run.lines(given.levels), *gentle, sep="\n  ", flush=True)
            known = known_odds(info.id, options)
            if given.save and not (known and known.is_exact):
                save(info, key, run.count)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
