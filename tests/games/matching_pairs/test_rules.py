import pytest

import cardnight
from tests.helpers import listed, play, refusal


def dealt(top):
    return cardnight.new_game("matching-pairs", chance=[f"shuffle {top}"], seed=1)


def test_the_first_new_card_goes_on_the_lower_pile_whichever_is_named_first():
    game = play(dealt("AC 7S 2C 3C 7H 5C 6C 7D 4C 7C"), "cover 7H 7S")
    assert str(game.position.tops()) == "[AC, 4C, 2C, 3C, 7C, 5C, 6C, 7D]"
    assert listed(game) == ["cover 7C 7D"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("cover 7H", "A pair takes two cards: 7H needs another seven."),
        ("cover 7H 7H", "There is only one 7H."),
        ("cover 7H 7S 7D", "Cover just two cards at a time."),
        ("cover 7H AC", "AC and 7H are not of the same rank."),
        ("cover 7H 7C", "7C is not on top of a pile."),
    ],
)
def test_refusals(move, why):
    assert refusal(dealt("AC 7S 2C 3C 7H 5C 6C 7D"), move) == why


def test_a_deal_with_no_pair_is_lost_at_once():
    game = dealt("AC 2C 3C 4C 5C 6C 7C 8C")
    assert (game.is_over, game.winners, game.turn) == (True, (), ())
    assert game.view(0).scene().result.headline == "No two cards match, with 44 cards still in the stock."


def test_using_up_the_stock_wins_with_pairs_still_showing():
    game = dealt(" ".join(rank + suit for rank in "A23456789TJQK" for suit in "CDHS"))
    for _ in range(22):
        game.play(game.legal_moves()[0])
    assert game.winners == (0,)


def test_the_choice_of_pair_never_changes_the_result():
    for seed in range(60):
        game = cardnight.new_game("matching-pairs", seed=seed)
        assert len({game.playout(choices) for choices in range(4)}) == 1
