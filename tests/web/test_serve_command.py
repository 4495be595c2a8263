"""`cardnight serve`, run as people run it."""

import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from cardnight.web import addresses
from cardnight.web.addresses import Addresses, read_public_url
from tests.hosting import Server, eventually, is_running

COMMAND = [str(Path(sys.executable).with_name("cardnight")), "serve"]


@contextmanager
def serving(folder, *flags):
    arguments = [*COMMAND, "--port", "0", "--data", folder, *flags]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            with httpx.Client(base_url=process.stdout.readline().split()[-1], trust_env=False) as http:
                yield process, http
        finally:
            process.kill()


def refusal(*flags):
    done = subprocess.run([*COMMAND, *map(str, flags)], capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    return sentence


def test_a_game_goes_on_after_the_server_is_killed(tmp_path):
    with serving(tmp_path) as (process, http):
        table = "/api/tables/" + http.post("/api/tables", json={"game": "golf", "players": 2}).json()["id"]
        tokens = [http.post(f"{table}/seats", json={"name": name}).json()["token"] for name in ("Ann", "Bo")]
        ann = {"Authorization": f"Bearer {tokens[0]}"}
        before = http.post(f"{table}/moves", json={"move": "peek", "id": "1"}, headers=ann).json()
        assert children_of(process) == []
        assert http.post(f"{table}/hint", headers=ann, timeout=60).status_code == 200
        (worker,) = children_of(process)
    eventually(lambda: not is_running(worker), "the worker to follow the server")
    assert not any(token.encode() in file.read_bytes() for token in tokens for file in tmp_path.iterdir())
    with serving(tmp_path) as (process, http):
        assert http.get(table, headers=ann).json() == before
        assert http.post(f"{table}/moves", json={"move": "peek", "id": "1"}, headers=ann).json() == before
        assert http.post(f"{table}/moves", json={"move": "draw", "id": "2"}, headers=ann).status_code == 200
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[1] == ""
        assert process.returncode == 0


def children_of(process):
    listed = subprocess.run(["ps", "-A", "-o", "ppid=,pid="], capture_output=True, text=True).stdout
    return [pid for parent, pid in map(str.split, listed.splitlines()) if parent == str(process.pid)]


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert (
            refusal("--port", port, "--data", tmp_path)
            == f"Port {port} is already in use; choose another with --port."
        )


def test_a_port_that_is_no_port():
    assert refusal("--port", "x") == "A port is a number from 0 to 65535, not 'x'."


def test_a_data_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be written to (not a directory)" in refusal(
        "--port", 0, "--data", tmp_path / "file" / "data"
    )


def test_a_second_server_on_the_same_data(own_server):
    assert "Another Card Night server" in refusal("--port", 0, "--data", own_server.folder)


def test_a_public_url_sets_the_links_and_is_an_allowed_origin(tmp_path):
    with Server(tmp_path, addresses=Addresses(public_url="https://cards.test/night")) as server:
        headers = {"Origin": "https://cards.test"}
        reply = httpx.post(
            f"{server.url}/api/tables", json={"game": "golf"}, headers=headers, trust_env=False
        )
        assert reply.json()["url"].startswith("https://cards.test/night/t/")


def test_on_a_home_network_a_link_made_on_this_computer_works_on_others(tmp_path):
    with Server(tmp_path, addresses=Addresses(lan_url="http://den.test:8000")) as server:
        reply = httpx.post(f"{server.url}/api/tables", json={"game": "golf"}, trust_env=False)
        assert reply.json()["url"].startswith("http://den.test:8000/t/")


@pytest.mark.parametrize("typed", ["https://cards.test", " Cards.test/ ", "HTTPS://cards.test:443/"])
def test_a_public_url_as_people_type_it(typed):
    assert read_public_url(typed) == "https://cards.test"


@pytest.mark.parametrize(
    "typed", ["ftp://cards.test", "https://", "https://cards.test:port", "two words", "nonsense"]
)
def test_what_is_no_public_url(typed):
    with pytest.raises(ValueError, match="should look like"):
        read_public_url(typed)


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    listed = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in listed.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.lan_addresses() == ["192.168.1.20", "172.17.0.1"]
