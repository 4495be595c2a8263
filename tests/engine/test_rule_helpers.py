"""The small words that the engine lends to a game's rules."""

import pytest

import cardnight
from cardnight.engine.cards.cards import HEARTS, HIDDEN, card_named, of_rank, of_suit
from cardnight.engine.journal.events import Act, Reshuffled, events_from_plain, events_to_plain
from cardnight.engine.rules.zones import arrangement_of


@pytest.fixture
def table():
    """Five seats, of which 1 and 2 are out."""
    table = cardnight.new_game("ninety-nine", 5, seed=1).position
    table.out = [1, 2]
    return table


def test_a_card_is_among_those_of_its_rank_or_suit():
    wanted = of_rank(8) | of_suit(HEARTS)
    assert [card_named(text).is_among(wanted) for text in ("8C", "2H", "9C")] == [True, True, False]
    assert not HIDDEN.is_among(wanted)


def test_the_next_seat_in_play_is_found_either_way_round(table):
    assert [table.next_in_play(seat) for seat in range(5)] == [3, 3, 3, 4, 0]
    assert [table.next_in_play(seat, is_clockwise=False) for seat in range(5)] == [4, 0, 0, 0, 3]


def test_the_seats_in_play_go_clockwise_from_any_seat(table):
    assert (table.seats_in_play(), table.seats_in_play(2)) == ([0, 3, 4], [3, 4, 0])


def test_a_shared_event_is_not_read_back_as_another_games_of_the_same_name():
    namesake = type("Reshuffled", (Act,), {"__module__": "other_game.events", "LINE": "{who} shuffle[s]."})
    assert events_from_plain(events_to_plain([Reshuffled()]), "one_game.rules") == [Reshuffled()]
    assert events_from_plain(events_to_plain([namesake(1)]), "other_game.rules") == [namesake(1)]


def test_an_arrangement_tells_apart_both_the_order_of_cards_and_where_they_lie(table):
    def arranged(*piles):
        for hand, pile in zip(table.hands, piles, strict=False):
            hand.fill([card_named(text) for text in pile.split()])
        return arrangement_of(table.hands[:2])

    ways = [("AC 2C", ""), ("2C AC", ""), ("AC", "2C"), ("", "AC 2C")]
    assert len({arranged(*way) for way in ways}) == len(ways)
    assert arranged("AC", "2C") == arranged("AC", "2C")
