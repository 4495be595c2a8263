"""No table is a dead end: after a pause, a resignation or a mistake, someone can go on or close it."""

import pytest

from cardnight.tables.play import absence, halting
from tests.hosting import HostedTable

SHARED_WITH_BO = {"seat-1": "here", "name-1": "Bo"}


@pytest.fixture
def family(visitors):
    """Ann, the host, and Bo, each with a phone, and their game of Golf."""
    ann, bo = visitors(), visitors()
    table = ann.set_up("golf", players=2, mode="turns")
    bo.join(table, "Bo")
    return ann, bo, table


def test_a_paused_game_is_nobodys_turn(family):
    ann, bo, table = family
    assert "Your turn" in ann.http.get("/").text
    bo.open(table.url).ask("pause")
    home = ann.http.get("/").text
    assert ("Your turn" in home, "Paused" in home) == (False, True)
    assert not ann.open(table.url).table["scene"]["your_turn"]
    assert ann.http.get(table.api).json()["halted"] == "Bo has paused the game."


def test_a_paused_game_from_which_all_resign_is_played_out(server):
    table = server.open("go-fish", 2, 2)
    table.change(halting.pause, 0, True)
    for seat in (0, 1):
        table.change(absence.resign, seat, ())
    state = table.settled()
    assert (state.is_over, state.winners) == (True, [])


def test_a_win_after_a_resignation_is_the_bots(server, visitor):
    table = server.open("go-fish", 2, 2).finish()
    (winner,) = table.state.winners
    table.change(lambda state: state.with_seat(winner, has_resigned=True))
    name = table.state.seats[winner].name
    assert f"{name}'s bot" in visitor.open(table.watch_url).table["scene"]["prompt"]


def test_a_shared_device_keeps_its_table_and_its_rematch_when_its_owner_resigns(server, visitor):
    table = visitor.set_up("go-fish", players=2, **SHARED_WITH_BO)
    device = visitor.open(table.url)
    device.ask("resign", seat=0)
    assert table.id in visitor.http.get("/").text
    table.finish()
    rematch = HostedTable(server, device.ask("rematch")["path"].removeprefix("t/"))
    assert [rematch.state.names[seat] for seat in visitor.open(rematch.url).table["my_seats"]] == ["Bo"]


def test_the_host_frees_a_seat_that_was_taken_by_mistake(visitors):
    ann, bo, cy = visitors(), visitors(), visitors()
    table = ann.set_up("golf", players=3)
    bo.join(table, "Bo")
    host, guest = ann.open(table.url), bo.open(table.url)
    assert guest.ask("free", seat=0)["message"] == "Only the host can do that."
    assert host.ask("free", seat=1) is None
    assert table.id not in bo.http.get("/").text
    cy.join(table, "Cy")
    assert table.state.names == ["Ann", "Cy", ""]


def test_a_seat_in_play_cannot_be_freed(family):
    ann, _, table = family
    assert "The game has started" in ann.open(table.url).ask("free", seat=1)["message"]


def test_the_host_cancels_a_table_and_any_player_reopens_it_whole(family):
    ann, bo, table = family
    host, guest = ann.open(table.url), bo.open(table.url)
    host.play("peek")
    before = table.state.game.record()
    assert guest.ask("cancel")["message"] == "Only the host can cancel the table."
    host.ask("cancel")
    assert host.play("draw")["message"] == "Ann has cancelled this table."
    assert "Cancelled or removed lately" in bo.http.get("/").text
    guest.ask("reopen")
    assert table.state.game.record() == before
    assert host.play("draw") is None


def test_nobody_can_join_a_cancelled_table_even_after_a_restart(own_server, visitors):
    ann, bo = visitors(own_server), visitors(own_server)
    table = ann.set_up("golf", players=2)
    table.change(halting.cancel, 0)
    own_server.restart()
    assert "Ann has cancelled this table." in bo.join(table, "Bo").text
    assert table.state.empty_seats == [1]


def test_someone_alone_is_not_told_that_they_have_resigned(visitor):
    socket = visitor.open(visitor.set_up("clock").url)
    socket.ask("resign", seat=0)
    assert (socket.table["has_resigned"], socket.table["remarks"]) == (True, [])
