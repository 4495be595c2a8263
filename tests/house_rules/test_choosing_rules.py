"""The rules that a room keeps, and those that its forms start from."""

import html
import re
from functools import partial

import pytest
from sqlalchemy import update

from cardnight.rule_sets import RuleSet
from cardnight.tables.rooms.saved_rules import keep
from cardnight.tables.store.schema import rooms
from tests.web.visitor import Visitor

SMITHS = "name = The Smiths\n[canasta]\ntarget = 3000\n[golf]\nholes = 6\n[go-fish]\nrefill = yes"


class Club:
    def __init__(self, visitor):
        self.visitor, self.http = visitor, visitor.http
        self.url = self.http.post("/rooms", data={"name": "Ann", "room": "The Den"}).headers["Location"]
        self.id = self.url.removeprefix("/r/")

    def import_file(self, text):
        return self.http.post(f"{self.url}/rules", files={"file": ("ours.toml", text.encode())})

    def store(self, change):
        server = self.visitor.server
        server.run(server.service.database.write, change)

    def play(self, game, preset, **form):
        self.visitor.set_up(game, room=self.id, preset=preset, **form)

    def starts_from(self, game, at="games"):
        page = self.http.get(f"/{at}/{game}", params={"room": self.id}).text
        (choice,) = re.findall(r'name="preset" value="([^"]*)"[^>]* checked', page)
        return html.unescape(choice)


@pytest.fixture
def club(frozen_server):
    with Visitor(frozen_server) as visitor:
        yield Club(visitor)


def test_each_game_starts_from_its_own_last_rules(club):
    club.play("canasta", "usual", save_as="Ours", **{"option-target": "3000"})
    club.play("golf", "classic")
    club.play("war", "classic")
    club.play("war", "young-players")
    assert [club.starts_from(game) for game in ("canasta", "golf", "war", "go-fish")] == [
        "saved:Ours",
        "classic",
        "young-players",
        "usual",
    ]


def test_a_pad_and_a_table_share_a_games_choice(club):
    form = {"room": club.id, "preset": "classic", "name-0": "Ann", "name-1": "Bo", "players": "2"}
    assert club.http.post("/pads/new/golf", data=form).status_code == 303
    club.play("canasta", "classic")
    assert (club.starts_from("golf"), club.starts_from("canasta", "pads/new")) == ("classic", "classic")


def test_a_game_not_yet_played_starts_from_the_most_used_set_that_covers_it(club):
    club.import_file(SMITHS)
    assert (club.starts_from("golf"), club.starts_from("war")) == ("saved:The Smiths", "usual")
    club.import_file("name = Away\n[golf]\nholes = 3")
    club.play("canasta", "saved:The Smiths")
    club.play("go-fish", "usual")
    assert (club.starts_from("golf"), club.starts_from("go-fish")) == ("saved:The Smiths", "usual")


def test_rules_that_were_removed_are_not_started_from(club):
    club.import_file(SMITHS)
    club.play("canasta", "saved:The Smiths")
    club.http.post(f"{club.url}/rules/remove", data={"rules": "The Smiths"})
    assert club.starts_from("canasta") == "usual"


@pytest.mark.parametrize(
    ("stored", "golf", "canasta"),
    [
        ("saved:The Smiths", "saved:The Smiths", "saved:The Smiths"),
        ("young-players", "young-players", "saved:The Smiths"),
    ],
)
def test_a_released_rooms_one_choice_holds_for_games_that_have_no_other(club, stored, golf, canasta):
    club.import_file(SMITHS)
    club.import_file("name = Away\n[golf]\nholes = 3")
    as_released = update(rooms).where(rooms.c.id == club.id).values(last_rules=stored)
    club.store(lambda connection: connection.execute(as_released))
    club.play("war", "classic")
    assert [club.starts_from(game) for game in ("golf", "canasta", "war")] == [golf, canasta, "classic"]


def test_a_refused_form_keeps_options_that_match_no_preset(club):
    page = club.http.post("/games/four-piles", data={"deal": "0", "option-turn": "1"})
    assert page.status_code == 400
    assert '<option value="1" selected>' in page.text


def test_rules_that_cannot_be_played_are_not_imported_or_shown(club):
    reply = club.import_file("name = Odd\n[golf]\nholes = 3\n[eights]\ndraw_one = true\ndraw_limit = 2")
    assert (reply.status_code, "A turn cannot both" in reply.text) == (400, True)
    assert club.starts_from("golf") == "usual"
    shown = club.http.get("/games/crazy-eights/rules?option-draw_one=true&option-draw_limit=2")
    assert ("A turn cannot both" in shown.text, "draw_limit" in shown.text) == (True, False)


def test_the_usual_length_and_equipment_are_not_claimed_for_house_rules(club):
    assert "Five dice" in club.http.get("/games/dice-500/rules").text
    shown = club.http.get("/games/dice-500/rules?option-dice=6&option-target=10000").text
    assert ("Five dice" in shown, "20 min" in shown, "2 to 15 players" in shown) == (False, False, True)


def test_unplayable_rules_that_a_room_already_has_are_not_printed_until_they_are_mended(club):
    club.store(partial(keep, club.id, RuleSet("Odd", {"crazy-eights": {"draw_one": True, "draw_limit": 2}})))
    booklet = f"/booklet?room={club.id}&rules=Odd&game=crazy-eights"
    refusal = club.http.get(booklet)
    assert (refusal.status_code, "A turn cannot both" in refusal.text) == (400, True)
    assert "draw_limit = 2" in club.http.get(f"{club.url}/rules.toml?rules=Odd").text
    club.play("crazy-eights", "saved:Odd", save_as="Odd", **{"option-draw_limit": "2"})
    assert "two at most" in club.http.get(booklet).text


def test_a_name_typed_with_another_apostrophe_is_the_same_set(club):
    club.import_file("name = Gran's\n[golf]\nholes = 6")
    club.import_file("name = gran’s\n[canasta]\ntarget = 3000")
    assert [club.starts_from(game) for game in ("golf", "canasta")] == ["saved:Gran's"] * 2


def test_a_refused_file_leads_back_to_the_room(club):
    assert f'href="r/{club.id}">Back to the room' in club.import_file("[nonsense]").text
