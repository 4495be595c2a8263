"""Fit the numbers behind the Canasta and 500 Rummy bots by self-play, and write them to `bot/weights.json`.

    PYTHONPATH=build/compiled/src python -m scripts.fit_melds canasta habits

`habits` tunes `normal`, starting from its present weights; with four players, just those about partners.
`judgement` fits what `strong` judges by. It needs scikit-learn, and should follow any change to the
habits or the features.
"""

import argparse
import shlex
import sys

from scripts.fit_melds.habits import fit_habits
from scripts.fit_melds.self_play import TARGETS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=TARGETS)
    parser.add_argument("part", choices=("habits", "judgement"))
    parser.add_argument("--hands", type=int, default=200_000)
    parser.add_argument("--players", type=int, default=2, choices=(2, 4))
    parser.add_argument("--pace", type=float, default=0.02, help="how far a trial moves the habits")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    command = shlex.join(["python", "-m", "scripts.fit_melds", *sys.argv[1:]])
    if given.part == "habits":
        fit_habits(given.game, given.players, given.hands, given.pace, given.seed, command)
    else:
        from scripts.fit_melds.judgement import fit_judgement  # only this part needs scikit-learn

        fit_judgement(given.game, given.hands, given.seed, command)


if __name__ == "__main__":
    main()
