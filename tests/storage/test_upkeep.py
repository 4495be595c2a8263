"""Idle tables leave memory, deadlines run on without them, and abandoned tables are removed."""

import gc
import time
import weakref
from dataclasses import replace

import pytest
from sqlalchemy import update

from cardnight.tables.errors import NotFound
from cardnight.tables.play import halting
from cardnight.tables.runtime.pacing import WAKING_TIME
from cardnight.tables.runtime.upkeep import DAY, Retention, clear_out
from cardnight.tables.store import schema
from cardnight.web.server.settings import read_retention
from tests.hosting import FROZEN, Server, eventually, present
from tests.storage.looking import connected, rows_in
from tests.web.visitor import Visitor

UNHURRIED = replace(FROZEN, deadlines=1)


def put_away_idle(server):
    server.run(server.service.cache.put_away_idle, 0)


def is_in_memory(table):
    return table.id in table.server.service.cache


def set_row(table, **values):
    with connected(table.server.place) as connection:
        connection.execute(update(schema.tables).where(schema.tables.c.id == table.id), values)


def test_an_idle_table_leaves_memory_by_itself_and_comes_back_whole(tmp_path, database):
    with Server(tmp_path, database=database, retention=Retention(idle=0.2)) as server:
        table = server.open("golf", people=2)
        with present(table, 0):
            record, in_memory = table.play(0, "peek").game.record(), weakref.ref(table.table)
        eventually(lambda: not is_in_memory(table), "the table to be put away")
        eventually(lambda: gc.collect() is not None and in_memory() is None, "the table to be freed")
        assert table.state.game.record() == record


def test_a_table_stays_while_someone_is_there_or_something_is_about_to_happen(tmp_path):
    with Server(tmp_path, UNHURRIED) as server:
        watched, by_turns = server.open("golf", people=2), server.open("golf", people=2, turn_limit=DAY)
        timed = server.open("golf", people=2, turn_limit=30)
        bots_turn, paused = [server.open("golf").play_all("0: peek", "0: take 1") for _ in range(2)]
        paused.change(halting.pause, 0, True)
        with present(watched, 0):
            server.run(server.service.cache.wake_due)
            put_away_idle(server)
            server.run(server.service.cache.wake_due)
        assert [is_in_memory(each) for each in (watched, timed, bots_turn)] == [True] * 3
        assert [is_in_memory(each) for each in (by_turns, paused)] == [False] * 2


@pytest.mark.parametrize(
    ("left", "running_for", "expected"),
    [(3600, 2 * DAY, 3600), (-50, 2 * DAY, WAKING_TIME), (3600, 600, DAY - 600)],
    ids=["runs on", "leaves a little time", "starts again with the server"],
)
def test_a_deadline_while_its_table_is_out_of_memory(tmp_path, left, running_for, expected):
    with Server(tmp_path, UNHURRIED) as server:
        table = server.open("golf", people=2, turn_limit=DAY)
        put_away_idle(server)
        server.service.uptime._seconds += running_for
        set_row(table, deadline=time.time() + left)
        server.run(server.service.cache.wake_due)
        assert is_in_memory(table) == (left < WAKING_TIME)
        assert table.table.pacer.time_left(0) == pytest.approx(expected, abs=60)


def sleep_for(server, seconds):
    """As a laptop does: the wall clock jumps, and so everything that is stored is that much older."""
    with connected(server.place) as connection:
        connection.execute(update(schema.tables).values(deadline=schema.tables.c.deadline - seconds))
    server.run(setattr, server.service.uptime, "_looked_at", time.time() - seconds)


@pytest.mark.parametrize("is_put_away", [False, True])
def test_a_sleep_is_not_counted_against_a_turn(tmp_path, is_put_away):
    with Server(tmp_path, UNHURRIED) as server:
        table = server.open("golf", people=2, turn_limit=DAY)
        put_away_idle(server)
        server.service.uptime._seconds += 2 * DAY
        set_row(table, deadline=time.time() + 3600)
        if not is_put_away:
            table.settled()
        sleep_for(server, 8 * 3600)
        assert server.run(table.table.pacer.time_left, 0) == pytest.approx(3600, abs=60)


def test_after_a_sleep_there_is_time_to_come_back(tmp_path):
    with Server(tmp_path, UNHURRIED) as server:
        pacer = server.open("golf", people=2, turn_limit=120).table.pacer
        server.service.uptime._seconds += 100
        assert server.run(pacer.time_left, 0) <= 20
        sleep_for(server, 600)
        assert server.run(pacer.time_left, 0) > 60


def test_chat_does_not_put_a_stored_deadline_off(stored_server):
    table = stored_server.open("golf", people=2, turn_limit=DAY)
    (before,) = rows_in(stored_server.place)["tables"]
    table.change(lambda state: state.with_chat(1, "Hurry up"))
    assert rows_in(stored_server.place)["tables"] == [before]


def leave_alone(server, days):
    put_away_idle(server)
    with connected(server.place) as connection:
        connection.execute(
            update(schema.tables), dict.fromkeys(("moved_at", "visited_at"), time.time() - days * DAY)
        )


def kept_after_clearing_out(server, retention):
    put_away_idle(server)
    server.run(clear_out, server.service.cache, server.service.database, retention)
    return {row["id"] for row in rows_in(server.place)["tables"]}


def test_by_default_no_game_in_which_a_person_has_moved_is_removed(stored_server):
    played = stored_server.open("golf", people=2).play_all("0: peek")
    stored_server.open("golf", people=2)
    stored_server.open("golf", 3, 1, 2)
    leave_alone(stored_server, 10_000)
    assert kept_after_clearing_out(stored_server, Retention()) == {played.id}


def test_an_operator_can_have_games_removed_that_nobody_opens(stored_server, caplog):
    server, retention = stored_server, read_retention(None, "30")
    abandoned, visited, watched = [server.open("golf", people=2).play_all("0: peek") for _ in range(3)]
    finished = server.open("go-fish", people=2).finish()
    server.run(server.service.rematch, finished.table, 0)
    with Visitor(server) as ann:
        solitaire = ann.set_up("four-aces", deal="1")
        server.run(solitaire.table.play, 0, str(solitaire.state.game.legal_moves()[0]), "one")
        leave_alone(server, 31)
        ann.http.get(visited.url)
    recent = server.open("golf", people=2)
    with present(watched, 0), caplog.at_level("WARNING", "cardnight"):
        kept = kept_after_clearing_out(server, retention)
    assert kept == {table.id for table in (visited, watched, finished, solitaire, recent)}
    rows = rows_in(server.place)
    assert {row["table_id"] for row in rows["moves"] + rows["seats"]} == kept
    assert finished.state.rematch_id is None
    assert f"{abandoned.id[:4]}…, of golf, has been removed after 30 days" in caplog.text
    with pytest.raises(NotFound, match="abandoned"):
        abandoned.settled()


def test_a_visit_just_before_the_server_stops_counts(own_server):
    table = own_server.open("golf", people=2)
    leave_alone(own_server, 181)
    table.settled()
    own_server.restart()
    assert kept_after_clearing_out(own_server, Retention()) == {table.id}


def test_abandoned_tables_are_removed_unasked(tmp_path):
    with Server(tmp_path, retention=Retention(idle=0.1, abandoned=0.1)) as server:
        server.open("golf", people=2)
        eventually(lambda: time.sleep(0.1) or not rows_in(server.place)["tables"], "the table to be removed")
