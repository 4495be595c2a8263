import csv
import io
import json

import pytest

import cardnight
from cardnight.terminal.commands.counts import read_count


def sim(terminal, arguments, *more):
    return terminal.run("sim", *arguments.split(), *more, "--workers", "1", "--seed", "1")


def test_json_is_the_library_s_report(terminal):
    run = sim(terminal, "go-fish -n 10 --bots normal,random --format JSON")
    report = cardnight.simulate("go-fish", 10, bots=["normal", "random"], seed="1", workers=1)
    assert json.loads(run.out) == report.to_dict()


def test_csv_has_a_row_for_each_game_under_each_set_of_rules(terminal):
    run = sim(terminal, "crazy-eights -n 9 --compare young-players --format csv")
    rows = list(csv.DictReader(io.StringIO(run.out)))
    assert [(row["game"], row["rules"]) for row in rows] == [(str(n), r) for n in range(9) for r in "12"]
    assert {int(row["won_0"]) + int(row["won_1"]) for row in rows} == {1}


def test_the_table_compares_two_sets_of_rules_and_the_plot_is_drawn(terminal):
    plot = terminal.folder / "wins.svg"
    run = sim(terminal, "crazy-eights -n 20 --max-moves 30 --compare draw_limit=2 --plot", plot)
    assert run.out.splitlines()[2].split() == ["draw_limit=0", "draw_limit=2", "Difference"]
    assert "Unfinished" in run.out
    assert "draw_limit=2" in plot.read_text()


def test_a_worker_that_dies_leaves_the_report_so_far(terminal):
    bot = terminal.folder / "fatal.py"
    bot.write_text("import os\nclass Fatal:\n    def choose(self, view): os._exit(1)\n")
    run = terminal.run("sim", "99", "--bots", f"{bot}:Fatal", "--workers", "2", "--format", "json")
    assert (run.code, json.loads(run.out)["interrupted"]) == (1, True)
    assert run.error.startswith("A worker process died")


@pytest.mark.parametrize(
    "text", ["10000", "10,000", "10 000", "10.000", "10_000", "10K", "1e4", "0.01m", "0,01m"]
)
def test_a_count_is_read_as_people_write_it(text):
    assert read_count("--games", text) == 10_000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("war -n lots", "--games takes a whole number"),
        ("war -n 1.5", "--games takes a whole number"),
        ("war -n 1,5", "--games takes a whole number"),
        ("war --max-moves 0", "--max-moves takes a whole number"),
        ("war --plot wins.doc", "ends in .png, .svg or .pdf"),
        ("war --plot nowhere/wins.png", "There is no folder nowhere"),
        ("war --compare colour=red", "War has no option 'colour'"),
    ],
)
def test_bad_flags_are_refused_before_any_game(terminal, arguments, cause):
    run = sim(terminal, arguments)
    assert (run.code, run.out) == (2, "")
    assert cause in run.error
