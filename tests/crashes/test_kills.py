"""SIGKILL at random moments under load. CARDNIGHT_KILLS says how many times."""

import os
import random
import time
from contextlib import ExitStack

import pytest

from tests.crashes.crowd import Crowd
from tests.nginx import Nginx, free_port
from tests.programs import ServerProcess, client_for

KILLS = int(os.environ.get("CARDNIGHT_KILLS", "3"))

pytestmark = [pytest.mark.slow, pytest.mark.timeout(60 + 30 * KILLS)]


def kill_in_mid_play(server, crowd):
    crowd.wait_for_play()
    time.sleep(random.uniform(0, 0.3))
    server.kill()
    crowd.check_nothing_is_lost()
    assert server.log == ""


def test_one_server_on_sqlite(tmp_path):
    port = free_port()
    with Crowd(tmp_path, None) as crowd:
        crowd.start(lambda: client_for(f"http://127.0.0.1:{port}"))
        for _ in range(KILLS):
            with ServerProcess("--data", tmp_path, port=port) as server:
                kill_in_mid_play(server, crowd)
        with ServerProcess("--data", tmp_path, port=port):
            crowd.check_bots_and_deadlines_carry_on()
            print(f"{crowd.finish()} acknowledged moves outlasted {KILLS} kills")


def test_two_servers_on_postgres_behind_nginx(tmp_path, postgres):
    database = postgres.new_database()
    with ExitStack() as running, Crowd(tmp_path, database) as crowd:
        nginx = running.enter_context(Nginx(tmp_path, servers=2))
        flags = (
            "--data",
            tmp_path,
            "--database",
            database,
            "--public-url",
            nginx.url,
            "--proxy",
            "127.0.0.1",
        )
        unlimited = ("--requests-per-minute", 1_000_000, "--tables-per-hour", 1_000_000)

        def started(at):
            return ServerProcess(*flags, *unlimited, port=nginx.server_ports[at])

        servers = [running.enter_context(server) for server in [started(0), started(1)]]
        crowd.start(nginx.client)
        for kill in range(KILLS):
            if kill:
                servers[1 - kill % 2] = running.enter_context(started(1 - kill % 2))
            kill_in_mid_play(servers[kill % 2], crowd)
            crowd.check_bots_and_deadlines_carry_on()
        print(f"{crowd.finish()} acknowledged moves outlasted {KILLS} kills")
        assert servers[KILLS % 2].log == ""
