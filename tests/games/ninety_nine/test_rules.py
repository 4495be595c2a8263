import pytest

import cardnight
from cardnight.engine.cards.cards import DECK
from cardnight.engine.scene.layout import Lens
from cardnight.engine.words.phrases import Voice
from cardnight.testing.staging import stacked
from tests.helpers import cards, listed, play, refusal, samples, thing


def deal(*hands, then=""):
    return stacked(*hands, then=then, deck=DECK * 2)


def dealt(*hands, then="", later=(), **options):
    return cardnight.new_game("ninety-nine", len(hands), options, 1, [deal(*hands, then=then), *later])


def test_seven_twelve_twenty_two():
    game = dealt("7C 2C 2D", "5C 3C 3D", "JC 6C 6D")
    assert [play(game, f"play {card}").position.total for card in ("7C", "5C", "JC")] == [7, 12, 22]
    assert thing(game.view().scene(), "total").value == "22"


@pytest.mark.parametrize(
    ("move", "total"), [("AS 1", 8), ("AS 11", 18), ("4S", 7), ("9S", 7), ("TS", -3), ("QS", 17), ("KS", 99)]
)
def test_the_special_cards(move, total):
    game = dealt("7C 9C 9D", f"{move[:2]} 2C 2D")
    assert play(game, "play 7C", f"play {move}").position.total == total


def test_the_total_may_not_pass_99():
    game = play(dealt("KC 9C 9D", "KD 2C AD"), "play KC")
    assert listed(game) == ["play KD"]
    assert refusal(game, "play 2C") == "2C would make 101, and the total may not pass 99."
    assert play(game, "play KD").position.total == 99


def test_only_an_ace_takes_a_value_and_it_needs_one():
    game = dealt("AC 7C 9D", "KD 2C AD")
    assert refusal(game, "play AC") == "'play AC' could be play AC 1 or play AC 11."
    assert refusal(game, "play 7C 1") == "Only an ace has a choice of values."


def test_a_four_reverses_but_with_two_seats_still_passes_the_turn():
    game = play(dealt("4C 2C 2D", "5C 3C 3D", "JC 6C 6D"), "play 4C")
    assert (game.turn, game.view().scene().direction) == ((2,), "anticlockwise")
    assert play(dealt("4C 2C 2D", "5C 3C 3D"), "play 4C").turn == (1,)


def test_one_draw_is_open_until_the_next_card():
    game = play(dealt("7C 2C 2D", "5C 3C 3D", "JC 6C 6D"), "play 7C")
    prompt = game.prompts.seen_by(1)
    assert game.position.invites_pause()
    play(game, "0: draw")
    assert (game.prompts.seen_by(1), game.position.invites_pause()) == (prompt, False)
    assert refusal(game, "draw", 0) == "You may draw once after you play, before the next card."
    play(game, "play 5C", "play JC")
    assert refusal(game, "draw", 1) == "You may draw once after you play, before the next card."
    assert [len(hand) for hand in game.position.hands] == [3, 2, 2]


def test_a_batch_cannot_test_whether_the_next_seat_is_stuck():
    assert "must be the last" in refusal(dealt("KC 2C 2D", "5C 3C 3D"), "play KC; draw")


def test_auto_draw_draws_with_the_play():
    game = play(dealt("7C 2C 2D", "5C 3C 3D", then="KS", auto_draw=True), "play 7C")
    assert cards(game.position.hands[0]) == ["2C", "2D", "KS"]
    assert refusal(game, "draw", 0) == "Your card is drawn for you as you play."
    assert not game.position.invites_pause()


def test_a_seat_that_never_draws_runs_out_and_loses():
    game = dealt("2C 2D 2H", "3C 3D 3H")
    play(game, "play 2C", "play 3C", "1: draw", "play 2D", "play 3D", "play 2H", "play 3H")
    assert game.winners == (1,)


def test_a_stuck_seat_is_out_and_skipped_in_a_new_clockwise_round():
    game = dealt("4C 9C 9D", "5C 3C 3D", "KC 6C 6D", later=["shuffle 2S 3S 4S 5S 6S 7S"])
    play(game, "play 4C", "play KC")
    table, scene = game.position, game.view(0).scene()
    assert (table.total, table.is_clockwise, table.dealer, game.turn) == (0, True, 0, (2,))
    assert [cards(hand) for hand in table.hands] == [["3S", "5S", "7S"], [], ["2S", "4S", "6S"]]
    assert [panel.is_out for panel in scene.panels] == [False, True, False]
    assert scene.result.headline == "Seat 1 cannot play on 99, and is out."
    assert scene.result.columns[1].lines[0].cards == ["3C", "3D", "5C"]
    assert listed(game, 0) == []
    assert refusal(game, "draw", 1) == "You are out of this game."


def test_the_deal_passes_even_to_a_seat_that_is_out():
    stuck = "2C 3C 5C"
    game = dealt("KC 9C 9D", stuck, "6C 6D 6H", "7C 7D 7H", later=[deal("KC 9C 9D", stuck, "6C 6D 6H")])
    play(game, "play KC", "play KC")
    assert (game.position.out, game.position.dealer, game.turn) == ([1, 3], 1, (2,))


def test_without_elimination_the_last_to_play_wins():
    assert play(dealt("KC 2C 2D", "5C 3C 3D", "9C 6C 6D", eliminate=False), "play KC").winners == (0,)


def test_an_empty_stock_is_refilled_from_under_the_top_card_and_the_total_stays():
    game = dealt("7C 2C 2D", "5C 3C 3D")
    while game.position.stock.cards:
        game.position.stock.move_top(game.position.pile)
    play(game, "play 7C", "0: draw")
    assert (cards(game.position.pile), len(game.position.stock), game.position.total) == (["7C"], 97, 7)


def test_in_a_sample_the_seat_on_turn_can_play():
    game = play(dealt("KC 2C 2D", "9C 3C 3D"), "play KC")
    assert all(table.moves(1) for table in samples(game, 0))


def test_the_reminder_to_draw_can_be_turned_off():
    view = play(dealt("7C 2C 2D", "5C 3C 3D"), "play 7C").view(0)
    reminded, unaided = view.scene(Lens(Voice(you=0), frozenset({"draw_reminder"}))), view.scene()
    assert (reminded.prompt, reminded.offers[0].button) == ("Draw now, before the next card is played!", True)
    assert (unaided.prompt, unaided.offers[0].button) == ("Waiting for Seat 1.", False)
    assert str(cardnight.bot("normal", seed=1).choose(view)) == "draw"
