"""Names that read alike are one name, whichever keyboard typed them."""

import pytest

import cardnight
from cardnight.tables.names import bot_name, told_apart
from cardnight.terminal.play.typing_aids import spelt_out
from cardnight.terminal.seats import people_named

ALIKE = [("D’Arcy", "D'Arcy"), ("D'Arcy", "d´arcy"), ("Mary–Jo", "mary-jo")]


@pytest.mark.parametrize(("name", "twin"), [*ALIKE, ("Sam", "Ｓａｍ")])
def test_two_that_read_alike_cannot_share_a_table(name, twin):
    assert told_apart(twin, [name]) == f"{twin} 2"
    with pytest.raises(ValueError, match="Two people are called"):
        people_named(f"{name},{twin}")


def test_an_accent_makes_another_name():
    assert told_apart("Zoë", ["Zoe"]) == "Zoë"


def test_a_bot_takes_nobodys_name():
    assert bot_name(["acorn", "BISCUIT"]) == "Clover"


@pytest.mark.parametrize(("name", "typed"), ALIKE)
def test_the_terminal_finds_a_player_by_either(name, typed):
    view = cardnight.new_game("go-fish", players=2, seed=1).view(0)
    assert spelt_out(f"ask {typed} 7", view, ["Ann", name]) == "ask 1 7"
