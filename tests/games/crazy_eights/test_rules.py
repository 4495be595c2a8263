from itertools import islice

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import DECK
from cardnight.testing.staging import stacked
from tests.helpers import cards, listed, play, refusal, samples

MIXED = "3C 5H 8C 9D TD JD QD KD"
NOTHING_FOR_3H = "2C 4C 5C 6C 7C 9C TC JC"
SPADES = "AS 2S 4S 5S 6S 7S 9S TS"
FITS_3H = {card.text for card in DECK if card.text[0] in "38" or card.text[1] == "H"}


def dealt(*hands, then, limit=0):
    return cardnight.new_game(
        "crazy-eights", len(hands), {"draw_limit": limit}, 1, [stacked(*hands, then=then)]
    )


def fitting(table, seat):
    return table.hands[seat].count_of(table.playable())


def first_position(wanted, limit=0):
    """The first position of five-seat games between random bots that is as wanted."""
    for seed in range(200):
        game = cardnight.new_game("crazy-eights", 5, {"draw_limit": limit}, seed)
        for _ in islice(play_on(game, [cardnight.bot("random", seed)] * 5, seed), 150):
            if not game.is_over and wanted(game):
                return game
    raise AssertionError("no such position came up")


def must_reshuffle(game):
    return listed(game) == ["draw"] and not game.position.stock.cards


def down_to_an_eight():
    game = dealt("AH 2H 4H 5H 6H 7H 9H 8S", "TH JH QH KH AC 2C 4C 5C", then="3H 8C 8D 8H")
    play(game, "AH", "TH", "2H", "JH", "4H", "QH", "5H", "KH", "6H", "draw", "8C H", "7H", "draw", "8D H")
    return play(game, "9H", "draw", "8H C")


def test_a_card_plays_by_suit_or_by_rank_and_an_eight_on_anything():
    game = dealt(MIXED, SPADES, then="3H")
    assert listed(game) == ["play 3C", "play 5H", "play 8C C", "play 8C D", "play 8C H", "play 8C S"]
    assert refusal(game, "play 9D") == "9D does not match: play a heart, a three or an eight."


def test_the_named_suit_replaces_the_eights_own_until_the_next_card():
    game = play(dealt(MIXED, "2C 9S AS 2S 4S 5S 6S 7S", then="3H"), "play 8C spades")
    assert refusal(game, "play 2C") == "2C does not match: play a spade or an eight."
    assert listed(play(game, "play 9S")) == ["play 9D"]


def test_only_an_eight_names_a_suit_and_it_must():
    game = dealt(MIXED, SPADES, then="3H")
    assert refusal(game, "play 5H S") == "Only an eight names a suit."
    assert refusal(game, "play 8C") == "'play 8C' could be play 8C C, play 8C D, play 8C H or play 8C S."


def test_a_starting_eight_keeps_its_suit():
    assert listed(dealt("5H 2C 4C 5C 6C 7C 9C TC", SPADES, then="8H")) == ["play 5H"]


@pytest.mark.parametrize("players", [2, 5])
def test_the_starter_is_in_no_hand(players):
    table = cardnight.new_game("crazy-eights", players, seed=1).position
    assert [len(hand) for hand in table.hands] == [8] * players
    assert not any(zone.holds(table.discards.top) for zone in (*table.hands, table.stock))


def test_a_seat_that_can_play_must():
    game = dealt(MIXED, SPADES, then="3H")
    assert refusal(game, "draw") == refusal(game, "pass") == "You have a card that plays, so you must play."
    assert refusal(game, "play AS", 1) == "It is Seat 0's turn."


def test_a_stuck_seat_draws_until_a_card_plays():
    game = play(dealt(NOTHING_FOR_3H, SPADES, then="3H KC KD QD JD KH"), *["draw"] * 4)
    assert refusal(game, "pass") == "You must draw before you may pass."
    assert listed(play(game, "draw")) == ["play KH"]


@pytest.mark.parametrize("limit", [2, 3])
def test_the_limit_ends_the_drawing_and_starts_afresh_next_turn(limit):
    game = play(dealt(NOTHING_FOR_3H, SPADES, then="3H KC KD QD", limit=limit), *["draw"] * limit)
    assert refusal(game, "draw") == f"You have drawn your {limit} cards, so pass."
    assert listed(play(game, "pass"), 1) == ["draw"]


def test_the_last_card_allowed_must_be_played_if_it_fits():
    game = play(dealt(NOTHING_FOR_3H, SPADES, then="3H KC KH", limit=2), "draw", "draw")
    assert listed(game) == ["play KH"]


def test_drawing_the_last_of_the_stock_counts_towards_the_limit_and_shuffles_nothing():
    def at_limit(game):
        return (
            not game.position.stock.cards
            and game.position.drawn == 2
            and not fitting(game.position, game.turn[0])
        )

    game = first_position(at_limit, limit=2)
    assert len(game.position.discards) > 1
    assert listed(game) == ["pass"]


def test_an_empty_stock_is_refilled_from_under_the_top_card():
    game = first_position(must_reshuffle)
    *under, top = cards(game.position.discards)
    suit = game.position.suit
    game.play("draw")
    assert (cards(game.position.discards), game.position.suit) == ([top], suit)
    assert sorted(game.record()["steps"][-1].split()[1:]) == sorted(under)


def test_with_nothing_to_draw_a_seat_passes():
    clubs, spades = [[card.text for card in DECK if card.text[1] == suit] for suit in "CS"]
    blanks = [text for text in clubs + spades if text not in FITS_3H][:19]
    others = [card.text for card in DECK if card.text not in (*blanks, "3H")]
    hands = [" ".join(hand) for hand in (blanks[:8], others[:8], others[8:16], others[16:24], others[24:])]
    game = play(dealt(*hands, then=" ".join(["3H", *blanks[8:]])), *["draw"] * 11)
    assert refusal(game, "draw") == "There is nothing left to draw, so pass."
    assert play(game, "pass").turn == (1,)


def test_a_winning_eight_is_not_asked_for_a_suit():
    game = down_to_an_eight()
    assert [offer.label for offer in game.view(0).scene().offers if offer.picks] == ["Play 8♠"]
    assert play(game.clone(), "play 8S D").winners == (0,)
    assert (play(game, "play 8S").winners, game.scores, game.turn) == ((0,), (0, 0), ())
    assert game.record()["steps"][-1] == "0: play 8S S"


def test_samples_know_that_only_the_last_card_drawn_can_play():
    game = play(dealt(NOTHING_FOR_3H, SPADES, then="3H KC KD"), "draw", "draw")
    tables = samples(game, 1)
    assert {fitting(table, 0) for table in tables} == {0, 1}
    assert len({tuple(cards(table.hands[0])) for table in tables}) == len(tables)


def test_samples_remember_a_forced_draw_after_the_card_is_played():
    game = play(dealt(NOTHING_FOR_3H, SPADES, then="3H KC KH"), "draw", "draw", "play KH")
    seen = {text for table in samples(game, 1) for text in cards(table.hands[0])}
    assert seen == {card.text for card in DECK} - FITS_3H - set(SPADES.split())


def test_samples_honour_a_pass_at_the_limit_and_allow_for_later_draws():
    game = dealt(NOTHING_FOR_3H, SPADES, then="3H KC KD QD JD TD", limit=2)
    play(game, "draw", "draw", "pass")
    assert {fitting(table, 0) for table in samples(game, 1)} == {0}
    play(game, "draw", "draw", "pass", "draw")
    assert {fitting(table, 0) for table in samples(game, 1)} == {0, 1}


@pytest.mark.parametrize("limit", [0, 2])
def test_samples_honour_a_forced_draw_across_a_reshuffle(limit):
    game = first_position(lambda game: must_reshuffle(game) and len(game.position.discards) > 9, limit)
    seat, playable = game.turn[0], game.position.playable()
    old_discards = set(cards(game.position.discards)[:-1])
    game.play("draw")
    drawn = set()
    for table in samples(game, (seat + 1) % 5):
        [card] = old_discards & set(cards(table.hands[seat]))
        drawn.add(card)
        assert set(cards(table.stock)) == old_discards - {card}
        assert {held.text for held in table.hands[seat].those_of(playable)} <= {card}
    assert len(drawn) > 5


def test_the_bot_saves_an_eight_and_names_its_longest_suit():
    bot = cardnight.bot("normal", seed=1)
    assert bot.choose(dealt(MIXED, SPADES, then="3H").view(0)).card.text != "8C"
    assert str(bot.choose(dealt(MIXED, "2C 4C 5C 6C 7C 9C TC JC", then="4S").view(0))) == "play 8C D"
