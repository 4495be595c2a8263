"""Real games against a real server on loopback, with the server on one core and its players on another."""

import argparse
import resource
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from benchmarks.load import paced, saturated, stored
from benchmarks.machine import machine, print_table

PARTS = {
    "paced": lambda folder, given: paced.measure(folder, given.tables, given.seconds),
    "saturated": lambda folder, given: saturated.measure(folder, given.seconds / 2),
    "stored": lambda folder, given: stored.measure(folder, given.games, given.seconds),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run just this part")
    parser.add_argument("--seconds", type=float, default=60, help="of measuring, for each part")
    parser.add_argument("--tables", type=int, default=1000, help="for the paced part")
    parser.add_argument("--games", type=int, default=100_000, help="for the stored part")
    parser.add_argument("--data", type=Path, help="a folder on the disk to use, if not the temporary one")
    given = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(machine(), end="\n\n")
    for part in [given.only] if given.only else PARTS:
        with TemporaryDirectory(dir=given.data) as folder:
            print_table(uvloop.run(PARTS[part](Path(folder), given)))


if __name__ == "__main__":
    main()
