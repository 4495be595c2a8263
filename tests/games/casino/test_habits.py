"""What `strong` makes of a rival's turns in Casino."""

from itertools import islice

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import TEN
from cardnight.engine.cards.randomness import stream
from cardnight.games.casino.bot.habits import Habits, habits_at
from cardnight.games.casino.bot.turns import LEAVES_LITTLE, LEAVES_MUCH, PILES_UP, turns_by_deal
from cardnight.games.casino.bot.weights import USUAL
from cardnight.games.casino.verbs import BUILD, STACK, TAKE, TRAIL
from tests.games.casino.positions import deal, named
from tests.helpers import play

TAKER = (TAKE, TRAIL)
BUILDER = (BUILD, STACK, TAKE, TRAIL)
TRAILER = (TRAIL, TAKE)


class Preferring:
    """Makes the longest move of the first of these forms that it can."""

    def __init__(self, forms):
        self._forms = forms

    def choose(self, view):
        moves = [move for move in view.legal_moves if move.form in self._forms]
        return min(moves, key=lambda move: (self._forms.index(move.form), -len(move.cards)), default=None)


def after_two_rounds(forms):
    """As seat 1 knows it, who has met a rival with these preferences."""
    game = cardnight.new_game("casino", options={"target": 121, "no_instant_win": True}, seed=3)
    list(islice(play_on(game, [Preferring(forms), Preferring(TAKER)], 3), 2 * 48))
    return game.view(1).position


def deals_of(table):
    return [turns for events in table.recent_hands() for turns in turns_by_deal(events, TEN)]


def rates(forms):
    return [tendency.rate() for tendency in habits_at(after_two_rounds(forms))[0].tendencies]


def test_the_cards_that_a_seat_kept_show_what_it_passed_up():
    game = play(deal("KC QC 9C 9D", "6H 7H 8H JH", "2C 5D TD JS"), "trail KC")
    [[turn]] = deals_of(game.position)
    assert turn.habits_shown(named("QC 3S")) == []
    assert turn.habits_shown(named("QC 5S")) == [(LEAVES_LITTLE, True)]
    assert turn.habits_shown(named("QC TS")) == [(LEAVES_MUCH, True)]
    assert turn.habits_shown(named("4S 9S")) == [(PILES_UP, False)]


def test_a_seat_that_took_the_best_it_could_passed_nothing_up():
    game = play(deal("JC QC 9C 9D", "6H 7H 8H JH", "2C 5D TD JS"), "take JC JS")
    [[turn]] = deals_of(game.position)
    assert turn.habits_shown(named("QC 5S")) == [(LEAVES_LITTLE, False)]
    assert turn.habits_shown(named("QC TS")) == [(LEAVES_MUCH, True)]


def test_each_habit_is_read_in_a_rival_who_has_it_and_not_in_one_who_has_not():
    taker, builder, trailer = rates(TAKER), rates(BUILDER), rates(TRAILER)
    assert taker[PILES_UP] < 0.2 < 0.7 < builder[PILES_UP]
    assert taker[LEAVES_LITTLE] < 0.1 < 0.5 < trailer[LEAVES_LITTLE]
    assert taker[LEAVES_MUCH] < 0.1 < 0.3 < trailer[LEAVES_MUCH]


def test_a_playout_imitates_the_habits_that_were_read():
    taker, builder, trailer = (
        habits_at(after_two_rounds(forms))[0].explanation(stream("habits", 1)).weights()
        for forms in (TAKER, BUILDER, TRAILER)
    )
    assert taker.build < USUAL.build < builder.build
    assert trailer.take < USUAL.take <= taker.take


def test_a_trail_says_less_about_the_hand_of_a_rival_who_passes_up_takes():
    view = play(deal("KC QC 9C 9D", "6H 7H 8H JH", "2C 4D TS JS"), "trail KC").view(1)

    def hands_that_could_have_taken(forms):
        habits = Habits(deals_of(after_two_rounds(forms))[:-1] + deals_of(view.position), 0)
        random, sampler, count = stream("habits", 1), view.sampler(), 0
        for _ in range(100):
            sample = sampler.deal(random)
            habits.explanation(random).make_likely(sample.hands[0], 0, sample.stock, random)
            count += any(card.rank in (2, 4, 6, 10, 11) for card in sample.hands[0].cards)
        return count

    assert hands_that_could_have_taken(TAKER) < 25 < 40 < hands_that_could_have_taken(TRAILER)


def test_the_owner_of_a_pile_is_always_dealt_a_card_to_take_it():
    game = deal("KC 3C 9C 9D", "6H 7H 8H JH", "6C 4D TS QS")
    view = play(game, "trail KC", "trail JH", "build 3C 6C").view(1)
    strategy, sampler = view.info.strategy(view, view.info.policy, stream("habits", 1)), view.sampler()
    assert all(9 in strategy.deal(sampler).hands[0].ranks() for _ in range(50))
