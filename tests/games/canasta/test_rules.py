"""A hand of Canasta, from the deal to the last discard. Scoring and lookahead have their own files."""

import pytest

import cardnight
from cardnight.engine.cards.cards import DECK_WITH_JOKERS, KING
from cardnight.games.canasta.melds import RED_THREES
from cardnight.testing.staging import stacked
from tests.games.canasta.positions import position
from tests.helpers import cards, listed, play, refusal, samples

ODDS = "5C 6C 7C 8C"
OPEN = {0: "QC QD QH"}
SIX_KINGS = "KC KC KD KD KH KH"
OPENER = "KS KH 9C 9D 9H 4C 5C 6C 7C 8C JC"
RIVAL = "4D 5D 6D 7D 8D TD JD QD 4H 5H 6H"


def dealt(*hands, then, **setup):
    chance = [stacked(*hands, then=then, deck=DECK_WITH_JOKERS * 2)]
    return cardnight.new_game("canasta", len(hands), seed=1, chance=chance, **setup)


def pickups(game):
    return [move for move in listed(game) if move.startswith("pickup")]


def hand(game, seat=0):
    return cards(game.position.hands[seat])


@pytest.mark.parametrize(("draw", "size"), [(2, 11), (1, 13)])
def test_the_draw_option_sets_the_deal_and_the_draw(draw, size):
    game = cardnight.new_game("canasta", 4, {"draw": draw}, seed=1)
    assert [len(hand) for hand in game.position.hands] == [size] * 4
    assert len(hand(play(game, "draw"))) == size + draw


def test_a_wild_card_or_red_three_turned_up_is_covered():
    assert cards(dealt(OPENER, RIVAL, then="JK 3H 2C 3S KD").position.pile) == ["JK", "3H", "2C", "3S"]


def test_red_threes_are_replaced_seat_by_seat_after_the_turn_up():
    game = dealt(OPENER.replace("JC", "3H"), RIVAL.replace("6H", "3D"), then="KD 3H AS AH")
    assert [cards(zone) for zone in game.position.red_threes] == [["3H", "3H"], ["3D"]]
    assert (hand(game, 0)[0], hand(game, 1)[0], cards(game.position.pile)) == ("AS", "AH", ["KD"])


def test_a_red_three_drawn_is_replaced_but_one_from_the_pile_is_not():
    game = play(position(ODDS, "9S", stock="3H AS 3D AH TS"), "draw")
    assert (hand(game), cards(game.position.red_threes[0])) == (["AH", "AS", *ODDS.split()], ["3H", "3D"])
    game = play(position(ODDS, "9S", pile="3H QS", melds=OPEN), "pickup")
    assert (hand(game), cards(game.position.red_threes[0])) == (ODDS.split(), ["3H"])


def test_a_turn_is_a_draw_then_melds_then_a_discard():
    game = position(f"AC AD AH {ODDS}", "9S")
    for move in ("meld AC AD AH", "discard 5C"):
        assert refusal(game, move) == "A turn starts with a draw, or with picking up the pile."
    assert refusal(game, "pass") == "You may pass only when the stock is empty."
    assert refusal(play(game, "draw"), "draw") == "You have had your draw: now meld, or discard."
    assert play(game, "meld A AC AD AH; discard 5C").turn == (1,)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("meld K KS KH", "A new meld needs at least three cards."),
        ("meld K KS 2C 2D", "A new meld needs at least two natural cards."),
        ("meld K KS KH 2C 2D 2H JK", "A meld holds at most three wild cards."),
        ("meld 2 2C 2D 2H", "Wild cards make no meld of their own."),
        ("meld K KS KH 5C", "A meld of kings takes kings and wild cards, not 5C."),
        ("meld K KS KS KH", "You do not hold KS that many times."),
        ("meld J 2C JK", "A wild card may not take a meld past seven cards."),
        ("meld J JS 2C", "A wild card may not take a meld past seven cards."),
    ],
)
def test_what_is_no_meld(move, why):
    game = position(f"KS KH JS 2C 2D 2H JK {ODDS}", "9S", melds={0: "JC JC JD JD JH JH"}, drawn=True)
    assert refusal(game, move) == why


def test_a_rank_has_one_meld_and_a_canasta_still_takes_naturals():
    game = position(f"KD KH KH KS KS 2C {ODDS}", "9S", melds={0: "KC KC KD"}, drawn=True)
    play(game, "meld K KD KH KH", "meld K 2C", "meld K KS KS")
    assert [len(meld) for meld in game.position.melds(0)] == [9]


def test_black_threes_meld_and_do_not_block_the_pile():
    game = play(position(f"3C 3S {ODDS}", "9S", pile="9D 3C", melds=OPEN), "pickup 3C 3S")
    assert (cards(game.position.meld(0, 3)), "9D" in hand(game)) == (["3C", "3C", "3S"], True)


@pytest.mark.parametrize(
    ("score", "minimum"), [(-5, 15), (0, 50), (1495, 50), (1500, 90), (2995, 90), (3000, 120)]
)
def test_the_opening_minimum_follows_the_score(score, minimum):
    game = position("3C 3S 3S 5C 6C", "9S", drawn=True, scores=[score, 0], threes={0: "3H 3D"})
    if minimum == 15:
        assert play(game, "meld 3C 3S 3S; discard 5C").turn == (1,)
    else:
        assert refusal(game, "meld 3C 3S 3S") == f"Your opening needs {minimum} points; these make 15."


def test_an_opening_may_take_several_melds_but_only_one_turn():
    game = play(position(f"KC KD KH 9C 9D 9H {ODDS}", "9S", drawn=True), "meld KC KD KH")
    assert refusal(game, "discard 5C") == "Your opening needs 50 points; these make 30."
    assert play(game, "meld 9C 9D 9H", "discard 5C").turn == (1,)


def test_neither_a_canastas_bonus_nor_going_out_excuses_the_minimum():
    game = position("5C 5C 5D 5D 5H 5H 5S", "9S", drawn=True)
    assert refusal(game, "meld 5 5C 5C 5D 5D 5H 5H 5S") == "Your opening needs 50 points; these make 35."


def test_a_pickup_melds_the_top_card_and_the_rest_waits_for_the_opening():
    game = play(position(OPENER, RIVAL, pile="AS AH AD KD"), "pickup KS KH")
    assert cards(game.position.meld(0, KING)) == ["KD", "KH", "KS"]
    assert refusal(game, "meld AS AH AD") == "You do not hold AD."
    play(game, "meld 9C 9D 9H")
    assert (hand(game)[:3], cards(game.position.pile)) == (["AD", "AH", "AS"], [])


def test_the_rest_of_the_pile_does_not_count_towards_the_opening():
    game = position(f"KS KH {ODDS}", RIVAL, pile="AS AH AD KD")
    assert refusal(game, "pickup KS KH") == "Your opening needs 50 points; these make 30."


@pytest.mark.parametrize(
    ("pile", "has_meld", "picked_up", "first_pickup", "ways"),
    [
        ("KD", False, (), "pair_or_meld", ["pickup KH KS"]),
        ("KD", True, (), "pair_or_meld", ["pickup", "pickup KH KS"]),
        ("KD", True, (), "pair", ["pickup KH KS"]),
        ("KD", True, (1,), "pair", ["pickup KH KS"]),
        ("KD", True, (0,), "pair", ["pickup", "pickup KH KS"]),
        ("KD", False, (1,), "pair_or_meld", ["pickup KH KS"]),
        ("KD", False, (0,), "pair_or_meld", ["pickup 2C KH", "pickup 2C KS", "pickup KH KS"]),
        ("3H KD", True, (0,), "pair_or_meld", ["pickup", "pickup KH KS"]),
        ("2D KD", True, (0,), "pair_or_meld", ["pickup KH KS"]),
        ("JK 9D KD", False, (0,), "pair_or_meld", ["pickup KH KS"]),
        ("KD 2D", True, (0,), "pair_or_meld", []),
    ],
)
def test_the_ways_to_pick_up(pile, has_meld, picked_up, first_pickup, ways):
    melds = {0: "KC KC KD"} if has_meld else OPEN
    options = {"first_pickup": first_pickup}
    game = position(f"KS KH 2C {ODDS}", "9S", pile=pile, melds=melds, picked_up=picked_up, options=options)
    assert pickups(game) == ways


def test_a_pickup_names_no_card_or_two():
    game = position(f"KS KH KC 2C 2D {ODDS}", "9S", pile="KD", melds=OPEN, picked_up=[0])
    for named in ("KS", "KS KH KC", "KS KH 2C", "2C 2D", "KS 5C"):
        why = refusal(game, f"pickup {named}")
        assert why == "The pile takes two kings, or one and a wild card, or your meld of kings."


def test_a_wild_card_turned_up_at_the_deal_freezes_the_pile_until_it_is_taken():
    game = dealt("AC AD AH AS QC QS 4C 5C 6C 7C 8C", RIVAL.replace("6H", "AS"), then="2C 9S TS TH JS JH")
    play(game, "draw", "meld AC AD AH; discard TS", "draw", "discard AS")
    assert refusal(game, "pickup") == "A wild card has frozen the pile, so it takes two aces from your hand."
    play(game, "draw", "discard 4C", "draw", "discard QD", "pickup QC QS", "discard 5C")
    assert not game.position.is_frozen()


def test_partners_share_melds_the_opening_and_the_first_pickup():
    game = position(f"AC AD {ODDS}", "AH 9S", "AS KS 2C 4D 4H", "KD 9H", pile="AS")
    play(game, "pickup AC AD; discard 5C", "draw", "discard 9S", "draw", "meld A AS; discard 4D")
    assert [len(meld) for meld in game.position.melds(2)] == [4]
    assert (game.position.has_picked_up[game.position.side_of[2]], game.position.is_open(3)) == (True, False)


def test_without_a_canasta_a_seat_keeps_a_card_to_discard_and_one_more():
    game = play(position("QS QS 5C", "9S", melds=OPEN, drawn=True), "meld Q QS")
    assert refusal(game, "meld Q QS").startswith("Without a canasta you cannot go out")
    assert listed(game) == ["discard 5C", "discard QS"]


def test_the_last_cards_may_be_melded_on_the_way_to_a_canasta():
    game = play(position("KS KS", "9S", melds={0: "KC KC KD KD KH"}, drawn=True), "meld K KS")
    assert refusal(game, "discard KS") == "You cannot go out without a canasta."
    assert listed(game) == ["meld K KS"]


@pytest.mark.parametrize(
    ("held", "drawn", "moves"),
    [("KS", True, "meld K KS"), ("KS 5C", True, "meld K KS; discard 5C"), ("KS KS", False, "pickup KS KS")],
)
def test_a_meld_a_discard_or_a_pickup_goes_out_and_the_deal_passes(held, drawn, moves):
    game = play(position(held, "9S", pile="3H KH", melds={0: "KC KC KD KD KH 2C"}, drawn=drawn), moves)
    assert (str(game.position.result.headline), game.turn, len(hand(game))) == ("Seat 0 went out.", (1,), 11)


def test_going_out_is_judged_after_the_pile_has_joined_the_hand():
    game = play(position("KS KS", "9S", pile="5C 6C KH", melds={0: "KC KC KD KD"}), "pickup KS KS")
    assert (hand(game), game.position.result) == (["5C", "6C"], None)


def test_a_pickup_that_would_strand_the_last_card_is_refused():
    assert pickups(position("5C", "9S", pile="QS", melds=OPEN)) == []
    assert pickups(position("5C", "9S", pile="3H QS", melds=OPEN)) == []
    assert pickups(position("5C", "9S", pile="6C QS", melds=OPEN)) == ["pickup"]
    assert pickups(position("5C", "9S", pile="KS", melds={0: SIX_KINGS})) == ["pickup"]


@pytest.mark.parametrize(("under", "is_legal"), [("AS", True), ("2C", True), ("9C", False), ("9C 9D", True)])
def test_an_opening_that_takes_the_whole_hand_depends_on_what_the_pile_brings(under, is_legal):
    game = position("AC AC AD AD AH", "9S", pile=f"{under} AH", scores=[3000, 0])
    assert ("pickup AC AD" in listed(game)) == is_legal


def test_a_draw_takes_what_is_left_and_then_a_turn_is_a_pickup_or_a_pass():
    game = play(position("KS 5C", "KC KD 9S 9H", melds={1: "QC QD QH"}, stock="AS 3H"), "draw")
    assert hand(game) == ["AS", "5C", "KS"]
    assert listed(play(game, "discard KS")) == ["pass", "pickup KC KD"]
    assert refusal(game, "draw") == "The stock is empty: pick up the pile, or pass."


def test_a_batch_may_follow_a_pickup_but_not_a_draw_or_the_end_of_a_hand():
    game = position(OPENER, RIVAL, pile="AS KD")
    assert "must be the last" in refusal(game, "draw; discard 4C")
    assert play(game, "pickup KS KH; meld 9C 9D 9H; discard AS").turn == (1,)
    game = position("KS", "9S", melds={0: SIX_KINGS}, drawn=True)
    assert "must be the last" in refusal(game, "meld K KS; draw")


def test_in_samples_a_picked_up_pile_stays_in_that_hand():
    game = position(OPENER, RIVAL, pile="AS QS QS KD")
    play(game, "pickup KS KH; meld 9C 9D 9H; discard 4C", "draw", "discard 4D", "draw", "discard AS")
    held = [cards(table.hands[0]) for table in samples(game, 1)]
    assert {cards.count("QS") for cards in held} == {2}
    assert not all("AS" in cards for cards in held)
    assert len({tuple(cards) for cards in held}) == len(held)


def test_no_sampled_hand_holds_a_red_three():
    game = dealt(OPENER, RIVAL, then="KD 3H AS AH")
    for moves in ((), ("draw",), ("discard 4C", "draw")):
        for table in samples(play(game, *moves), None, 30):
            assert not any(hand.count_of(RED_THREES) for hand in table.hands)


@pytest.mark.parametrize("start", ["draw", "pickup 4S 4S"])
def test_in_samples_a_seat_in_mid_opening_can_finish(start):
    game = dealt("4S 4S 4C AC AD AH JK JK KC KD 9C", RIVAL, then="4H 5S 6S", scores=[3000, 0])
    play(game, start, "meld 4 4S 4S 4C" if start == "draw" else "meld 4 4C")
    for seed in range(12):
        sample = game.view(1).sample(seed)
        while sample.turn == (0,) and sample.position.result is None:
            sample.play(sample.legal_moves()[-1])
        assert sample.position.is_open(0)


def test_the_bot_does_not_feed_a_rivals_meld():
    game = position("KS 5C 5D", "9S 9H", pile="4C 6C 7C", melds={0: "QC QD QH", 1: "KC KD KH"}, drawn=True)
    assert str(cardnight.bot("normal", seed=1).choose(game.view(0))).startswith("discard 5")


@pytest.mark.parametrize(("rivals_score", "goes_out"), [(1000, True), (4900, False)])
def test_the_bot_goes_out_unless_that_loses_the_game(rivals_score, goes_out):
    melds = {0: f"{SIX_KINGS} KS", 1: "QC QC QD QD QH QH QS"}
    game = position("5C 5D 2C 9C", "9S", melds=melds, drawn=True, scores=[0, rivals_score])
    while game.turn == (0,) and game.position.result is None:
        game.play(cardnight.bot("normal", seed=1).choose(game.view(0)))
    assert (game.position.result is not None) == goes_out
