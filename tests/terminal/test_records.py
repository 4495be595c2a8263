import json
import os
import signal
import subprocess
import sys

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.terminal.saves import Save
from cardnight.terminal.seats import Seat


@pytest.fixture
def finished():
    game = cardnight.new_game("crazy-eights", seed=1)
    list(play_on(game, [cardnight.bot(seed=1)] * 2))
    return game


def test_resume_takes_the_latest_unfinished_game_with_its_people(terminal):
    terminal.play("golf --humans Ann,Bo", "", "peek")
    terminal.play("war --humans Cy,Di", "flip")
    terminal.play("clock", "skip")
    for age, path in enumerate(sorted(terminal.saves(), key=lambda path: "gwc".index(path.name[0]))):
        os.utime(path, (age, age))
    assert "Di> " in terminal.run("resume").out
    assert len(terminal.saves()) == 3
    listed = [line.split()[3:] for line in terminal.run("resume", "--list").out.splitlines()[:3]]
    assert listed == [["unfinished", "Cy,", "Di"], ["finished", "Player", "A"], ["unfinished", "Ann,", "Bo"]]


def test_a_save_can_be_named_as_it_is_listed(terminal):
    terminal.play("clock --seed 1", "turn")
    terminal.run("resume", terminal.saves()[0].stem, typing=["turn"])
    assert len(terminal.moves()) == 2


def test_a_file_from_elsewhere_is_left_as_it_is(terminal):
    path = terminal.file_of(cardnight.new_game("clock", seed=1))
    before = path.read_bytes()
    terminal.run("resume", path, typing=["turn"])
    assert path.read_bytes() == before
    assert terminal.moves() == ["0: turn"]


def test_two_terminals_on_one_save_keep_both_games(tmp_path):
    game, seats = cardnight.new_game("clock", seed=1), [Seat("Ann")]
    first = Save(tmp_path)
    first.write(game, seats)
    second = Save(tmp_path, first.path)
    for save in (first, second):
        game.play("turn")
        save.write(game, seats)
    assert [len(json.loads(path.read_bytes())["steps"]) for path in sorted(tmp_path.iterdir())] == [2, 3]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("sent", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_move_is_saved_before_the_next_prompt(terminal, sent, code):
    script = (
        "import signal, cardnight.cli; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "cardnight.cli.main()"
    )
    command = [sys.executable, "-c", script, "play", "clock", "--data", terminal.data]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdin.write(b"turn\n")
        child.stdin.flush()
        prompts = (line for line in child.stdout if line.rstrip().endswith(b"| help"))
        next(prompts), next(prompts)
        child.send_signal(getattr(signal, sent))
        assert (child.wait(), child.stderr.read()) == (code, b"")
    assert terminal.moves() == ["0: turn"]


def test_the_end_of_input_is_said_and_saved(terminal):
    run = terminal.play("clock", "turn")
    assert run.code == 0
    assert "The input has ended, and the game is saved. To go on: cardnight resume --data" in run.out


def test_a_folder_that_cannot_be_written_is_refused_before_play(terminal):
    terminal.data.write_text("a file is in the way")
    run = terminal.play("clock", "turn")
    assert (run.code, run.out, run.error.count("\n")) == (1, "", 1)
    assert "cannot be saved" in run.error


def test_a_replay_tells_every_move_and_the_ending(terminal, finished):
    out = terminal.run("replay", terminal.file_of(finished, "Ann", "Bo")).out
    moves = [step.partition(": ")[2] for step in finished.record()["steps"] if step[0].isdigit()]
    assert [line.partition(": ")[2] for line in out.splitlines() if line.startswith("Move ")] == moves
    assert out.endswith(f"{['Ann', 'Bo'][finished.winners[0]]} wins!\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_opens_however_an_editor_saved_it(terminal, finished, encoding):
    path = terminal.file_of(finished)
    plain = terminal.run("replay", path)
    path.write_text(json.dumps(finished.record(), indent="\t", sort_keys=True), encoding, newline="\r\n")
    assert terminal.run("replay", path) == plain


def with_bad_step(record):
    record["steps"][3] = "0: play ZZ"
    return json.dumps(record)


@pytest.mark.parametrize("command", ["resume", "replay"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (with_bad_step, "damaged at step 4 ('0: play ZZ')"),
        (lambda record: json.dumps(record)[:200], "its JSON breaks at line 1"),
        (lambda record: json.dumps(record | {"format": 99}), "newer version"),
        (lambda record: json.dumps(record | {"revision": 99}), "newer version"),
        (lambda record: json.dumps(record | {"game": ["bridge"]}), "There is no game"),
        (lambda record: json.dumps(record | {"steps": record["steps"][:2], "terminal": 3}), "who sits"),
        (lambda record: "[]", "not a Card Night record"),
        (lambda record: "", "it is empty"),
    ],
)
def test_a_bad_record_gets_one_line_and_is_left_untouched(terminal, finished, command, spoil, cause):
    path = terminal.data / "saves" / "spoilt.json"
    path.parent.mkdir(parents=True)
    path.write_text(text := spoil(finished.record()))
    run = terminal.run(command, path)
    assert (run.code, run.out, run.error.count("\n")) == (1, "", 1)
    assert cause in run.error
    assert (terminal.saves(), path.read_text()) == ([path], text)


def test_nothing_to_resume_is_said_plainly(terminal, finished):
    assert "no unfinished game" in terminal.run("resume").error
    assert "cannot be read" in terminal.run("resume", "missing.json").error
    assert "This game is over" in terminal.resume(finished).error
