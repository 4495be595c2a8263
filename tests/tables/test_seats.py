"""Filling seats, and what keeps a table going when someone is away."""

from dataclasses import replace

import pytest

from cardnight.tables.errors import BadRequest, NotAllowed, Refusal, WrongToken
from cardnight.tables.names import Person
from cardnight.tables.play import absence, halting, seating
from cardnight.tables.play.deadlines import deadlines
from cardnight.tables.tokens import hashed, new_secret
from tests.hosting import FROZEN, NO_DELAYS, TOKENS, laid_table, played, present, remarks

EVE = Person("eve", "Eve")


def test_starting_with_us_closes_the_gaps():
    state = seating.start_now(seating.change_seat(laid_table("golf", 4, 2, 2), 0, 3))
    assert (state.names, state.host_seat, state.game.players) == (["Bo", "Ann"], 1, 2)


def test_too_few_cannot_start():
    state = laid_table("bs", 4, 2, 2)
    assert not seating.can_start_now(state)
    with pytest.raises(Refusal, match="3 to 6 players"):
        seating.start_now(state)


def test_joining_twice_takes_one_seat():
    state = seating.join(laid_table("golf", 3, 1, 2), EVE, new_secret())
    assert seating.join(state, EVE, new_secret()).names == ["Ann", "Eve", ""]


def test_a_device_leaves_with_all_its_people():
    state = absence.leave(laid_table("golf", 4, 3, 1, sharing=2), 1, ())
    assert (state.names, state.host_seat) == (["", "", "Cy", ""], 2)


def test_whoever_comes_to_a_deserted_table_is_its_host():
    deserted = absence.leave(seating.change_seat(laid_table("golf", 3, 1, 2), 0, 2), 2, ())
    state = seating.join(deserted, EVE, new_secret())
    assert state.names[state.host_seat] == "Eve"


def test_an_invitation_to_a_programs_table_makes_nobody_its_host():
    assert seating.join(laid_table("golf", 2, 0, 2), EVE, new_secret()).host_seat is None


def test_spoons_needs_a_device_each_and_cannot_go_by_turns():
    with pytest.raises(BadRequest, match="each needs a device"):
        laid_table("spoons", 3, 2, sharing=2)
    with pytest.raises(BadRequest, match="only be played live"):
        laid_table("spoons", by_turns=True)


def test_a_bot_stands_in_until_its_person_moves(server):
    table = server.open("golf", people=2)
    with pytest.raises(Refusal, match="Ann is at the table"):
        table.change(absence.stand_in, 0, {0, 1})
    table.change(absence.stand_in, 0, {1})
    assert table.settled().game.turn == (1,)
    state = table.change(absence.come_back, hashed(TOKENS[0]))
    assert remarks(state) == ["A bot is playing for Ann until they are back.", "Ann is back."]
    assert table.play_all("1: peek", "1: take 1").settled().game.turn == (0,)


def test_a_new_link_cancels_the_old_token_and_the_old_owner():
    state = absence.adopt(laid_table("golf", people=2), hashed(TOKENS[1]), EVE)
    assert state.token_held_by(EVE.id) == hashed(TOKENS[1])
    state = absence.reissue(state, 1, "fresh", {0})
    assert (state.seat_with_token("fresh"), state.token_held_by(EVE.id)) == (1, None)
    with pytest.raises(WrongToken):
        state.seat_with_token(TOKENS[1])


def test_a_shared_device_has_one_owner():
    state = absence.adopt(laid_table("golf", people=2, sharing=2), hashed(TOKENS[0]), EVE)
    state = absence.adopt(state, hashed(TOKENS[0]), Person("flo", "Flo"))
    assert [seat.person_id for seat in state.seats] == ["eve", None]


def test_a_resigned_seat_is_a_bots_for_good(server):
    table = server.open("golf", people=2)
    assert table.change(absence.resign, 0, ()).host_seat == 1
    assert table.settled().game.turn == (1,)
    assert table.change(absence.come_back, hashed(TOKENS[0])).people == [1]
    with pytest.raises(NotAllowed, match="resigned"):
        table.play(0, "peek")


def test_a_pause_stops_people_and_timers():
    state = halting.pause(laid_table("golf", people=2, turn_limit=30), 1, True)
    assert deadlines(state) == []
    with pytest.raises(Refusal, match="Bo has paused the game"):
        played(state, "0: peek")
    assert [wait.seats for wait in deadlines(halting.pause(state, 0, False))] == [[0]]


def test_a_pause_stops_bots_and_outlasts_a_restart(own_server):
    own_server.service.timing = FROZEN
    table = own_server.open("golf").play_all("0: peek", "0: take 1")
    table.change(halting.pause, 0, True)
    own_server.restart()
    assert table.settled().game.turn == (1,)
    table.change(halting.pause, 0, False)
    assert table.settled().game.turn == (0,)


def test_a_turn_that_runs_out_is_played_whole_and_only_once():
    state = laid_table("golf", people=2, turn_limit=30)
    (wait,) = deadlines(state)
    state = wait.on_expiry(state)
    assert (state.game.turn, state.people) == ((1,), [0, 1])
    assert remarks(state) == ["Ann ran out of time, so a bot played that turn."]
    assert wait.on_expiry(state) is state


def test_the_hosts_role_passes_to_someone_who_is_here(own_server):
    own_server.service.timing = replace(NO_DELAYS, deadlines=0)
    table = own_server.open("golf", 3, 3)
    with present(table, 2):
        table.wait_until(lambda state: state.host_seat == 2)
    assert remarks(table.state) == ["Cy is now the host."]


@pytest.mark.parametrize(("here", "heir"), [({0, 2}, "Cy"), ({0, 1, 2}, "Bo"), ({0}, "Bo")])
def test_a_host_who_goes_is_followed_by_someone_who_is_here_if_anyone_is(here, heir):
    resigned = absence.resign(laid_table("golf", 3, 3), 0, here)
    left = absence.leave(laid_table("golf", 4, 3, 1), 0, here)
    assert [state.names[state.host_seat] for state in (resigned, left)] == [heir, heir]


def test_a_rematch_moves_everyone_round_with_their_handicaps(frozen_server):
    table = frozen_server.open("dice-500", 4, 4, scores=[4900, 4800, 4700, 4600])
    with pytest.raises(Refusal, match="once this game is over"):
        seating.rematch(table.state, 0)
    table.change(absence.resign, 2, ())
    table.change(absence.resign, 3, ())
    again = seating.rematch(table.finish().state, 0)
    assert again.names == ["Bo", "Acorn", "Biscuit", "Ann"]
    assert (again.game.scores, again.host_seat, again.people) == ((4800, 4700, 4600, 4900), 3, [0, 3])
