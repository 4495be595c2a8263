"""Fit what `strong` judges by in Canasta and 500 Rummy, by self-play, and write it to `bot/weights.json`.

    PYTHONPATH=build/compiled/src python -m scripts.fit_melds canasta judgement

It needs scikit-learn, and should follow any change to `normal`'s weights or to the features.
The characters should also follow any change to the habits, to their signs, or to the kinds of card.
"""

import argparse
import shlex
import sys

from scripts.fit_melds.characters import fit_characters
from scripts.fit_melds.judgement import fit_judgement
from scripts.fit_melds.self_play import TARGETS

PARTS = {"judgement": fit_judgement, "characters": fit_characters}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=TARGETS)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--hands", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    command = shlex.join(["python", "-m", "scripts.fit_melds", *sys.argv[1:]])
    PARTS[given.part](given.game, given.hands, given.seed, command)


if __name__ == "__main__":
    main()
