"""How the levels play Golf, and what the coach says."""

from itertools import islice

import pytest

import cardnight
from cardnight.bots.coach import hint
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import HIDDEN, card_named
from cardnight.engine.cards.randomness import stream
from cardnight.games.golf.bot.memory import UNSEEN, SeenCards
from cardnight.games.golf.events import DealtHole, Swapped
from cardnight.testing.staging import stacked
from tests.games.asking_the_coach import reason
from tests.helpers import play

IDLE = ("draw", "discard")


def dealt(first, second, then, **options):
    return cardnight.new_game("golf", 2, options, seed=0, chance=[stacked(first, second, then=then)])


def after_the_rival_threw_a_three():
    game = dealt("9C 9D KC 8C", "TC TD AC 2C", "QS KD 3H")
    return play(game, "peek", *IDLE, "peek", *IDLE)


def ceilings(view):
    return view.position.recall(SeenCards).ceilings


def test_cards_that_were_kept_are_no_higher_than_one_that_was_thrown():
    view = after_the_rival_threw_a_three().view(0)
    assert ceilings(view)[1] == [UNSEEN, UNSEEN, 3, 3]
    assert ceilings(cardnight.view_from_dict(view.to_dict()))[1] == [UNSEEN, UNSEEN, 3, 3]


def test_what_was_read_from_the_play_lapses_with_the_hole():
    game = play(after_the_rival_threw_a_three(), "knock", *IDLE)
    assert ceilings(game.view(0))[1] == [UNSEEN, UNSEEN, 10, 10]


def test_a_swap_is_remembered_long_after_it_has_left_the_log():
    game = play(dealt("9C 9D KC 8C", "TC TD AC 2C", "QS"), "peek", *IDLE, "peek", "draw", "swap 1")
    mine, theirs = ceilings(play(game, *IDLE * 32).view(0))
    assert mine[:2] == [UNSEEN, UNSEEN]
    assert theirs[0] < theirs[1] == UNSEEN


def test_a_copy_of_the_memory_goes_its_own_way():
    table = after_the_rival_threw_a_three().view(0).position
    before = table.recall(SeenCards)
    twin = table.unwatched()
    twin.announce(Swapped(1, card_named("TC"), 1, card_named("3H")))
    assert twin.recall(SeenCards).shown[1][0].text == "3H"
    assert (before.shown[1][0], before.ceilings[1][0], before.stood_pat[1]) == (HIDDEN, UNSEEN, True)


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_bots_finish_a_hole_whose_deal_is_no_longer_among_the_events(level):
    game = cardnight.new_game("golf", 2, {"cards": 6, "holes": 1}, seed=1)
    play(game, *("flip 1", "flip 2") * 2, *IDLE * 510)
    assert not isinstance(game.view(0).events[0], DealtHole)
    list(islice(play_on(game, [cardnight.bot(level, 1, iterations=4)] * 2, 1), 200))
    assert game.is_over


def test_strong_imagines_low_cards_where_the_rival_kept_them():
    view = after_the_rival_threw_a_three().view(0)
    strategy, sampler = view.info.strategy(view, view.info.policy, stream("test", 1)), view.sampler()
    points = [list(map(view.position.scoring.points, strategy.deal(sampler).cards_of(1))) for _ in range(60)]
    assert sum(kept <= 3 for _, _, kept, _ in points) > 50
    assert sum(unseen <= 3 for unseen, _, _, _ in points) < 35


def two_good_cards_swapped_in(**options):
    game = dealt("9C 9D JC AC", "TC TD KC QC", "QS JD KH JH KS", **options)
    return play(game, "peek", "draw", "swap 1", "peek", *IDLE, "draw", "swap 2", *IDLE)


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_low_hand_knocks_before_the_rival_can_improve(level):
    assert str(cardnight.bot(level, 1).choose(two_good_cards_swapped_in().view(0))) == "knock"


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_no_level_takes_a_king(level):
    view = play(dealt("9C 9D KC 8C", "TC TD AC 2C", "KS"), "peek").view(0)
    assert {str(cardnight.bot(level, seed).choose(view)) for seed in range(3)} == {"draw"}


def test_the_coach_counts_the_points():
    game = play(dealt("9C 9D KC 8C", "TC TD AC 2C", "2S"), "peek")
    assert reason(game, "take 3") == "2♠ in place of K♣ saves 8 points."
    assert reason(game, "take 1") == "2♠ counts 2, and a card that you have not seen counts 5.5 on average."
    assert reason(game, "draw").endswith("Of the cards you have not seen, 19% would do better.")
    paired = play(dealt("9C 9D KC 8C", "TC TD AC 2C", "8S", pairs=True), "peek")
    assert reason(paired, "take 2") == "8♠ pairs with 8♣ in that column, so both count nothing."
    assert str(hint(two_good_cards_swapped_in().view(0)).reason).startswith("Your cards count 1, and")


def test_the_coach_says_what_is_against_a_discard_that_no_draw_could_better():
    game = play(dealt("9C 9D AC 2C", "TC TD AH 2H", "JS"), "peek")
    assert reason(game, "draw") == (
        "J♠ would save you about 5 points, but would throw away a card that you have not seen."
    )
    game = play(dealt("9C 9D AC 8C", "TC TD AH 2H", "JS"), "peek")
    assert reason(game, "draw") == (
        "J♠ would save you 8 points, but would put your 8♣ on the discards for the next player."
    )
