"""How the levels play Golf, and what the coach says."""

from itertools import islice

import pytest

import cardnight
from cardnight.bots.coach import hint
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import HIDDEN, card_named
from cardnight.engine.cards.randomness import stream
from cardnight.games.golf.bot.memory import UNSEEN, SeenCards
from cardnight.games.golf.bot.opponent_model import GolfOpponents
from cardnight.games.golf.events import DealtHole, Swapped
from cardnight.testing.staging import stacked
from tests.games.asking_the_coach import move_named, reason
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


def after_holes_in_which(rival_knocks):
    """In each, the rival knocks on 10 points, or else sits on none until it is knocked on."""
    rivals = ("AC 2C 3C 4C" if rival_knocks else "JC JD JH JS", "9C 9D KC 8C")
    deals = [stacked(*rivals[:: 1 if hole % 2 else -1], then="QS KD KH") for hole in range(5)]
    game = cardnight.new_game("golf", 2, seed=0, chance=deals)
    while game.position.hole < 5:
        if not game.position.has_peeked[game.turn[0]]:
            game.play("peek")
        knocks = game.position.may_knock() and game.turn[0] == rival_knocks
        play(game, *(["knock"] if knocks else IDLE))
    return game


def habit_of_the_rival(game):
    table = game.view(0).position
    return table.recall(SeenCards).habit(table, 1)


def test_a_rivals_habit_is_read_from_the_earlier_holes():
    assert habit_of_the_rival(after_holes_in_which(rival_knocks=True)).chance_of_knock_on(9) > 0.8
    assert habit_of_the_rival(after_holes_in_which(rival_knocks=False)).chance_of_knock_on(3) < 0.2


def test_a_rival_who_judges_is_not_taken_for_one_who_knocks_on_any_fair_hand():
    game = cardnight.new_game("golf", 2, seed=3)
    list(play_on(game, [cardnight.bot("normal", 1)] * 2, 1))
    assert habit_of_the_rival(game).chance_of_knock_on(7) < 0.3


def test_several_explanations_of_a_stranger_stay_in_play():
    habit, random = habit_of_the_rival(after_the_rival_threw_a_three()), stream("test", 1)
    assert len({habit.explanation(random) for _ in range(100)}) == 6


def both_have_improved(**options):
    game = dealt("9C 9D JC 2C", "TC TD AC JD", "QS AD AH 2D JH KS 2H", **options)
    return play(game, *("peek", "draw", "swap 1") * 2, *("draw", "swap 2") * 2, *IDLE * 2)


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_fair_hand_does_not_knock_on_a_rival_who_has_kept_improving(level):
    game = both_have_improved()
    assert str(cardnight.bot(level, 1).choose(game.view(0))) != "knock"
    assert reason(game, "draw").startswith("A knock on 5 would be beaten about")
    assert "You are not clearly ahead, so let someone else take that risk." in reason(game, "draw")


def test_a_high_card_that_was_kept_back_does_not_make_the_rest_look_high():
    game = dealt("9C 9D KC 8C", "TC TD 9H 8H", "QS KD 3H KH AS")
    play(game, "peek", *IDLE, "peek", *IDLE, *IDLE, "draw", "swap 3")
    assert ceilings(game.view(0))[1] == [UNSEEN, UNSEEN, 8, 3]


def with_a_jack_on_offer():
    """Seat 0 holds 3 points, and its rival has thrown a two, so has no use for another."""
    game = dealt("9C 9D JC 2C", "TC TD AC 2D", "QS AD AH JH JS KS 2H KD JD")
    return play(game, *("peek", "draw", "swap 1") * 2, *("draw", "swap 2") * 2, *IDLE * 4)


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_low_card_is_taken_when_the_one_given_up_is_no_use_to_the_rival(level):
    assert str(cardnight.bot(level, 1, iterations=20).choose(with_a_jack_on_offer().view(0))) == "take 4"


def test_strong_does_not_try_passing_up_a_two_that_rules_of_thumb_take():
    view = play(dealt("9C 9D 5C 4C", "TC TD AC 2C", "2S"), "peek").view(0)
    strategy = view.info.strategy(view, view.info.policy, stream("test", 1))
    assert {move.verb for move in strategy.candidates()} == {"take"}


@pytest.mark.parametrize(("scores", "knocks"), [([0, 18], True), ([0, 0], False)])
def test_strong_ends_the_last_hole_when_even_the_penalty_would_not_lose_the_game(scores, knocks):
    view = both_have_improved(holes=1).view(0)
    view.position.scores = scores
    assert (str(cardnight.bot("strong", 1).choose(view)) == "knock") == knocks


@pytest.mark.parametrize(("cards", "opening"), [(4, []), (6, []), (6, ["flip 3"])])
def test_the_first_moves_of_a_hole_have_values(cards, opening):
    game = play(cardnight.new_game("golf", 2, {"cards": cards}, seed=1), *opening)
    values = cardnight.move_values(game.view(0), seed=1, iterations=8)
    assert all(0.1 < value.chance < 0.9 for value in values)


def test_the_coach_counts_the_points():
    game = play(dealt("9C 9D KC 8C", "TC TD AC 2C", "2S"), "peek")
    assert (
        reason(game, "take 3") == "2♠ in place of K♣ saves 8 points. A draw would save only 4.5 on average."
    )
    assert reason(game, "take 1") == (
        "2♠ counts 2, and a card that you have not seen counts 5.5 on average. "
        "Your K♣ can wait, as most cards will better it."
    )
    paired = play(dealt("9C 9D KC 8C", "TC TD AC 2C", "8S", pairs=True), "peek")
    assert reason(paired, "take 2").startswith("8♠ pairs with 8♣ in that column, so both count nothing.")
    assert str(hint(two_good_cards_swapped_in().view(0)).reason).startswith("Your cards count 1, and")


@pytest.mark.parametrize(
    ("discard", "words"),
    [
        ("KS", "K♠ would not lower your count, and 79% of the unseen cards would."),
        ("7S", "A draw saves 4.5 points on average, and 7♠ would save only 3.0."),
        ("5S", "There is time to do better than 5♠, as 42% of the unseen cards would."),
    ],
)
def test_the_coach_says_what_a_draw_gains_over_the_discard(discard, words):
    assert reason(play(dealt("9C 9D KC 8C", "TC TD AH 2H", discard), "peek"), "draw") == words


def test_a_rival_who_has_just_improved_a_low_hand_is_not_taken_for_one_who_knocks_on_twelve():
    game = dealt("9C 9D KC 8C", "TC TD 3D 2C", "QS KD AD KH 2D KS AH")
    play(game, "peek", *IDLE, "peek", "draw", "swap 1", *IDLE, "draw", "swap 2", *IDLE, "draw", "swap 3")
    view, random = game.view(0), stream("test", 1)
    model, sampler = GolfOpponents(view), view.sampler()
    limits = [model.fit(sampler.deal(random), random)[1] for _ in range(400)]
    assert limits.count(12) < limits.count(2) / 2


def test_the_critic_says_that_the_leader_of_the_last_hole_need_not_knock():
    game = cardnight.new_game("golf", 2, {"holes": 1}, seed=0)
    game.position.scores = [0, 8]
    view = play(game, *("peek", "draw", "swap 1") * 2, *("draw", "swap 2") * 2).view(0)
    fault = view.info.critic(view, move_named(game, "draw"), move_named(game, "knock"))
    assert str(fault) == "You led the game by 8, so you had no need to risk a knock."


def test_the_critic_names_a_low_card_that_was_given_up():
    game = play(dealt("9C 9D AC 8C", "TC TD AD 2C", "QS 3H"), "peek", "draw")
    fault = game.info.critic(game.view(0), move_named(game, "swap 4"), move_named(game, "swap 3"))
    assert str(fault) == "Your move gave up A♣, which counts 1, for 3♥, which is no lower."
