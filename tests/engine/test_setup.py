"""The catalogue, and setting a game up."""

import re
import subprocess
import sys

import pytest

import cardnight


def test_every_game_describes_itself():
    for info in cardnight.games():
        assert isinstance(info.players, range)
        assert cardnight.new_game(info.name).info is cardnight.new_game(info.id).info is info
        assert all(option.default in option.choices for option in info.options)
        assert all(
            set(preset) <= {option.name for option in info.options} for preset in info.presets.values()
        )


def test_names_and_options_may_be_spelt_loosely():
    record = cardnight.new_game("Crazy 8s", "3", {"Draw-Limit": "2"}).record()
    assert (record["game"], record["players"], record["options"]["draw_limit"]) == ("crazy-eights", 3, 2)
    assert cardnight.new_game("spoons", options={"jokers": "yes"}).record()["options"]["jokers"] is True


@pytest.mark.parametrize("game_id", ["dice-500", "casino", "canasta", "rummy-500"])
def test_starting_scores_are_the_totals_and_are_recorded(game_id):
    game = cardnight.new_game(game_id, 2, scores=[10, 0])
    assert game.scores == game.view(1).scores == cardnight.from_record(game.record()).scores == (10, 0)


@pytest.mark.parametrize(
    ("game", "setup", "says"),
    [
        ("canaster", {}, "There is no game 'canaster' (did you mean canasta?); the games are"),
        (None, {}, "There is no game 'None'"),
        ("golf", {"players": 11}, "9 Hole Golf is for 2 to 10 players, not 11."),
        ("golf", {"players": 0}, "9 Hole Golf is for 2 to 10 players, not 0."),
        ("golf", {"players": 2.5}, "9 Hole Golf is for 2 to 10 players, not '2.5'."),
        ("golf", {"options": ["draw"]}, "Options are names with values"),
        (
            "canasta",
            {"options": {"drew": 1}},
            "Canasta has no option 'drew' (did you mean draw?); it has draw",
        ),
        ("canasta", {"options": {"draw": 3}}, "The option draw can be 2, 1 or by_players, not '3'."),
        ("canasta", {"options": {"draw": True}}, "The option draw can be 2, 1 or by_players, not 'True'."),
        ("golf", {"scores": [1, 2]}, "9 Hole Golf does not take starting scores."),
        ("canasta", {"scores": [1]}, "Starting scores are 2 whole numbers, one for each seat, not '[1]'."),
        ("canasta", {"scores": [1, 2.5]}, "Starting scores are 2 whole numbers"),
        ("canasta", {"scores": "12"}, "Starting scores are 2 whole numbers"),
        ("golf", {"seed": 1.5}, "A seed is a whole number or text, not float."),
    ],
)
def test_a_bad_set_up_says_what_is_allowed(game, setup, says):
    with pytest.raises(ValueError, match=re.escape(says)):
        cardnight.new_game(game, **setup)


def test_an_unknown_bot_is_refused():
    with pytest.raises(ValueError, match=re.escape("There is no bot 'norml' (did you mean normal?)")):
        cardnight.bot("norml")


def test_the_library_loads_no_web_database_template_or_plotting_library():
    program = "import sys, cardnight; print(cardnight.new_game('golf').view(0)); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-Xutf8", "-c", program], capture_output=True, check=True)
    loaded = {name.partition(".")[0] for name in done.stdout.decode().splitlines()[-1].split()}
    heavy = "alembic fastapi jinja2 markdown_it matplotlib rich sqlalchemy sqlite3 starlette typer uvicorn"
    assert "cardnight" in loaded
    assert not loaded & set(heavy.split())


def test_a_comma_in_a_starting_score_can_only_mark_the_thousands():
    assert cardnight.new_game("canasta", scores=("1,500", "-20")).scores == (1500, -20)
    with pytest.raises(ValueError, match="not '1,5'"):
        cardnight.new_game("canasta", scores=("1,5", "0"))
