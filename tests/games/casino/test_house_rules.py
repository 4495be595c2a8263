import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import DECK
from cardnight.engine.cards.sums import sets_adding_to
from cardnight.games.casino.events import Swept
from cardnight.games.casino.scoring import Winnings
from tests.games.casino.positions import buttons, deal, last_two_cards
from tests.helpers import cards, listed, play, refusal, samples

QUEENS = "QC QD QH QS"


@pytest.mark.parametrize(
    ("taken", "options", "winners"),
    [
        ("AH", {"target": 11}, (1,)),
        ("AH", {}, ()),
        ("", {}, (1,)),
        ("", {"no_instant_win": True}, ()),
    ],
)
def test_what_wins(taken, options, winners):
    game = play(last_two_cards("5H", "KD", "", taken, (0, 1), **options), "trail 5H", "trail KD")
    assert game.winners == winners


@pytest.mark.parametrize(
    ("loose", "sweeps", "score"), [("5C", True, 1), ("5C", False, 0), ("5C 9C", True, 0)]
)
def test_a_sweep_scores_but_leftovers_do_not(loose, sweeps, score):
    game = play(last_two_cards("5H", "KD", loose, "", sweeps=sweeps), "take 5H 5C", "trail KD")
    assert game.scores == (score, 11)


def test_a_sweep_is_not_one_of_the_eleven_points():
    game = play(last_two_cards("KD", "5H", "5C", "AH", sweeps=True), "trail KD")
    game.position.sweeps[1] = 1
    assert (play(game, "take 5H 5C").scores, game.winners) == ((1, 11), ())


def test_a_pile_left_on_the_table_spoils_a_sweep():
    game = deal("3H 8C KH KD", "9D QD QH QS", "5S 2C 3C 4C", sweeps=True)
    play(game, "build 3H 5S", "take 9D 2C 3C 4C", "take 8C 3H 5S")
    assert game.position.sweeps == [1, 0]
    assert [event for event in game.view(0).events if isinstance(event, Swept)] == [Swept(0)]


def test_an_owner_may_build_again_but_not_trail():
    game = play(deal("3H 2D 8C 9C", QUEENS, "5S 7C AC JD", free_building=True), "build 3H 5S", "trail QC")
    assert "take, build or stack" in refusal(game, "trail 2D")
    assert "last eight" in refusal(game, "build 8C AC")
    play(game, "build 2D 7C")
    assert [game.position.values[place] for place in game.position.owned_by(0)] == [8, 9]
    assert all([card.rank for card in table.hands[0].cards] == [8, 9] for table in samples(game, 1))
    assert listed(play(game, "trail QD")) == [
        "take 8C 3H 5S",
        "take 9C 2D 7C",
    ]


def test_an_owner_may_raise_a_build_and_stack_it_in_one_play():
    game = play(deal("3H AD 8C 9C", QUEENS, "5S 7C 2C JD", free_building=True), "build 3H 5S", "trail QC")
    assert cards(play(game.clone(), "build AD 3H 5S").position.piles[0]) == ["5S", "3H", "AD"]
    play(game, "stack AD 3H 5S 7C 2C")
    assert (game.position.values[0], game.position.is_stacked[0], len(game.position.piles[0])) == (9, True, 5)


def test_any_card_can_be_part_of_a_stack():
    hands = "3H 8C KH KD", QUEENS, "5S 8D JC JD"
    assert "still hold one" in refusal(deal(*hands), "stack 3H 5S 8D")
    game = deal(*hands, free_building=True)
    assert buttons(game, "hand0/3H/0", "loose/5S/0", "loose/8D/0") == ["Stack 8s"]
    assert "which is a build" in refusal(game, "stack 3H 5S 8")
    assert play(game, "stack 3H 5S 8D 8").position.values[0] == 8


def test_royal_face_cards_have_numbers():
    game = deal("KH QC AC 5D", "2C 2D 2H 2S", "KS KD JC 3C", royal=True)
    assert "take KH KD KS" in listed(game)
    assert refusal(game, "build 5D JC") == "These make 16, and a build cannot go past 13."
    play(game, "build AC JC", "trail 2C", "take QC AC JC")
    assert len(game.position.taken[0]) == 3


def test_a_crowded_royal_table_lists_each_mix_of_ranks_and_little_more():
    table = cardnight.new_game("casino", options={"royal": True}).position
    mixes = {tuple(card.rank for card in group) for group in sets_adding_to(13, DECK)}
    assert len(table.groups_for(13, DECK)) == len(mixes) + 1


def test_three_seats_need_the_most_cards_alone():
    scoring = cardnight.new_game("casino", 3, {"seats": 3}).position.scoring
    winnings = [Winnings(20, 5, ()), Winnings(20, 4, ()), Winnings(12, 4, ())]
    assert [line.points for line in scoring.round_lines(0, winnings)] == [0, 1]
    with pytest.raises(ValueError, match="is for 2 players"):
        cardnight.new_game("casino", 3)


def test_partners_score_and_win_together():
    game = cardnight.new_game("casino", 4, {"seats": 4, "target": 11}, seed=1)
    list(play_on(game, [cardnight.bot("normal", 1)] * 4, 1))
    assert game.position.partners(3) == [1, 3]
    assert game.scores[:2] == game.scores[2:]
    assert game.winners in ((0, 2), (1, 3))
    with pytest.raises(ValueError, match="same score"):
        cardnight.new_game("casino", 4, {"seats": 4}, scores=(1, 0, 0, 0))
