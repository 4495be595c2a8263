import cardnight
from cardnight.testing.staging import stacked
from tests.games.advising import choices, hinted
from tests.helpers import play


def drawn_to(hand):
    chance = [stacked("KC KD KH KS", "2C 3C 4C 5C", hand, then="7D")]
    return play(cardnight.new_game("spoons", 3, {}, 1, chance), "2: draw")


def test_easy_fumbles_a_pair_but_not_three_alike():
    assert {"pass 7D", "pass QC"} <= set(choices("easy", drawn_to("QC QD 9H 9S"), 2, tries=100))
    assert set(choices("easy", drawn_to("QC QD QH 9S"), 2)) == {"pass 7D", "pass 9S"}


def test_hints():
    game = drawn_to("QC QD 9H 9S")
    assert hinted(game, 0) == ("grab", "You have four kings!")
    assert hinted(game, 2) == ("pass 7D", "It is your only seven, and you have 2 nines to build on.")
    assert hinted(play(game, "0: grab"), 1) == ("grab", "A spoon has gone!")
