"""Every expected total is written as the sum that a scorer would make on paper."""

import pytest

import cardnight
from cardnight.engine.cards.cards import KING, card_named
from tests.games.canasta.positions import position
from tests.helpers import cards, play, refusal

SEVEN_KINGS = "KC KC KD KD KH KH KS"
ALL_THREES = "3D 3D 3H 3H"


def passed(*hands, **layout):
    """The hand ends with nobody out."""
    return play(position(*hands, stock="", **layout), "pass")


def gone_out(*others, melds=None, **layout):
    """Seat 0 goes out with a natural canasta, for 500 + 70 + 100."""
    game = position("5C", *others, melds={0: SEVEN_KINGS, **(melds or {})}, drawn=True, **layout)
    return play(game, "discard 5C")


def test_what_each_card_counts():
    counts = {"3C": 5, "8H": 5, "9H": 10, "KH": 10, "AH": 20, "2H": 20, "JK": 50}
    points = cardnight.new_game("canasta").position.scoring.points
    assert {text: points([card_named(text)]) for text in counts} == counts


def test_a_side_scores_its_melds_and_canastas_less_its_hand():
    game = gone_out("JK 8C", melds={1: "9C 9C 9D 9D 9H 9H 2C, AC AD AH"})
    assert game.scores == (500 + 70 + 100, 300 + 80 + 60 - 55)


def test_going_out_in_the_turn_of_the_opening_is_worth_200():
    game = play(position(f"{SEVEN_KINGS} 5C", "9S", drawn=True), f"meld K {SEVEN_KINGS}; discard 5C")
    assert game.scores == (500 + 70 + 200, -10)


def test_an_opening_made_a_turn_earlier_is_worth_100():
    game = position("KC KC KD KD KH KH 5C 6C", "9S", drawn=True, stock="9C 9D KS KS")
    play(
        game, "meld K KC KC KD KD KH KH; discard 5C", "draw", "discard 9S", "draw", "meld K KS KS; discard 6C"
    )
    assert game.scores == (500 + 80 + 100, -20)


@pytest.mark.parametrize(
    ("threes", "melds", "score"),
    [("3D 3H 3H", "AC AD AH", 360), (ALL_THREES, "AC AD AH", 1060), ("3D", "", -100), (ALL_THREES, "", -400)],
)
def test_red_threes(threes, melds, score):
    assert passed("5C", "9S", threes={0: threes}, melds={0: melds} if melds else {}).scores[0] == score - 5


def test_a_pass_scores_the_hand_with_nobody_out():
    assert passed("5C", "AS", melds={0: SEVEN_KINGS}).scores == (570 - 5, -20)


def test_a_draw_of_nothing_but_red_threes_ends_the_hand_and_they_count():
    game = play(position("5C", "AS", melds={0: SEVEN_KINGS}, stock="3H 3D"), "draw")
    assert game.scores == (570 + 200 - 5, -20)


@pytest.mark.parametrize(
    ("scores", "winners"),
    [([4330, 0], ()), ([4335, 0], (0,)), ([4335, 5020], (1,)), ([4335, 5015], ())],
    ids=["exactly-5000", "over-5000", "highest-not-out", "level"],
)
def test_only_a_sole_leader_past_5000_wins(scores, winners):
    game = gone_out("9S", scores=scores)
    assert (game.winners, game.is_over) == (winners, bool(winners))


def test_partners_score_as_one_with_both_hands_against_them():
    game = gone_out("9S", "JK", "AS", threes={0: ALL_THREES}, melds={1: "QC QD QH"})
    assert game.scores == (670 + 1000 - 50, 30 - 10 - 20) * 2


def test_partners_win_together_and_level_partnerships_play_on():
    assert gone_out("9S", "5D", "9H", scores=[4400, 0] * 2).winners == (0, 2)
    assert not gone_out("9S", "5D", "9H", scores=[4400, 5085] * 2).is_over


def test_partners_start_with_one_score():
    with pytest.raises(ValueError, match="must start with the same score"):
        cardnight.new_game("canasta", 4, scores=[100, 0, 0, 0])


def three_after_a_pickup(*others, **layout):
    """Seat 0 has picked up, melded 60 in aces, and holds 5."""
    return play(position("AC AD 5C 6C", *others, pile="AH", **layout), "pickup AC AD; discard 6C")


def test_with_three_and_no_pickup_and_nobody_out_all_score_alone():
    game = passed("5C", "9S", "AS", melds={1: "QC QD QH"}, threes={1: "3H", 2: "3D"})
    assert game.scores == (-5, 30 + 100 - 10, -100 - 20)


def test_the_first_pickup_merges_the_other_twos_melds():
    melds = {1: "KC KC 2C 2D", 2: "KD KD 2H JK, QC QD QH"}
    game = play(three_after_a_pickup("KS 2S 9S 9H", "8S", melds=melds), "draw")
    assert (len(game.position.meld(1, KING)), game.position.partners(2)) == (8, [1, 2])
    assert refusal(game, "meld K 2S") == "A meld holds at most three wild cards."
    assert cards(play(game, "meld K KS").position.meld(2, KING))[-1] == "KS"


def test_a_canasta_made_by_merging_lets_a_partner_go_out():
    melds = {1: "KC KC KH", 2: "KD KD KH 2C"}
    game = three_after_a_pickup("KS", "8S", melds=melds, stock="KS")
    side = 300 + 100 + 100 - 5
    assert play(game, "draw", "meld K KS KS").scores == (60 - 5, side, side)


def test_a_later_pickup_changes_no_sides():
    game = three_after_a_pickup("6D 6H 9S 9H", "8S", melds={2: "QC QD QH"})
    assert play(game, "pickup 6D 6H").position.partners(1) == [1, 2]


def test_a_partner_of_a_seat_that_has_opened_needs_no_minimum():
    game = three_after_a_pickup("4D 4H 4S 9S", "8S", melds={2: "QC QD QH"})
    assert play(game, "draw", "meld 4D 4H 4S; discard 9S").turn == (2,)


def test_if_neither_has_opened_the_opener_needs_their_own_minimum():
    game = three_after_a_pickup("KC KD KH 9S", "4D 4H 4S 8S", scores=[0, 3000, -5], stock="5S 6S 7S 9H TS")
    assert refusal(play(game, "draw"), "meld KC KD KH") == "Your opening needs 120 points; these make 30."
    assert play(game, "discard 9S", "draw", "meld 4D 4H 4S; discard 8S").position.is_open(1)


@pytest.mark.parametrize(
    ("threes", "melds", "scores"),
    [
        ({1: "3D 3H 3H", 2: "3D"}, {2: "QC QD QH"}, (30 - 15 + 300, 30 - 15 + 100)),
        ({1: ALL_THREES}, {2: "QC QD QH"}, (30 - 15 + 1000, 30 - 15)),
        ({1: "3D"}, {}, (-15 - 100, -15)),
    ],
)
def test_each_partner_scores_the_side_and_their_own_red_threes(threes, melds, scores):
    game = three_after_a_pickup("9S", "8S", threes=threes, melds=melds, stock="")
    assert play(game, "pass").scores == (60 - 5, *scores)


def test_going_out_before_any_pickup_joins_the_others_for_scoring_only():
    game = gone_out("9S", "8S", melds={1: "QC QC QD QD", 2: "QH QH QS"})
    assert game.scores == (670, 70 - 15, 70 - 15)


def test_a_side_for_scoring_has_opened_if_either_had():
    game = gone_out("9S", "8S", melds={1: "QC QC QD"}, threes={2: "3H"})
    assert game.scores == (670, 30 - 15, 30 - 15 + 100)


def test_with_three_any_shared_highest_total_plays_on_with_new_sides():
    game = play(three_after_a_pickup("9S", "8S", stock="", scores=[0, 5100, 5100]), "pass")
    assert (game.scores, game.is_over, game.position.partners(1)) == ((55, 5085, 5085), False, [1])
    assert play(three_after_a_pickup("9S", "8S", stock="", scores=[0, 5100, 5105]), "pass").winners == (2,)


def test_with_three_the_sheet_names_the_sides_and_whose_cards_are_whose():
    game = play(three_after_a_pickup("9S", "AS", stock="3H"), "draw")
    columns = game.view(1).scene().result.columns
    assert [column.heading for column in columns] == ["Seat 0, alone", "You, with Seat 2", "Seat 2, with you"]
    held = [(line.label, line.cards) for line in columns[1].lines if line.label.startswith("Left")]
    assert held == [("Left in your hand", ["9S"]), ("Left in Seat 2's hand", ["AS"])]
