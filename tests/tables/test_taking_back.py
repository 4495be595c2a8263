"""Which moves can be taken back, on what terms, and what becomes of the cards."""

import pytest

from cardnight.tables.errors import Refusal
from cardnight.tables.play import absence, calls, takebacks
from tests.hosting import BS_DEAL, EIGHTS_DEAL, laid_table, played, remarks

ROLL = ["roll 1 5 2 3 3"]


def agreed(state, seat):
    state = takebacks.request(state, seat)
    for other in state.takeback_request.yet_to_agree:
        state = takebacks.answer(state, other, True)
    return state


@pytest.mark.parametrize(
    ("game", "chance", "moves", "terms"),
    [
        ("dice-500", ROLL, [], None),
        ("dice-500", ROLL, ["0: roll"], "by agreement"),
        ("dice-500", ROLL, ["0: roll", "0: keep 1"], "free"),
        ("crazy-eights", EIGHTS_DEAL, ["0: play 5H"], "by agreement"),
        ("golf", (), ["0: peek"], "by agreement"),
        ("golf", (), ["0: peek", "0: knock"], "free"),
        ("golf", (), ["0: peek", "0: knock", "1: peek"], "by agreement"),
        ("bs", BS_DEAL, ["0: put AS; claim 1"], "by agreement"),
    ],
)
def test_only_a_move_that_changed_nothing_for_anyone_is_free(game, chance, moves, terms):
    players = 3 if game == "bs" else 2
    assert takebacks.terms(played(laid_table(game, players, players, chance=chance), *moves), 0) == terms


def test_a_race_has_no_takebacks():
    with pytest.raises(Refusal, match="no move that can be taken back"):
        takebacks.request(played(laid_table("spoons", 3, 3), "2: draw"), 2)


def test_it_takes_everyones_consent_and_undoes_what_followed():
    start = laid_table("golf", 3, 3)
    state = takebacks.request(played(start, "0: peek", "0: take 1", "1: peek"), 0)
    assert calls.waited_on(takebacks.answer(state, 0, True)) == [1, 2]
    state = takebacks.answer(state, 1, True)
    assert (calls.waited_on(state), state.game.turn) == ([2], (1,))
    state = takebacks.answer(state, 2, True)
    assert state.history.steps() == played(start, "0: peek").history.steps()


@pytest.mark.parametrize(("seat", "said"), [(1, "Bo turned down"), (0, "Ann withdrew")])
def test_one_no_leaves_the_game_as_it_was(seat, said):
    before = played(laid_table("golf", 3, 3), "0: peek")
    state = takebacks.answer(takebacks.request(before, 0), seat, False)
    assert (state.game, state.takeback_request) == (before.game, None)
    assert remarks(state) == [f"{said} the takeback."]


def test_a_rival_for_whom_a_bot_stands_in_must_still_agree():
    state = absence.stand_in(played(laid_table("golf", 2, 2), "0: peek", "0: draw"), 1, present=[0])
    asked = takebacks.request(state, 0)
    assert (asked.game, asked.takeback_request.yet_to_agree) == (state.game, {1})


def test_a_rival_who_has_resigned_is_not_asked():
    state = absence.resign(played(laid_table("golf", 2, 2), "0: peek", "0: draw"), 1, ())
    assert takebacks.terms(state, 0) == "free"


def test_a_no_from_the_askers_own_device_is_the_other_persons():
    state = takebacks.request(played(laid_table("golf", 2, 2, sharing=2), "0: peek"), 0)
    assert remarks(takebacks.answer(state, 0, False)) == ["Bo turned down the takeback."]


def test_a_late_yes_does_not_answer_a_later_request():
    first = takebacks.request(played(laid_table("golf", 2, 2), "0: peek"), 0)
    second = takebacks.request(played(takebacks.answer(first, 0, False), "0: draw"), 0)
    assert takebacks.answer(second, 1, True, takebacks.request_id(first)) is second


def test_the_stock_keeps_its_order():
    before = played(laid_table("golf", people=2), "0: peek")
    after = agreed(played(before, "0: draw"), 0)
    assert after.game.position.stock.cards == before.game.position.stock.cards
    assert after.version(0) > before.version(0)
    assert after.prompt(0) != before.prompt(0)


def test_later_rolls_are_fresh():
    back = agreed(played(laid_table("dice-500", 2, 2, chance=ROLL), "0: roll"), 0)
    rolls = {played(back, "0: roll").history.last.steps[-1] for _ in range(8)}
    assert len(rolls) > 1


def test_a_right_a_request_and_a_takeback_each_survive_a_restart(own_server):
    free, asked, done = (own_server.open("golf", people=2).play_all("0: peek", "0: knock") for _ in range(3))
    asked.play(1, "peek")
    asked.change(takebacks.request, 0)
    before = done.change(takebacks.request, 0)
    own_server.restart()
    assert takebacks.terms(free.state, 0) == "free"
    assert asked.change(takebacks.answer, 1, True).game.turn == (0,)
    assert (done.state.game.record(), done.state.prompt(0)) == (before.game.record(), before.prompt(0))


def test_a_solitaire_goes_back_to_its_deal_and_forward_again():
    state = start = laid_table("clock")
    while not state.is_over:
        state = played(state, "0: turn")
    end = state.game.record()
    while takebacks.terms(state, 0):
        state = takebacks.request(state, 0)
    assert state.game.record() == start.game.record()
    while takebacks.can_redo(state):
        state = takebacks.redo(state, 0)
    assert state.game.record() == end


def test_another_move_forgets_what_could_be_redone():
    state = takebacks.request(played(laid_table("face-cards", chance=["shuffle 2C 3C"]), "0: place 6"), 0)
    assert takebacks.can_redo(state)
    with pytest.raises(Refusal, match="no move to redo"):
        takebacks.redo(played(state, "0: place 7"), 0)
