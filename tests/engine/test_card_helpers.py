"""The small helpers that keep bit tricks out of the games' rules."""

import random
from itertools import combinations

import pytest

import cardnight
from cardnight.engine.cards.cards import (
    DECK,
    DECK_WITH_JOKERS,
    HIDDEN,
    JOKER,
    KING,
    card_named,
    card_set,
    cards_in,
    handfuls,
    has_of_a_kind,
    in_order,
    notation,
    of_rank,
    rank_set_of,
    ranks_in,
    size_of,
)
from cardnight.engine.cards.sums import some_sets_adding_to, splits_into_sets, unions_of_sets
from cardnight.engine.notation.grammar import CARD, Number
from cardnight.engine.notation.moves import MovesByCard, Verb


def test_a_card_is_among_a_set_and_a_hidden_one_is_not_taken_for_a_joker():
    wild = of_rank(KING) | of_rank(JOKER.rank)
    cards = [card_named("KS"), JOKER, card_named("QS"), HIDDEN]
    assert [card.is_among(wild) for card in cards] == [True, True, False, False]


@pytest.mark.parametrize("count", [0, 1, 2, 7, 20, 54])
def test_a_set_of_cards_gives_the_answers_that_its_list_would(count):
    choices = random.Random(count)
    for _ in range(50):
        cards = sorted(choices.sample([*DECK, JOKER, HIDDEN], count), key=lambda card: card.index)
        bits, ranks = card_set(cards), [card.rank for card in cards if card.rank]
        assert (size_of(bits), cards_in(bits), ranks_in(bits)) == (count, cards, sorted(set(ranks)))
        assert rank_set_of(bits) == sum(1 << rank for rank in set(ranks))
        for size in (1, 2, 3, 4):
            assert has_of_a_kind(bits, size) == any(ranks.count(rank) >= size for rank in ranks)


@pytest.mark.parametrize("count", [0, 1, 2, 3, 8, 30])
def test_sorting_and_choosing_allow_for_twins(count):
    choices = random.Random(count)
    for _ in range(50):
        cards = choices.choices(DECK_WITH_JOKERS, k=count)
        ordered = sorted(cards, key=lambda card: card.index)
        assert in_order(cards) == in_order(ordered) == ordered
        for size in (1, 2):
            assert handfuls(ordered, size) == list(dict.fromkeys(combinations(ordered, size)))


def test_a_verb_lists_its_moves_for_numbers_of_any_size():
    move = Verb("move", Number("from", 0, 40), Number("to", 0, 40), does="move a pile")
    put = Verb("put", CARD, Number("pile", 0, 40), does="put a card on a pile")
    listed = [move.pair(1, 2), move.pair(20, 2), put(JOKER, 15), put(JOKER, 16)]
    assert "; ".join(map(str, listed)) == "move 1 2; move 20 2; put JK 15; put JK 16"


def test_the_pairs_of_two_sets_of_numbers_come_in_order_and_in_a_list_of_their_own():
    move = Verb("move", Number("from", 0, 15), Number("to", 0, 15), does="move a pile")
    firsts, seconds = 1 << 0 | 1 << 15, 1 << 7 | 1 << 8 | 1 << 15
    move.pairs(firsts, 1 << 7).clear()
    assert move.pairs(firsts, seconds) == [move.pair(a, b) for b in (7, 8, 15) for a in (0, 15)]
    assert move.pairs(0, seconds) == move.pairs(firsts, 0) == []


def test_the_moves_of_a_set_of_cards_come_in_the_cards_order_and_in_a_list_of_their_own():
    put = Verb("put", CARD, Number("pile", 1, 2), does="put a card on a pile")
    ways = MovesByCard(lambda card: [put(card, 1), put(card, 2)] if card is JOKER else [put(card, 1)])
    cards = JOKER.bit | DECK_WITH_JOKERS[5].bit | DECK_WITH_JOKERS[0].bit
    ways.of(JOKER.bit).clear()
    assert "; ".join(map(str, ways.of(cards))) == "put AC 1; put 2D 1; put JK 1; put JK 2"


def test_a_zone_shown_to_one_seat_is_not_face_up():
    stock = cardnight.new_game("go-fish", 3, seed=1).position.stock
    stock.reveal_to(1)
    assert [stock.is_visible_to(seat) for seat in range(3)] == [False, True, False]
    assert not stock.is_face_up
    stock.reveal()
    assert stock.is_face_up


@pytest.mark.parametrize("numbers", [(0, 15), (0, 16), (1, 0), (40, 2)])
def test_a_pair_of_numbers_of_any_size_makes_its_own_move(numbers):
    verb = Verb("move", Number("from", 0, 40), Number("to", 0, 40), does="move a pile")
    verb.pair(1, 0)
    assert verb.pair(*numbers).numbers == numbers


def named(text):
    return [card_named(word) for word in text.split()]


def test_each_union_of_sets_is_listed_once_and_the_single_sets_come_first():
    unions = [notation(union) for union in unions_of_sets(5, named("5H 2C 2D 3C"), most=99)]
    assert unions == ["2C 3C", "2D 3C", "5H", "2C 3C 5H", "2D 3C 5H"]


def test_a_list_of_unions_that_is_cut_short_ends_with_a_full_one():
    unions = [notation(union) for union in unions_of_sets(5, named("5C 5D 5H 5S"), most=2)]
    assert unions == ["5C", "5C 5D 5H 5S"]


@pytest.mark.parametrize(
    ("most", "expected"),
    [
        (5, ["AC 4C", "AC 4D", "2S 3S", "AC 4C 2S 3S", "AC 4D 2S 3S"]),
        (4, ["AC 4C", "2S 3S", "AC 4D 2S 3S"]),
    ],
)
def test_ready_sets_count_towards_the_most_and_the_full_union_has_the_first_card(most, expected):
    unions = unions_of_sets(5, named("4D 4C AC"), most, [tuple(named("2S 3S"))])
    assert [notation(union) for union in unions] == expected


@pytest.mark.parametrize(("most", "expected"), [(3, ["2C 3C", "2D 3C", "5H"]), (2, ["2C 3C", "5H"])])
def test_of_too_many_sets_there_is_one_for_each_mix_of_ranks(most, expected):
    assert [notation(each) for each in some_sets_adding_to(5, named("5H 2C 2D 3C"), most)] == expected


@pytest.mark.parametrize(
    ("cards", "splits"), [("AS 2C 4D 5H", True), ("4C 4D 4H", False), ("AC 5C 2C", False)]
)
def test_cards_split_into_sets_only_if_each_set_makes_the_target(cards, splits):
    assert splits_into_sets(6, named(cards)) == splits
