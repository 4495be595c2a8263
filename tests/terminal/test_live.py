"""The command on a pseudo-terminal, where the screen is redrawn and keys are read as they come."""

import os
import select
import subprocess
import sys
from contextlib import contextmanager

import pytest

import cardnight

pty = pytest.importorskip("pty")

PATIENCE = 60


class Live:
    def __init__(self, child, descriptor):
        self.child = child
        self._descriptor = descriptor
        self._unread = b""

    def type(self, keys):
        os.write(self._descriptor, keys.encode())

    def until(self, text):
        """All that is written up to this text."""
        while text.encode() not in self._unread:
            assert select.select([self._descriptor], [], [], PATIENCE)[0], f"{text!r} never appeared"
            self._unread += os.read(self._descriptor, 65536)
        before, _, self._unread = self._unread.partition(text.encode())
        return before.decode()


@contextmanager
def live(terminal, *arguments):
    ours, theirs = pty.openpty()
    command = [
        sys.executable,
        "-c",
        "import cardnight.cli as c; c.main()",
        *arguments,
        "--data",
        terminal.data,
    ]
    settings = {"TERM": "xterm", "NO_COLOR": "1", "PYTHONUTF8": "1", "COLUMNS": "80", "LINES": "24"}
    environment = os.environ | settings | {"PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as child:
        try:
            yield Live(child, ours)
        finally:
            child.kill()
    os.close(ours)
    os.close(theirs)


def test_tab_completes_the_screen_is_cleared_between_people_and_ctrl_c_saves(terminal):
    with live(terminal, "play", "crazy-eights", "--seed", "1", "--humans", "Ann,Bo") as screen:
        screen.until("nobody else is looking")
        screen.type("\r")
        assert "10♠" in screen.until("Ann>")
        screen.type("play 2\t")
        screen.until("2D")
        screen.type("\r")
        _, home, curtain = screen.until("Pass the keyboard to Bo").rpartition("\x1b[H")
        assert home
        assert "10♠" not in curtain
        assert "Q♣" not in curtain
        screen.until("nobody else is looking")
        screen.type("\x03")
        screen.until("The game is saved.")
        assert screen.child.wait() == 130
    assert terminal.moves() == ["0: play 2D"]


def test_in_spoons_the_bots_play_on_while_nobody_types(terminal):
    deal = "shuffle 2C KC 5C 3D KD 6D 4H KH 7H 9S KS 8S"
    game = cardnight.new_game("spoons", 3, chance=[deal], seed=1)
    game.play("grab", 1)
    with live(terminal, "resume", terminal.file_of(game)) as screen:
        screen.until("Press Enter to start")
        screen.type("\r")
        screen.until("You are left without a spoon.")
        screen.until("The record is in")
        assert screen.child.wait() == 0
