from itertools import islice

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import DECK
from cardnight.games.four_piles.rules import reachable
from cardnight.testing.staging import stacked
from tests.helpers import cards, listed, play, refusal, samples, thing

USELESS = "2C 3C 4C 5C"


def dealt(tops, stock="", buried=""):
    """The reserves show these tops, over `buried` and then low cards, and the 7H starts the top row."""
    named = [*tops.split(), "7H", *stock.split(), *buried.split()]
    under = [*buried.split(), *[card.text for card in DECK if card.text not in named]][:12]
    deal = stacked(then=" ".join([*under[::-1], tops, "7H", stock]))
    return cardnight.new_game("four-piles", chance=[deal], seed=1)


def with_the_hearts_buried(stock):
    """The 7S, QH and KH are all that is playable outside the reserves."""
    return dealt(USELESS, stock, buried="AH 2H 3H 4H 5H 6H 8H 9H TH JH 7C 7D")


def test_a_rank_must_be_in_the_row_above():
    game = dealt("KH 7S KS 4S", "2D 3D 9H")
    assert refusal(game, "play KS") == "There is no row of spades until 7S starts one."
    play(game, "play KH", "play 7S", "play KS")
    assert cards(game.position.rows[1]) == ["7S", "KS"]
    assert refusal(game, "play 4S") == "4S must wait until the row above has its four, 4H."


def test_the_third_row_follows_the_second_and_not_the_first():
    game = play(dealt("KH 7S 7C KC", "2D 3D 9H"), "play KH", "play 7S", "play 7C")
    assert refusal(game, "play KC") == "KC must wait until the row above has its king, KS."


def test_only_the_last_of_three_may_be_played_and_it_need_not_be():
    game = play(dealt(USELESS, "8H 9H TH"), "turn")
    assert listed(game) == ["play TH", "turn"]
    assert refusal(game, "play 9H") == "9H is not on top of a reserve or the waste."
    assert listed(play(game, "play TH")) == ["play 9H", "turn"]


def test_playing_from_a_reserve_turns_up_its_next_card():
    scene = play(dealt("2C 3C 4C KH", "2D 3D 9H", buried="QS"), "play KH").view(0).scene()
    assert [face.card for face in thing(scene, "reserve4").faces] == ["QS"]


def test_turning_the_waste_over_is_a_whole_move_and_keeps_the_order():
    game = dealt(USELESS, "8H 9H TH")
    before = cards(game.position.stock)
    play(game, *["turn"] * 13)
    assert (cards(game.position.stock), cards(game.position.waste)) == (before, [])
    assert all(cards(table.stock) == before for table in samples(game, 0, count=5))


@pytest.mark.parametrize(
    ("size", "turned", "places"),
    [(0, 0, []), (2, 0, [1]), (7, 0, [2, 5, 6]), (7, 2, [1, 4, 6, 2, 5]), (7, 7, [6, 2, 5])],
)
def test_what_turning_can_reach(size, turned, places):
    assert reachable(size, turned, 3) == places


def test_a_game_lost_at_the_deal_shows_what_turning_would_bring_up():
    game = with_the_hearts_buried("QH KH KS 7S")
    assert (game.is_over, game.winners) == (True, ())
    scene = game.view(0).scene()
    reserves, turning = scene.result.columns[0].lines
    assert (reserves.cards, turning.cards[0], len(turning.cards)) == (USELESS.split(), "KS", 12)
    assert thing(scene, "stock").faces[0].card is None
    assert all(table.is_stuck() for table in samples(game, 0, count=10))


def test_turning_past_the_last_chance_loses():
    game = play(with_the_hearts_buried("QH KH 7S"), "turn", "play 7S")
    assert listed(game) == ["play KH", "turn"]
    assert (play(game, "turn").is_over, game.winners) == (True, ())


def test_no_sample_of_a_live_game_is_already_lost():
    game = dealt(USELESS, "KC KD KS QC QD QS JC JD JS TC TD TS 9C 9D 9S 8C 8D 8S 6C 6D 6S 5D 5S 4S 7S 7C KH")
    play(game, *["turn"] * 8)
    view = game.view(0)
    for seed in range(150):
        sample = view.sample(seed)
        assert not sample.position.is_stuck()
        assert sample.view(0) == view


def test_the_bot_never_circles_and_wins_with_all_52_in_the_rows():
    bot = cardnight.bot("normal", seed=1)
    for seed in range(100):
        game = cardnight.new_game("four-piles", seed=seed)
        list(islice(play_on(game, [bot], seed), 2000))
        assert game.is_over
        if game.winners:
            break
    assert [len(row) for row in game.position.rows] == [13] * 4
