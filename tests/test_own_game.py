"""A game in another package, found as if pip had installed it."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parent.parent / "examples" / "little-whist"
USES = """
import cardnight
from cardnight.testing import check_game

check_game("little-whist", seeds=1)
view = cardnight.new_game("Little Whist", seed=1).view(0)
assert cardnight.bot("strong", 1, iterations=30).choose(view) in view.legal_moves
assert cardnight.simulate("little-whist", 3, workers=1).games == 3
"""
AT_THE_TABLE = """
import json, pathlib, sys
from tests.hosting import Server
from tests.web.visitor import Visitor

with Server(pathlib.Path(sys.argv[1])) as server, Visitor(server) as visitor:
    assert "Little Whist" in visitor.http.get("/").text
    table = server.open("little-whist")
    assert "Aces are high" in visitor.http.get(table.url).text
    socket = visitor.connect(table.url)
    socket.send("hello", token=table.tokens[0])
    assert "Lead any card." in json.dumps(socket.receive())
"""
FOR_ONE = """
from dataclasses import replace
from little_whist import GAME

ALONE = replace(GAME, id="alone", name="Alone", players=range(1, 2))
"""
SET_UP_FOR_ONE = """
import pathlib, sys
from tests.hosting import Server
from tests.web.visitor import Visitor

with Server(pathlib.Path(sys.argv[1])) as server, Visitor(server) as visitor:
    home, set_up = visitor.http.get("/").text, visitor.http.get("/games/alone").text
    assert "Alone" in home and "deal of Clock" in home and "deal of Alone" not in home
    assert ">Deal</button>" in set_up and 'name="deal"' not in set_up and "Your wins" not in set_up
"""


@pytest.fixture
def run_with(tmp_path):
    def run(entries, *arguments, typing=""):
        folder = tmp_path / "little_whist-1.0.dist-info"
        folder.mkdir(exist_ok=True)
        (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: little-whist\nVersion: 1.0\n")
        lines = [f"{name} = {target}" for name, target in entries.items()]
        (folder / "entry_points.txt").write_text("\n".join(["[cardnight.games]", *lines]))
        path = os.pathsep.join([str(tmp_path), str(EXAMPLE), *sys.path])
        command = [sys.executable, *map(str, arguments)]
        environment = {**os.environ, "PYTHONPATH": path}
        return subprocess.run(command, env=environment, input=typing, capture_output=True, text=True)

    return run


def offered():
    return tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"][
        "cardnight.games"
    ]


def test_it_gets_the_battery_the_search_and_the_simulator(run_with):
    run = run_with(offered(), "-c", USES)
    assert (run.returncode, run.stderr) == (0, "")


def test_it_gets_the_terminal(run_with, tmp_path):
    command = ["-c", "from cardnight.cli import main; main()", "play", "little-whist", "--data", tmp_path]
    run = run_with(offered(), *command, typing="hint\nok\n" * 7)
    assert "Every trick has been played." in run.stdout


def test_it_gets_the_browser_table(run_with, tmp_path):
    run = run_with(offered(), "-c", AT_THE_TABLE, tmp_path)
    assert (run.returncode, run.stderr) == (0, "")


def test_a_game_for_one_with_no_solver_is_offered_no_choice_of_deals(run_with, tmp_path):
    (tmp_path / "for_one.py").write_text(FOR_ONE)
    run = run_with({"alone": "for_one:ALONE"}, "-c", SET_UP_FOR_ONE, tmp_path)
    assert (run.returncode, run.stderr) == (0, "")


def test_a_broken_package_is_reported_and_harms_no_other_game(run_with):
    entries = {"a": "nowhere:GAME", "b": "little_whist:choose", "c": "cardnight.games.war:GAME"}
    run = run_with(entries, "-c", "import cardnight; print(len(cardnight.games()))")
    assert run.stdout == "18\n"
    for cause in ("No module named 'nowhere'", "not a GameInfo", "already a game called"):
        assert cause in run.stderr
