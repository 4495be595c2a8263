"""What one client may ask of the server, and who counts as one."""

import json

import pytest

from cardnight.tables.errors import BadRequest
from cardnight.web.access.limits import DEEPEST_JSON, LARGEST_MESSAGE, Limits, check_depth
from tests.hosting import Server
from tests.web.visitor import Visitor

GOLF = {"game": "golf"}


def limited(folder, proxies=(), **limits):
    return Server(folder, limits=Limits(**limits, spares_this_computer=False), proxies=proxies)


def coming_from(address):
    return {"X-Forwarded-For": address}


def test_requests(tmp_path):
    with limited(tmp_path, requests_per_minute=3) as server, Visitor(server) as ann:
        assert [ann.http.get("/static/icon.svg").status_code for _ in range(10)] == [200] * 10
        replies = [ann.http.get(path) for path in ("/", "/", "/", "/api/tables/any")]
        assert [reply.status_code for reply in replies] == [200, 200, 429, 429]
        assert "too many requests from your address" in replies[2].text
        assert "too many requests from your address" in replies[3].json()["error"]
        assert all(0 < int(reply.headers["Retry-After"]) <= 20 for reply in replies[2:])
        assert "too many requests" in ann.connect(f"{server.url}/replay").receive()["message"]


def test_socket_messages(tmp_path):
    with limited(tmp_path, requests_per_minute=3) as server, Visitor(server) as ann:
        socket = ann.sit(server.open("golf", people=2), 0)
        for _ in range(20):
            socket.send("ping")
            if socket.receive()["type"] == "refused":
                break
        assert socket.wait_to_be_closed() == 1013
        assert "too many requests" in socket.refusals[0]


def test_every_way_of_starting_a_table_counts(tmp_path):
    with limited(tmp_path, tables_per_hour=3) as server, Visitor(server) as ann:
        assert ann.http.post("/api/tables", json=GOLF).status_code == 201
        socket = ann.open(ann.set_up("clock").url)
        socket.think("deal", kind="any")
        assert socket.refusals == []
        socket.think("deal", kind="any")
        assert "too many new tables" in socket.refusals[0]
        assert "too many new tables" in ann.sit(server.open("go-fish").finish(), 0).ask("rematch")["message"]
        forms = ("/games/golf", "/rooms", "/pads/new/golf")
        assert [ann.http.post(path, data={"name": "Ann"}).status_code for path in forms] == [429] * 3
        assert ann.http.post("/api/tables", json=GOLF).status_code == 429
        assert ann.http.get("/").status_code == 200


def test_a_full_server_starts_no_table_until_one_is_put_away(tmp_path):
    with limited(tmp_path, most_tables=1) as server, Visitor(server) as ann:
        assert [ann.http.post("/api/tables", json=GOLF).status_code for _ in range(2)] == [201, 503]
        server.run(server.service.cache.put_away_idle, 0)
        assert ann.http.post("/api/tables", json=GOLF).status_code == 201


def test_new_people(tmp_path):
    with limited(tmp_path, tables_per_hour=1) as server, Visitor(server) as ann, Visitor(server) as bo:
        statuses = [each.http.post("/me", data={"name": "Ann"}).status_code for each in (ann, ann, bo)]
        assert statuses == [303, 303, 429]


@pytest.mark.parametrize(
    ("limit", "says"), [("sockets_per_client", "Your address has 2 pages"), ("most_sockets", "is full")]
)
def test_sockets(tmp_path, limit, says):
    with limited(tmp_path, **{limit: 2}) as server, Visitor(server) as ann:
        table = server.open("golf", people=2)
        first, second = ann.sit(table, 0), ann.sit(table, 1)
        third = ann.connect(table.url)
        assert third.wait_to_be_closed() == 1013
        assert says in third.refusals[0]
        second.connection.close()
        while first.table["seats"][1]["is_here"]:
            pass
        assert ann.sit(table, 1).table["seat"] == 1


def test_replays(tmp_path):
    with limited(tmp_path) as server, Visitor(server) as ann:
        record = json.dumps(server.open("clock").finish().state.finished_record())
        for _ in range(4):
            socket = ann.connect(f"{server.url}/replay")
            socket.connection.send(record)
            socket.connection.send("0")
            assert socket.receive()["type"] == "frame"
        assert "4 replays open" in ann.connect(f"{server.url}/replay").receive()["message"]


@pytest.mark.parametrize(
    ("proxies", "senders", "statuses"),
    [
        ((), ["192.0.2.1", "192.0.2.2"], [201, 429]),
        (["10.0.0.0/8"], ["192.0.2.1", "192.0.2.2"], [201, 429]),
        (["127.0.0.1/32"], ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"], [201, 201, 429]),
        (["127.0.0.1/32"], ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"], [201, 429, 201]),
    ],
    ids=["no proxy is named", "another is", "this one is", "a home's IPv6 addresses"],
)
def test_a_forwarded_address_is_believed_only_from_a_named_proxy(tmp_path, proxies, senders, statuses):
    with limited(tmp_path, proxies, tables_per_hour=1) as server, Visitor(server) as proxy:
        replies = [proxy.http.post("/api/tables", json=GOLF, headers=coming_from(each)) for each in senders]
        assert [reply.status_code for reply in replies] == statuses


def test_a_forwarded_scheme_is_not_believed_from_just_anyone(visitor):
    reply = visitor.http.post("/api/tables", json=GOLF, headers={"X-Forwarded-Proto": "https"})
    assert reply.json()["url"].startswith("http://")


def test_this_computer_is_spared_unless_it_is_passing_a_request_on(tmp_path):
    with Server(tmp_path, limits=Limits(tables_per_hour=1)) as server, Visitor(server) as ann:
        headers = [{}, {}, coming_from("127.0.0.1"), coming_from("192.0.2.1")]
        replies = [ann.http.post("/api/tables", json=GOLF, headers=each) for each in headers]
        assert [reply.status_code for reply in replies] == [201, 201, 201, 429]


def nested(depth):
    return "[" * depth + "]" * depth


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_depth_counts_brackets_outside_strings(encoding):
    check_depth(json.dumps(["[{" * 50, '"[' * 50, [[]] * 50]).encode(encoding))
    check_depth(nested(DEEPEST_JSON).encode(encoding))
    with pytest.raises(BadRequest, match="nested at most"):
        check_depth(nested(DEEPEST_JSON + 1).encode(encoding))


def test_deep_json_is_refused_wherever_it_is_read(server, visitor):
    deep = f'{{"type": "ping", "game": {nested(5000)}}}'
    replies = [visitor.http.post("/api/tables", content=deep).json()["error"]]
    for socket in (visitor.sit(server.open("golf", people=2), 0), visitor.connect(f"{server.url}/replay")):
        socket.connection.send(deep)
        replies.append(socket.receive()["message"])
    assert replies == ["JSON can be nested at most 16 deep."] * 3


def test_a_body_of_no_stated_length_is_cut_off_too(visitor):
    reply = visitor.http.post("/api/tables", content=iter([b" " * LARGEST_MESSAGE, b"{}"]))
    assert reply.status_code == 413
