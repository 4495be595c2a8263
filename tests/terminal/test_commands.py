import subprocess
import sys

import pytest

import cardnight

GAMES = [info.id for info in cardnight.games()]


def widest(text):
    return max(len(line) for line in text.splitlines() if "saves" not in line and "--data" not in line)


def test_every_game_is_listed(terminal):
    run = terminal.run("games")
    assert [line.split()[0] for line in run.out.splitlines() if " min)" in line] == sorted(GAMES)
    assert widest(run.out) <= 80


def test_listing_the_games_loads_no_heavy_library():
    script = "import sys, cardnight.cli as c; c.app(['games'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split()
    assert not {b"rich.console", b"prompt_toolkit", b"jinja2", b"fastapi", b"sqlalchemy"} & set(loaded)


@pytest.mark.parametrize("game", GAMES)
def test_rules_fit_in_80_columns_of_ascii(terminal, game):
    page = terminal.run("rules", game, "--ascii").out
    assert "Example" in page
    assert "Moves" in page
    assert page.isascii()
    assert widest(page) <= 80


def test_a_pictured_example_has_a_line_for_each_row(terminal):
    assert "\n\nJC AD\n3S 4H\nYou knock with these" in terminal.run("rules", "golf", "--ascii").out


@pytest.mark.parametrize("info", cardnight.games(), ids=GAMES)
def test_a_full_table_fits_in_80_columns_of_ascii(terminal, info):
    arguments = ["play", info.id, "--players", info.players[-1], "--seed", 1]
    run = terminal.run(*arguments, typing=["help", "", "log", "table", "quit"], charset="ascii")
    assert (run.code, run.error) == (0, "")
    assert "Commands" in run.out
    assert "\x1b" not in run.out
    assert "?" not in run.out.replace("? ", "")
    assert widest(run.out) <= 80


@pytest.mark.parametrize("name", [["crazy-eights"], ["Crazy", "Eights"], ["CRAZY 8S"]])
def test_a_game_goes_by_any_of_its_names(terminal, name):
    assert terminal.run("rules", *name).out.startswith("Crazy Eights")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("canatsa", "did you mean canasta?"),
        ("casino --players 3", "Casino is for 2 players, not 3. The option seats sets their number."),
        ("war --players lots", "not 'lots'"),
        ("war --players 2 --humans 3", "3 people do not fit"),
        ("war --humans 99", "No game seats 99"),
        ("war --humans -1", "a number, or names"),
        ("war --humans Ann,ann", "Two people are called"),
        ("war --bot normul", "did you mean normal?"),
        ("go-fish --option book", "NAME=VALUE"),
        ("go-fish --option book=3", "can be 4 or 2"),
        ("go-fish --option boook=2", "did you mean book?"),
        ("crazy-eights --preset old", "it has classic, quick and young-players"),
    ],
)
def test_a_bad_set_up_gets_one_sentence(terminal, arguments, cause):
    run = terminal.play(arguments)
    assert (run.code, run.out, run.error.count("\n")) == (2, "", 1)
    assert cause in run.error
    assert not terminal.data.exists()


def test_an_option_overrides_a_preset(terminal):
    terminal.play("99 --preset young-players --option eliminate=yes --players 4")
    record = terminal.saved().record()
    assert record["players"] == 4
    assert (record["options"]["eliminate"], record["options"]["auto_draw"]) == (True, True)


def test_names_stay_text(terminal):
    names = "[red]Ann[/red],\x1b[2JBo<1>:smile:"
    out = terminal.run("play", "war", "--humans", names, typing=["", ""]).out
    assert "[red]Ann[/red]" in out
    assert "[2JBo<1>:smile:" in out
    assert "\x1b" not in out


def test_colour_gives_way_to_no_color(terminal, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    assert "\x1b[" in terminal.play("four-aces --seed 1").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in terminal.play("four-aces --seed 1").out
