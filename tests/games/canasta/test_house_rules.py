import pytest

import cardnight
from tests.games.canasta.positions import position
from tests.helpers import listed, play, refusal

KINGS = "KC KC KD KD KH KH KS"
QUEENS = "QC QC QD QD QH QH QS"
OPEN = {0: "QC QD QH"}
BLACK_THREES = {"black_threes": True}


@pytest.mark.parametrize(("score", "winners"), [(330, ()), (335, (0,))])
def test_the_target_must_be_passed(score, winners):
    game = position("5C", "9S", melds={0: KINGS}, drawn=True, scores=[score, 0], options={"target": 1000})
    assert play(game, "discard 5C").winners == winners


def test_high_eights_count_ten_in_an_opening_and_in_the_hand():
    eights = "8C 8C 8D 8D 8H"
    game = position(f"{eights} 5C 6C", "8S", drawn=True, stock="", options={"high_eights": True})
    assert play(game, f"meld {eights}; discard 5C", "pass").scores == (50 - 5, -10)


def test_four_red_threes_can_score_800():
    game = position("5C", "9S", melds=OPEN, threes={0: "3D 3D 3H 3H"}, stock="", options={"red_threes": 800})
    assert play(game, "pass").scores[0] == 800 + 30 - 5


def test_a_black_three_stops_the_pile_only_while_on_top():
    game = position("3C 3S 5C 6C", "9S", pile="9D 3C", melds=OPEN, options=BLACK_THREES)
    assert refusal(game, "pickup 3C 3S") == "The pile cannot be picked up with a black three on top."
    assert "pickup" in listed(position("5C 6C", "9S", pile="3C QS", melds=OPEN, options=BLACK_THREES))


@pytest.mark.parametrize(
    ("held", "melds", "why"),
    [
        ("3C 3C 3S 5C 6C", "QC QD QH", "only as you go out, and that takes a canasta."),
        ("3C 3C 3S KS 6C", KINGS, "last as you go out, leaving at most one card to discard."),
        ("3C 3C 2C 5C", KINGS, "without wild cards."),
    ],
)
def test_black_threes_are_not_melded_early_or_with_wild_cards(held, melds, why):
    game = position(held, "9S", melds={0: melds}, drawn=True, options=BLACK_THREES)
    assert refusal(game, f"meld 3 {held[:8]}") == f"Black threes are melded {why}"


def test_the_bot_goes_out_with_black_threes():
    """Going out wins the game here. From level scores, waiting would be a fair choice."""
    layout = {"melds": {0: KINGS}, "drawn": True, "scores": (4500, 0)}
    game = position("3C 3C 3S 3S KS 6C", "9S", options=BLACK_THREES, **layout)
    for _ in range(3):
        game.play(cardnight.bot("normal", seed=1).choose(game.view(0)))
    assert game.scores[0] == 4500 + 500 + 80 + 20 + 100


def test_black_threes_count_towards_an_opening_that_goes_out():
    fives = "5C 5C 5D 5D 5H 5H 5S"
    game = position(f"{fives} 3C 3C 3S 9C", "9S", drawn=True, options=BLACK_THREES)
    assert play(game, f"meld {fives}; meld 3C 3C 3S; discard 9C").scores[0] == 500 + 50 + 200


@pytest.mark.parametrize(
    ("layout", "options", "is_legal"),
    [
        ({"melds": OPEN, "pile": "KD"}, {}, True),
        ({"pile": "KD"}, {}, False),
        ({"melds": OPEN, "pile": "2D KD"}, {}, False),
        ({"melds": OPEN, "pile": "KD"}, {"first_pickup": "pair"}, False),
    ],
    ids=["opened", "not-opened", "frozen", "pair-prevails"],
)
def test_a_natural_and_a_wild_card_can_make_the_first_pickup(layout, options, is_legal):
    game = position("KS JK 5C 6C", "9S", **layout, options={"wild_pickup": True, **options})
    assert ("pickup KS JK" in listed(game)) == is_legal


@pytest.mark.parametrize(("players", "draw", "size"), [(2, 2, 15), (2, 1, 15), (3, 2, 11), (4, 1, 13)])
def test_only_two_players_get_fifteen_cards(players, draw, size):
    game = cardnight.new_game("canasta", players, {"two_canastas": True, "draw": draw}, seed=1)
    assert [len(hand) for hand in game.position.hands] == [size] * players


def test_only_two_players_need_two_canastas():
    def holding_a_king(*others, melds):
        return position("KS 5C", *others, melds={0: melds}, drawn=True, options={"two_canastas": True})

    assert refusal(holding_a_king("9S", melds=KINGS), "meld KS").startswith("Without two canastas you cannot")
    for game in (holding_a_king("9S", melds=f"{KINGS}, {QUEENS}"), holding_a_king("9S", "9H", melds=KINGS)):
        assert str(play(game, "meld KS; discard 5C").position.result.headline) == "Seat 0 went out."
