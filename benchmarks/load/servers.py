"""A server in a process of its own, on a core of its own."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import psutil

_PEER = Path(__file__).parent / "boardgame"


class Server(NamedTuple):
    url: str
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """User and system time, of all its threads and of any workers."""
        return sum(sum(process.cpu_times()[:4]) for process in self._family())

    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self._family()) / 1e6

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


def card_night(data: Path) -> AbstractContextManager[Server]:
    program = "from cardnight.cli import main; main()"
    settings = ["--port", "0", "--data", str(data), "--log-level", "warning"]
    return _running([sys.executable, "-c", program, "serve", *settings])


def boardgame_io() -> AbstractContextManager[Server]:
    npm, node = shutil.which("npm"), shutil.which("node")
    if npm is None or node is None:
        sys.exit("boardgame.io needs Node and npm on the PATH.")
    install = [npm, "install", "--silent", "--no-audit", "--no-fund", "--no-package-lock", "--ignore-scripts"]
    subprocess.run(install, cwd=_PEER, check=True)
    return _running([node, str(_PEER / "server.js")], NODE_ENV="production")


@cache
def _cores() -> list[int]:
    """As they were before this process gave any up."""
    if not hasattr(os, "sched_getaffinity") or len(os.sched_getaffinity(0)) < 2:
        sys.exit("This benchmark needs Linux and two cores: one for the server, and one for its players.")
    return sorted(os.sched_getaffinity(0))


@contextmanager
def _running(command: list[str], **environment: str) -> Iterator[Server]:
    *others, own = _cores()
    # A child starts on its parent's cores, so every thread that it will ever have is pinned.
    os.sched_setaffinity(0, [own])
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | environment) as child:
        os.sched_setaffinity(0, others)
        try:
            url = re.search(r"http://\S+", child.stdout.readline())
            if url is None:
                sys.exit("The server did not start.")
            yield Server(url[0], psutil.Process(child.pid))
        finally:
            child.terminate()
            child.communicate()
