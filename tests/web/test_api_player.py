"""The example program, against a real server."""

import runpy
from dataclasses import replace
from pathlib import Path

import pytest
import requests

from tests.hosting import BS_DEAL, NO_DELAYS

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "api_player.py"


@pytest.fixture
def example(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return runpy.run_path(str(EXAMPLE))


def test_it_is_short_and_the_manual_shows_it():
    source = EXAMPLE.read_text(encoding="utf-8")
    assert len(source.splitlines()) < 40
    assert source in (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def test_it_plays_a_game_to_the_end(server, example):
    table = server.open("go-fish", 2, people=0, empty=1)
    has_won = example["play"](table.url, example["Hasty"](), look_every=0.01)
    assert table.state.is_over
    assert has_won == (0 in table.state.game.winners)
    with pytest.raises(SystemExit, match="seats at this table are taken"):
        example["play"](table.url, example["Hasty"]())


def test_it_looks_again_when_it_is_overtaken_or_too_soon(server, example, monkeypatch):
    monkeypatch.setattr(server.service, "timing", replace(NO_DELAYS, pauses=10_000))
    table = server.open("bs", 3, people=2, empty=1, chance=BS_DEAL)
    statuses, post = [], requests.Session.post

    def noting(session, url, **more):
        reply = post(session, url, **more)
        statuses.append(reply.status_code)
        if reply.status_code == 201:
            table.play_all("0: put AS; claim 1", "1: call")
            table.play_all("1: put 2C; claim 1")
        return reply

    class Slow:
        def choose(self, view):
            if 425 in statuses and 409 not in statuses:
                table.play(0, "call")
            elif 409 in statuses:
                table.finish()
            return next(move for move in view.legal_moves if move.verb == "put")

    monkeypatch.setattr(requests.Session, "post", noting)
    example["play"](table.url, Slow(), look_every=0)
    assert statuses[:3] == [201, 425, 409]
