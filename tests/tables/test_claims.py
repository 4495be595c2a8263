"""A call of Rummy is claimed with one tap, and its cards are chosen afterwards."""

import asyncio
import time
from dataclasses import replace

import pytest

from cardnight.tables.errors import Refusal, TooSoon
from cardnight.tables.play import absence, calls, claims, halting
from cardnight.tables.play.deadlines import deadlines
from tests.hosting import FROZEN, NO_DELAYS, RUMMY_CALL, RUMMY_DEAL, laid_table, played
from tests.web.visitor import Visitor

CALL = "rummy 4H 5H 6H"


def after_the_discard(server):
    """Bo's discard can be called, and it is Cy's turn."""
    return server.open("rummy-500", 3, 3, chance=RUMMY_DEAL).play_all(*RUMMY_CALL)


def claimed(state, *seats):
    for seat in seats:
        state = claims.carry_out(state, seat, "claim", None)
    return state


@pytest.fixture
def state():
    return played(laid_table("rummy-500", 3, 3, chance=RUMMY_DEAL), *RUMMY_CALL)


def test_all_but_the_discarder_may_claim_whether_or_not_there_is_a_call():
    start = laid_table("rummy-500", 3, 3, chance=RUMMY_DEAL)
    states = [played(start, *RUMMY_CALL[:made]) for made in range(5)]
    able = [[seat for seat in range(3) if claims.may_claim(state, seat)] for state in states]
    assert able == [[], [], [1, 2], [], [0, 2]]
    with pytest.raises(Refusal, match="no chance to call"):
        claimed(states[-1], 1)


def test_a_claim_holds_the_table_for_one_call_and_is_not_recorded(state):
    held = claimed(state, 0)
    assert calls.waited_on(held) == [0, 2]
    for move in ("2: draw", f"2: {CALL}"):
        with pytest.raises(TooSoon, match="Ann has called"):
            played(held, move)
    called = played(held, f"0: {CALL}")
    assert called.history.steps() == played(state, f"0: {CALL}").history.steps()
    assert (called.due.claimant, deadlines(called)) == (None, [])


def test_whoever_claims_on_their_turn_draws_only_once_they_have_withdrawn(state):
    held = claimed(state, 2)
    with pytest.raises(Refusal, match="choose the cards, or take that back"):
        played(held, "2: draw")
    assert played(claims.carry_out(held, 2, "withdraw", None), "2: draw").game.position.has_drawn


def test_claims_take_turns_and_each_runs_out_once(state):
    state, waits = claimed(state, 2, 0, 2), []
    while state.due.claimant is not None:
        (wait,) = deadlines(state)
        waits.append((wait.seats, wait.seconds))
        state = claimed(wait.on_expiry(state), 2, 0)
    assert waits == [([2], 20), ([0], 20)]
    assert state.game.scores == (0, 0, 0)
    assert played(state, f"0: {CALL}").game.turn == (0,)


def test_a_late_claim_is_not_taken_for_the_next_discard():
    first = played(laid_table("rummy-500", 3, 3, chance=RUMMY_DEAL), *RUMMY_CALL[:2])
    with pytest.raises(Refusal, match="no chance to call"):
        claims.carry_out(played(first, *RUMMY_CALL[2:]), 2, "claim", first.prompt(2))


def test_a_claim_waits_out_a_pause_and_goes_with_its_maker(state):
    paused = halting.pause(claimed(state, 0, 2), 1, True)
    assert deadlines(paused) == []
    resumed = halting.pause(paused, 1, False)
    assert resumed.due.claimant == 0
    assert absence.resign(resumed, 0, ()).due.claimant == 2


def test_by_turns_it_is_for_those_who_are_asked_and_leaves_them_asked():
    start = laid_table("rummy-500", 3, 3, chance=RUMMY_DEAL, by_turns=True)
    assert not claims.may_claim(played(start, *RUMMY_CALL[:2]), 2)
    held = claimed(played(start, *RUMMY_CALL), 0)
    assert calls.waited_on(held) == calls.waited_on(deadlines(held)[0].on_expiry(held)) == [0, 2]
    assert calls.let_go(held, 0).due.claimant is None


def test_claims_survive_a_restart(own_server):
    table = after_the_discard(own_server).play_all("0: claim", "2: claim", "0: withdraw")
    own_server.restart()
    assert table.play(0, "claim").claims.standing == (2,)
    assert [wait.seats for wait in deadlines(table.state)] == [[2]]


def test_a_slow_seats_claim_comes_first_though_it_arrives_second(own_server):
    own_server.service.timing = replace(NO_DELAYS, holds=1)
    table = after_the_discard(own_server).table
    table.handicaps.note_round_trip(2, 0.3)

    async def race():
        await asyncio.gather(*[table.play(seat, "claim", "id") for seat in (0, 2)])

    own_server.run(race)
    assert table.state.claims.standing == (2, 0)


def test_each_screen_is_told_what_it_can_do(own_server):
    def seen(device):
        scene = device.table["scene"]
        buttons = [offer["label"] for offer in scene["offers"] if not offer.keys() & {"picks", "refusal"}]
        return scene["prompt"], buttons, device.table["can_hint"]

    table = after_the_discard(own_server)
    with Visitor(own_server) as ann, Visitor(own_server) as cy:
        anns, cys = ann.open(table.url, table.tokens[0]), cy.open(table.url, table.tokens[2])
        assert seen(anns) == ("Waiting for Cy.", ["Rummy!"], False)
        assert anns.play("claim") is None
        assert seen(anns) == ("Now choose the cards that you are calling.", ["Never mind"], False)
        assert cys.play("draw")["message"] == "Ann has called, and is choosing the cards."
        assert seen(cys) == ("Ann has called, and is choosing the cards.", ["Rummy!"], False)
        assert cys.table["scene"]["panels"][0]["says"] == "Rummy!"
        assert anns.play("withdraw") is None
        assert seen(anns) == ("Waiting for Cy.", [], False)


def test_a_bot_waits_for_a_claim_and_calls_if_it_comes_to_nothing(own_server):
    own_server.service.timing = FROZEN
    table = own_server.open("rummy-500", 3, 2, chance=RUMMY_DEAL)
    for move in RUMMY_CALL:
        table.change(played, move)
    table.play(0, "claim")
    with own_server.stopped():
        own_server.timing = NO_DELAYS
    assert table.settled().history.last.moves == ["discard 6H"]
    table.play(0, "withdraw")
    assert f"2: {CALL}" in table.settled().history.steps()


def test_even_a_fast_bot_leaves_people_over_two_seconds_to_claim(own_server):
    scale = 0.1
    own_server.service.timing = replace(NO_DELAYS, bots=scale, pauses=scale)
    table = own_server.open("rummy-500", 3, 2, chance=RUMMY_DEAL, speed="fast")
    for move in RUMMY_CALL[:-1]:
        table.change(played, move)
    began = time.monotonic()
    table.change(played, RUMMY_CALL[-1])
    table.wait_until(lambda state: state.game.position.makers)
    assert time.monotonic() - began > 2.4 * scale
