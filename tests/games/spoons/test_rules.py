from collections import Counter

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import DECK_WITH_JOKERS
from cardnight.engine.scene.scene import things_in
from cardnight.testing.staging import stacked
from tests.helpers import cards, listed, play, refusal, samples, stills, thing

KINGS = "KC KD KH KS"
PLAIN = ("2C 3C 4C 5C", "2D 3D 4D 5D", "2H 3H 4H 5H", "2S 3S 4S 5S")


def dealt(*hands, then="", jokers=False):
    chance = [stacked(*hands, then=then, deck=DECK_WITH_JOKERS)]
    return cardnight.new_game("spoons", len(hands), {"jokers": jokers}, 1, chance)


def where(table, text):
    return next(zone.name for zone in table.zones if text in cards(zone))


def most_alike(hand):
    return max(Counter(card.rank for card in hand.cards).values())


def test_five_players_need_four_spoons():
    assert cardnight.new_game("spoons", 5).position.spoons_left() == 4


def test_the_dealer_starts_and_then_everyone_with_a_move_is_waited_on():
    game = dealt(*PLAIN[:3], then="9C")
    assert (game.turn, refusal(game, "draw", 0)) == ((2,), "No card is waiting for you yet.")
    assert play(game, "2: draw", "2: pass 9C").turn == (0, 2)


def test_a_seat_draws_with_four_and_passes_with_five():
    game = dealt(*PLAIN[:3], then="9C")
    assert refusal(game, "pass 2H", 2) == "Pick up a card before you pass one."
    play(game, "2: draw")
    assert refusal(game, "draw", 2) == "You hold five cards: pass one before you pick up another."
    assert refusal(game, "pass KS", 2) == "You do not hold KS."


def test_the_oldest_waiting_card_is_drawn_first():
    game = play(dealt(*PLAIN[:3], then="9C TC"), "2: draw", "2: pass 9C", "2: draw", "2: pass TC", "0: draw")
    assert (where(game.position, "9C"), where(game.position, "TC")) == ("hand0", "waiting0")


def test_the_dealer_draws_from_the_right_only_once_the_stock_is_gone():
    game = dealt(*PLAIN[:3])
    play(game, "2: draw", "2: pass 2H", "0: draw", "0: pass 2H", "1: draw", "1: pass 2H")
    while game.position.stock.cards:
        top = game.position.stock.top
        play(game, "2: draw", f"2: pass {top}")
        assert where(game.position, "2H") == "waiting2"
    assert where(play(game, "2: draw").position, "2H") == "hand2"


def test_the_first_grab_needs_four_of_a_kind_which_may_be_among_five():
    game = dealt(*PLAIN[:2], "KC KD KH 9S", then="KS")
    assert refusal(game, "grab", 2) == "The first spoon needs four of a kind."
    assert play(game, "2: draw", "2: grab").position.grabbers == [2]


def test_four_of_a_kind_as_dealt_may_grab_at_once():
    game = dealt(KINGS, *PLAIN[:2])
    assert (game.turn, listed(game, 0)) == ((0, 2), ["grab"])


@pytest.mark.parametrize("hand", ["KC KD KH JK", "KC KD JK JK"])
def test_jokers_match_nothing(hand):
    game = dealt(hand, *PLAIN[:2], jokers=True)
    assert (listed(game, 0), len(game.position.stock)) == ([], 54 - 12)


def test_after_the_first_grab_anyone_may_and_the_cards_go_on_moving():
    game = play(dealt(*PLAIN[:3], KINGS, then="9C"), "3: grab")
    assert refusal(game, "grab", 3) == "You already have a spoon."
    play(game, "3: draw", "3: pass KS", "0: draw", "1: grab")
    assert (game.is_over, game.turn) == (False, (0, 2, 3))
    assert (play(game, "0: grab").winners, game.scores) == ((0, 1, 3), (0, 0, 0, 0))


def test_the_ending_shows_the_four_of_a_kind_even_if_it_was_broken_up():
    game = play(dealt(*PLAIN[:2], KINGS), "2: grab", "2: draw", "2: pass KS", "0: grab")
    result = game.view(1).position.result
    assert str(result.headline) == "Seat 1 is left without a spoon."
    assert [card.text for card in result.tallies[0].lines[0].cards] == KINGS.split()


def test_views_name_every_seat_so_that_nobody_learns_who_can_grab():
    ready, not_ready = dealt(KINGS, *PLAIN[:2]), dealt("KC KD KH 9S", *PLAIN[:2])
    assert ready.turn != not_ready.turn
    for seat in (1, 2, None):
        assert ready.view(seat).turn == (0, 1, 2)
        assert ready.view(seat) == not_ready.view(seat)


def test_the_log_does_not_announce_a_grab():
    game = dealt(KINGS, *PLAIN[:2])
    before = game.view(1).scene().log
    assert play(game, "0: grab").view(1).scene().log == before


def test_a_passed_card_is_sampled_wherever_it_could_have_got_to_and_nowhere_else():
    game = dealt(*PLAIN, then="9C")
    steps = [
        (("3: draw", "3: pass 9C"), {"waiting0"}),
        (("0: draw",), {"hand0"}),
        (("0: pass 2C",), {"hand0", "waiting1"}),
        (("1: draw", "1: pass 2D"), {"hand0", "hand1", "waiting2"}),
    ]
    for moves, places in steps:
        assert {where(table, "9C") for table in samples(play(game, *moves), 3, 150)} == places


def test_a_card_passed_later_is_not_sampled_ahead_of_where_it_could_be():
    game = dealt(*PLAIN, then="9C TC")
    play(game, "3: draw", "3: pass 9C", "0: draw", "0: pass 2C", "3: draw", "3: pass TC", "0: draw")
    assert {where(table, "TC") for table in samples(game, 3)} == {"hand0"}


@pytest.mark.parametrize("seat", [1, None])
def test_in_samples_the_first_grabber_holds_four_of_a_kind(seat):
    tables = samples(play(dealt(KINGS, *PLAIN[:3]), "0: grab", "2: grab"), seat, 25)
    assert {most_alike(table.hands[0]) for table in tables} == {4}
    assert len({table.hands[0].top.rank for table in tables}) > 4
    assert min(most_alike(table.hands[2]) for table in tables) == 1


def test_in_samples_a_grabber_who_passed_on_keeps_at_least_three():
    game = play(dealt(*PLAIN[:3], KINGS), "3: grab", "3: draw", "3: pass KS")
    assert min(most_alike(table.hands[3]) for table in samples(game, 1, 15)) == 3


@pytest.mark.parametrize("seed", [71, 77, 114])
def test_four_of_a_kind_is_sampled_even_when_no_plain_swap_can_gather_it(seed):
    game = cardnight.new_game("spoons", 3, seed=seed)
    for _ in play_on(game, [cardnight.bot("normal", seed)] * 3, seed):
        if game.position.grabbers:
            break
    assert {most_alike(table.hands[game.position.grabbers[0]]) for table in samples(game, 0, 3)} == {4}


def test_the_bot_passes_what_matches_least_and_grabs_when_it_may():
    bot = cardnight.bot("normal", seed=1)
    game = play(dealt(KINGS, PLAIN[0], "QC QD 9H 9S", then="7D"), "2: draw")
    assert [str(bot.choose(game.view(seat))) for seat in range(3)] == ["grab", "None", "pass 7D"]


def test_no_moment_tells_of_a_grab_until_the_round_is_over():
    game = dealt(KINGS, *PLAIN[:2])
    assert stills(game, "0: grab") == []
    [end] = stills(game, "0: grab", "2: grab", seat=1)
    assert [face.card for face in thing(end, "proof").faces] == KINGS.split()
    assert {item.id for item in things_in(end) if item.shape == "spoon"} == {"spoon-of0", "spoon-of2"}
