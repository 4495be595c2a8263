import pytest

import cardnight
from cardnight.engine.ai.weights import weights_beside
from cardnight.engine.cards.randomness import stream
from cardnight.engine.words.phrases import Voice
from cardnight.games.rummy_500.bot.coach import reason
from cardnight.games.rummy_500.bot.evaluation import expected_margin, features
from cardnight.games.rummy_500.bot.policy import apply_and_track, usual_move
from cardnight.games.rummy_500.bot.policy_weights import TUNED
from cardnight.games.rummy_500.bot.situation import Situation
from tests.games.asking_the_coach import move_named
from tests.games.rummy_500.positions import position

RIVAL = "2C 4C 6C 8S TS QS 3D"
CLASSIC = dict.fromkeys(("low_ace", "call_layoffs", "meld_out", "thirteen", "two_decks"), True)
thinkers = pytest.mark.parametrize("level", ["normal", "strong"])


def choice(level, game):
    return str(cardnight.bot(level, seed=1, iterations=40).choose(game.view(0)))


def drawn(*hands, **layout):
    game = position(*hands, **layout)
    game.position.has_drawn = True
    return game


def turn(level, game):
    moves = []
    while game.turn == (0,) and game.position.result is None:
        moves.append(choice(level, game))
        game.play(moves[-1])
    return moves


def test_only_a_beginner_overlooks_a_rich_card_deep_in_the_pile():
    game = position("AC AD KC KD 5H 7D 9C", RIVAL, pile="AH KH 4D 9S 2H")
    assert [choice(level, game) for level in ("easy", "normal", "strong")] == ["draw", "take AH", "take AH"]


@thinkers
def test_a_discard_that_could_be_called_is_avoided(level):
    assert choice(level, drawn("KH 9D 5S 2H", RIVAL, pile="KC KD 7C")) != "discard KH"


@thinkers
def test_even_a_set_of_twos_is_not_given_away_while_another_card_is_safe(level):
    assert choice(level, drawn("AH 2S", "4C 8S", pile="KH 2C 6S 2D TD AC")) == "discard AH"


def test_strong_does_not_try_a_discard_that_completes_a_meld():
    view = drawn("2S 9D KH", RIVAL, pile="2H 2D").view(0)
    strategy = view.info.strategy(view, view.info.policy, stream("test", 1))
    assert {str(move) for move in strategy.candidates()} == {"discard 9D", "discard KH"}


@thinkers
def test_melds_go_down_before_a_rival_can_go_out(level):
    melds = ["JS JH JD", "5H 6H 7H", "8C 9C TC"]
    assert turn(level, drawn("KH KC KD 9D 5S 2H", "4C", pile="7C", melds=melds))[0] == "meld KC KD KH"


@thinkers
def test_a_game_that_can_be_won_is_won(level):
    game = drawn("KH KC KD 2H", RIVAL, pile="7C", scores=[480, 470])
    turn(level, game)
    assert game.winners == (0,)


def test_a_high_card_is_kept_from_one_rival_but_shed_at_a_full_table():
    hand, others = "KH 2D 5S 6S", ["3C 4D 8H", "JD 4H 8C", "3H 4S 8D", "3S JC 9H"]
    assert choice("normal", drawn(hand, RIVAL, pile="7C")) == "discard 2D"
    assert choice("normal", drawn(hand, RIVAL, *others, pile="7C", stock="AC AD AS")) == "discard KH"


@pytest.mark.parametrize(
    ("hand", "scores", "move"),
    [
        ("2D", [0, 0], "pass"),
        ("KH QD", [0, 0], "take 7C"),
        ("2D", [0, 600], "take 7C"),
        ("KH QD", [490, 0], "pass"),
    ],
)
def test_with_no_stock_the_hand_is_ended_only_for_a_clear_lead_or_the_game(hand, scores, move):
    game = position(hand, RIVAL, pile="7C", melds=["AC AD AS"], stock="", scores=scores)
    game.position.scorers = [[0, 0, 0]]
    assert choice("normal", game) == move


def test_melds_are_not_held_back_when_the_stock_is_low():
    view = drawn("7H 8H 9H 2H 4D KC", RIVAL, pile="7C", stock="AC AD AS").view(0)
    strategy = view.info.strategy(view, view.info.policy, stream("test", 1))
    assert [str(move) for move in strategy.candidates()] == ["meld 7H 8H 9H"]


def test_letting_a_call_go_is_valued_below_making_it():
    game = position("2D 5S 9H", RIVAL, "3C 4D 8H", pile="AC AD AS")
    game.position.seat, game.position.discarder = 2, 1
    called, let_go = cardnight.move_values(game.view(0), ["rummy AC AD AS", None], seed=1, iterations=40)
    assert called.chance > let_go.chance


@pytest.mark.parametrize("players", [2, 6])
def test_the_chances_at_the_deal_are_near_a_fair_share(players):
    view = cardnight.new_game("rummy-500", players, seed=1).view(0)
    [value] = cardnight.move_values(view, ["draw"], seed=1, iterations=20)
    assert 0.5 < value.chance * players < 1.5


def test_strong_does_not_go_out_into_a_lost_game():
    game = drawn("2H 3H 4H 9S", "3D 5C 7D", pile="7C", melds=["AC AD AS"], scores=[440, 490])
    turn("strong", game)
    assert not game.is_over


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, CLASSIC), (5, CLASSIC), (6, {})])
def test_playouts_make_only_legal_moves(players, options):
    table, shown = cardnight.new_game("rummy-500", players, options, seed=3).position, [0] * players
    random = stream("test", 1)
    while table.result is None or table.result.number < 3:
        seat = random.choice([*table.turn(), *table.chances()])
        move = usual_move(Situation(table, seat, shown), TUNED, random)
        assert table.refusal(seat, move) is None
        apply_and_track(table, seat, move, shown)


def test_the_fitted_numbers_match_what_they_were_fitted_to():
    inputs = len(features(cardnight.new_game("rummy-500", seed=1).position, 0, 1))
    network = weights_beside(features.__module__, "network")
    assert [len(row) for row in network["hidden"]] == [len(network["output"]) - 1] * (inputs + 1)


def test_a_hand_of_melds_is_judged_better_than_odd_cards():
    rich = "AC AD AH JH QH KH 9D"
    assert expected_margin(position(rich, RIVAL, pile="7H").position, 0, 1) > 50
    assert expected_margin(position(RIVAL, rich, pile="7H").position, 0, 1) < -50


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (position("5H 6H KD", RIVAL, pile="9C"), "draw", "Drawing 4♥ or 7♥ would give you"),
        (
            position("5H 6H KD", RIVAL, pile="7H 9C"),
            "take 7H",
            "5♥ 6♥ 7♥, worth 18 points. You also get 1 card",
        ),
        (drawn("AH 2H 3H KD", RIVAL, low_ace=True), "meld AH 2H 3H", "That scores 6 points"),
        (drawn("AH 2H 3H KD", "9C"), "meld AH 2H 3H", "20 points while there is time: Bo holds 1 card."),
        (drawn("KH 5D", RIVAL, pile="KC KD"), "discard KH", "That is worth the risk of a Rummy call."),
        (drawn("KH 5D", RIVAL, pile="2D"), "discard 5D", "adds nothing"),
        (drawn("KH 5D", RIVAL, pile="KC KD"), "discard 5D", "If you threw K♥ instead, it could be called"),
        (drawn("KH 5D", RIVAL, pile="QH"), "discard 5D", "safer than K♥, which Bo might meld with Q♥."),
        (drawn("KH 5D", RIVAL, pile="2S"), "discard KH", "it would cost 10, and 5♦ only 5."),
        (
            drawn("KH 5D 7D", RIVAL, pile="2S"),
            "discard 5D",
            "K♥ would give 10. That is worth giving up the wait for 6♦.",
        ),
        (drawn("9C 9D 9H 5D KS", RIVAL, pile="2S"), "discard 5D", "Hold 9♣ 9♦ 9♥ back, so that nobody can"),
        (drawn("9C 9D 9H 5D KS", RIVAL, pile="2S"), "discard 5D", "You have time, as no rival has under"),
        (drawn("KH 5D 7D", RIVAL, pile="2S"), "discard 5D", "It gives away only 5 points"),
        (drawn("9C 9D 9H 5D KS", RIVAL, pile="2S"), "discard 9C", "It is bait"),
        (position("2H 3H KD", RIVAL, pile="4H KS QC"), "draw", "score 9, but add 20 points that you cannot"),
        (position("5H 6H KD", RIVAL, pile="7H"), "draw", "You hold what 7♥ needs, so it can wait."),
        (position("2D KD 9S", RIVAL, pile="2H 2S"), "draw", "may do more than the 6 points from 2♥"),
        (drawn("2D 2H KH", RIVAL, pile="9S"), "discard 2H", "waiting for 2♣ or 2♠, to score only 6."),
        (drawn("KH 5D", RIVAL, pile="KC KD 5H 5S"), "discard 5D", "give Bo a meld. None of them is worth"),
        (drawn("JC 5D KH", RIVAL, melds=["JS JH JD"]), "discard 5D", "You can play J♣ later. Until then"),
        (position("5H 6H KD", "2C 4C", pile="7H"), "draw", "may do more than the 18 points"),
        (position("5H 6H KD", "2C 4C", pile="7H 9C"), "take 7H", "that is worth holding 1 more card."),
        (drawn("KH", RIVAL, pile="2D"), "discard KH", "It is your last card, so you go out."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_coach_gives_the_facts(game, move, words):
    [listed] = [each for each in game.legal_moves() if str(each) == move]
    assert words in Voice(["Al", "Bo"], you=0).say(reason(game.view(0), listed))


def test_a_deep_dig_says_what_is_gained_for_the_cards_left_in_hand():
    game = position(
        "3D 3S 6D 7C 8H TH QH", RIVAL.replace("8S", "9S").replace("3D", "5D"), pile="8S 2S 6H KC AD JD 8C"
    )
    [dig] = [move for move in game.legal_moves() if str(move) == "take 8S"]
    assert Voice(you=0).say(reason(game.view(0), dig)).endswith("the draws that you could play from 4 to 8.")


def test_a_review_sets_the_better_discard_against_the_one_that_was_played():
    game = drawn("2H 2S 9D KS", RIVAL, pile="KC 8D JD")
    better, played = (move_named(game, f"discard {card}") for card in ("2H", "9D"))
    said = game.info.comparer(game.view(0), better, played)
    assert str(said) == (
        "It is safer than 9♦, which Seat 1 might meld with 8♦ or J♦. "
        "That is worth more than waiting for 2♣ or 2♦, to score only 6."
    )
