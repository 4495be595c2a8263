"""Notifications, sent to a push service of our own."""

import json
import re
import time
from base64 import urlsafe_b64decode
from types import SimpleNamespace

import pytest
from py_vapid import Vapid

from cardnight.tables.names import Person
from cardnight.tables.play import absence, calls, seating, takebacks
from cardnight.tables.push import notifier, services
from cardnight.tables.push.services import Signer, is_known_service
from tests.hosting import BS_DEAL, TOKENS, eventually
from tests.pushing import push_service


@pytest.fixture
def service(server, monkeypatch):
    with push_service(server, monkeypatch) as running:
        yield running


@pytest.fixture
def bo_subscribes(visitor, service):
    """Bo comes to the table, subscribes, and puts the page out of sight."""

    def subscribe(table):
        visitor.http.get(table.url)
        socket = visitor.sit(table, 1)
        assert visitor.http.put("/me/push", json=service.subscription).status_code == 204
        socket.ask("visibility", is_hidden=True)
        return socket

    return subscribe


def test_a_turn_is_announced_once_and_not_for_each_card(server, visitor, service, bo_subscribes):
    table = server.open("golf", people=2, by_turns=True)
    bo_subscribes(table)
    table.play_all("0: peek", "0: draw")
    assert service.messages() == []
    table.play_all("0: discard", "1: peek", "1: draw", "1: discard")
    turn = {"title": "9 Hole Golf", "body": "It is your turn.", "path": f"t/{table.id}"}
    assert service.messages() == [turn]
    table.play_all("0: take 1")
    assert service.messages() == [turn, turn]
    assert service.posts[0][0]["Authorization"].endswith(visitor.http.get("/me/push").json()["key"])


def test_the_end_of_a_game_is_announced_once_with_its_winner(server, service, bo_subscribes):
    table = server.open("golf", people=2, by_turns=True, options={"holes": 1})
    bo_subscribes(table)
    (winner,) = table.finish().state.winners
    table.change(lambda state: state.with_chat(0, "Good game"))
    assert [each["body"] for each in service.messages()] == [
        f"The game is over: {table.state.names[winner]} won."
    ]


def test_a_call_and_a_takeback_say_what_is_being_asked(server, service, bo_subscribes):
    table = server.open("bs", 3, 3, chance=BS_DEAL, by_turns=True)
    bo_subscribes(table)
    table.play_all("0: put AS; claim 1").change(calls.let_go, 1)
    service.messages()
    table.change(takebacks.request, 0)
    assert [each["body"] for each in service.messages()] == [
        "Call, or let it go?",
        "Ann asks to take a move back.",
    ]


def test_whoever_holds_a_shared_device_is_told_even_after_resigning(server, visitor, service):
    table = visitor.set_up("golf", players=3, mode="turns", **{"seat-1": "here", "name-1": "Bo"})
    table.change(seating.sit, Person(None, "Cy"), TOKENS[2])
    table.play_all("0: peek", "0: take 1", "1: peek", "1: take 1", "2: peek").change(absence.resign, 0, ())
    assert visitor.http.put("/me/push", json=service.subscription).status_code == 204
    table.play_all("2: take 1").settled()
    assert [each["body"] for each in service.messages()] == ["It is your turn."]


@pytest.mark.parametrize("why", ["live", "looking", "unsubscribed"])
def test_nobody_is_told_who_does_not_need_it(server, visitor, service, bo_subscribes, why):
    table = server.open("golf", people=2, by_turns=why != "live")
    bo_subscribes(table).ask("visibility", is_hidden=why != "looking")
    if why == "unsubscribed":
        visitor.http.request("DELETE", "/me/push", json=service.subscription)
    table.play_all("0: peek", "0: take 1")
    assert service.messages() == []


@pytest.mark.parametrize(("status", "posts"), [(410, 1), (500, 2), (307, 2)])
def test_an_ended_subscription_is_dropped_and_no_redirect_is_followed(
    server, service, bo_subscribes, status, posts
):
    table = server.open("golf", people=2, by_turns=True)
    bo_subscribes(table)
    service.status = status
    table.play_all("0: peek", "0: take 1", "1: peek", "1: take 1")
    service.messages()
    table.play_all("0: take 1")
    assert len(service.messages()) == posts


@pytest.fixture
def bos_turn(server, bo_subscribes):
    """Call it to bring that about, at a new table."""

    def play():
        table = server.open("golf", people=2, by_turns=True)
        bo_subscribes(table)
        return table.play_all("0: peek", "0: take 1")

    return play


@pytest.mark.parametrize(
    ("statuses", "retry_after", "waits"),
    [
        ([429, 503], None, [5, 20]),
        ([429], "120", [120]),
        ([503], "Wed, 21 Oct 2015 07:28:00 GMT", [5]),
        ([503], "soon", [5]),
        ([429], "7200", []),
        ([503] * 9, "0", [5, 20, 80, 320]),
    ],
)
def test_a_busy_service_is_tried_again(service, bos_turn, monkeypatch, statuses, retry_after, waits):
    waited = []

    async def note_wait(_, seconds):
        waited.append(seconds)

    monkeypatch.setattr(notifier, "_is_set_within", note_wait)
    service.statuses, service.retry_after = list(statuses), retry_after
    bos_turn()
    assert len(service.messages()) == len(waits) + 1
    assert waited == waits


@pytest.mark.parametrize("why", ["moved", "stopping"])
def test_a_retry_is_given_up_once_it_is_of_no_use(server, service, bos_turn, why):
    service.status, service.retry_after = 503, "60"
    table = bos_turn()
    eventually(lambda: service.posts, "the first try")
    if why == "moved":
        table.play_all("1: peek", "1: take 1")
    else:
        server.run(server.service.notifier.close)
    assert len(service.messages()) == 1


def test_a_message_is_urgent_and_takes_the_place_of_its_tables_last(service, bos_turn):
    table = bos_turn().play_all("1: peek", "1: take 1", "0: take 1")
    service.messages()
    bos_turn()
    service.messages()
    first, second, elsewhere = (headers for headers, _ in service.posts)
    assert first["Urgency"] == "high"
    assert first["Topic"] == second["Topic"] != elsewhere["Topic"]
    assert re.fullmatch("[a-z0-9]{32}", first["Topic"])
    assert table.id not in str(first)
    assert first["Authorization"] == second["Authorization"] == elsewhere["Authorization"]
    assert Vapid.verify(first["Authorization"])


def test_each_service_has_a_token_that_is_renewed_before_it_runs_out(monkeypatch):
    signer, start = Signer(), int(time.time())

    def claims(service, hours):
        monkeypatch.setattr(services, "time", SimpleNamespace(time=lambda: start + hours * 3600))
        token = signer.headers(f"{service}/abc", "A" * 42 + "E", "https://cards.test")["Authorization"]
        signed = json.loads(urlsafe_b64decode(token.split(".")[1] + "=="))
        return signed["aud"], (signed["exp"] - start) / 3600

    one, other = "https://one.test", "https://other.test"
    signed = [claims(one, 0), claims(other, 1), claims(one, 5), claims(one, 7)]
    assert signed == [(one, 12), (other, 13), (one, 12), (one, 19)]


def test_a_changed_subscription_is_followed_without_the_cookie(server, visitors, service, monkeypatch):
    bo, worker, table = visitors(), visitors(), server.open("golf", people=2, by_turns=True)
    old = service.subscription | {"endpoint": f"{service.endpoint}/old"}
    monkeypatch.setattr(
        server.service.notifier, "is_allowed", (old["endpoint"], service.endpoint).__contains__
    )
    bo.http.get(table.url)
    bo.sit(table, 1).ask("visibility", is_hidden=True)
    bo.http.put("/me/push", json=old)

    def change(new, replaces):
        return worker.http.put("/me/push", json=new | {"replaces": replaces}).status_code

    assert change(service.subscription, old | {"keys": old["keys"] | {"auth": "A" * 22}}) == 403
    assert change(service.subscription | {"endpoint": "mock:push"}, old) == 400
    assert change(service.subscription, old) == 204
    assert change(service.subscription, old) == 403
    table.play_all("0: peek", "0: take 1")
    assert len(service.messages()) == 1


def test_the_route_refuses_any_other_service_and_a_stranger(server, visitors, service, monkeypatch):
    monkeypatch.setattr(server.service.notifier, "is_allowed", is_known_service)
    ann = visitors()
    ann.set_up("golf")
    reply = ann.http.put("/me/push", json=service.subscription)
    assert reply.status_code == 400
    assert "only through the push services" in reply.json()["error"]
    assert visitors().http.put("/me/push", json=service.subscription).status_code == 403


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=abc", True),
        ("https://jmt17.google.com/fcm/send/a-b:APA91b_c", True),
        ("https://jmt17.google.com/abc", False),
        ("https://jmt17.google.com/fcm/send/../../abc", False),
        ("https://jmt17.google.com/fcm/send/%2e%2e/abc", False),
        ("https://jmt18.google.com/fcm/send/abc", False),
        ("https://jmt17.google.com.elsewhere.test/fcm/send/abc", False),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com.elsewhere.test/abc", False),
        ("https://fcm.googleapis.com@elsewhere.test/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
        ("https://elsewhere.test/web.push.apple.com/abc", False),
        ("https://web.push.apple.com/abc\n", False),
    ],
)
def test_which_addresses_are_known(endpoint, is_known):
    assert is_known_service(endpoint) == is_known
