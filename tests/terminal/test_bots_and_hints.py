import json
import shlex

import pytest

import cardnight
from cardnight.bots.coach import hint

BOTS = """
from pathlib import Path

Path(__file__).with_name("was-run").touch()

class Drawer:
    def choose(self, view):
        return str(view.legal_moves[-1]).lower()

class Cheat:
    def choose(self, view):
        return "play JK"

class Crasher:
    def choose(self, view):
        return {}["move"]

class Quitter:
    def choose(self, view):
        raise SystemExit("enough")
"""


@pytest.fixture
def bots(terminal):
    path = terminal.folder / "bots.py"
    path.write_text(BOTS)
    return path


def seats_in(terminal):
    return [seat["bot"] for seat in json.loads(terminal.saves()[0].read_bytes())["terminal"]["seats"]]


def test_ok_plays_the_hint(terminal):
    (move,), _ = hint(cardnight.new_game("casino", seed="1").view(0))
    run = terminal.play("casino --seed 1", "hint", "ok")
    assert f"Hint: {move.verb} " in run.out
    assert terminal.moves()[0] == f"0: {move}"


def test_a_hint_names_the_player_to_ask(terminal):
    run = terminal.play("go-fish --seed 1 --humans Ann,Bo", "", "hint", "ok")
    assert "Hint: ask Bo " in run.out
    assert terminal.moves()[0].startswith("0: ask 1 ")


def test_a_claim_is_one_hint(terminal):
    terminal.play("bs --seed 1", "hint", "ok")
    verbs = [move.split()[1] for move in terminal.moves() if move.startswith("0:")]
    assert (verbs[0], verbs[-1]) == ("put", "claim")


def test_ok_means_nothing_once_the_hint_is_played(terminal):
    terminal.play("four-aces --seed 1", "hint", "ok", "ok")
    assert len(terminal.moves()) == 1


def test_hints_stay_off_when_the_game_is_resumed(terminal):
    terminal.play("casino --no-hints")
    run = terminal.run("resume", typing=["hint"])
    assert "There are no hints at this table." in run.out
    assert "| hint" not in run.out


def test_each_bot_can_have_its_own_level(terminal):
    terminal.play("go-fish --bot Easy,strong")
    assert seats_in(terminal) == [None, "easy", "strong"]


def test_too_many_bots_are_refused(terminal):
    run = terminal.play("go-fish --players 2 --bot easy,strong")
    assert (run.code, run.error) == (2, "--bot names 2 bots, for 1 free seat.\n")


def test_your_own_bot_plays_and_may_answer_in_text(terminal, bots):
    run = terminal.play(f"crazy-eights --humans 0 --seed 1 --bot {bots}:Drawer,normal")
    assert (run.code, run.error) == (0, "")
    assert terminal.moves()[0] == "0: play 8S S"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Cheat", "You do not hold JK"), ("Crasher", "(bots.py, line 16)"), ("Quitter", "enough")],
)
def test_a_bot_that_fails_is_reported_and_the_game_goes_on(terminal, bots, name, cause):
    run = terminal.play(f"crazy-eights --humans 0 --seed 1 --bot {bots}:{name}")
    assert "bot failed, so normal chose that move" in run.error
    assert cause in run.error
    assert terminal.saved().is_over


def test_a_record_from_elsewhere_cannot_name_code_to_run(terminal, bots):
    record = cardnight.new_game("casino", seed=1).record()
    record["terminal"] = {"seats": [{"name": "Ann"}, {"name": "Bo", "bot": f"{bots}:Drawer"}]}
    path = terminal.folder / "gift.json"
    path.write_text(json.dumps(record))
    assert terminal.run("replay", path).code == terminal.run("resume", path).code == 0
    assert not (terminal.folder / "was-run").exists()
    assert seats_in(terminal) == [None, "normal"]


def test_the_hints_win_a_gentle_deal_and_its_number_deals_it_again(terminal):
    run = terminal.play("add-to-15 --deal Gentle --seed 1", *["hint", "ok"] * 30)
    won = terminal.saved()
    assert won.winners == (0,)
    assert "Could you have won?" not in run.out
    terminal.saves()[0].unlink()
    terminal.play(f"add-to-15 --deal #{run.out.split()[-1]}")
    assert terminal.saved().record()["steps"] == won.record()["steps"][:1]


def test_a_lost_solitaire_names_the_command_that_looks_back(terminal):
    run = terminal.play("clock --deal 7", "skip")
    (line,) = [line for line in run.out.splitlines() if line.startswith("Could you have won?")]
    assert "Lost" in terminal.run(*shlex.split(line)[5:]).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("casino --deal 7", "not a solitaire"), ("clock --deal easy", "--deal takes a number, any, winnable")],
)
def test_a_bad_deal_is_named(terminal, arguments, cause):
    run = terminal.play(arguments)
    assert run.code == 2
    assert cause in run.error


def test_the_daily_deal_can_be_solved_by_name(terminal):
    run = terminal.run("solve", "clock", "Daily")
    assert (run.code, run.error) == (0, "")
    assert "Winnable" in run.out
