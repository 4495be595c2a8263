"""One pad on two phones, whose it is, and removing it."""

import re

import pytest

from tests.tables.score_pads.phone import Phone, start_pad, without_the_removed
from tests.web.visitor import Visitor


@pytest.fixture
def http(server):
    with Visitor(server) as visitor:
        yield visitor.http


@pytest.fixture
def phones(http):
    """Both show the same three hands."""
    first = start_pad(http, "rummy-500", "Ann", "Bo")
    for score in "123":
        first.add(score, "0")
    return first, Phone(http, first.path)


def test_a_hand_that_is_removed_twice_takes_no_other_with_it(phones):
    first, second = phones
    replies = [first.remove(0), first.again(), second.remove(0)]
    assert [reply["version"] for reply in replies] == [4, 4, 4]
    assert first.points == [[2, 0], [3, 0]]


def test_a_hand_that_is_added_twice_is_there_once(phones):
    first, second = phones
    replies = [first.add({"laid": ["4"]}, "0"), first.again(), second.add("4", "0")]
    assert [reply["version"] for reply in replies] == [4, 4, 4]
    assert first.look()["hands"][3]["marks"] == [{"laid": ["4"]}, None]


def test_an_unanswered_entry_can_be_mended_and_sent_again(phones):
    first, _ = phones
    first.add("4", "0")
    first.again(sides=["40", "0"])
    assert first.points[3:] == [[40, 0]]


def test_saving_again_overwrites_nothing_until_the_other_entry_has_been_seen(phones):
    first, second = phones
    first.add("4", "0")
    replies = [second.add("5", "-5"), second.again()]
    assert {reply["error"] for reply in replies} == {"Someone else has saved hand 4 as 4 for Ann, 0 for Bo."}
    assert first.points[3:] == [[4, 0]]
    second.again(replies[0]["unseen"])
    assert first.points[3:] == [[5, -5]]
    assert first.sheet["changes"][0]["text"] == "Changed hand 4: Ann from 4 to 5, Bo from 0 to −5."
    first.undo()
    assert first.points[3:] == [[4, 0]]


def test_a_correction_finds_its_hand_after_an_earlier_one_has_gone(phones):
    first, second = phones
    first.remove(0)
    second.correct(1, "20", None)
    assert first.points == [[20, 0], [3, 0]]


def test_a_hand_is_not_removed_unseen_nor_corrected_once_removed(phones):
    first, second = phones
    first.correct(0, "10", None)
    first.remove(1)
    assert "saved hand 1 as 10 for Ann" in second.remove(0)["error"]
    conflict = second.correct(1, None, "7")
    assert (conflict["error"], first.points) == ("Someone else has removed this hand.", [[10, 0], [3, 0]])
    second.again(conflict["unseen"])
    assert first.points == [[10, 0], [2, 7], [3, 0]]


def test_any_phone_can_undo_a_change_once_and_undo_that(phones):
    first, second = phones
    first.remove(1)
    first.add("4", "0")
    second.look()
    for reply in (second.undo(back=1), second.again(), first.undo(back=1)):
        assert [hand["points"][0] for hand in reply["hands"]] == [1, 2, 3, 4]
    first.undo()
    assert first.points == [[1, 0], [3, 0], [4, 0]]


@pytest.fixture
def room(server, http):
    """Its address, and the ids of its members: its founder, and two who are called Sam."""
    path = http.post("/rooms", data={"name": "D’Arcy", "room": "The Den"}).headers["Location"]
    for picture in "🦊🐼":
        with Visitor(server) as sam:
            sam.http.post(path, data={"name": "Sam", "picture": picture, "another": ""})
    form = http.get("/pads/new/golf", params={"room": path.removeprefix("/r/")}).text
    offered = dict(re.findall(r'<option value="([\w-]{16})"[^>]*>\s*([^<]*)<', form))
    assert list(offered.values()) == ["D’Arcy", "🦊 Sam", "🐼 Sam 2"]
    return path, list(offered)


def one_hole(http, room, *names, **seats):
    return start_pad(http, "golf", *names, room=room.removeprefix("/r/"), **{"option-holes": 1}, **seats)


def leaderboard(http, room):
    boards = http.get(f"{room}/members").text.partition('id="leaderboards"')[2]
    rows = re.findall(r'<th scope="row">(.*?)</th><td>(\d+)</td><td>(\d+)</td>', boards)
    return {re.sub("<.*?>", "", name): (int(won), int(played)) for name, won, played in rows}


def test_members_are_credited_as_picked_and_a_guest_never_is(http, room):
    path, (_, fox, panda) = room
    pad = one_hole(http, path, "Sam", "", "", "D’Arcy", **{"seat-1": panda, "seat-2": fox})
    assert [side["name"] for side in pad.sheet["sides"]] == ["Sam 3", "Sam 2", "Sam", "D’Arcy"]
    pad.add("9", "1", "9", "9")
    assert leaderboard(http, path) == {"🐼 Sam 2": (1, 1), "🦊 Sam": (0, 1)}


def test_only_members_can_be_picked_and_each_once(http, room):
    path, (darcy, *_) = room
    for second, says in ((darcy, "D’Arcy is chosen twice"), ("x" * 16, "Player 2 is no longer here")):
        form = {"room": path.removeprefix("/r/"), "players": 2, "seat-0": darcy, "seat-1": second}
        reply = http.post("/pads/new/golf", data=form)
        assert (reply.status_code, says in reply.text) == (400, True)


@pytest.mark.parametrize("is_over", [False, True])
def test_a_removed_pad_leaves_every_list_and_comes_back_whole(http, room, is_over):
    path, (darcy, *_) = room
    pad = one_hole(http, path, "", "Bo", **{"seat-0": darcy})
    if is_over:
        pad.add("1", "9")
    pages = ["/", path, "/pads", f"/pads?room={path.removeprefix('/r/')}"]

    def listed():
        listing = [page for page in pages if pad.path[1:] in without_the_removed(http.get(page).text)]
        return listing, leaderboard(http, path)

    before, sheet = listed(), pad.look()
    assert before == (([path], {"D’Arcy": (1, 1)}) if is_over else (["/", path], {}))
    assert pad.set_removed(True) == pad.set_removed(True)
    assert listed() == (pages[2:], {})
    assert all(pad.path[1:] in http.get(page).text for page in pages)
    assert "bring it back" in (pad.remove(0) if is_over else pad.add("1", "9"))["error"]
    assert pad.set_removed(False) == {**sheet, "version": sheet["version"] + 2}
    assert listed() == before
