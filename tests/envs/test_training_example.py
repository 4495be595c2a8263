import runpy
import sys
from pathlib import Path

import numpy as np

import cardnight

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_agent.py"


def test_the_example_learns_something_and_then_sits_at_a_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [EXAMPLE.name, "--games", "16"])
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert np.load("agent.npy").any()
    report = cardnight.simulate("99", 2, bots=[f"{EXAMPLE}:Trained", "random"], seed=1, workers=1)
    assert (report.games, report.findings.unfinished.value) == (2, 0)
