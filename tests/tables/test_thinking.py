"""Strong bots, and the workers in which they think."""

import asyncio
import os
import signal
from dataclasses import replace
from functools import partial
from math import inf
from time import monotonic

import pytest

import cardnight
from cardnight.games.bs.rules import CALL
from cardnight.tables.errors import Busy
from cardnight.tables.play import autoplay
from cardnight.tables.runtime import bot_timing, pacing
from cardnight.tables.runtime.bot_timing import Thinker
from cardnight.tables.thinking import jobs
from cardnight.tables.thinking.workers import Workers
from tests import mishaps
from tests.hosting import BS_DEAL, EIGHTS_DEAL, FROZEN, NO_DELAYS, SPOONS_DEAL, eventually, is_running


class Desk(Workers):
    """One worker that does its jobs in this process, and keeps them."""

    def __init__(self, monkeypatch):
        super().__init__(1)
        self.done = []
        monkeypatch.setattr("cardnight.tables.thinking.workers._in_a_process", self._do)

    async def _do(self, job, limit):
        await asyncio.sleep(0)
        if isinstance(job, partial):
            self.done.append(job)
            return ["a move"]
        return None


def after_strong_bot_replies(server):
    table = server.open("crazy-eights", 2, chance=EIGHTS_DEAL, bot_level="strong").play_all("0: play 5H")
    return table.settled()


def test_a_seeded_strong_bot_repeats(server, caplog):
    first, second = (after_strong_bot_replies(server).game for _ in range(2))
    assert first.turn == (0,)
    assert first.record() == second.record()
    assert not caplog.records


def test_an_unseeded_strong_bot_keeps_to_the_rules():
    game = cardnight.new_game("bs", 3, chance=BS_DEAL)
    moves = jobs.timed_move(game.view(0).to_dict(), 0.01)
    assert (moves[0].verb, moves[-1].verb) == ("put", "claim")
    game.play("; ".join(map(str, moves)))


@pytest.mark.parametrize(
    ("mishap", "logged"), [(mishaps.fail, "a slip"), (mishaps.die, "BrokenWorkerProcess")]
)
def test_normal_moves_for_a_strong_bot_that_fails(server, monkeypatch, caplog, mishap, logged):
    monkeypatch.setattr(jobs, "seeded_move", mishap)
    assert after_strong_bot_replies(server).game.turn == (0,)
    assert "A strong bot failed in crazy-eights" in caplog.text
    assert logged in caplog.text


def test_normal_moves_for_a_strong_bot_that_overruns(server, monkeypatch, caplog):
    monkeypatch.setattr(jobs, "timed_move", mishaps.hang)
    monkeypatch.setattr(bot_timing, "_KILLED_AFTER", 1.0)
    monkeypatch.setattr(server.service, "timing", replace(NO_DELAYS, seed=None))
    assert after_strong_bot_replies(server).game.turn == (0,)
    assert "A strong bot ran out of time in crazy-eights" in caplog.text


def test_a_worker_has_low_priority_and_is_killed_when_it_overruns(server):
    workers = Workers(1)
    assert server.run(workers.run, partial(os.nice, 0), 60) > os.nice(0)
    stuck = server.run(workers.run, os.getpid, 60)
    os.kill(stuck, signal.SIGINT)
    assert server.run(workers.run, os.getpid, 60) == stuck, "Ctrl-C is for the server"
    with pytest.raises(TimeoutError):
        server.run(workers.run, mishaps.hang, 0.1)
    eventually(lambda: not is_running(stuck), "the worker to end")


def test_workers_end_with_the_server(own_server):
    worker = own_server.run(own_server.service.bot_workers.run, os.getpid, 60)
    with own_server.stopped():
        assert not is_running(worker)


def test_a_long_queue_turns_questions_away(monkeypatch):
    async def crowd():
        desk = Desk(monkeypatch)
        return await asyncio.gather(*[desk.run(partial(print), 1) for _ in range(20)], return_exceptions=True)

    assert [type(outcome) for outcome in asyncio.run(crowd())] == [list] * 16 + [Busy] * 4


def test_workers_get_a_view_and_less_time_in_a_crowd(frozen_server, monkeypatch):
    table = frozen_server.open("crazy-eights", 2, bot_level="strong").table
    desk, waits = Desk(monkeypatch), []

    async def note(moment):
        waits.append(moment - monotonic())

    async def think(bots):
        await asyncio.gather(
            *[Thinker(desk, None).moves(lambda: table.state, 1, 1000, inf) for _ in range(bots)]
        )
        return desk.done[-bots].args

    monkeypatch.setattr(bot_timing, "sleep_until", note)
    assert frozen_server.run(think, 1) == (table.state.game.view(1).to_dict(), 0.8)
    assert frozen_server.run(think, 20)[1] == 0.8 / 20
    assert min(waits) > 900, "an early answer must not shorten the delay"


def test_normal_bots_need_no_worker(server, monkeypatch):
    monkeypatch.setattr(server.service, "bot_workers", None)
    assert server.open("crazy-eights", 2, chance=EIGHTS_DEAL).play_all("0: play 5H").settled().game.turn == (
        0,
    )


def test_a_call_is_made_within_the_pause_however_long_the_bot_would_take(server, monkeypatch):
    monkeypatch.setattr(server.service, "timing", replace(FROZEN, pauses=1000, seed=None))
    monkeypatch.setattr(pacing, "_IN_GOOD_TIME", 2999)
    monkeypatch.setattr(server.service, "bot_workers", Workers(1))
    server.run(server.service.bot_workers._free.acquire)
    monkeypatch.setattr(autoplay, "quick_moves", lambda *_: [CALL()])
    table = server.open("bs", 3, people=2, chance=BS_DEAL, bot_level="strong").play_all("0: put AS; claim 1")
    table.wait_until(lambda state: state.history.last.moves == ["call"])


@pytest.mark.parametrize(("level", "seconds"), [("easy", 2.38), ("normal", 1.4), ("strong", 0.84)])
def test_in_a_race_the_level_sets_the_reaction_time(server, monkeypatch, level, seconds):
    reactions = []

    def delay(pacer, seconds, hurries=True):
        reactions.extend([] if hurries else [seconds])
        return 0

    monkeypatch.setattr(pacing.Pacer, "_delay", delay)
    server.open("spoons", 3, chance=SPOONS_DEAL, bot_level=level).settled()
    assert reactions[0] == pytest.approx(seconds)
