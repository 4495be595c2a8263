"""Run the battery for longer than the tests do: `python scripts/soak.py [--seeds N] [GAME ...]`."""

import argparse

import cardnight
from cardnight.testing.battery import run_battery, setups


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--moves", type=int, default=600)
    arguments = parser.parse_args()
    for info in cardnight.games():
        if arguments.games and info.id not in arguments.games:
            continue
        for players, options in setups(info):
            for seed in range(100, 100 + arguments.seeds):
                try:
                    run_battery(info.id, players, options, seed, arguments.moves, close_looks=30)
                except Exception as failure:
                    failure.add_note(
                        f"in run_battery({info.id!r}, {players}, {options}, {seed}, {arguments.moves}, 30)"
                    )
                    raise
        print(f"{info.id}: passed")


if __name__ == "__main__":
    main()
