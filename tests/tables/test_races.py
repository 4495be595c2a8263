"""How long a grab or a call is held back, so that a slow connection does not decide a race."""

import asyncio
from dataclasses import replace

import pytest

from cardnight.engine.errors import IllegalMove
from cardnight.tables.errors import Refusal
from cardnight.tables.runtime.fair_races import RaceHandicaps
from tests.hosting import BS_DEAL, FROZEN, SPOONS_DEAL, laid_table


def holds(round_trips, state=None):
    reflexes, state = RaceHandicaps(), state or laid_table("spoons", 4, 3)
    for seat, measured in enumerate(round_trips):
        for seconds in measured:
            reflexes.note_round_trip(seat, seconds)
    return pytest.approx([reflexes.hold_for(state, seat) for seat in range(4)])


def test_each_waits_for_as_long_as_it_is_better_off_than_the_slowest():
    assert holds([[0.02], [0.25], [0.1]]) == [0.23, 0, 0.15, 0.25]


def test_no_more_than_300_ms_is_forgiven():
    assert holds([[0], [5], [0.3]]) == [0.3, 0, 0, 0.3]


def test_one_slow_echo_counts_for_nothing():
    assert holds([[0], [0, 0.3, 0], [0]]) == [0, 0, 0, 0]


def test_a_head_start_holds_back_everyone_else():
    assert holds([[0.1]], laid_table("spoons", 4, 3).with_seat(2, head_start=0.5)) == [0.4, 0.5, 0, 0.5]


@pytest.mark.parametrize(
    ("game", "chance", "lead_up", "move", "outcome"),
    [
        ("spoons", SPOONS_DEAL, "1: grab", "grab", "The game is over"),
        ("bs", BS_DEAL, "0: put AS; claim 1", "call", "already been called"),
    ],
)
def test_a_slow_seat_wins_though_it_arrives_second(own_server, game, chance, lead_up, move, outcome):
    own_server.service.timing = replace(FROZEN, holds=10_000)
    hosted = own_server.open(game, 3, 3, chance=chance).play_all(lead_up)
    table = hosted.table
    racers = [seat for seat in range(3) if seat != table.state.history.last.seat]
    table.handicaps.note_round_trip(2, 0.3)

    async def race():
        return await asyncio.gather(
            *[table.play(seat, move, "id") for seat in racers], return_exceptions=True
        )

    quick, slow = own_server.run(race)
    assert slow.history.last.seat == 2
    assert isinstance(quick, IllegalMove | Refusal)
    assert outcome in str(quick)


def test_a_held_grab_is_played_when_nobody_beats_it(own_server):
    own_server.service.timing = replace(FROZEN, holds=0.1)
    table = own_server.open("spoons", 3, 3, chance=SPOONS_DEAL).play_all("1: grab")
    table.table.handicaps.note_round_trip(2, 0.3)
    assert table.play(0, "grab").game.winners == (0, 1)


def test_a_grab_that_is_too_early_is_refused_and_not_held(own_server):
    own_server.service.timing = replace(FROZEN, holds=10_000)
    table = own_server.open("spoons", 3, 3, chance=SPOONS_DEAL)
    table.table.handicaps.note_round_trip(2, 0.3)
    with pytest.raises(IllegalMove):
        table.play(0, "grab")
