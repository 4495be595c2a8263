"""A screen shows only the cards of whoever is holding it, whatever has happened at the table."""

from tests.hosting import EIGHTS_DEAL, hand
from tests.web.visitor import cards_in


def shared_eights(server, visitor):
    """Ann and Bo are at one device, and Ann's cards are showing."""
    table = server.open("crazy-eights", 2, 2, sharing=2, chance=EIGHTS_DEAL)
    device = visitor.sit(table, 0)
    device.ask("show", seat=0, gathering=device.table["gathering"])
    assert hand(table.state, 0) <= cards_in(device.table)
    return table, device


def test_a_resignation_does_not_turn_the_other_sharers_hand_face_up(frozen_server, visitors):
    table, device = shared_eights(frozen_server, visitors(frozen_server))
    device.ask("resign", seat=0)
    assert (device.table["seat"], device.table["my_seats"]) == (None, [1])
    assert not hand(table.state, 1) & cards_in(device.heard)
    device.ask("show", seat=1, gathering=device.table["gathering"])
    assert hand(table.state, 1) <= cards_in(device.table)


def test_the_askers_hand_is_covered_while_the_others_answer_a_takeback(server, visitor):
    table, device = shared_eights(server, visitor)
    device.play("play 5H")
    before = device.table["gathering"]
    device.ask("take-back")
    assert not hand(table.state, 0) & cards_in(device.table)
    device.ask("show", seat=0, gathering=before)  # a tap that was slow to arrive
    assert device.table["seat"] is None
    device.ask("disagree", request=device.table["takeback"]["id"])
    assert device.table["remarks"][-1]["text"] == "Bo turned down the takeback."


def test_a_host_who_opens_someone_elses_new_link_keeps_their_own_seat(visitors):
    ann, bo = visitors(), visitors()
    table = ann.set_up("crazy-eights", players=2)
    bo.join(table, "Bo")
    link = ann.open(table.url).ask("reissue", seat=1)["url"].partition("#")[2]
    socket = ann.connect(table.url)
    socket.send("hello", link=link, is_seated=True)
    assert socket.table["my_seats"] == [0]
    assert "That link is for Bo to open" in socket.heard[0]["message"]
    assert not hand(table.state, 1) & cards_in(socket.heard)
    assert bo.open(table.url, link).table["my_seats"] == [1]


def test_a_seated_page_whose_socket_lacks_the_cookie_is_told_to_try_again(visitors):
    ann, bo = visitors(), visitors()
    table = ann.set_up("crazy-eights", players=2)
    bo.join(table, "Bo")
    link = ann.open(table.url).ask("reissue", seat=1)["url"].partition("#")[2]
    ann.http.cookies.clear()
    socket = ann.connect(table.url)
    socket.send("hello", link=link, is_seated=True)
    socket.wait_to_be_closed()
    assert [message["type"] for message in socket.heard] == ["refused"]


def test_the_token_of_a_resigned_seat_sees_what_a_spectator_does(frozen_server, visitors):
    table, visitor = frozen_server.open("crazy-eights", 2, 2, chance=EIGHTS_DEAL), visitors(frozen_server)
    socket, token = visitor.sit(table, 0), {"Authorization": f"Bearer {table.tokens[0]}"}
    socket.ask("resign", seat=0)
    assert socket.table["has_resigned"]
    assert (
        visitor.http.get(table.api, headers=token).json()["view"]
        == visitor.http.get(table.api).json()["view"]
    )
    move = {"move": "play 5H", "id": "late"}
    assert visitor.http.post(f"{table.api}/moves", json=move, headers=token).status_code == 403
