"""Nothing costs more late in a game than early on. Cost is counted in bytes allocated, never in time."""

import copy
import pickle
import tracemalloc

import pytest

import cardnight
from tests.helpers import play


def idle_golf(turns):
    """One hole in which nobody knocks. Every 99 turns the stock is as it was, reshuffled."""
    game = play(cardnight.new_game("golf", seed=1), *["peek", "draw", "discard"] * 2)
    for _ in range(turns):
        game.play(game.legal_moves()[4])
        game.play(game.legal_moves()[4])
    game.view(0)
    return game


@pytest.fixture(scope="module")
def short_and_long():
    """Even the short one has more events than a view carries."""
    return idle_golf(99 * 4), idle_golf(99 * 120)


def most_bytes_during(action, game):
    """The least of several tries: the first fills any caches, and other tests' threads are counted too."""
    return min(most_bytes_once(action, game.clone()) for _ in range(5))


def most_bytes_once(action, game):
    tracemalloc.start()
    try:
        action(game)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "action",
    [
        lambda game: game.clone(),
        lambda game: play(game, "draw", "discard").view(0).to_dict(),
        lambda game: game.view(0).sample(1),
        lambda game: game.playout(1, max_moves=5),
    ],
    ids=["clone", "move and view", "sample", "playout"],
)
def test_thirty_times_the_history_costs_no_more(short_and_long, action):
    early, late = [most_bytes_during(action, game) for game in short_and_long]
    assert late < 1.5 * early


def test_war_s_memory_of_positions_does_not_make_a_clone_dearer():
    game = cardnight.new_game("war", options={"fixed_order": True}, seed=5)
    early = most_bytes_during(cardnight.Game.clone, game)
    while not game.is_over:
        game.play("flip", game.turn[0])
    assert game.position.battles > 300
    assert most_bytes_during(cardnight.Game.clone, game) < 1.2 * early


def test_a_very_long_game_pickles_and_copies(short_and_long):
    game = short_and_long[1]
    assert len(game.record()["steps"]) > 19_000
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.record(), twin.view(0)) == (game.record(), game.view(0))
    assert play(twin, "draw").record() == play(game.clone(), "draw").record()


def test_a_deep_copy_is_independent(short_and_long):
    game = short_and_long[0]
    before = game.record()
    assert play(copy.deepcopy(game), "knock").record()["steps"] == [*before["steps"], "0: knock"]
    assert game.record() == before


def test_what_a_seat_must_catch_up_on_starts_afresh_each_hand():
    game = cardnight.new_game("golf", seed=1)
    at_the_deal = game.position.journal.trail.length
    play(game, "peek", "knock", "peek", "draw", "discard")
    assert game.position.journal.trail.length == at_the_deal
