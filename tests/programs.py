"""Other programs that tests run, and Card Night run as one."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import pytest

CARDNIGHT = str(Path(sys.executable).with_name("cardnight"))


def cannot_run(why):
    """The test is skipped; but in CI, where everything is installed, it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


def program(name, folders=()):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    if found is None:
        cannot_run(f"{name} is not installed")
    return Path(found).resolve()


def client_for(url):
    # Plain HTTP needs no certificates, and loading them is slow.
    return httpx.Client(base_url=url, trust_env=False, verify=False, timeout=30)


class ServerProcess:
    """`cardnight serve`, as people run it."""

    def __init__(self, *flags, port=0, environment=None):
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 - closed on exit
        self.process = subprocess.Popen(
            [CARDNIGHT, "serve", "--port", str(port), *map(str, flags)],
            env=os.environ | (environment or {}),
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )

    def __enter__(self):
        greeting = self.process.stdout.readline()
        assert greeting, self.log
        self.url = greeting.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        self.http = client_for(self.url)
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        self.process.stdout.close()
        self._log.close()

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()
