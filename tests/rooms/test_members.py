"""One person stays one person in a room, whatever happens to their name or their phone."""

import re

import pytest

from tests.rooms.family import make_older, rows
from tests.tables.score_pads.phone import start_pad


def played(relative):
    return {row[0]: row[-1] for row in rows(relative.page(f"{relative.room}/members"), "leaderboard")}


def test_a_seat_returned_by_a_new_link_counts_for_its_member(family, phone):
    ann, bo = family("Ann", "Bo")
    table, spare = ann.play_with(bo), phone("Bo")
    link = ann.open(table.url).ask("reissue", seat=1)["url"]
    spare.page(table.url)
    assert spare.open(table.url, link.partition("#")[2]).table["my_seats"] == [1]
    assert bo.open(table.url).table["my_seats"] == []
    assert "Go Fish with Ann <" in spare.reads("/")
    table.finish()
    assert played(ann) == {"Ann": "1", "Bo": "1"}
    assert "Bo 2" not in ann.reads(f"{ann.room}/members")
    assert "Cousins" not in spare.page("/") + spare.page(table.url)


def test_names_are_kept_by_room(family):
    ann, bo = family("Ann", "Bo")
    cousins = ann.room
    ann.set_up("war", name="Captain")
    ann.name = "Dr Smith"
    ann.found_room("Bridge club")
    ann.post("/me", name="Annie")
    assert (ann.members(), bo.members()) == (["Dr Smith"], ["Ann", "Bo"])
    ann.room = cousins
    assert ann.play_with(bo).state.names == ["Ann", "Bo"]


def test_any_member_can_rename_another_and_the_room_is_told(family):
    ann, bo = family("Ann", "Bo")
    ann.play_with(bo).finish()
    assert "already called ann" in ann.refusal(f"{ann.room}/members/{bo.id}/rename", name="ann")
    ann.post(f"{ann.room}/members/{bo.id}/rename", name="<Bob>", picture="🦉")
    assert "Ann has renamed Bo as <Bob>." in bo.reads(bo.room)
    assert "<Bob>" not in bo.page(bo.room)
    assert "<Bob>" in bo.reads(f"{bo.room}/history")


def test_whoever_types_a_members_name_is_asked_whether_it_is_them(family, phone):
    (ann,) = family("Ann")
    other = phone("ann")
    assert "That’s me" in other.http.post(ann.room, data={"name": "ann"}).text
    assert ann.members() == ["Ann"]
    other.join_room(ann.room, another="")
    assert ann.members() == ["Ann", "ann 2"]


def test_thats_me_gives_a_place_and_its_games_back_once_another_agrees(stored_server, family, phone):
    ann, bo = family("Ann", "Bo", to=stored_server)
    room, elsewhere, old_id = bo.room, bo.set_up("war"), bo.id
    ann.play_with(bo).finish()
    table, new = ann.play_with(bo), phone("Bo", stored_server)
    on_the_old_phone = bo.open(table.url)
    new.says_they_are(bo, room)
    assert "Welcome back, Bo" in new.reads(room)
    assert "Someone else has to agree" in new.refusal("/returns", asker=new.id, person=old_id, answer="yes")
    assert "says that they are Bo" in table.state.remarks[-1].text
    assert "says that they are Bo" in ann.reads(room)
    for _ in range(2):
        ann.answer(new, old_id)
    assert on_the_old_phone.table["my_seats"] == []
    for _ in range(2):
        assert (new.open(table.url).table["my_seats"], bo.open(table.url).table["my_seats"]) == ([1], [])
        stored_server.restart()
    assert played(new) == {"Ann": "1", "Bo": "1"}
    assert ann.reads(room).count("Bo is back on another device, as Ann has agreed.") == 1
    assert "Join Cousins" in bo.reads(room)
    assert (elsewhere.id in bo.page("/"), elsewhere.id in new.page("/")) == (True, False)


def test_a_no_or_a_stranger_gives_nothing(family, phone):
    ann, bo = family("Ann", "Bo")
    new, stranger = phone("Bo"), phone("Cy")
    stranger.found_room("Other")
    new.says_they_are(bo, bo.room)
    assert "for the room's members" in stranger.refusal("/returns", asker=new.id, person=bo.id, answer="yes")
    ann.answer(new, ann.id)
    ann.answer(new, bo.id, "no")
    ann.answer(new, bo.id)
    assert "Join Cousins" in new.reads(ann.room)


def test_someone_who_agrees_for_themselves_has_both_devices(family, phone):
    ann, bo = family("Ann", "Bo")
    elsewhere, tablet = bo.set_up("war"), phone("Bo")
    tablet.says_they_are(bo, bo.room)
    bo.answer(tablet, bo.id)
    assert tablet.members() == bo.members() == ann.members() == ["Ann", "Bo"]
    assert elsewhere.id in tablet.page("/")


@pytest.mark.parametrize("in_room", [True, False])
def test_thats_me_works_from_a_card_nights_own_link(family, phone, in_room):
    ann, bo = family("Ann", "Bo")
    first = ann.play_with(bo, **{} if in_room else {"room": "", "seat-1": "link"})
    bo.join(first, "Bo")
    night, new, old_id = ann.next_game(first.finish()), phone("Bo"), bo.id
    (table,) = ann.pick("go-fish")
    new.night = new.post(f"{night}/me", attendee=1)
    assert "Cousins" not in new.page(night)
    assert "says that they are Bo" in ann.reads(night)
    ann.answer(new, old_id)
    assert new.called_to() == [f"t/{table.id}"]
    assert ("Cousins" in new.page("/"), "Join the card night" in bo.page(night)) == (in_room, True)
    assert sorted(row[1][-4:] for row in new.standings()) == ["of 1", "of 1"]


def test_two_members_are_merged_under_the_first_name_on_the_latest_device(own_server, family):
    ann, bo, bob = family("Ann", "Bo", "Bob", to=own_server)
    ann.start_night(bo, bob)
    ann.pick("go-fish")[0].finish()
    table = bo.play_with(bob)
    merge = f"{ann.room}/members/{bo.id}/merge"
    assert "playing against each other" in ann.refusal(merge, other=bob.id)
    table.finish()
    make_older(own_server, 60)
    bob.page(bob.room)
    ann.post(merge, other=bob.id)
    assert played(bob) == {"Ann": "1", "Bo": "2"}
    assert "Join Cousins" in bo.reads(bo.room)
    assert sorted(ann.pick("war")[0].state.names) == ["Ann", "Bo"]


def test_nobody_merges_another_into_themselves_unasked(family):
    ann, bo, cy = family("Ann", "Bo", "Cy")
    cy.post(f"{cy.room}/members/{cy.id}/merge", other=bo.id)
    assert ann.members() == ["Ann", "Bo", "Cy"]
    ann.answer(cy, bo.id)
    assert cy.members() == ["Ann", "Bo"]


def test_a_member_who_is_removed_or_leaves_keeps_their_results(family):
    ann, bo = family("Ann", "Bo")
    ann.play_with(bo).finish()
    assert re.search(r'/leave" data-confirm=', bo.page(f"{bo.room}/members"))
    ann.post(f"{ann.room}/members/{bo.id}/remove")
    assert "Ann has removed Bo from the room." in ann.reads(ann.room)
    assert bo.http.get(f"{bo.room}/history").status_code == 403
    assert "Bo" in ann.reads(f"{ann.room}/history")
    bo.join_room(ann.room)
    assert played(bo) == {"Ann": "1", "Bo": "1"}


def test_the_room_cuts_off_a_lost_phone_and_keeps_its_place(family, phone):
    ann, bo = family("Ann", "Bo")
    table = ann.play_with(bo)
    ann.post(f"{ann.room}/members/{bo.id}/cut-off")
    assert (bo.open(table.url).table["my_seats"], "Cousins" in bo.page("/")) == ([], False)
    new = phone("Bo")
    kept = re.findall(r'name="person" value="(.+?)"', new.page(ann.room))[1]
    new.post(f"{ann.room}/me", person=kept)
    ann.answer(new, kept)
    assert new.open(table.url).table["my_seats"] == [1]


def test_someone_cuts_off_their_own_lost_phone_even_if_the_reply_is_lost(family, phone):
    ann, bo = family("Ann", "Bo")
    table, tablet, old_secret = ann.play_with(bo), phone("Bo"), bo.http.cookies["cardnight"]
    tablet.post("/me/arrive", secret=old_secret, confirmed="")
    lost = bo.open(table.url)
    secret = re.search(r'name="secret" value="(.+?)"', tablet.page("/me"))[1]
    tablet.post("/me/cut-off", secret=secret)
    tablet.http.cookies.clear()
    tablet.http.post("/me/cut-off", data={"secret": secret}, headers={"Cookie": f"cardnight={old_secret}"})
    assert (lost.table["my_seats"], "Cousins" in bo.page("/")) == ([], False)
    assert (tablet.open(table.url).table["my_seats"], "Cousins" in tablet.page("/")) == ([1], True)


def test_a_link_can_be_pasted_whatever_address_it_was_made_at(phone):
    app, secret = phone("Ann"), "x" * 32
    assert (
        app.post("/me/paste", link=f" Mine: https://old.example.org/cards/me/arrive#{secret}.")
        == f"/me/arrive#{secret}"
    )
    assert app.post("/me/paste", link="192.168.1.9:8000/r/abcdefgh12345678") == "/r/abcdefgh12345678"
    assert "not a Card Night link" in app.refusal(
        "/me/paste", link=f"https://example.org/me/arrive#{secret[1:]}"
    )


def test_a_members_page_has_their_record(family):
    ann, bo = family("Ann", "Bo")
    for scores in (("9", "3"), ("8", "3"), ("3", "3"), ("1", "3")):
        players = {"seat-0": ann.id, "seat-1": bo.id, "room": ann.room[3:]}
        start_pad(ann.http, "blank", "", "", title="Uno", rounds=1, **players).add(*scores)
    page = bo.page(f"{bo.room}/members/{ann.id}")
    assert rows(page, "leaderboard") == [["Uno", "3", "4"]]
    assert rows(page.partition("Head to head")[2], "leaderboard") == [["Bo", "2", "1", "1"]]
    assert re.search(r"Rating</dt><dd>\d{3,4}<", page)
