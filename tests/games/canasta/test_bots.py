import pytest

import cardnight
from cardnight.engine.ai.weights import weights_beside
from cardnight.engine.cards.cards import of_rank
from cardnight.engine.cards.randomness import stream
from cardnight.engine.words.phrases import Voice
from cardnight.games.canasta.bot.coach import reason
from cardnight.games.canasta.bot.evaluation import expected_margin, features
from cardnight.games.canasta.bot.policy import apply_and_track, usual_move
from cardnight.games.canasta.bot.policy_weights import TUNED
from cardnight.games.canasta.bot.strategy import CanastaStrategy
from tests.games.canasta.positions import position
from tests.helpers import play

KINGS = "KC KC KD KD KH KH KS"
BIG_PILE = "4C 6C 7C 8C 4D 6D 7D 8D TC TD JC"
CLASSIC = dict.fromkeys(("high_eights", "black_threes", "wild_pickup", "two_canastas"), True)
thinkers = pytest.mark.parametrize("level", ["normal", "strong"])


def choice(level, game, seat=0):
    return str(cardnight.bot(level, seed=1, iterations=40).choose(game.view(seat)))


def turn(level, game):
    """Seat 0's moves."""
    moves = []
    while game.turn == (0,) and game.position.result is None:
        moves.append(choice(level, game))
        game.play(moves[-1])
    return moves


def said(game, text):
    [move] = [move for move in game.legal_moves() if str(move) == text]
    return Voice(["Al", "Bo", "Cy", "Di"], you=0).say(reason(game.view(0), move))


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_big_pile_is_taken(level):
    game = position(
        "9C 9D 4H 6H 7H 8H", "5S 5H QS QD KS KH JS TS 3S", pile=f"{BIG_PILE} 9H", melds={0: "AC AD AH"}
    )
    assert choice(level, game) == "pickup 9C 9D"


def test_only_a_beginner_breaks_up_a_hand_for_a_pile_of_one():
    game = position("9C 2D 4H 6H 7H", "5S 5H QS", pile="9H", melds={0: "AC AD AH"}, picked_up=[0])
    assert [choice(level, game) for level in ("easy", "normal")] == ["pickup 2D 9C", "draw"]


@thinkers
def test_a_big_pile_is_not_given_to_a_rivals_meld(level):
    melds = {0: "AC AD AH", 1: "QC QD QH"}
    game = position("QS 5C 5D 9C 9D", "5S 6S 7S 8S 9S TS JS", pile=BIG_PILE, melds=melds, drawn=True)
    assert turn(level, game)[-1] != "discard QS"


@thinkers
def test_a_game_that_can_be_won_is_won(level):
    game = position("5C 5D 2C 9C", "9S 8S 7S", melds={0: KINGS}, drawn=True, scores=[4500, 4400])
    turn(level, game)
    assert game.winners == (0,)


@thinkers
def test_partners_finish_a_canasta_together(level):
    melds = {0: "KC KC KD KD KH"}
    game = position("KS 2C 5C 6D 8H 9S", "4S 4H", "7S 7H", "TS TH", melds=melds, drawn=True)
    turn(level, game)
    assert game.position.may_go_out(2)


def test_a_meld_is_started_for_a_partner_that_would_be_held_back_alone():
    hand, melds = "9C 9D 9H 4D 5C 6D 8H TS JS", {0: "AC AD AH"}
    alone = position(hand, "4S 4H 5S 5H", melds=melds, drawn=True)
    partnered = position(hand, "4S 4H 5S 5H", "7S 7H", "TC TH", melds=melds, drawn=True)
    assert [choice("normal", game).split()[0] for game in (alone, partnered)] == ["discard", "meld"]


@thinkers
def test_with_three_a_hand_that_can_open_does(level):
    game = position("AC AD AH 4D 5C 6D 8H TS JS", "4S 4H 5S", "7S 7H 9S", pile=BIG_PILE, drawn=True)
    assert choice(level, game) == "meld A AC AD AH"


def test_a_wild_card_guards_a_big_pile_from_one_rival_but_is_kept_among_three():
    hands = ["2D QS KS", "4S 4H 5S 5H 6S 6H 7S 7H 8S 8H 9S", "9C 9D TS"]
    layout = {"pile": f"2C {BIG_PILE} JD JH 5C 5D 4C 6C 7C 8C", "melds": {0: "AC AD AH"}, "drawn": True}
    discards = [choice("normal", position(*hands[:seats], **layout)) for seats in (2, 3)]
    assert discards[0] == "discard 2D" != discards[1]


@thinkers
@pytest.mark.parametrize(
    ("wild", "pile"), [("JK", f"2C {BIG_PILE} JD JH 5C 5D 4C 6C 7C 8C"), ("2D", f"2C {BIG_PILE}")]
)
def test_no_joker_is_thrown_nor_a_two_on_an_ordinary_frozen_pile(level, wild, pile):
    hands = [f"{wild} QS KS", "4S 4H 5S 5H 6S 6H 7S 7H 8S 8H 9S"]
    assert f"discard {wild}" not in turn(
        level, position(*hands, pile=pile, melds={0: "AC AD AH"}, drawn=True)
    )


@thinkers
def test_a_hand_that_can_open_is_not_hidden_for_more_than_a_few_turns(level):
    hands = ["AC AD AH 4D 5C 6D 8H TS JS", "4S 4H 5S 5H 6S 6H 7S 7H 8S 8H 9S"]
    game = position(*hands, pile=f"{BIG_PILE} JD JH 5C 5D 4C 6C 7C 8C", drawn=True)
    assert choice(level, game) == "meld A AC AD AH"


def test_with_three_a_partner_far_ahead_is_still_a_rival_for_the_game():
    game = position("9C 5C 6H", "9D 9H 4S", "7S 7H 8S", melds={0: "AC AD AH"}, scores=[1000, 4500, 0])
    game.position.side_of, game.position.has_picked_up = [0, 0, 2], [False, False, True]
    [value] = cardnight.move_values(game.view(0), ["draw"], seed=1, iterations=8)
    assert value.chance < 0.1


def test_both_answers_to_a_partner_who_asks_to_go_out_can_be_valued():
    hands = ["5C 5D 5H 6C 6D 6H 9C", "4S 7S 8S", "QC QD 9H", "4H 7H 8H"]
    game = position(*hands, melds={0: KINGS}, drawn=True, options={"ask_partner": True}, scores=[4800, 0] * 2)
    game.play("ask")
    yes, no = cardnight.move_values(game.view(2), ["yes", "no"], seed=1, iterations=16)
    assert yes.chance == 1
    assert no.chance > 0.9


def test_with_three_the_coach_says_what_the_first_pickup_costs():
    assert "plays alone against two" in said(position("AC AD 5D 6D", "4S 7S", "8S 9S", pile="AH"), "draw")


def test_with_three_the_pile_is_fed_to_a_partner_and_kept_from_a_rival():
    def discard(sides):
        melds = {0: "AC AD AH, QC QD QH"} if sides[1] == 0 else {0: "AC AD AH", 1: "QC QD QH"}
        game = position("9C 5C 6H", "9D 9H 4S", "7S 7H 8S", pile=BIG_PILE, melds=melds, drawn=True)
        table = game.position
        table.side_of, table.has_picked_up = sides, [False, False, True]
        return str(usual_move(table, TUNED, [0, of_rank(9), 0]))

    assert discard([0, 0, 2]) == "discard 9C"
    assert discard([0, 1, 0]) != "discard 9C"


@pytest.mark.parametrize(("players", "options"), [(2, {}), (2, CLASSIC), (3, CLASSIC), (4, {"draw": 1})])
def test_playouts_make_only_legal_moves(players, options):
    table, shown = cardnight.new_game("canasta", players, options, seed=3).position, [0] * players
    while not table.is_over and len(table.results) < 3:
        move = usual_move(table, TUNED, shown)
        assert table.refusal(table.seat, move) is None
        apply_and_track(table, move, shown)


def test_the_fitted_numbers_match_what_they_were_fitted_to():
    inputs = len(features(cardnight.new_game("canasta", seed=1).position, 0, 1))
    network = weights_beside(features.__module__, "network")
    assert [len(row) for row in network["hidden"]] == [len(network["output"]) - 1] * (inputs + 1)


def test_wild_cards_and_long_ranks_are_judged_better_than_odd_cards():
    rich, poor = "JK 2C 2D KC KD KH KS QC QD QH AC", "4D 5C 6C 7C 8C 9C TC JC 3C 3S AD"
    assert expected_margin(position(rich, poor).position, 0, 1) > 200
    assert expected_margin(position(poor, rich).position, 0, 1) < -200


@pytest.mark.parametrize(
    ("hand", "layout", "move", "words"),
    [
        ("9C 5D 6D", {"pile": "2C 9H"}, "draw", "The pile is frozen, and you have no pair of nines"),
        ("9C 9D 5D 6D", {"pile": "9H"}, "draw", "You need 50 points to open"),
        (
            "AC AD 5D 6D",
            {"pile": "2C 5H AH"},
            "pickup AC AD",
            "2 more cards. They include 1 wild and 1 matching",
        ),
        ("KS 5D 6D", {"melds": {0: KINGS[:-3]}, "drawn": True}, "meld K KS", "natural canasta, worth 500"),
        ("2S 5D 6D", {"melds": {0: KINGS[:-3]}, "drawn": True}, "meld K 2S", "mixed canasta, worth 300"),
        ("2S 5D 6D", {"melds": {1: "QC QD QH"}, "drawn": True}, "discard 2S", "It freezes the pile of 2"),
        ("KS 5D", {"pile": KINGS[3:-3], "drawn": True}, "discard KS", "Bo can hardly have a pair"),
        ("KS 5D", {"pile": KINGS[:-3], "drawn": True}, "discard KS", "Bo cannot have a pair"),
        (
            "QS 5D",
            {"melds": {1: "QC QD QH"}, "drawn": True},
            "discard QS",
            "Bo can take it, but would get no more cards than from a draw",
        ),
        (
            "QS 5D",
            {"melds": {1: "QC QD QH"}, "pile": "4C 9H", "drawn": True},
            "discard QS",
            "Bo can take it, but the pile has only 3 cards, and you keep your safer five for a bigger one.",
        ),
        (
            "QS 5C 5D",
            {"melds": {1: "QC QD QH"}, "pile": "4C 9H", "drawn": True},
            "discard QS",
            "and anything safer would break up cards that you can meld.",
        ),
        ("5D 6D", {"melds": {0: "9C 9D 9S"}, "pile": "4C 9H"}, "draw", "as many cards as the pile has"),
        ("2S 5D 6D", {"melds": {0: KINGS[:-3]}, "drawn": True}, "discard 5D", "you may yet draw a king"),
        ("9C 9D 5D 6D", {"melds": {0: "AC AD AH"}, "pile": "9H"}, "pickup 9C 9D", "Any nine that is thrown"),
        (
            "QS 5D",
            {"melds": {1: "QC QD QH, 5C 5H 5S"}, "drawn": True},
            "discard QS",
            "whichever natural card",
        ),
        (
            "QS 5D 6D",
            {"melds": {0: "QC QD QH", 1: "QC QD QH"}, "pile": "2C 9H", "drawn": True},
            "discard QS",
            "It could go on your meld of queens, but it is your safest discard.",
        ),
        (
            "5D 6D",
            {"melds": {0: "9C 9D 9S"}, "pile": "9H"},
            "draw",
            "gets you 2 cards, and the pile has only 1.",
        ),
        (
            "5D 6D",
            {"melds": {0: "9C 9D 9S"}, "pile": "QC JC 9H", "stock": "KC KD KH"},
            "draw",
            "The hand may end soon, and the pile would leave you 2 cards that fit nothing of yours.",
        ),
        ("5D 6D", {"melds": {0: KINGS}, "pile": "5C 6C KS"}, "draw", "Your canasta of kings is already made"),
        (
            "9H 5D 6D",
            {"melds": {0: "9C 9D 9S"}, "drawn": True},
            "meld 9 9H",
            "With 4 nines still unseen, it can",
        ),
        (
            "9H 5D 6D",
            {"melds": {0: "9C 9D 9S", 1: "9C 9D 9S"}, "drawn": True},
            "meld 9 9H",
            "On the table the points count for you",
        ),
        (
            "QS 5C 5D",
            {"melds": {1: "QC QD QH"}, "pile": BIG_PILE, "drawn": True},
            "discard 5D",
            "your queen instead would offer Bo the pile of 12 cards. That is worth breaking up a pair.",
        ),
        (
            "QS 2S 5D",
            {"melds": {1: "QC QD QH, 5C 5H 5S"}, "pile": f"2C {BIG_PILE}", "drawn": True},
            "discard 2S",
            "keeps the pile of 13 cards from Bo",
        ),
        (
            "5D 6D",
            {"melds": {0: "9C 9D 9S", 1: KINGS}, "pile": "5C 9H"},
            "draw",
            "The hand may end soon, so try",
        ),
        (
            "QS 5D",
            {"melds": {1: "QC QD QH"}, "pile": BIG_PILE, "drawn": True},
            "discard QS",
            "Save your safer five for when there is more to lose.",
        ),
        ("AC AD AH 5D 6D", {"drawn": True}, "discard 5D", "keeps your hand a secret, so nobody can tell"),
        ("AC AD 2H 5D 6D", {"drawn": True}, "discard 5D", "Waiting to open saves a wild card"),
        ("9C 9D 5D 6D", {"melds": {0: "AC AD AH"}, "pile": "4C 9H"}, "draw", "keeps your nines in hand"),
    ],
)
def test_the_coach_gives_the_facts(hand, layout, move, words):
    assert words in said(position(hand, "4S 7S 8S", **layout), move)


def test_the_coach_reads_what_the_next_player_threw_and_let_go_by():
    hands = ("9C 9D KC 5D 6D", "KD 4S 7S 8S 4H 7H 8H JS JH TS TH")
    game = position(*hands, pile="4C 6C 7C 8C TC", drawn=True, stock="AC AD 5H 5S QC QD QH QS")
    play(game, "discard 9C", "draw", "discard KD", "draw")
    assert "Bo threw away a king, and so probably has no pair of them." in said(game, "discard KC")
    assert "Bo let a nine go by, and so probably has no pair of them." in said(game, "discard 9D")
    assert "probably" not in said(game, "discard 6D")


def test_putting_a_canasta_off_is_not_judged_a_gain():
    melds = {0: "JC JD JH JS JK 2C 2D, QC QC QD QD QH 2H", 1: "5C 5D 5H, 6C 6D 6H 6S JK"}
    hand, rival = "AC AD 3C 3S 4C 5S 5S 6C 7C 7D 8C 8D TC TH QS KC KD", "4D 4H 7H 8H 9C 9D TS KH KS AH AS"
    game = position(hand, rival, pile="9H AS", melds=melds, drawn=True)
    finish, wait = cardnight.move_values(game.view(0), ["meld Q QS", "discard 4C"], seed=1, iterations=60)
    assert wait.chance < finish.chance + 0.002


def test_on_a_last_turn_wild_cards_finish_a_canasta_before_they_meld_pairs():
    melds = {0: f"{KINGS}, AC AD AH AS JK"}
    game = position("2C 2D 6C 9C JC JD QC QD", "5S 5H 8S", melds=melds, stock="7C", drawn=True)
    assert turn("normal", game)[:2] == ["meld A 2D", "meld A 2C"]


def test_strong_does_not_try_keeping_back_a_canasta_that_needs_no_wild_card():
    view = position("QH QS QS 4H 6H 9C", "5S 5H 8S", melds={0: "QC QC QD QD"}, drawn=True).view(0)
    assert list(map(str, CanastaStrategy(view, view.info.policy, stream("test", 1)).candidates())) == [
        "meld Q QH"
    ]


def test_a_discard_says_why_a_card_that_fits_a_meld_is_kept():
    game = position("9S 4H 6H 7C", "5S 5H 8S", melds={0: "9C 9D 9H"}, drawn=True)
    assert "Your nine can be melded later." in said(game, "discard 4H")
