"""The search, on made-up payoffs whose best move is known."""

from dataclasses import replace
from itertools import count, islice

import pytest

import cardnight
from cardnight.bots.budget import Budget
from cardnight.bots.levels import bot_at
from cardnight.bots.matches import play_on
from cardnight.engine.ai.strategy import Strategy
from cardnight.testing.secrecy import position_of


def searched(payoff, budget, seed=1):
    """The place in the list of the move that is chosen, and every playout that was made."""
    view = cardnight.new_game("crazy-eights", seed=1).view(0)
    moves, playouts = view.legal_moves, []

    class MadeUp(Strategy):
        def candidates(self):
            return list(moves)

        def play_out(self, table, move, random):
            playouts.append((moves.index(move), str(table.hands[1].cards)))
            return float(payoff(moves.index(move), random))

    view.info = replace(view.info, strategy=MadeUp)
    return moves.index(bot_at("strong", seed, budget).choose(view)), playouts


def test_a_small_edge_shows_through_luck_that_every_move_shares():
    chosen, _ = searched(lambda at, random: random.below(1000) + (at == 4), Budget(iterations=60))
    assert chosen == 4


def test_the_best_move_is_found_in_noise_and_gets_more_playouts_than_the_worst():
    def payoff(at, random):
        luck = [random.below(100) for _ in range(7)]
        return luck[at] + [0, 5, -60, 0, -5, 40, 10][at]

    chosen, playouts = searched(payoff, Budget(iterations=300))
    tried = [at for at, _ in playouts]
    assert chosen == 5
    assert tried.count(5) > 3 * tried.count(2)


def test_the_favourite_stands_when_nothing_does_better_and_the_search_gives_up():
    chosen, playouts = searched(lambda at, random: random.below(10), Budget(iterations=100_000))
    assert chosen == 0
    assert len(playouts) <= 40 * 7


def test_every_candidate_meets_the_same_deals():
    _, playouts = searched(lambda at, random: at, Budget(iterations=21))
    assert len(playouts) == 21
    assert len({hand for _, hand in playouts}) == 3


def test_a_budget_in_seconds_follows_the_clock():
    ticks = count()
    _, playouts = searched(lambda at, random: at, Budget(seconds=10, clock=lambda: float(next(ticks))))
    assert len(playouts) == 8


def test_one_lucky_sample_does_not_unseat_the_favourite():
    assert searched(lambda at, random: at, Budget(iterations=8))[0] == 0


@pytest.mark.parametrize("level", ["easy", "normal", "strong", "random"])
def test_a_seeded_game_repeats(level):
    def played():
        game = cardnight.new_game("casino", seed=3)
        bots = [cardnight.bot(level, seat, iterations=12) for seat in range(2)]
        list(islice(play_on(game, bots, 1), 10))
        return position_of(game)

    assert played() == played()


@pytest.mark.parametrize(
    ("budget", "cause"),
    [
        ({"iterations": 0}, "iterations are a whole number above 0, not 0"),
        ({"iterations": 2.5}, "iterations are a whole number above 0, not 2.5"),
        ({"seconds": float("nan")}, "seconds are a number above 0, not nan"),
        ({"seconds": "1"}, "seconds are a number above 0, not '1'"),
    ],
)
def test_a_bad_budget_is_named(budget, cause):
    with pytest.raises(ValueError, match=cause):
        cardnight.bot("strong", **budget)


def test_a_whole_number_of_seconds_will_do():
    view = cardnight.new_game("crazy-eights", seed=1).view(0)
    assert cardnight.bot("strong", seconds=1, iterations=5).choose(view) in view.legal_moves
