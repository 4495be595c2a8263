import json
from typing import NamedTuple

import pytest
from typer.testing import CliRunner

import cardnight
from cardnight.cli import app


class Run(NamedTuple):
    code: int
    out: str
    error: str


class Terminal:
    """The command, piped, with a data folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.data = folder / "data"

    def run(self, *arguments, typing=(), charset="utf-8"):
        words = [str(word) for word in arguments]
        if words[0] in ("play", "resume", "replay", "review") and "--data" not in words:
            words += ["--data", str(self.data)]
        lines = "".join(f"{line}\n" for line in typing).encode()
        result = CliRunner(charset=charset).invoke(app, words, input=lines, catch_exceptions=False)
        return Run(result.exit_code, result.stdout, result.stderr)

    def play(self, arguments, *typing):
        return self.run("play", *arguments.split(), typing=typing)

    def file_of(self, game, *names):
        """A record file, with people of these names in the first seats and bots in the rest."""
        record = game.record()
        if names:
            bots = [
                {"name": f"Bot {'ABCDEFGHI'[at]}", "bot": "normal"} for at in range(game.players - len(names))
            ]
            record["terminal"] = {"seats": [{"name": name, "bot": None} for name in names] + bots}
        path = self.folder / "record.json"
        path.write_text(json.dumps(record), encoding="utf-8")
        return path

    def resume(self, game, *typing, names=()):
        return self.run("resume", self.file_of(game, *names), typing=typing)

    def saves(self):
        return sorted((self.data / "saves").iterdir())

    def saved(self):
        (path,) = self.saves()
        return cardnight.from_record(json.loads(path.read_bytes()))

    def moves(self):
        return [step for step in self.saved().record()["steps"] if step[0].isdigit()]


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    return Terminal(tmp_path)
