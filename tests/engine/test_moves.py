"""Playing moves: spellings, refusals and batches."""

import pickle

import pytest

import cardnight
from cardnight.testing.secrecy import position_of
from cardnight.testing.staging import stacked
from tests.helpers import cards, play, refusal


def eights():
    deal = stacked("TH 8C 2C 3C 4C 5C 6C 7C", "AS 2S 3S 4S 5S 6S 7S 9H", then="4H")
    return cardnight.new_game("crazy-eights", chance=[deal], seed=1)


def rolled(*rolls):
    return play(cardnight.new_game("dice-500", chance=[f"roll {roll}" for roll in rolls], seed=1), "roll")


def state_of(game):
    return position_of(game), game.record(), game.view(0).to_dict()


def last_step(game):
    return game.record()["steps"][-1]


@pytest.mark.parametrize(
    "text",
    ["play TH", "PLAY th", " play  10h ", "play 10♥", "play 10♥️", "play the ten of hearts", "10H", "th;"],
)
def test_spellings_of_a_card(text):
    assert last_step(play(eights(), text)) == "0: play TH"


@pytest.mark.parametrize("text", ["play 8C S", "8c spades", "play 8♣ ♠", "play eight of clubs, spade"])
def test_spellings_of_a_suit(text):
    assert last_step(play(eights(), text)) == "0: play 8C S"


def test_the_order_of_cards_or_dice_does_not_matter():
    assert last_step(play(rolled("1 4 4 5 6"), "keep 5 1")) == "0: keep 1 5"


def test_a_listed_move_plays_as_itself_as_text_and_after_pickling():
    move = eights().legal_moves(0)[-1]
    assert isinstance(move, cardnight.Move)
    for given in (move, str(move), pickle.loads(pickle.dumps(move))):
        game = eights()
        game.play(given)
        assert last_step(game) == f"0: {move}"


@pytest.mark.parametrize(
    ("move", "kind", "says"),
    [
        ("plya TH", cardnight.UnreadableMove, "did you mean play?"),
        ("play 1X", cardnight.UnreadableMove, "'1x' is not a card"),
        ("", cardnight.UnreadableMove, "moves start with play, draw or pass"),
        (7, cardnight.UnreadableMove, "A move is text or one of legal_moves(), not int."),
        ("TH;" * 500, cardnight.UnreadableMove, "At most 200 moves"),
        pytest.param(
            ("TH " * 300 + ";") * 20, cardnight.UnreadableMove, "10,000 characters", id="long batch"
        ),
        ("play 8C", cardnight.AmbiguousMove, "could be play 8C C, play 8C D, play 8C H or play 8C S"),
        ("play 2C", cardnight.IllegalMove, "2C does not match"),
        ("play AS", cardnight.IllegalMove, "You do not hold AS."),
    ],
    ids=lambda value: str(value)[:12],
)
def test_each_kind_of_refusal_says_why_and_changes_nothing(move, kind, says):
    game = eights()
    with pytest.raises(cardnight.IllegalMove) as caught:
        game.play(move)
    assert (type(caught.value), says in str(caught.value)) == (kind, True)
    assert state_of(game) == state_of(eights())


def test_an_ambiguous_move_lists_readings_that_can_be_played():
    with pytest.raises(cardnight.AmbiguousMove) as caught:
        eights().play("8c")
    assert [play(eights(), reading).position.suit for reading in caught.value.readings] == [0, 1, 2, 3]


def test_a_move_listed_earlier_or_by_another_game_is_judged_afresh():
    game = eights()
    stale = game.legal_moves()[-1]
    assert refusal(play(game, str(stale)), stale) == "You do not hold TH."
    assert "is not a move" in refusal(game, cardnight.new_game("golf").legal_moves()[0])


def test_the_seat_may_be_left_out_only_when_one_is_waited_on():
    game = play(cardnight.new_game("spoons", seed=1), "draw")
    game.play(game.legal_moves()[0])
    assert refusal(game, "draw") == "Name the seat: the game is waiting on seats 0 and 2."
    with pytest.raises(ValueError, match="Name the seat"):
        game.legal_moves()


@pytest.mark.parametrize("seat", [2, -1, "0", 0.5])
def test_a_seat_that_is_not_there(seat):
    game = eights()
    assert refusal(game, "play TH", seat).endswith("the seats are 0 and 1.")
    for ask in (game.view, game.legal_moves):
        with pytest.raises(ValueError, match="There is no seat"):
            ask(seat)


def test_a_finished_game_waits_on_nobody_and_takes_no_move():
    game = cardnight.new_game("crazy-eights", seed=1)
    while not game.is_over:
        assert game.winners == ()
        game.play(game.legal_moves()[0])
    assert (game.turn, game.legal_moves(), game.legal_moves(0), len(game.winners)) == ((), [], [], 1)
    assert refusal(game, "draw") == "The game is over."


def test_a_batch_is_recorded_move_by_move():
    assert play(rolled("1 1 1 5 6"), "keep 1 1 1; bank").record()["steps"][-2:] == [
        "0: keep 1 1 1",
        "0: bank",
    ]


@pytest.mark.parametrize(
    "batch", ["keep 1; bank", "keep 1; keep 5", "keep 1; nonsense", "keep 1; roll; bank"]
)
def test_a_batch_that_fails_part_way_changes_nothing_not_even_the_dice_to_come(batch):
    game, untouched = rolled("1 4 4 5 6"), rolled("1 4 4 5 6")
    refusal(game, batch)
    assert state_of(game) == state_of(untouched)
    assert state_of(play(game, "keep 1; roll")) == state_of(play(untouched, "keep 1", "roll"))


def test_a_whole_batch_is_one_seats():
    assert refusal(eights(), "play TH; play 9H") == "It is Seat 1's turn."


@pytest.mark.parametrize("dice", ["1 1 1 2 3", "2 2 3 4 6"])
def test_a_revealing_move_is_refused_mid_batch_whatever_it_would_have_shown(dice):
    game = cardnight.new_game("dice-500", chance=[f"roll {dice}"])
    assert refusal(game, "roll; keep 1 1 1") == (
        "'roll' can show something new, so it must be the last move of its batch."
    )


def test_a_batch_cannot_be_used_to_read_the_stock():
    game = cardnight.new_game("canasta", seed=1)
    guesses = {*cards(game.position.stock), *cards(game.position.hands[0])}
    assert len({refusal(game, f"draw; discard {card}") for card in guesses}) == 1


def test_taking_face_up_cards_reveals_nothing():
    deal = stacked("5H 6H 2C 9C JD KS QS", "AC AD 3S 4D 8C TD JC", then="7H")
    game = play(cardnight.new_game("rummy-500", 2, chance=[deal]), "take 7H; meld 5H 6H 7H; discard 2C")
    assert game.turn == (1,)
