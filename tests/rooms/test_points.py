"""A card night's points, and a room's ratings."""

from fractions import Fraction
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.words.phrases import Voice
from cardnight.tables.evenings.standings import points_for
from cardnight.tables.evenings.storage import played_game
from cardnight.tables.play.absence import resign
from cardnight.tables.rooms import records
from cardnight.tables.rooms.results import PlayedGame, Player
from tests.hosting import NAMES
from tests.rooms.family import read


def game_of(places, sides=None, names=NAMES, at=0):
    sides = sides or range(len(places))
    players = [
        Player(name, name, name, not place, 0, side, place)
        for name, side, place in zip(names, sides, places, strict=False)
    ]
    return PlayedGame("id", "watch", "war", {}, at, True, False, players)


def points(game):
    return [points_for(player, game) for player in game.players]


@pytest.mark.parametrize(
    ("places", "sides", "expected"),
    [
        ([0, 1], None, [10, 0]),
        ([2, 0, 1], None, [0, 10, 5]),
        ([0, 1, 1], None, [10, 2.5, 2.5]),
        ([0, 0, 0, 3], None, [Fraction(20, 3)] * 3 + [0]),
        ([0, 2, 0, 2], [0, 1, 0, 1], [10, 0, 10, 0]),
        ([0, 0, 0, 0], [0, 1, 0, 1], [5] * 4),
    ],
)
def test_points_go_by_the_share_of_rivals_beaten(places, sides, expected):
    assert points(game_of(places, sides)) == expected


@given(st.lists(st.integers(0, 4), min_size=2, max_size=15))
def test_every_game_averages_five_whatever_its_size_and_its_ties(places):
    assert sum(points(game_of(places, names=range(15)))) == 5 * len(places)


def test_low_scores_partners_and_resigning_are_placed_as_the_game_has_them(server):
    golf = server.open("golf", 3, people=3).finish()
    scores = golf.state.game.scores
    assert [player.behind for player in read(server, played_game, golf.id).players] == [
        sorted(scores).index(score) for score in scores
    ]
    casino = server.open("casino", 4, people=4, options={"seats": 4}).finish()
    assert sorted(points(read(server, played_game, casino.id))) == [0, 0, 10, 10]
    for seed in range(3):
        fish = server.open("go-fish", 3, people=3, seed=seed)
        fish.change(resign, 1, [])
        assert points(read(server, played_game, fish.finish().id))[1] == 0


def test_ratings_rise_with_wins_and_take_no_notice_of_bots():
    rated = records.ratings([game_of([0, 1, 2], at=at) for at in range(5)])
    assert rated["Ann"] > rated["Bo"] > rated["Cy"]
    assert rated["Ann"] > 1000 > rated["Cy"]
    assert records.ratings([game_of([0, 1], names=["Ann", None])]) == {}


def test_beating_a_strong_player_is_worth_more():
    past = [game_of([0, 1], at=at) for at in range(5)]
    after = [
        records.ratings([*past, game_of([0, 1], names=["Cy", loser], at=9)])["Cy"] for loser in ("Ann", "Bo")
    ]
    assert after[0] > after[1] > 1000


def test_head_to_head_leaves_out_games_as_partners():
    games = [game_of([0, 1, 1]), game_of([1, 1, 0]), game_of([0, 2, 0, 2], [0, 1, 0, 1])]
    assert records.head_to_head("Ann", games) == {"Bo": (2, 1, 0), "Cy": (1, 0, 1), "Di": (1, 0, 0)}


@pytest.mark.parametrize(
    "info", [info for info in cardnight.games() if info.players[-1] > 1], ids=lambda info: info.id
)
def test_each_game_finds_feats_among_its_events(info):
    options = {"lucky_draw": True} if info.id == "go-fish" else None
    for seed in range(20):
        game = cardnight.new_game(info.id, options=options, seed=seed)
        for _ in islice(play_on(game, [cardnight.bot("normal", seed)] * game.players, seed), 400):
            pass
        if feats := list(info.feats(game.position.journal.events.since(0), game.position.results)):
            break
    assert feats
    for feat in feats:
        assert feat.wonder > 0
        assert Voice(NAMES).say(feat.words).startswith(f"{NAMES[feat.seat]} ")
