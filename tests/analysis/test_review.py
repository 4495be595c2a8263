"""What a review finds, in positions whose answers are known."""

import json
from itertools import islice
from statistics import fmean

import pytest

import cardnight
from cardnight.analysis.deals import shuffle_of
from cardnight.analysis.review import luck, summing_up
from cardnight.analysis.review.fairness import fairness_of
from cardnight.analysis.review.findings import FIRST_DEAL, Inquiry, Subject
from cardnight.analysis.review.judging import Judgement, judge
from cardnight.analysis.review.reviews import so_far
from cardnight.analysis.review.story import Story
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import ACE
from cardnight.engine.cards.randomness import stream
from cardnight.games.dice_500.bot.head_to_head import chance_of_roller
from cardnight.testing.staging import stacked
from tests.helpers import play


def played_out(game_id, level="normal", seed=1, players=None, moves=None, **set_up):
    game = cardnight.new_game(game_id, players, seed=seed, **set_up)
    bots = [cardnight.bot(level, seed), *[cardnight.bot("normal", seed)] * (game.players - 1)]
    list(islice(play_on(game, bots, seed), moves))
    return game


def test_a_cost_at_dice_is_the_exact_tables():
    game = cardnight.new_game("dice-500", chance=["roll 1 1 1 2 3"], scores=(4000, 4500))
    play(game, "roll", "keep 1")
    [decision] = cardnight.review(game, 0).decisions
    before = cardnight.new_game("dice-500", chance=["roll 1 1 1 2 3"], scores=(4000, 4500))
    played, best = cardnight.move_values(play(before, "roll").view(0), ["keep 1", "keep 1 1 1"])
    assert (str(decision.played), str(decision.best)) == ("keep 1", "keep 1 1 1")
    assert game.record()["steps"][decision.step] == "0: keep 1"
    assert (decision.cost, decision.error) == (pytest.approx(best.chance - played.chance), 0)
    assert decision.verdict != "fine"
    assert str(decision.reason).endswith(".")


def test_the_luck_of_a_roll_that_scores_nothing_is_all_that_the_turn_was_worth():
    game = cardnight.new_game("dice-500", chance=["roll 2 3 4 6 6"], scores=(1000, 2000))
    review = cardnight.review(play(game, "roll"), 0)
    lost = chance_of_roller(1000, 2000) - (1 - chance_of_roller(2000, 1000))
    assert review.luck == pytest.approx(-lost, abs=1e-6)
    assert cardnight.review(game, 1).luck == pytest.approx(lost, abs=1e-6)


def test_perfect_dice_leave_the_whole_result_to_luck():
    game = cardnight.new_game("dice-500", seed=1, scores=(4000, 4000))
    list(play_on(game, [cardnight.bot("strong")] * 2))
    review = cardnight.review(game, 0)
    assert {(decision.cost, decision.verdict) for decision in review.decisions} == {(0, "fine")}
    assert review.luck == pytest.approx((0 in game.winners) - chance_of_roller(4000, 4000), abs=1e-4)
    assert review.chart[-1].chances[game.winners[0]] == 1
    loser, winner = (cardnight.review(game, seat) for seat in (1 - game.winners[0], game.winners[0]))
    assert str(summing_up.on_the_luck(winner)).startswith("Luck was on your side. Everyone's dice,")
    assert str(summing_up.on_the_luck(loser)).startswith("Luck counted for more than your choices.")


def test_a_better_claim_is_given_whole():
    inquiry = Inquiry(Subject(played_out("bs", "easy", seed=2, moves=60).record(), 0))
    for turn in inquiry.choices():
        inquiry.judge(turn)
    slips = so_far(inquiry).slips
    begun = [slip.better for slip in slips if slip.best is not None and slip.best.verb == "put"]
    assert {moves[-1].verb for moves in begun} == {"claim"}


def test_trailing_big_casino_past_a_ten_is_a_mistake_and_the_game_is_left_alone():
    deal = stacked("TD 3C 5H 7S", "TH 4C 6H QS", then="TS JH QD KD")
    game = play(cardnight.new_game("casino", seed=1, chance=[deal]), "trail TD")
    before = game.record()
    review = cardnight.review(game, 0, iterations=200)
    [slip] = review.costliest
    assert (str(slip.best), slip.verdict) == ("take TD TS", "mistake")
    assert game.record() == before


def test_a_review_repeats_with_its_seed():
    game = played_out("ninety-nine", "random", moves=8)
    assert cardnight.review(game, 0, 5, iterations=8) == cardnight.review(game, 0, 5, iterations=8)


@pytest.mark.parametrize(
    ("cost", "error", "verdict"),
    [(0.2, 0.1, "fine"), (0.2, 0.08, "mistake"), (0.2, 0.01, "blunder"), (0.02, 0, "doubtful")],
)
def test_a_verdict_goes_by_what_is_beyond_the_noise(cost, error, verdict):
    assert Judgement("draw", cost, error).verdict == verdict


def test_the_luck_of_equally_likely_deals_adds_up_to_nothing():
    deals = [[0.1, 0.3, 0.2], [0.9, 0.7, 0.8], [0.4, 0.6, 0.5], [0.5, 0.5, 0.2]]
    each = [luck.luck_of_deals([deals[at:] + deals[:at]]) for at in range(4)]
    assert fmean(found.gain for found in each) == pytest.approx(0)
    assert [found.rank for found in each] == [0.125, 0.875, 0.625, 0.375]


def test_each_game_is_set_beside_other_deals_of_its_own():
    def other_deals(seed):
        inquiry = Inquiry(Subject(played_out("ninety-nine", seed=seed, moves=1).record(), 0))
        for piece in inquiry.work_on_luck():
            piece()
        return inquiry.findings.deals[FIRST_DEAL][1:]

    assert other_deals(1) != other_deals(2)


def test_the_chart_falls_by_what_a_slip_cost():
    game = cardnight.new_game("dice-500", chance=["roll 1 1 1 2 3"], scores=(4000, 4500))
    review = cardnight.review(play(game, "roll", "keep 1"), 0)
    before, after = review.chart[-2:]
    assert (before.moves, after.moves) == (1, 2)
    assert before.chances[0] - after.chances[0] == pytest.approx(review.decisions[0].cost)
    assert [sum(before.chances), sum(after.chances)] == pytest.approx([1, 1])


def test_deals_that_differ_no_more_than_their_tries_do_are_no_luck():
    assert luck.luck_of_deals([[[1, 1, 0], [0, 0, 1], [0, 1, 0]]]) == luck.Luck(0, 0.5)


def test_a_lost_solitaire_has_the_solvers_verdict():
    game = played_out("clock", chance=shuffle_of(1))
    review = cardnight.review(game, 0)
    assert (review.decisions, game.winners, review.solved.verdict) == ([], (), "lost")
    assert str(summing_up.on_the_choices(review)) == "You had no choices to make."


def test_only_finished_hands_are_left_of_a_game_in_play():
    assert len(Story(played_out("casino", moves=47).record()).finished_part().record["steps"]) == 1
    cut = Story(played_out("casino", moves=60).record()).finished_part()
    assert cut.record == cut.last.record() == played_out("casino", moves=48).record()
    assert len(cut.turns) == 48


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [((2,), "no seat '2'"), ((None,), "needs a seat"), ((0, 1, 0), "iterations")],
)
def test_a_bad_request_is_named(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        cardnight.review(cardnight.new_game("casino"), *arguments)


def test_deals_and_rolls_are_counted_against_the_odds():
    aces = cardnight.new_game("casino", chance=[stacked("AC AD AH AS", "", size=4)]).record()
    dice = play(cardnight.new_game("dice-500", chance=["roll 1 1 2 3 6"]), "roll").record()
    found = fairness_of(json.loads(json.dumps([(aces, 0), (aces, 0), (dice, 0), (dice, 1)])))
    assert (found.games, found.strays) == (3, 1)
    assert (found.cards[ACE].seen, found.cards[ACE].expected) == (8, pytest.approx(8 / 13))
    assert [found.dice[face].seen for face in range(1, 7)] == [2, 1, 1, 0, 0, 1]


def test_a_red_three_that_is_laid_down_at_the_deal_was_still_dealt():
    record = cardnight.new_game(
        "canasta", chance=[stacked("3H 3D", "4H 4D", deck=cardnight.new_game("canasta").position.deck)]
    ).record()
    assert fairness_of([(record, 0)]).cards[3].seen >= 2


@pytest.mark.parametrize(("game_id", "cards"), [("golf", 4), ("war", 26), ("spite-malice", 20)])
def test_cards_that_are_dealt_face_down_are_counted(game_id, cards):
    counts = fairness_of([(cardnight.new_game(game_id, 2, seed=1).record(), 1)]).cards.values()
    assert sum(count.seen for count in counts) == cards
    assert sum(count.expected for count in counts) == pytest.approx(cards)


def test_cards_that_are_won_at_war_are_not_counted_again():
    counts = fairness_of([(played_out("war", players=2, moves=20).record(), 0)]).cards.values()
    assert sum(count.seen for count in counts) == 26


def test_a_draw_is_set_against_what_was_left_in_the_stock():
    game = cardnight.new_game("golf", 2, seed=1, chance=["shuffle 2C 3C 2D 3D 2H 3H 4C 4D 5C AS"])
    found = fairness_of([(play(game, "peek", "draw").record(), 0)])
    assert (found.cards[ACE].seen, found.cards[ACE].expected) == (1, pytest.approx(4 * 8 / 108 + 8 / 99))
    assert (found.cards[3].seen, found.cards[3].expected) == (0, pytest.approx(4 * 8 / 108 + 5 / 99))


@pytest.mark.parametrize("lucky_twice", [238, 617])
def test_a_move_as_good_as_any_is_fine_though_two_measures_flatter_another(lucky_twice):
    game = cardnight.new_game("go-fish", 3, chance=[stacked("5S 7D 9C 9H TD JC JH", "", "", size=7)])
    [ask] = [move for move in game.view(0).legal_moves if move.text == "ask 2 7"]
    assert judge(game.view(0), ask, stream("x", lucky_twice)).verdict == "fine"


def test_a_reason_ends_with_the_chances_after_each_move():
    game = cardnight.new_game("dice-500", chance=["roll 1 1 1 2 3"], scores=(4000, 4500))
    review = cardnight.review(play(game, "roll", "keep 1"), 0)
    better, played = (f"{point.chances[0]:.0%}" for point in review.chart[-2:])
    assert str(review.decisions[0].reason).endswith(f"about {better}, against {played} after yours.")


def test_in_casinos_last_deal_the_reason_is_what_the_better_move_gains():
    inquiry = Inquiry(Subject(played_out("casino", "random", moves=45).record(), 0, iterations=8))
    inquiry.judge(inquiry.story.turns[-1])
    [slip] = so_far(inquiry).slips
    assert (str(slip.played), str(slip.best)) == ("trail 9S", "build 7C 2S")
    assert str(slip.reason).startswith(
        "Unlike your move, it wins you most spades and 2♠. "
        "With best play, the round then gives you 4 and your rival 7, instead of 2 and 9."
    )


@pytest.mark.parametrize(
    ("game_id", "held", "before", "better", "played", "says"),
    [
        (
            "golf",
            "",
            ["peek", "draw", "discard"] * 2,
            "draw",
            "knock",
            "with 2 cards that you had never seen",
        ),
        ("casino", "2S 3H", [], "trail 3H", "trail 2S", "2♠, which is worth 1 point"),
        ("canasta", "JK 8S", ["draw"], "discard 8S", "discard JK", "threw away a wild card"),
    ],
)
def test_a_reason_says_what_was_wrong_with_the_move(game_id, held, before, better, played, says):
    def holds_them(game):
        return all(card in {each.text for each in game.position.hands[0].cards} for card in held.split())

    games = (cardnight.new_game(game_id, 2, seed=seed) for seed in range(2000))
    view = play(next(filter(holds_them, games)), *before).view(0)
    moves = {str(move): move for move in view.legal_moves}
    assert says in str(view.info.critic(view, moves[better], moves[played]))
    assert view.info.critic(view, moves[played], moves[better]) is None
