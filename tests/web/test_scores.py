"""The grid of every hand's scores, and any hand's details when they are asked for."""

import json
import pickle

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.words.phrases import Voice
from cardnight.web.live.score_grid import score_grid
from tests.hosting import FROZEN, Server
from tests.web.test_records import frame, opened
from tests.web.visitor import Visitor


def finished(game_id, players, **setup):
    game = cardnight.new_game(game_id, players, seed=3, **setup)
    for _ in play_on(game, [cardnight.bot("normal", seat) for seat in range(players)], 1):
        pass
    return game


def after_hands(table, count):
    table.fast_forward(lambda game: len(game.position.results) == count)
    return table


@pytest.mark.parametrize(
    ("game_id", "players", "setup", "sides"),
    [
        ("golf", 3, {"options": {"holes": 3}}, [[0], [1], [2]]),
        ("canasta", 4, {"scores": [3000, 2500] * 2}, [[0, 2], [1, 3]]),
        ("canasta", 3, {"scores": [1000, 500, 0]}, [[0], [1], [2]]),
        ("crazy-eights", 3, {"options": {"target": 100}}, [[0], [1], [2]]),
        ("dice-500", 3, {"scores": [3000, 0, -50]}, [[0], [1], [2]]),
    ],
)
def test_each_column_adds_up_to_its_score_and_the_winner_is_first(game_id, players, setup, sides):
    game = finished(game_id, players, **setup)
    grid = score_grid(game.position, Voice())
    lines = [grid.start or [0] * len(sides), *(row.points for row in grid.rows)]
    sums = [sum(points or 0 for points in column) for column in zip(*lines, strict=True)]
    assert (grid.sides, len(grid.rows) > 1) == (sides, True)
    assert sums == grid.totals == [game.scores[side[0]] for side in sides]
    assert tuple(sides[grid.ranking[0]]) == game.winners


def test_a_hand_without_points_is_told_in_words():
    game = finished("ninety-nine", 3)
    grid = score_grid(game.position, Voice())
    assert (grid.totals, len(grid.rows)) == ([], game.position.result.number)
    assert all("cannot play" in row.headline and not row.points for row in grid.rows)


def test_copies_share_the_earlier_results_and_a_views_dictionary_has_the_last_eight():
    game = finished("golf", 2)
    results = game.position.results
    assert game.clone().position.results is game.view(0).position.results is results
    assert [each.scores for each in pickle.loads(pickle.dumps(game)).position.results] == [
        each.scores for each in results
    ]
    read_back = cardnight.view_from_dict(game.view(0).to_dict()).position.results
    assert [each.number for each in read_back] == [2, 3, 4, 5, 6, 7, 8, 9]


def test_an_earlier_hands_details_are_sent_only_when_asked_for_even_after_a_restart(tmp_path):
    with Server(tmp_path, FROZEN) as server:
        table = after_hands(server.open("golf", 2), 1)
        with Visitor(server) as ann:
            first = ann.sit(table, 0).table["scene"]["result"]
        scores = after_hands(table, 3).state.game.scores
        server.restart()
        with Visitor(server) as ann:
            socket = ann.sit(table, 0)
            grid = socket.table["scores"]
            assert ([row["result"] for row in grid["rows"]], grid["totals"]) == ([1, 2, 3], list(scores))
            assert socket.table["opened_hand"] is None
            for number, details in [(1, first), (4, None), (0, None), (-1, None)]:
                socket.ask("look", opened_hand=number)
                assert socket.table["opened_hand"] == details


def test_a_hand_that_is_taken_back_leaves_the_grid(visitors, frozen_server):
    table = frozen_server.open("golf", 2, people=2)
    table.fast_forward(lambda game: game.position.knocker >= 0)
    last = table.state.game.turn[0]
    ann, bo = (visitors(frozen_server).sit(table, seat) for seat in (last, 1 - last))
    while not table.state.results:
        table.play(last, cardnight.bot("normal", 1).choose(table.state.game.view(last)).text)
    ann.ask("look", opened_hand=1)
    assert (len(ann.table["scores"]["rows"]), ann.table["opened_hand"]["number"]) == (1, 1)
    ann.ask("take-back")
    bo.ask("agree", request=bo.table["takeback"]["id"])
    assert (ann.table["scores"]["rows"], ann.table["opened_hand"]) == ([], None)


def test_a_replay_has_the_hands_so_far(visitor):
    game = finished("golf", 2, options={"holes": 3})
    socket = opened(visitor, json.dumps(game.record()))
    end = frame(socket, "99999 1")
    assert (end["scores"]["totals"], len(end["scores"]["rows"])) == (list(game.scores), 3)
    assert end["opened_hand"]["headline"].startswith("Hole 1 of 3")
    start = frame(socket, "0 1")
    assert (start["scores"]["rows"], start["opened_hand"]) == ([], None)


def test_the_browser_is_told_each_games_word_for_a_hand():
    tables = [cardnight.new_game(game_id).position for game_id in ("canasta", "casino", "golf")]
    assert [score_grid(table, Voice()).hand for table in tables] == ["hand", "round", "hole"]
