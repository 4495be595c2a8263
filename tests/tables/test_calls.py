"""By turns and on one device, people are asked whether they call."""

from dataclasses import replace

import pytest

from cardnight.tables.errors import TooSoon
from cardnight.tables.play import calls
from cardnight.tables.play.deadlines import deadlines
from tests.hosting import BS_DEAL, NO_DELAYS, RUMMY_CALL, RUMMY_DEAL, laid_table, played

CLAIM = "0: put AS; claim 1"


def bs(players=3, people=3, **more):
    return laid_table("bs", players, people, **{"chance": BS_DEAL, **more})


@pytest.mark.parametrize(("how", "asked"), [({}, []), ({"by_turns": True}, [1, 2]), ({"sharing": 2}, [1, 2])])
def test_people_are_asked_only_where_they_cannot_race(how, asked):
    assert list(played(bs(**how), CLAIM).due.asked) == asked


def test_nobody_plays_on_until_all_have_let_it_go(server):
    table = server.open("bs", 3, 3, chance=BS_DEAL, by_turns=True).play_all(CLAIM)
    assert calls.waited_on(table.change(calls.let_go, 1)) == [2]
    with pytest.raises(TooSoon, match="First Cy must call, or let it go"):
        table.play(1, "put 2C; claim 1")
    assert calls.waited_on(table.change(calls.let_go, 2)) == [1]
    assert list(table.play(1, "put 2C; claim 1").due.asked) == [0, 2]


def test_a_late_answer_does_not_let_the_next_claim_go():
    first = played(bs(by_turns=True), CLAIM)
    second = played(first, "1: put 2C; claim 1")
    assert calls.let_go(second, 2, first.question) is second


def test_a_standing_answer_lasts_until_ones_turn():
    def claimed(state):
        (seat,) = state.game.turn
        return played(state, f"{seat}: {state.game.legal_moves(seat)[-1]}; claim 1")

    state = calls.let_go(claimed(bs(4, 4, chance=(), by_turns=True)), 3, until_turn=True)
    asked = [(state := claimed(state)).due.asked for _ in range(4)]
    assert asked == [[0, 2], [0, 1, 3], [0, 1, 2], [1, 2, 3]]


def test_in_rummy_only_a_discard_that_gives_a_call_is_asked_about():
    state = laid_table("rummy-500", 3, 3, chance=RUMMY_DEAL, by_turns=True)
    assert list(played(state, *RUMMY_CALL[:2]).due.asked) == []
    assert list(played(state, *RUMMY_CALL).due.asked) == [0, 2]


def test_a_question_that_runs_out_is_let_go(own_server):
    own_server.service.timing = replace(NO_DELAYS, deadlines=0)
    table = own_server.open("bs", 3, 3, chance=BS_DEAL, by_turns=True).play_all(CLAIM)
    table.wait_until(lambda state: calls.waited_on(state) == [1])
    assert table.state.history.last.moves == ["put AS", "claim 1"]


@pytest.mark.parametrize(
    ("how", "seconds"),
    [({"by_turns": True}, 12 * 3600), ({"sharing": 3}, 120), ({"by_turns": True, "turn_limit": 30}, 30)],
)
def test_how_long_there_is_to_answer(how, seconds):
    assert [(wait.seconds, wait.seats) for wait in deadlines(played(bs(**how), CLAIM))] == [(seconds, [1, 2])]


def test_bots_wait_for_peoples_answers(server):
    table = server.open("bs", 3, 2, chance=BS_DEAL, by_turns=True).play_all(CLAIM)
    table.change(calls.let_go, 1)
    table.settled()
    claimed = table.play(1, "put 2C; claim 1")
    assert table.settled().game is claimed.game
    table.change(calls.let_go, 0)
    assert table.settled().history.last.seat == 2


def test_a_winning_claim_is_asked_about_once_and_people_answer_first(server):
    table = server.open("bs", 3, 2, chance=BS_DEAL, by_turns=True).rearranged({"hand0": ["AS"]})
    state = table.play_all(CLAIM).settled()
    assert (state.due.asked, calls.waited_on(state), state.game.turn) == ((), [1], (1, 2))
    (wait,) = deadlines(state)
    assert table.change(wait.on_expiry).history.last.steps == ["1: pass"]
    assert table.settled().game.winners == (0,)


def test_answers_survive_a_restart(own_server):
    table = own_server.open("bs", 3, 3, chance=BS_DEAL, by_turns=True).play_all(CLAIM)
    table.change(calls.let_go, 2)
    own_server.restart()
    assert table.state.due.asked == [1]
