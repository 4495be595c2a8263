"""A PostgreSQL server of the tests' own, which they can stop and start."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.hosting import eventually
from tests.programs import program

_DEBIAN_FOLDERS = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)


class Postgres:
    def __enter__(self):
        self._programs = program("initdb", _DEBIAN_FOLDERS).parent
        # It will not run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="cardnight-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._numbers = count()
        making = ("--no-sync", "--auth=trust", "--username=cardnight", "--encoding=UTF8", "--locale=C")
        assert self._run("initdb", *making).wait() == 0
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        """The tests kill servers and not the machine, so PostgreSQL need not wait for the disk."""
        self._process = self._run("postgres", "-k", self._folder, "-h", "", "-F", "--shared_buffers=16MB")
        eventually(self._answers, "PostgreSQL to start")

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait()

    def new_database(self):
        name = f"test{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://cardnight@/{name}?host={self._folder}"

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL would not start"
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def _run(self, name, *arguments):
        command = [self._programs / name, "-D", self._folder / "data", *arguments]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, user=self._user, cwd=self._folder, **quiet)
