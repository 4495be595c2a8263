"""Notifications, sent to a push service of our own."""

import pytest

from cardnight.tables import calls, takebacks
from cardnight.tables.push import is_known_service
from tests.hosting import BS_DEAL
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


def test_the_route_refuses_any_other_service_and_a_stranger(server, visitors, service, monkeypatch):
    monkeypatch.setattr(server.hall.notifier, "is_allowed", is_known_service)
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
