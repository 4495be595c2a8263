"""Do thinking bots slow another table? `python -m benchmarks.thinking [--bots 20] [--seconds 20]`.

It starts a real server, and times the moves of two people who play War over the JSON API: first alone,
and then beside tables at which `strong` bots play one another, each table with one bot always thinking.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import IO
from uuid import uuid4

import httpx

_SERVE = [str(Path(sys.executable).with_name("cardnight")), "serve", "--port", "0"]
_BETWEEN_MOVES = 0.04
_WARM_UP = 4.0


@contextmanager
def _server(log: IO[str]) -> Iterator[httpx.Client]:
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen([*_SERVE, "--data", data], stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            with httpx.Client(base_url=process.stdout.readline().split()[-1], trust_env=False) as http:
                yield http
        finally:
            process.terminate()


def _open(http: httpx.Client, game: str, **more: object) -> str:
    return "/api/tables/" + http.post("/api/tables", json={"game": game, "players": 2, **more}).json()["id"]


def _move_times(http: httpx.Client) -> Iterator[float]:
    """From sending each move to its reply, which comes once the move is on disk."""
    while True:
        table = _open(http, "war")
        seats = [http.post(f"{table}/seats", json={"name": name}).json() for name in ("Ann", "Bo")]
        seen = seats[-1]
        while not seen["is_over"]:
            headers = {"Authorization": f"Bearer {seats[seen['turn'][0]]['token']}"}
            began = time.perf_counter()
            reply = http.post(f"{table}/moves", json={"move": "flip", "id": uuid4().hex}, headers=headers)
            yield time.perf_counter() - began
            seen = reply.raise_for_status().json()
            time.sleep(_BETWEEN_MOVES)


def _report(label: str, times: Iterator[float], seconds: float) -> None:
    end, taken = time.monotonic() + seconds, []
    while time.monotonic() < end:
        taken.append(next(times) * 1000)
    cuts = quantiles(taken, n=100)
    print(f"{label}: median {cuts[49]:.1f} ms, 95% within {cuts[94]:.1f}, 99% within {cuts[98]:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=20)
    parser.add_argument("--game", default="casino")
    parser.add_argument("--seconds", type=float, default=20)
    arguments = parser.parse_args()
    with tempfile.TemporaryFile("a+") as log, _server(log) as http:
        times = _move_times(http)
        _report("No bots", times, arguments.seconds)
        tables = [
            _open(http, arguments.game, bots=dict.fromkeys("01", "strong")) for _ in range(arguments.bots)
        ]
        began = time.monotonic()
        time.sleep(_WARM_UP)
        _report(f"{arguments.bots} strong bots", times, arguments.seconds)
        moves = sum(http.get(table).json()["view"]["version"] for table in tables)
        each = (time.monotonic() - began) * arguments.bots / max(moves, 1)
        log.seek(0)
        late = log.read().count("so it plays as normal")
        print(f"Bots: {moves} moves, one every {each:.2f} s at each table; {late} overran")


if __name__ == "__main__":
    main()
