from cardnight.engine.cards.cards import DECK, JOKER, RANKS, card_named, card_set, handfuls, without
from cardnight.engine.cards.points import CardPoints

FIVE, KING = card_named("5H"), card_named("KS")


def test_removing_a_card_leaves_its_twin_and_the_list_itself():
    hand = [FIVE, FIVE, KING]
    assert (without(hand, [FIVE]), hand) == ([FIVE, KING], [FIVE, FIVE, KING])


def test_twins_make_no_second_handful():
    assert handfuls([FIVE, FIVE, KING], 2) == [(FIVE, FIVE), (FIVE, KING)]
    assert handfuls([FIVE], 2) == []


def test_a_set_of_cards_counts_as_its_cards_do():
    points = CardPoints({rank: rank * rank for rank in RANKS})
    assert points([FIVE, FIVE, KING, JOKER]) == 25 + 25 + 169
    for cards in (DECK, DECK[::3], DECK[5::7]):
        assert points.of_set(card_set(cards)) == points(cards)
