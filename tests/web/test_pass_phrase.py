"""A server that asks for a pass phrase."""

import pytest

from cardnight.web.access.limits import Limits
from tests.hosting import HostedTable, Server

PHRASE = "gran's café"


@pytest.fixture(scope="module")
def gated(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), phrase=PHRASE) as running:
        yield running


def open_by_api(visitor, **given):
    return visitor.http.post("/api/tables", json={"game": "golf", "players": 2, **given})


def test_a_program_needs_it_to_open_a_table_and_nobody_needs_it_to_join(gated, visitors):
    program = visitors(gated)
    missing, wrong = open_by_api(program), open_by_api(program, pass_phrase="gran")
    assert (missing.status_code, wrong.status_code) == (403, 403)
    assert "send it as 'pass_phrase'" in missing.json()["error"]
    assert "not the pass phrase" in wrong.json()["error"]
    table = HostedTable(gated, open_by_api(program, pass_phrase=PHRASE).json()["id"])
    assert visitors(gated).join(table, "Bo").status_code == 303


@pytest.mark.parametrize("path", ["/games/golf", "/rooms", "/pads/new/golf"])
def test_a_form_is_kept_while_the_phrase_is_asked_for_and_it_is_asked_once(gated, visitors, path):
    ann, form = visitors(gated), {"name": "Ann", "name-0": '"><b>', "name-1": "Bo", "players": "2"}
    form |= {"room": "Den"} if path == "/rooms" else {}
    for given in ({}, {"pass_phrase": "a guess"}):
        asked = ann.http.post(path, data=form | given)
        assert asked.status_code == 403
        assert 'name="name-0" value="&#34;&gt;&lt;b&gt;"' in asked.text
        assert "a guess" not in asked.text
    assert ann.http.post(path, data=form | {"pass_phrase": " Gran’s  Cafe\u0301 "}).status_code == 303
    assert ann.http.post(path, data=form).status_code == 303


def test_a_browsers_proof_is_its_own_and_ends_when_the_phrase_changes(tmp_path, visitors):
    with Server(tmp_path, phrase=PHRASE) as server:
        ann, bo = visitors(server), visitors(server)
        ann.set_up("golf", pass_phrase=PHRASE)
        bo.http.cookies["cardnight-pass"] = ann.http.cookies["cardnight-pass"]
        assert bo.http.post("/games/golf").status_code == 403
        server.restart()
        assert ann.http.post("/games/golf").status_code == 303
        server.phrase = "something else"
        server.restart()
        assert ann.http.post("/games/golf").status_code == 403


def test_a_personal_link_does_not_make_a_browser_ask_again(gated, visitors):
    phone, tablet = visitors(gated), visitors(gated)
    phone.http.post("/me", data={"name": "Ann"})
    tablet.set_up("golf", pass_phrase=PHRASE)
    tablet.http.post("/me/arrive", data={"secret": phone.http.cookies["cardnight"], "confirmed": "yes"})
    assert [each.http.post("/games/golf").status_code for each in (tablet, phone)] == [303, 403]


def test_guessing_is_limited(tmp_path, visitors):
    with Server(tmp_path, phrase=PHRASE, limits=Limits(spares_this_computer=False)) as server:
        guesser = visitors(server)
        assert open_by_api(guesser, pass_phrase=PHRASE).status_code == 201
        statuses = [open_by_api(guesser, pass_phrase=str(guess)).status_code for guess in range(31)]
        assert statuses == [403] * 30 + [429]
        assert open_by_api(guesser, pass_phrase=PHRASE).status_code == 429
