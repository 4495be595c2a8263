"""Numbered deals, and deals of a kind."""

import pytest

import cardnight
from cardnight.analysis.deals import LARGEST_DEAL, daily_deal, find_deal, read_deal_number, shuffle_of
from cardnight.bots.coach import hint


def numbered(game_id, number, options=None):
    return cardnight.new_game(game_id, options=options, chance=[shuffle_of(number)])


def test_a_number_means_the_same_deck_in_every_release():
    assert shuffle_of(1) == (
        "shuffle AH 8C 9D 4H KS 4C 8D 9S JS 3S QH 6D 7S AD JD 3C QD KC 5C 2D KH 8H QC JH 4D 9H "
        "4S TD 9C 5S AC 3D 7C 7H TH 2C 5H AS 6C KD 2S 5D 6H JC 8S 2H 7D TS 3H 6S TC QS"
    )
    assert shuffle_of(12345).startswith("shuffle 7H 3S 6S TC TS 7D 2H 9D AS KD 6C JD")
    assert shuffle_of(LARGEST_DEAL).startswith("shuffle QH 9C AD 3H 7C 2D KD TH JD 5C 5S TC")


@pytest.mark.parametrize(
    "text", ["12345", "#12,345", " 12 345 ", "Deal no. 12.345", "012345", "１２３４５", 12345]
)
def test_a_number_is_read_as_people_write_it(text):
    assert read_deal_number(text) == 12345


@pytest.mark.parametrize("text", ["", "0", "-5", "1e3", "12.5", "twelve", LARGEST_DEAL + 1, "9" * 5000, None])
def test_what_is_no_deal_number_is_refused(text):
    with pytest.raises(ValueError, match="from 1 to 999,999,999"):
        read_deal_number(text)


def test_the_daily_deal_can_be_won_and_changes_with_the_day_and_the_game():
    number = daily_deal("four-aces", "2026-12-25")
    assert number == 736021536
    assert cardnight.solve(numbered("four-aces", number)).verdict == "winnable"
    assert len({number, daily_deal("four-aces", "2026-12-26"), daily_deal("clock", "2026-12-25")}) == 3


@pytest.mark.parametrize(
    "info", [info for info in cardnight.games() if info.puzzle], ids=lambda info: info.id
)
def test_following_the_hints_wins_a_gentle_deal(info):
    game = numbered(info.id, find_deal(info.id, None, "gentle", seed=1, seconds=100))
    while not game.is_over:
        game.play(*hint(game.view(0)).moves)
    assert game.winners == (0,)


def test_a_winnable_deal_is_winnable_under_the_options_given():
    options = {"sets": "pairs"}
    for seed in range(8):
        number = find_deal("face-cards", options, "winnable", seed, seconds=100)
        assert cardnight.solve(numbered("face-cards", number, options)).verdict == "winnable"


def test_with_no_time_only_any_deal_is_sure_to_be_found():
    assert find_deal("four-aces", None, "gentle", seed=1, seconds=0) is None
    assert 1 <= find_deal("four-aces", None, "any", seconds=0) <= LARGEST_DEAL


def test_an_unknown_kind_or_a_game_for_several_is_refused():
    with pytest.raises(ValueError, match="any, winnable or gentle"):
        find_deal("clock", None, "easy")
    with pytest.raises(ValueError, match="Golf is not a solitaire"):
        find_deal("golf", None, "any")
