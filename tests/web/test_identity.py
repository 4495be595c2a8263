"""Who a browser is: its cookie, and the personal link that brings a person to another device."""

import re

import pytest

from tests.tables.score_pads.phone import start_pad


def open_room(visitor, name, room):
    return visitor.http.post("/rooms", data={"name": name, "room": room}).headers["Location"]


def arrive(visitor, owner, **answer):
    """Opens the owner's personal link in the visitor's browser."""
    return visitor.http.post("/me/arrive", data={"secret": owner.http.cookies["cardnight"], **answer})


def home(visitor):
    return visitor.http.get("/").text


@pytest.mark.parametrize(
    "headers", [{"Accept": "*/*"}, {"Accept": "application/json"}, {"Sec-Purpose": "prefetch"}]
)
@pytest.mark.parametrize("path", ["/", "/me", "/no-such-page"])
def test_a_background_request_without_the_cookie_is_given_no_new_one(visitor, path, headers):
    assert "set-cookie" not in visitor.http.get(path, headers=headers).headers
    assert "set-cookie" in visitor.http.get("/").headers


def test_a_personal_link_changes_nothing_until_its_question_is_answered(visitors):
    phone, tablet = visitors(), visitors()
    open_room(phone, "Ann", "Cousins")
    open_room(tablet, "Ann", "Bridge club")
    assert "Both are me" in arrive(tablet, phone).text
    assert ("Cousins" in home(tablet), "Bridge club" in home(tablet)) == (False, True)


def test_two_devices_that_are_one_person_keep_all_that_either_had(stored_server, visitors):
    phone, tablet = visitors(stored_server), visitors(stored_server)
    cousins = open_room(phone, "Ann", "Cousins")
    open_room(tablet, "Ann", "Bridge club")
    tablet.http.post(cousins, data={"name": "Annie"})
    tables = [each.set_up("golf", players=2, **{"seat-1": "bot"}) for each in (phone, tablet)]
    pad = start_pad(tablet.http, "golf", "Ann", "Bo")
    old_secret = tablet.http.cookies["cardnight"]
    for _ in range(2):
        assert arrive(tablet, phone, confirmed="").status_code == 303
    for device in (phone, tablet):
        assert all(each in home(device) for each in ("Cousins", "Bridge club", pad.path.lstrip("/")))
        assert [device.open(table.url).table["my_seats"] for table in tables] == [[0], [0]]
    assert "Annie" not in home(phone)
    stored_server.restart()
    laptop = visitors(stored_server)
    laptop.http.post("/me/arrive", data={"secret": old_secret, "confirmed": ""})
    assert all(table.id in home(laptop) for table in tables)


def test_a_borrowed_browser_is_handed_back_whole(visitors):
    ann, bo = visitors(), visitors()
    open_room(ann, "Ann", "Cousins")
    open_room(bo, "Bo", "Bridge club")
    arrive(bo, ann, borrowed="")
    assert ("Cousins" in home(bo), "Bridge club" in home(bo)) == (True, False)
    lender = re.search(r'name="lender" value="(.+?)"', bo.http.get("/me/hand-back").text)[1]
    for _ in range(2):
        bo.http.post("/me/hand-back", data={"lender": lender})
    assert ("Cousins" in home(bo), "Bridge club" in home(bo)) == (False, True)
    assert "Bridge club" not in home(ann)


def test_rivals_cannot_be_made_one_and_so_hold_both_hands(visitors):
    ann, bo = visitors(), visitors()
    table = ann.set_up("crazy-eights", players=2)
    bo.join(table, "Bo")
    assert "Both are me" not in arrive(bo, ann).text
    assert "playing against each other" in arrive(bo, ann, confirmed="").text
    assert [each.open(table.url).table["my_seats"] for each in (ann, bo)] == [[0], [1]]


def test_cancelling_the_game_between_two_devices_lets_them_become_one(visitors):
    phone, tablet = visitors(), visitors()
    table = phone.set_up("crazy-eights", players=2)
    tablet.join(table, "Ann")
    assert "playing each other at Crazy Eights" in arrive(tablet, phone).text
    phone.open(table.url).ask("cancel")
    assert "Both are me" in arrive(tablet, phone).text
    assert arrive(tablet, phone, confirmed="").status_code == 303


def test_namesakes_in_a_room_are_told_apart_everywhere(visitors):
    ann, other = visitors(), visitors()
    room = open_room(ann, "Ann", "Cousins")
    other.http.post(room, data={"name": "ann", "another": ""})
    form = ann.http.get(f"/games/war?room={room[3:]}").text
    (other_id,) = set(re.findall(r'value="([\w-]{16})"[^>]*>ann 2<', form))
    ann.set_up("go-fish", players=2, room=room[3:], **{"seat-1": other_id}).finish()
    assert re.findall(r'/members/[\w-]+"><bdi>(.+?)</bdi>', ann.http.get(room).text) == ["Ann", "ann 2"]
    other.http.post(f"{room}/leave")
    boards = ann.http.get(f"{room}/members").text
    assert sorted(re.findall(r'"row"><bdi>(.+?)</bdi>', boards)) == ["Ann", "ann 2"]


def test_a_table_that_everyone_left_before_it_began_is_not_listed(visitor):
    room = open_room(visitor, "Ann", "Cousins")
    table = visitor.set_up("golf", players=2, room=room[3:])
    assert table.id in visitor.http.get(room).text
    socket = visitor.open(table.url)
    socket.ask("leave")
    assert table.id not in visitor.http.get(room).text
    assert not any(seat["is_host"] for seat in socket.table["seats"])
