from collections import Counter

import pytest

import cardnight
from cardnight.games.add_to_15.solver.bit_sets import FIFTEENS
from tests.helpers import listed, play, refusal

MIXED = "7H 8H 8S AC 5C 9C 5D TD JD QD KD KC KH KS 2S 3S"
STUCK = "AC 2C 3C AD 2D 3D AH 2H 3H AS 2S 3S TC JD QH KS"


def dealt(top):
    return cardnight.new_game("add-to-15", chance=[f"shuffle {top}"], seed=1)


def test_the_three_kinds_of_set():
    assert listed(dealt(MIXED)) == [
        "remove 7H 8H",
        "remove AC 5C 9C",
        "remove KC KD KH KS",
        "remove TD JD QD KD",
    ]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("remove 7H 8S", "all be of one suit"),
        ("remove TD 5D", "go in fours"),
        ("remove TD JD QD KC", "go in fours"),
        ("remove 5C 9C", "That makes 14; you need 15."),
        ("remove 5C 5C 5C", "There is only one 5C."),
        ("remove 6C 9C", "6C is not in the layout."),
        ("turn", "only for when nothing can be removed"),
    ],
)
def test_refusals(move, why):
    assert why in refusal(dealt(MIXED), move)


def test_the_gaps_are_filled():
    game = play(dealt(f"{MIXED} 4C 4D"), "remove 8H 7H")
    assert str(game.position.tops()[:3]) == "[4C, 4D, 8S]"


def test_an_extra_card_that_does_not_help_loses():
    game = play(dealt(f"{STUCK} 4C"), "turn")
    assert (game.is_over, game.winners) == (True, ())
    assert game.view(0).scene().result.headline == "Nothing can be removed, even with the extra card, 4♣."


def test_the_extra_card_comes_each_time_and_the_layout_returns_to_sixteen():
    game = play(dealt(f"{STUCK} 9C TD TH JC 9D"), "turn")
    assert "only for when" in refusal(game, "turn")
    play(game, "remove AC 2C 3C 9C")
    assert len(game.position.tops()) == 16
    assert listed(play(game, "turn")) == ["remove AD 2D 3D 9D"]


def test_removing_every_card_wins():
    sets = [
        " ".join(rank + suit for rank in ranks) for suit in "CDHS" for ranks in ("78", "69", "A2345", "TJQK")
    ]
    game = play(dealt(" ".join(sets)), *[f"remove {cards}" for cards in sets])
    assert game.winners == (0,)


def test_no_fifteen_strands_the_rest_of_its_suit():
    """Ace to nine make 45, so a second fifteen leaves a third."""
    assert len(FIFTEENS) == 17
    for first in FIFTEENS:
        assert any(not first & second for second in FIFTEENS)


def test_the_beginner_leans_to_the_largest_set():
    view = dealt("AC 2C 3C 4C 5C 7C 8C AD 2D 3D AH 2H 3H AS 2S 3S").view(0)
    choices = Counter(str(cardnight.bot("easy", seed).choose(view)) for seed in range(20))
    assert choices.most_common(1)[0][0] == "remove AC 2C 3C 4C 5C"
    assert len(choices) > 1
