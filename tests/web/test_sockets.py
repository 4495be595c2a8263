"""What a socket is sent, and what it may ask for."""

import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.hosting import BS_DEAL, EIGHTS_DEAL, HostedTable, hand, remarks
from tests.web.visitor import cards_in

FOR_THE_HOST = {
    "fill": {},
    "start": {},
    "bot": {"seat": 2},
    "free": {"seat": 0},
    "reissue": {"seat": 0},
    "head-start": {"seat": 1},
}
FOR_ANY_SEAT = {
    **{kind: {} for kind in ("skip", "go-on", "pause", "resume", "leave", "cancel", "reopen", "rematch")},
    **{kind: {} for kind in ("take-back", "agree", "disagree", "redo")},
    "move": {"move": "play 5H", "id": "a", "prompt": "0.0"},
    "say": {"text": "Hello"},
    "speed": {"speed": "fast"},
    "dismiss": {"result": 1},
    "let-go": {"question": "0.0"},
    "sit": {"seat": 0},
    "resign": {"seat": 0},
    "stand-in": {"seat": 0},
}


@pytest.fixture
def eights(server):
    return server.open("crazy-eights", 2, 2, chance=EIGHTS_DEAL)


@pytest.mark.parametrize("link", ["url", "watch_url"])
def test_an_onlooker_cannot_act_and_is_sent_no_secret(visitor, eights, link):
    before, socket = eights.state, visitor.open(getattr(eights, link))
    for kind, fields in (FOR_THE_HOST | FOR_ANY_SEAT).items():
        assert "You are watching" in socket.ask(kind, **fields)["message"]
    socket.ask("show", seat=0)
    socket.ask("look", tray=["play 5H"], helps=["hands_open"])
    assert eights.state is before
    assert not cards_in(socket.heard) & (hand(before, 0) | hand(before, 1))
    sent = json.dumps(socket.heard)
    assert not any(secret in sent for secret in (eights.id, *eights.tokens, before.seats[0].token_hash))


def test_the_watchers_link_leads_to_no_seat(visitor, server):
    table = visitor.set_up("golf")
    assert table.id not in visitor.http.get(table.watch_url).text
    assert visitor.open(table.watch_url).table["my_seats"] == []
    watch_id = table.state.watch_id
    assert visitor.http.post(table.watch_url, data={"name": "Eve"}).status_code == 405
    assert visitor.http.post(f"/t/{watch_id}", data={"name": "Eve"}).status_code == 404
    assert visitor.http.get(f"/api/tables/{watch_id}").status_code == 404


def test_a_watcher_follows_a_rematch_by_its_watchers_link(visitor, eights):
    eights.finish()
    watcher, players = visitor.open(eights.watch_url), [visitor.sit(eights, seat) for seat in (0, 1)]
    (path,) = {player.ask("rematch")["path"] for player in players}
    again = HostedTable(eights.server, path.removeprefix("t/"))
    assert watcher.ask("rematch")["path"] == f"watch/{again.state.watch_id}"
    assert again.id not in json.dumps(watcher.heard)


def test_a_seat_sees_and_moves_only_its_own_cards(visitor, eights):
    bo = visitor.sit(eights, 1)
    bo.ask("show", seat=0)
    assert "Ann's turn" in bo.play("play 5H")["message"]
    assert cards_in(bo.heard) == hand(eights.state, 1) | {"4H"}


def test_only_the_host_acts_as_host(visitor, server):
    bo = visitor.sit(server.open("golf", 3, 2, 1), 1)
    for kind, fields in FOR_THE_HOST.items():
        assert bo.ask(kind, **fields)["message"] == "Only the host can do that."


def test_a_new_link_goes_to_the_host_alone(visitors, server):
    table = server.open("golf", 3, 3)
    ann, cy = visitors().sit(table, 0), visitors().sit(table, 2)
    assert ann.ask("reissue", seat=2)["message"] == "Cy is at the table."
    token = ann.ask("reissue", seat=1)["url"].partition("#")[2]
    assert "new link for Bo." in cy.table["remarks"][-1]["text"]
    assert token not in json.dumps(cy.heard)
    assert visitors().sit(table, 1).heard[0]["type"] == "closed"
    assert visitors().open(table.url, token).table["seat"] == 1


def test_someone_who_left_and_sat_down_again_is_not_shut_out_by_their_old_token(visitor, server):
    table = server.open("golf", 3, 2, 1)
    visitor.sit(table, 1).ask("leave")
    visitor.join(table, "Bo")
    assert visitor.sit(table, 1).table["seat"] == 1


def test_a_secret_put_in_bs_sends_the_others_nothing(visitor, server):
    table = server.open("bs", 3, 3, chance=BS_DEAL, turn_limit=30)
    ann, others = visitor.sit(table, 0), [visitor.sit(table, 1), visitor.open(table.watch_url)]
    assert ann.play("put AS") is None
    for socket in others:
        socket.news()
    assert ann.play("put AH") is None
    assert [socket.news() for socket in others] == [[], []]
    assert ann.play("claim 2") is None
    assert [len(socket.news()) for socket in others] == [1, 1]


def test_a_move_sent_again_on_a_shared_device_is_not_played_for_the_next_person(visitor, server):
    table = server.open("war", 2, 2, sharing=2)
    for _ in range(2):
        assert visitor.sit(table, 0).play("flip", id="once", prompt="0.0") is None
    assert table.state.game.turn == (1,)


def test_a_shared_device_covers_the_cards_of_a_new_hand(visitor, server):
    table = server.open("golf", 2, 2, sharing=2).play_all("0: peek", "0: knock", "1: peek")
    device = visitor.sit(table, 0)
    device.ask("show", seat=1)
    assert device.table["scene"]["prompt"].startswith("Bo, last turn")
    assert device.play("take 1") is None
    assert (device.table["seat"], device.table["hand_over"]) == (None, 1)


def test_a_page_out_of_sight_counts_as_away(visitor, eights):
    ann, bo = visitor.sit(eights, 0), visitor.sit(eights, 1)
    bo.ask("visibility", is_hidden=True)
    assert not ann.table["seats"][1]["is_here"]
    assert ann.ask("stand-in", seat=1) is None
    bo.ask("visibility", is_hidden=False)
    assert (ann.table["seats"][1]["is_here"], remarks(eights.state)[-1]) == (True, "Bo is back.")


@pytest.mark.parametrize(
    ("message", "says"),
    [
        ("{", "must be a JSON object"),
        ('{"type": "say", "text": " "}', "Type a message"),
        (json.dumps({"type": "say", "text": "x" * 201}), "can have up to 200"),
        ('{"type": "stand-in", "seat": 7}', "no seat 7"),
        ('{"type": "hello"}', "not expected now"),
        ('{"type": "take-back"}', "no move that can be taken back"),
        ("x" * 70_000, "at most 64 kB"),
    ],
    ids=range(7),
)
def test_a_bad_message_gets_a_sentence_and_the_socket_lives(visitor, eights, message, says):
    ann = visitor.sit(eights, 0)
    ann.connection.send(message)
    assert says in ann.news()[-1]["message"]
    assert ann.play("play 5H") is None


def test_a_selection_and_tray_that_make_no_sense_are_ignored(visitor, eights):
    ann = visitor.sit(eights, 0)
    assert ann.ask("look", picks=["", "hand1:6H", "?"], tray=["draw", "flibble"]) is None
    assert ann.table["tray"] == []


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
def test_another_sites_page_cannot_use_the_cookie(visitor, origin):
    table = visitor.set_up("golf")
    for path in (table.url, "/games/golf", "/me", "/me/arrive", "/rooms"):
        assert visitor.http.post(path, data={"name": "Eve"}, headers={"Origin": origin}).status_code == 403
    assert visitor.http.put("/me/push", json={}, headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        visitor.connect(table.url, origin)
    own = visitor.connect(table.url, table.server.url)
    own.send("hello")
    assert own.table["seats"][own.table["seat"]]["name"] == "Ann"
