import os
import signal
from math import inf

import pytest

import cardnight
from cardnight.analysis.intervals import mean, share
from cardnight.analysis.workers import workers_at
from cardnight.terminal.sim.summary import summary


def simulated(game, games, **settings):
    return cardnight.simulate(game, games, **{"seed": 1, "workers": 1, **settings})


def test_the_report_does_not_depend_on_the_workers():
    settings = {"bots": ["normal", "random", "easy"], "rotate": True, "compare": {"draw_limit": 2}}
    assert simulated("crazy-eights", 20, **settings) == simulated("crazy-eights", 20, workers=3, **settings)


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_report():
    from distributed import Client, LocalCluster

    with (
        LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1") as cluster,
        Client(cluster) as client,
    ):
        victims = list(client.run(os.getpid).values())[:1]

        def kill_a_worker(done):
            if victims and done > 20:
                os.kill(victims.pop(), signal.SIGKILL)

        address = cluster.scheduler_address
        report = simulated("crazy-eights", 600, bots="random", scheduler=address, progress=kill_a_worker)
    assert not victims
    assert report == simulated("crazy-eights", 600, bots="random")


def test_a_lost_scheduler_leaves_the_report_so_far(monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr("cardnight.analysis.workers._SECONDS_TO_CONNECT", 3)
    settings = {"protocol": "tcp://", "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **settings) as cluster:

        def close(_):
            cluster.close()

        with pytest.raises(RuntimeError, match="was lost") as loss:
            simulated("clock", 10_000_000, scheduler=cluster.scheduler_address, progress=close)
    report = loss.value.report
    assert report.findings == simulated("clock", report.games).findings


def test_workers_can_be_stopped_half_way_through_sending_a_result():
    for _ in range(3):
        with workers_at(None, 2) as workers:
            first, *_ = [workers.submit(bytes, 2_000_000) for _ in range(7)]
            assert len(first.result()) == 2_000_000


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="Windows has no signal masks")
def test_a_worker_is_deaf_to_ctrl_c_from_its_start_and_its_parent_is_not():
    with workers_at(None, 2) as workers:
        assert signal.SIGINT in workers.submit(signal.pthread_sigmask, signal.SIG_BLOCK, []).result()
        assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])


def test_ctrl_c_reports_the_games_so_far():
    def interrupt(done):
        if done > 10:
            raise KeyboardInterrupt

    report = simulated("clock", 10_000_000, workers=2, progress=interrupt)
    assert report.interrupted
    assert report.findings == simulated("clock", report.games).findings


@pytest.mark.parametrize(("game", "odds"), [("clock", 1 / 13), ("matching-pairs", 0.0541606590)])
def test_a_solitaire_with_no_choices_comes_out_at_its_exact_odds(game, odds):
    (won,) = simulated(game, 1000, bots="random").findings.wins_by_seat
    assert won.low < odds < won.high


def test_war_is_measured_in_battles():
    battles = simulated("war", 100, bots="random").findings.lengths["battles"]
    standard_error = (battles.high - battles.value) / 1.96
    assert battles.value == pytest.approx(270.6, abs=3 * standard_error)


def test_capped_games_are_unfinished_and_left_out_of_the_lengths():
    findings = simulated("crazy-eights", 40, max_moves=30).findings
    lengths = findings.spread_of_lengths["moves"]
    assert 0 < findings.unfinished.value == 1 - sum(lengths.values()) / 40
    assert max(lengths) <= 30
    assert sum(won.value for won in findings.wins_by_seat) + findings.unfinished.value == pytest.approx(1)


def test_partners_win_together_and_a_bot_is_credited_once():
    findings = simulated("canasta", 1, bots=["normal", "random"] * 2).findings
    assert [won.value for won in findings.wins_by_seat] == [1, 0, 1, 0]
    assert {name: won.value for name, won in findings.wins_by_bot.items()} == {"normal": 1, "random": 0}


def test_rotating_moves_a_bot_s_wins_round_the_seats():
    findings = simulated("casino", 2, bots=["normal", "random"], rotate=True).findings
    assert [won.value for won in findings.wins_by_seat] == [0.5, 0.5]
    assert findings.wins_by_bot["normal"].value == 1


def test_the_last_bot_takes_the_seats_that_a_game_needs():
    assert len(simulated("spoons", 2, bots=["normal", "random"]).findings.wins_by_seat) == 3


def test_compared_rules_meet_the_same_deals():
    report = simulated("crazy-eights", 30, compare={"aces_reverse": True})  # which means nothing to two
    assert report.difference.options == {"aces_reverse": True}
    assert report.difference.lengths["moves"] == report.difference.wins_by_seat[0] == (0, 0, 0)


def test_intervals_have_their_textbook_values():
    assert share(8, 10) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert mean(10, 30, 4) == pytest.approx((2.5, 1.2348, 3.7652), abs=1e-4)


class Cheat:
    def choose(self, view):
        return "play JK"


class Faulty:
    def choose(self, view):
        return {}["best"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"games": 0}, "number of games is a whole number above 0"),
        ({"workers": -1}, "number of workers"),
        ({"bots": ["normal"] * 3, "players": 2}, "3 bots cannot play 2 seats"),
        ({"bots": "stong"}, "did you mean strong"),
        ({"bots": [Cheat()]}, "every game needs a new one"),
        ({"bots": Cheat}, "Cheat made a move that cannot be played. You do not hold JK"),
        ({"bots": Faulty}, r"Faulty failed with KeyError: 'best' \(test_simulate.py, line"),
        ({"compare": {"draw_limit": 0}}, "nothing to compare"),
        ({"seed": 1.5}, "A seed is a whole number or text"),
    ],
)
def test_a_bad_plan_is_named(settings, cause):
    with pytest.raises(ValueError, match=cause):
        simulated("crazy-eights", **{"games": 2, **settings})


def test_one_game_gives_a_mean_no_interval():
    report = cardnight.simulate("crazy-eights", 1, seed=1, workers=1)
    moves = report.findings.lengths["moves"]
    assert moves == (moves.value, -inf, inf)
    assert report.to_dict()["findings"]["lengths"]["moves"] == {
        "value": moves.value,
        "low": None,
        "high": None,
    }
    assert f"{moves.value:.1f}\nMoves, median" in summary(report)
