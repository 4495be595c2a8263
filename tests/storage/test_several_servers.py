"""Two servers on one PostgreSQL database."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, text, update

from cardnight.tables.errors import StorageTrouble
from cardnight.tables.store import schema
from cardnight.tables.store.opening import opened
from cardnight.tables.tokens import route_of
from tests.hosting import FROZEN, NO_DELAYS, HostedTable, Server, eventually
from tests.storage.looking import connected
from tests.web.visitor import Visitor


@pytest.fixture
def servers(tmp_path, postgres):
    database = postgres.new_database()
    with (
        Server(tmp_path, FROZEN, database=database) as one,
        Server(tmp_path, FROZEN, database=database) as other,
    ):
        yield one, other


def holders(table, servers):
    return [server for server in servers if table.id in server.service.cache]


def test_a_table_goes_to_the_server_that_is_asked_for_it(servers):
    one, other = servers
    here = one.open("golf", people=2)
    there = HostedTable(other, here.id, here.tokens)
    assert holders(here, servers) == []
    with Visitor(one) as ann:
        socket = ann.sit(here, 0)
        assert socket.play("peek") is None
        left_behind = here.table
        assert there.play(0, "draw").game.record()["steps"][1:] == ["0: peek", "0: draw"]
        assert holders(here, servers) == [other]
        assert socket.wait_to_be_closed() == 1012
    with pytest.raises(StorageTrouble, match="being put away or moved"):
        one.run(left_behind.play, 0, "take 1", "late")
    assert here.state.game.record() == there.state.game.record()


def test_a_spectator_takes_a_table_only_when_routed_by_it(servers):
    one, other = servers
    table = one.open("golf", people=2)
    watch_url = f"{other.url}/watch/{table.state.watch_id}"
    with Visitor(other) as spectator:
        page = spectator.http.get(watch_url).text
        assert f'data-route="{route_of(table.id)}"' in page
        assert table.id not in page
        assert "another server" in spectator.open(watch_url).refusals[0]
        assert holders(table, servers) == [one]
        assert spectator.open(watch_url, route=route_of(table.id)).table["scene"]
        assert holders(table, servers) == [other]


def test_a_server_that_has_lost_its_connection_can_no_longer_write(servers, monkeypatch):
    one, other = servers
    here = one.open("golf", people=2)
    stale = here.table

    is_oblivious = threading.Event()

    async def oblivious(_):
        is_oblivious.set()
        return set()

    monkeypatch.setattr(one.service.database, "to_give_up", oblivious)
    is_oblivious.wait()
    with connected(one.place) as connection:
        connection.execute(
            text("SELECT pg_terminate_backend(:it, 5000)"), {"it": one.service.database._backend}
        )
    there = HostedTable(other, here.id, here.tokens)
    assert there.table
    for attempt in ("on the old connection", "on a new one", "after reloading"):
        with pytest.raises(StorageTrouble, match="cannot be reached"):
            one.run(stale.play, 0, "peek", attempt)
    assert there.play(0, "peek").history.length == 2


def test_a_server_that_was_frozen_does_not_show_a_table_as_it_was(servers):
    one, other = servers
    here = one.open("golf", people=2)
    assert here.state.history.length == 1

    async def freeze_and_thaw():
        with connected(one.place) as connection:
            connection.execute(
                text("SELECT pg_terminate_backend(:it)"), {"it": one.service.database._backend}
            )
        HostedTable(other, here.id).play(0, "peek")
        one.service.cache._checked_at -= 60
        return await one.service.table(here.id)

    assert one.run(freeze_and_thaw).state.history.length == 2


def test_bots_carry_on_at_another_server_when_theirs_stops(servers):
    one, other = servers
    table = one.open("golf").play_all("0: peek", "0: take 1")
    assert holders(table, servers) == [one]
    other.service.timing = NO_DELAYS
    with one.stopped():
        eventually(lambda: table.id in other.service.cache, "the other server to take over")
        assert HostedTable(other, table.id).settled().game.turn == (0,)


def test_writes_that_read_first_lose_nothing_to_each_other(servers):
    keys = schema.server_keys
    with connected(servers[0].place) as connection:
        connection.execute(keys.insert(), {"name": "count", "value": "0"})

    def add_one(connection):
        count = int(connection.scalar(select(keys.c.value)))
        time.sleep(0.005)
        connection.execute(update(keys), {"value": str(count + 1)})

    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda server: server.run(server.service.database.write, add_one), servers * 10))
    with connected(servers[0].place) as connection:
        assert connection.scalar(select(keys.c.value)) == "20"


def test_the_schema_is_not_upgraded_under_a_running_server(servers):
    one, _ = servers
    one.open("golf")
    with connected(one.place) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '2'"))
    with pytest.raises(StorageTrouble, match="stop them all before you start a newer one"), opened(one.place):
        pass
