"""What `strong` makes of a rival's turns in Spite 'n' Malice."""

from collections import Counter

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.randomness import stream
from cardnight.games.spite_malice.bot.habits import (
    DISCARDS_WILDS,
    HOARDS_WILDS,
    IMITATIONS,
    KEEPS_ALL,
    PLAYS_ALL,
    Habits,
    Ways,
)
from cardnight.games.spite_malice.bot.opponent_model import LastTurn, SpiteOpponent
from cardnight.games.spite_malice.bot.policy import play_turn
from cardnight.games.spite_malice.centre import is_wild
from cardnight.games.spite_malice.verbs import DISCARD
from tests.games.spite_malice.positions import position
from tests.helpers import play

TO_EIGHT = "AC 2C 3C 4C 5C 6C 7C 8C"


class SetInItsWays:
    """It plays every plain card that fits, or none; and discards wild cards first, or last."""

    def __init__(self, ways):
        self._ways = ways

    def choose(self, view):
        table, moves = view.position, view.legal_moves
        discards = [move for move in moves if move.form is DISCARD]
        plays = [move for move in moves if move not in discards]
        plain = [move for move in plays if not is_wild(table.card_played(view.seat, move))]
        if plain and self._ways.plain == PLAYS_ALL:
            return plain[0]
        parts_with_wilds = self._ways.wild == DISCARDS_WILDS
        return min(discards, key=lambda move: (is_wild(move.card) != parts_with_wilds, move.card.rank))


def after_meeting(ways):
    """Seat 1's view, once the stock is nearly gone in a game against a rival with these ways."""
    game = cardnight.new_game("spite-malice", seed=4)
    for _ in play_on(game, [SetInItsWays(ways), cardnight.bot("easy", 4)], 4):
        if len(game.position.stock) < 5:
            break
    return game.view(1)


@pytest.mark.parametrize("plain", [PLAYS_ALL, KEEPS_ALL])
@pytest.mark.parametrize("wild", [HOARDS_WILDS, DISCARDS_WILDS])
def test_a_rivals_ways_are_read_from_its_turns(plain, wild):
    habits, random = Habits(after_meeting(Ways(plain, wild)).position, 0), stream("habits", 1)
    assert Counter(habits.explanation(random) for _ in range(100))[plain, wild] > 60


def test_several_explanations_are_in_play_at_first():
    habits, random = Habits(position("4D").position, 1), stream("habits", 1)
    assert len({habits.explanation(random) for _ in range(100)}) == 8


def test_plays_on_the_way_to_a_goal_card_say_nothing_of_holding_back():
    def read(*moves):
        game = play(position("9H TH JH QD 3D", [TO_EIGHT], goal="3S QS"), "play 9H 1", "play TH 1", *moves)
        habits, random = Habits(game.position, 0), stream("habits", 1)
        return [habits.explanation(random).plain for _ in range(200)].count(KEEPS_ALL)

    assert read("play JH 1", "play goal 1", "discard 3D 1") > 10 > read("discard 3D 1")


def cards_dealt(ways, is_counted):
    """In 200 deals of seat 0's hand, once it has left a pile that needs a nine."""
    view = play(position("QD 4H 4S 5H 6H", [TO_EIGHT], goal="9D 3S"), "discard QD 1").view(1)
    random, sampler, turn, count = stream("habits", 1), view.sampler(), LastTurn(view.position, 0), 0
    for _ in range(200):
        sample = sampler.deal(random)
        SpiteOpponent(sample, turn, view.knowledge.unplaced, ways).make_likely([], sample.stock, random)
        count += sum(map(is_counted, sample.hands[0].cards))
    return count


def test_a_card_that_fitted_is_dealt_more_often_to_a_rival_who_holds_back():
    few, many = (
        cards_dealt(Ways(plain, HOARDS_WILDS), lambda card: card.rank == 9)
        for plain in (PLAYS_ALL, KEEPS_ALL)
    )
    assert many > 1.5 * few


def test_a_wild_card_is_dealt_more_often_to_a_rival_who_hoards_them():
    few, many = (cards_dealt(Ways(PLAYS_ALL, wild), is_wild) for wild in (DISCARDS_WILDS, HOARDS_WILDS))
    assert many > 1.2 * few


@pytest.mark.parametrize(("plain", "height"), [(PLAYS_ALL, 9), (KEEPS_ALL, 8)])
def test_a_playout_imitates_a_rivals_way_with_a_card_that_fits(plain, height):
    table = position("9H 4D 5D", [TO_EIGHT], goal="9D 3S").position
    play_turn(IMITATIONS[plain], table)
    assert len(table.centre[0]) == height
