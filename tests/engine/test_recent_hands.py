"""A bot reads its rivals from earlier hands, and must find the same in a view that was sent to a worker."""

import json
from itertools import islice

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.journal.events import Reported

OF_MANY_HANDS = {"golf": {}, "rummy-500": {}, "canasta": {}, "casino": {}, "crazy-eights": {"target": 500}}


def positions(game_id, every):
    game = cardnight.new_game(game_id, 2, OF_MANY_HANDS[game_id], seed=2)
    for _ in islice(play_on(game, [cardnight.bot("normal", 1)] * 2, 1), 0, 600, every):
        yield game
    yield game


def sent(view):
    return cardnight.view_from_dict(json.loads(json.dumps(view.to_dict())))


@pytest.mark.parametrize("game_id", OF_MANY_HANDS)
def test_a_view_that_was_sent_has_the_same_recent_hands_and_results(game_id):
    most = 0
    for game in positions(game_id, 23):
        here, there = game.view(0).position, sent(game.view(0)).position
        hands = here.recent_hands()
        assert hands == there.recent_hands()
        assert [each.number for each in there.results] == [each.number for each in here.recent_results()]
        assert hands[-1] == here.events()
        assert all(
            isinstance(hand[-1], Reported) and type(hand[0]) is type(hands[-1][0]) for hand in hands[:-1]
        )
        most = max(most, len(hands))
    assert most > 1


def test_golf_s_bots_know_the_same_habits_in_a_worker():
    for game in positions("golf", 41):
        if not game.is_over:
            view = game.view(game.turn[0])
            here, there = (cardnight.move_values(each, seed=1, iterations=8) for each in (view, sent(view)))
            assert [value.chance for value in here] == [value.chance for value in there]
