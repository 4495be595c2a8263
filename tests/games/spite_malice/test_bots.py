"""How the levels play Spite 'n' Malice, and what the coach says."""

import pytest

import cardnight
from cardnight.engine.cards.cards import card_named
from cardnight.games.spite_malice.bot.goal_distance import chance_of_goal
from cardnight.games.spite_malice.bot.habits import Ways
from cardnight.games.spite_malice.bot.opponent_model import LastTurn, SpiteOpponent
from cardnight.games.spite_malice.bot.policy import play_turn
from cardnight.games.spite_malice.bot.steps import ONE_HIGHER, UNSTARTED, fit_at, standings
from cardnight.games.spite_malice.bot.weights import TUNED
from cardnight.games.spite_malice.centre import WILD
from tests.games.asking_the_coach import reason
from tests.games.spite_malice.positions import position
from tests.helpers import play

TO_SIX = "AC 2C 3C 4C 5C 6C"
TO_EIGHT = f"{TO_SIX} 7C 8C"


def choice(level, game):
    return str(cardnight.bot(level, 1).choose(game.view(0)))


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_every_level_plays_its_goal_card(level):
    assert choice(level, position("9H 4D", [TO_EIGHT])) == "play goal 1"


def test_only_a_beginner_sets_up_the_rivals_goal_card():
    game = position("9H 4D QD", [TO_EIGHT], goal="9D 3S")
    assert choice("easy", game) == "play 9H 1"
    assert choice("normal", game).startswith("discard")
    assert choice("strong", game).startswith("discard")


def test_normal_plays_past_the_rivals_goal_card():
    assert choice("normal", position("TH 4D QD", [f"{TO_EIGHT} 9C"], goal="9D 3S")) == "play TH 1"


def test_normal_digs_through_one_centre_pile_to_reach_its_goal_card_on_another():
    game = position("QD QH", ["AD 2D", TO_SIX], goal="9D 8S", discards=["7H 3H"])
    for move in ("play d1 1", "play d1 2", "play goal 2"):
        assert choice("normal", game) == move
        play(game, move)


def test_normal_does_not_pass_while_a_play_could_keep_the_game_alive():
    game = position("", [TO_EIGHT], goal="9D 3S", discards=["9H"], stock="")
    assert choice("normal", game) == "play d1 1"


@pytest.mark.parametrize("options", [{}, {"centre_piles": 3, "must_play_aces": True}, {"free_wilds": True}])
def test_a_playout_makes_only_legal_moves(options):
    game = cardnight.new_game("spite-malice", 3, {**options, "goal": 8}, seed=2)
    table = game.position.copy()
    while not table.is_over:
        seat = table.seat
        play_turn(TUNED, table)
        assert table.is_over or table.ace_due(seat) is None
        for pile in table.centre:
            assert all(not table.wilds.fit_refusal(card, at, 0) for at, card in enumerate(pile.cards))
            assert table.free_wilds or pile.count_of(WILD) <= 2
    assert table.winners


def test_the_coach_says_what_a_move_leads_to():
    game = position("7H 8H 4D", [TO_SIX], discards=["5D"])
    assert reason(game, "play 7H 1") == "After 1 more card of yours, you can play your goal card, 9♠."
    assert "4♦ and then 5♦ can be played off that pile in one go." in reason(game, "discard 4D 1")
    blocking = position("TH 4D", [f"{TO_EIGHT} 9C"], goal="9D 3S")
    assert (
        reason(blocking, "play TH 1")
        == "That takes the place on this pile that Seat 1's goal card, 10♠, needs."
    )


def test_the_coach_says_why_that_card_and_why_that_pile():
    game = position("KH 4D 4H QD", [TO_SIX], discards=["JD"])
    assert reason(game, "discard KH 2").startswith("A wild card plays just as well from a discard pile")
    assert "you draw" not in reason(position("KH 4D", [TO_SIX], stock=""), "discard KH 2")
    assert reason(game, "discard 4D 1") == (
        "You hold another four, so you can spare this one. "
        "It covers J♦, which you can do without for this goal card. "
        "That saves an empty pile for a card with nowhere else to go."
    )


def test_the_coach_looks_past_a_play_to_the_run_that_it_begins():
    game = position("9H TH 4D", [TO_EIGHT], goal="9D 3S")
    assert reason(game, "play 9H 1").startswith("You can build this pile on past the place that Seat 1's")
    game = position("7H 8H", [TO_SIX], goal="9D 3S")
    assert reason(game, "play 7H 1").startswith("From here you can play out your whole hand")


def test_with_no_room_for_a_new_pile_an_old_one_must_be_finished_first():
    table = position("AH", [TO_EIGHT]).position
    ace, rest = 1 << 1, sum(1 << rank for rank in range(9, 13))
    assert chance_of_goal(2, standings(table), True, ace, 0, fit_at(table)) == 1
    assert chance_of_goal(2, standings(table), False, ace, 0, fit_at(table)) < 0.2
    assert chance_of_goal(2, standings(table), False, ace | rest, 0, fit_at(table)) == 1


def chances(game, *moves):
    return [value.chance for value in cardnight.move_values(game.view(0), moves, 1, iterations=24)]


def test_a_move_that_the_search_would_not_try_is_valued_like_any_other():
    game = position("9H 9C 4D QD", [TO_EIGHT], goal="9D 9S 3S")
    sound, twin, gift = chances(game, "discard 9H 1", "discard 9C 3", "play 9C 1")
    assert sound == pytest.approx(twin)
    assert sound > gift
    game = position("9H 9C 4D QD", [TO_SIX], goal="9D 9S 3S", discards=["KD"])
    sound, burying = chances(game, "discard 9H 2", "discard QD 1")
    assert sound > burying


def test_a_chance_is_certain_only_once_the_game_is_won():
    won, passed_up = chances(
        position("4D QD", [TO_EIGHT], goal="9D", rival_hand="9H"), "play goal 1", "discard QD 1"
    )
    assert won == 1
    assert 0 < passed_up < 1


def test_the_rival_is_read_from_the_piles_as_it_left_them():
    game = position("QD 9H 3D", [TO_EIGHT], goal="9D 3S", rival_hand="QS QH 4H 4S 5H")
    table = play(game, "discard QD 1", "discard QS 2", "play 9H 1").position
    turn = LastTurn(table, 1)
    assert (turn.thrown, turn.piles) == (12, [UNSTARTED, 8 * ONE_HIGHER])
    model = SpiteOpponent(table, turn, 0, Ways(0, 0))
    would_have_played, would_also = (
        model.kinds(card_named("5H"), card_named(card))[1] for card in ("9S", "KS")
    )
    assert would_have_played == would_also != model.kinds(card_named("5H"), card_named("JS"))[1]


def test_a_new_pile_is_not_said_to_help_the_goal_card_when_one_as_high_is_there():
    assert reason(position("AH 4D QD"), "play AH new").startswith("That starts a pile that can be built up")
    assert reason(position("AH 4D QD", ["AC"]), "play AH new").startswith("Playing it gets you one more")


def test_only_close_ranks_are_said_to_be_played_off_in_turn():
    game = position("2H 6H", discards=["8D"])
    assert "a centre pile may take them in turn" in reason(game, "discard 6H 1")
    assert "that lets you keep 6♥ in your hand" in reason(game, "discard 2H 1")


def test_a_wild_card_is_discarded_on_another_so_that_plain_cards_need_not_cover_it():
    assert choice("normal", position("4H 8C JK", goal="9D TD", discards=["KC"])) == "discard JK 1"


def test_a_second_wild_card_does_not_make_the_first_one_spare():
    game = position("9C TD JC QD", ["AC"], goal="9D KH", discards=["KD", "4C 6C 4S", "8H 6S 5H", "KD"])
    assert choice("normal", game)[-1] in "23"


def test_the_coach_says_what_is_gained_by_covering_a_wild_card():
    assert reason(position("QD", discards=["JK", "8D", "7H", "JD"]), "discard QD 1").endswith(
        "It covers a wild card, but leaves 8♦ and 7♥ free for the run to your goal card."
    )
    assert reason(position("QD KH", discards=["JK"]), "discard QD 1").endswith("you have another in reach.")


def test_the_coach_says_why_a_pile_that_looks_right_is_passed_over():
    game = position("7D 3D", discards=["3C", "8H", "QD", "JD"])
    assert reason(game, "discard 7D 1").endswith("On 8♥ it would cover the only eight in your reach.")
    game = position("7D 3D", discards=["3C"])
    assert reason(game, "discard 7D 1").endswith(
        "That saves an empty pile for a card with nowhere else to go."
    )
