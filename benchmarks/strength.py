"""The levels against one another, on the same deals from each side, with 95% intervals.

It takes about twenty minutes on two cores, compiled. Name some games to run just their duels.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from benchmarks.duel import Duel, Score, play_deal
from benchmarks.machine import machine, print_table
from benchmarks.pairings import PAIRINGS


def played(pairing: tuple[Duel, int]) -> list[str]:
    duel, deals = pairing
    score, began = Score(), time.process_time()
    for deal in range(deals):
        play_deal(duel, deal, score)
    row = [
        duel.game,
        str(duel.players),
        f"{duel.first} v {duel.second}",
        score.share().as_percent(),
        f"{score.games:,} {'hands' if duel.hands else 'games'}",
        str(score.undecided or ""),
        str(duel.iterations or ""),
        f"{1000 * score.thinking.usual():.1f}",
        f"{time.process_time() - began:.0f}",
    ]
    print(*row, sep="  ", file=sys.stderr, flush=True)
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    chosen = [pairing for pairing in PAIRINGS if pairing[0].game in given.games or not given.games]
    with ProcessPoolExecutor(given.workers) as pool:
        rows = list(pool.map(played, chosen))
    print(machine(), end="\n\n")
    headings = ["Game", "Seats", "Duel", "Won", "Of", "Undecided", "Playouts", "ms a choice", "CPU-seconds"]
    print_table([headings, *sorted(rows, key=lambda row: row[0])])


if __name__ == "__main__":
    main()
