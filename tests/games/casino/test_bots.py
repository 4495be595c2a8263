"""How the levels play Casino, and what the coach says."""

from itertools import islice

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import DECK, TEN, card_set
from cardnight.games.casino.bot.captures import captures_from
from cardnight.games.casino.bot.choices import Choices
from cardnight.games.casino.bot.evaluation import chance_of_game, standing
from cardnight.games.casino.bot.opponent_model import values_passed_over
from cardnight.games.casino.bot.weights import USUAL
from tests.games.asking_the_coach import move_named, reason
from tests.games.casino.positions import deal, last_two_cards, named
from tests.helpers import play

EVERY_RULE = {"free_building": True, "royal": True, "sweeps": True}


def choice(level, game):
    return str(cardnight.bot(level, 1).choose(game.view(game.turn[0])))


def test_the_best_haul_is_not_always_led_by_the_best_group():
    loose = card_set(named("AC 2C 2D 3C 4C"))
    assert captures_from(loose, TEN).groups[5] == card_set(named("AC 2C 2D"))
    assert captures_from(loose, TEN).hauls[5] == card_set(named("AC 4C 2C 3C"))


@pytest.mark.parametrize("options", [{}, {"seats": 4}, EVERY_RULE, {**EVERY_RULE, "seats": 3}])
def test_every_move_that_is_weighed_is_legal(options):
    game = cardnight.new_game("casino", options=options, seed=5)
    for _ in islice(play_on(game, [cardnight.bot("random", 5)] * game.players, 5), 90):
        table = game.position
        ranked = Choices(table, table.seat, [0] * game.players, USUAL).ranked
        assert {table.why_not(table.seat, weighed.move(table)) for weighed in ranked} == {None}


def test_a_table_with_the_whole_deck_on_it_is_weighed_too():
    assert captures_from(card_set(DECK), TEN).value_set == 0b11111111111110


def test_a_trail_shows_which_values_a_seat_lacks():
    game = play(deal("KC QC 9C 9D", "6H 7H 8H JH", "2C 4D TS TH"), "trail KC", "take 6H 2C 4D")
    passed, none = values_passed_over(game.view(1).position)
    assert ([value for value in range(14) if passed >> value & 1], none) == ([2, 4, 6, 10], 0)


def test_what_a_trail_showed_lapses_with_the_deal():
    game = deal("KC QC 9C 9D", "6H 7H 8H JH", "2C 4D TS TH")
    for _ in range(8):
        play(game, f"trail {game.position.hands[game.turn[0]].top}")
    assert values_passed_over(game.view(0).position) == [0, 0]


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_every_level_takes_the_big_casino(level):
    assert choice(level, deal("TC 3H QC KD", "5H 7H 8H JH", "TD 4D 6S 9H")) == "take TC 4D 6S TD"


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_sure_take_is_saved_for_the_last_trick(level):
    game = last_two_cards("KC 9C", "4H", "KD AS 4C JD", "")
    assert choice(level, game) == "trail 9C"


def test_the_standing_after_the_last_card_is_the_score():
    game = last_two_cards("KC", "QH", "KD AS", "TD 2S AH", scores=(3, 3))
    table = game.position.copy()
    for move in ("take KC KD", "trail QH"):
        table.make(table.seat, move_named(game, move))
        game.play(move)
    assert standing(table, 0) == game.scores[0] - game.scores[1] == -1


def chance_by_trying_everything(table, move):
    after = table.copy()
    after.make(table.seat, move)
    if not after.hands[after.seat].cards:
        return chance_of_game(after, table.seat)
    return 1 - max(chance_by_trying_everything(after, reply) for reply in after.moves(after.seat))


@pytest.mark.parametrize("seed", range(4))
def test_values_in_the_last_deal_are_those_of_the_best_play(seed):
    game = cardnight.new_game("casino", seed=seed)
    list(islice(play_on(game, [cardnight.bot("easy", seed)] * 2, seed), 42))
    for value in cardnight.move_values(game.view(game.turn[0])):
        assert value.chance == pytest.approx(chance_by_trying_everything(game.position, value.move))
        assert value.error == 0


def test_strong_takes_less_than_it_could_where_that_does_better():
    taken = "4H AD 5S 4D 4S 2C 2H 9D 9H QC QH AS AH JH JD 3D 3S"
    game = last_two_cards("3C 4C 7C 9C", "AC 2S 9S KD", "KS 8H 3H 7S 5C", taken, scores=(15, 15))
    play(game, "build 4C 3H", "trail 9S")
    assert str(cardnight.bot("strong", 1).choose(game.view(0))) == "take 7C 3H 4C"


def test_the_coach_speaks_of_taking_last_only_if_the_seat_can():
    assert reason(last_two_cards("KC 9C", "4H", "KD AS 4C JD", ""), "trail 9C").startswith(
        "Save K♣ for later"
    )
    assert "takes last" not in reason(last_two_cards("KC 9C", "4H JH", "KD AS 4C JD", ""), "trail 9C")


def test_one_point_is_not_said_to_be_trailed_to_keep_another():
    game = deal("AD 2S AH AC", "5H 7H 8H JH", "KC QH QD 9S")
    assert "worth a point" not in reason(game, "trail AD")


def test_the_coach_counts_what_is_won_and_what_is_risked():
    game = deal("TC 3H 9C KD", "5H 7H 8H JH", "TD 4D 6S QH")
    assert reason(game, "take TC TD 4D 6S") == "That wins 4 cards, with 1 spade, and 2 points for 10♦."
    assert reason(game, "build 3H 6S") == (
        "You hold 9♣ to take these 2 cards with. "
        "With three more unseen, it is safe from nines about 7 times in 10."
    )


def test_the_coach_says_what_a_trail_gains():
    assert reason(deal("AC 7D JD 3H", "5H 7H 8H JH", "KC QH QD 9S"), "trail JD") == (
        "None of your cards takes anything. "
        "Trailing this keeps A♣, which is worth a point or more, off the table."
    )
    assert reason(deal("TH TS 5C QD", "5H 7H 8H JH", "TC KH KD JS"), "trail TH") == (
        "10♠ would win 2 cards now, and by waiting it may win more. "
        "If the cards stay, your 10♠ can take it next turn."
    )


def test_the_coach_says_why_an_ace_is_trailed_before_a_plain_card():
    assert reason(deal("AC 5S 7D 9D", "5H 7H 8H JH", "KC QH QD JS"), "trail AC").endswith(
        "A♣ must be played in this deal. Now 3 unseen cards could take it, and with 5♠ on the table 7 could."
    )
    dealers = play(deal("5H 7H 8H JH", "AC 6S 9C 9D", "KC KH QD QS"), "trail JH")
    assert reason(dealers, "trail AC").endswith("but as your last card it would face new ones.")
