from itertools import combinations

import pytest

from cardnight.engine.cards.cards import DECK, card_named, card_set, notation
from cardnight.engine.cards.meld_masks import TRIOS_WITH, completing
from cardnight.engine.cards.melds import (
    as_laid,
    fits,
    is_meld,
    melds_with,
    playable,
    those_that_fit,
    trios_among,
)


def cards(text):
    return [card_named(word) for word in text.split()]


def test_sliding_finds_just_the_melds_that_are_listed():
    trios = {trio for card in DECK for trio in TRIOS_WITH[card.index]}
    for pair in map(card_set, combinations(DECK, 2)):
        assert completing(pair) == card_set(card for card in DECK if pair | card.bit in trios)


@pytest.mark.parametrize("text", ["7C 7D 7H", "7C 7D 7H 7S", "AH 2H 3H", "AH QH KH", "6S 4S 5S 7S"])
def test_a_meld(text):
    assert is_meld(cards(text))


@pytest.mark.parametrize("text", ["", "7C 7D", "7C 7D 7H 7H", "KH AH 2H", "4S 5S 7S", "4S 5S 6H", "7C 7D JK"])
def test_not_a_meld(text):
    assert not is_meld(cards(text))


def test_a_high_ace_lies_last():
    assert [notation(as_laid(cards(text))) for text in ("AH QH KH", "3H AH 2H")] == ["QH KH AH", "AH 2H 3H"]


def test_a_run_grows_at_its_ends_but_not_round_the_corner():
    assert notation(those_that_fit(DECK, cards("5H 6H 7H"))) == "4H 8H"
    assert [fits(card, cards("QH KH AH")) for card in cards("JH 2H AH")] == [True, False, False]


def test_the_melds_among_some_cards():
    hand = cards("5H 6H 7C 7D 7H 7H 8H KS")
    assert [notation(trio) for trio in trios_among(hand)] == ["5H 6H 7H", "6H 7H 8H", "7C 7D 7H"]
    assert [notation(meld) for meld in melds_with(card_named("8H"), hand)] == ["6H 7H 8H", "5H 6H 7H 8H"]
    assert melds_with(card_named("KS"), hand) == []


def test_a_card_is_playable_in_a_new_meld_or_on_an_old_one_or_after_a_bridge():
    hand = cards("2C 2D 2S 3H 8H 9H KS")
    assert notation(playable(hand, [cards("5H 6H 7H")])) == "2C 2D 2S 8H 9H"
