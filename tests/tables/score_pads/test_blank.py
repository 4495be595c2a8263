"""The pad for any other game, and correcting names on any pad."""

import pytest

from tests.tables.score_pads.phone import start_pad
from tests.web.visitor import Visitor


@pytest.fixture
def http(server):
    with Visitor(server) as visitor:
        yield visitor.http


def blank(http, **form):
    return start_pad(http, "blank", "Ann", "Bo", **{"title": "Hearts", **form})


def test_a_target_ends_the_game_and_the_lowest_can_win(http):
    pad = blank(http, wins="low", target="1,000")
    assert pad.add("999", "-5")["status"] == "Round 2 is next."
    assert pad.add("1", "20")["status"] == "Bo wins!"


def test_it_ends_after_its_rounds_and_a_tie_is_shared(http):
    pad = blank(http, rounds="2")
    assert pad.add("3", "1")["status"] == "Round 2 of 2 is next."
    assert pad.add("1", "3")["status"] == "Ann and Bo win!"


def test_with_neither_its_players_say_when_it_is_over(http):
    pad = blank(http)

    def stop(is_stopped):
        return http.patch(f"{pad.path}/sheet/end", json={"is_stopped": is_stopped}).json()

    assert stop(True)["error"] == "Add a round first."
    pad.add("3", "1")
    assert stop(True)["status"] == stop(True)["status"] == "Ann wins!"
    assert stop(False)["status"] == "Round 2 is next."
    stop(True)
    pad.look()
    pad.remove(0)
    assert pad.add("1", "2")["status"] == "Round 2 is next."


@pytest.mark.parametrize(
    ("form", "says"),
    [
        ({"title": " "}, "Type the name of the game"),
        ({"rounds": "0"}, "1 to 400 rounds"),
        ({"target": "lots"}, "whole number"),
    ],
)
def test_a_bad_form_says_why_and_keeps_what_was_typed(http, form, says):
    reply = http.post(
        "/pads/new/blank", data={"title": "Uno", "players": 2, "name-0": "Ann", "name-1": "Bo", **form}
    )
    assert (reply.status_code, says in reply.text, 'value="Bo"' in reply.text) == (400, True, True)


def test_its_title_stays_text(http):
    pad = blank(http, title='<b>"Oh[s]" {who}')
    assert "&lt;b&gt;&#34;Oh[s]&#34; {who}" in http.get(pad.path).text
    assert http.get(f"{pad.path}/scores.csv").headers["Content-Disposition"].endswith('"scores.csv"')


def test_names_on_any_pad_can_be_corrected(http):
    pad = start_pad(http, "golf", "Anb", "Bo")
    version = pad.add("5", "6")["version"]
    http.post(f"{pad.path}/names", data={"name-0": "Ann", "name-1": " ann"})
    assert [side["name"] for side in pad.look()["sides"]] == ["Ann", "ann 2"]
    assert (pad.totals, pad.sheet["version"]) == ([5, 6], version + 1)
    assert "Type a name for player 2" in http.post(f"{pad.path}/names", data={"name-1": ""}).text
