import pytest

import cardnight
from cardnight.tables.errors import BadRequest
from cardnight.tables.names import Person
from cardnight.tables.play import playing, seating, takebacks
from cardnight.tables.play.practice import practice_table

ANN = Person("ann", "Ann")


def casino_after(moves):
    game, bot = cardnight.new_game("casino", seed=1), cardnight.bot("normal", seed=1)
    for _ in range(moves):
        game.play(bot.choose(game.view(game.turn[0])))
    return game


def table_at(game, seat, names=()):
    return practice_table(game.info, game.position.setup, game.record()["steps"], ANN, seat, "easy", names)


def test_it_starts_where_the_steps_end_with_earlier_results_read():
    game = casino_after(50)
    (seat,) = game.turn
    state = table_at(game, seat)

    assert str(state.game) == str(game)
    assert state.due.people == [seat]
    assert state.seats[seat].results_read == state.results == 1
    assert state.seats[1 - seat].bot == "easy"


def test_only_moves_that_were_made_at_it_can_be_taken_back():
    game = casino_after(4)
    state = table_at(game, 0)
    assert takebacks.terms(state, 0) is None

    state = playing.play(state, 0, str(game.legal_moves()[0]), "first", None)
    assert takebacks.request(state, 0).history.steps() == game.record()["steps"]


def test_no_bot_takes_the_persons_name():
    assert table_at(casino_after(0), 1, ["Bo", "Cy"]).names == ["Bo", "Ann"]
    assert len(set(table_at(casino_after(0), 1, ["Ann", "Cy"]).names)) == 2


def test_the_game_that_follows_it_is_a_real_one():
    state = table_at(casino_after(0), 0)

    assert state.settings.is_practice
    assert not seating.successor(state, 0).settings.is_practice


def test_a_bad_seat_or_record_is_refused():
    game = casino_after(0)
    with pytest.raises(BadRequest, match="no seat 2"):
        table_at(game, 2)
    with pytest.raises(BadRequest, match="damaged at step 1"):
        practice_table(game.info, game.position.setup, ["0: trail AS"], ANN, 0, "easy")
