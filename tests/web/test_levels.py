"""Choosing how well the bots play."""

import pytest

from tests.hosting import HostedTable, remarks

IMPORT_PATH = "os.path:join"


def levels(table):
    return [seat.bot for seat in table.state.seats]


@pytest.fixture
def visitor(visitors, frozen_server):
    return visitors(frozen_server)


def test_the_level_is_chosen_in_the_set_up_and_remembered(visitor, frozen_server):
    assert levels(visitor.set_up("golf", players=3, company="bots")) == [None, "normal", "normal"]
    assert levels(visitor.set_up("golf", players=2, company="bots", level="strong")) == [None, "strong"]
    assert levels(visitor.set_up("casino", company="bots")) == [None, "strong"]
    assert 'aria-describedby="levels-strong" checked' in visitor.http.get("/games/casino").text


def test_the_host_chooses_in_the_lobby_and_for_each_bot(visitor, visitors, frozen_server):
    table, guest = visitor.set_up("golf", players=4), visitors(frozen_server)
    guest.join(table, "Bo")
    host, other = visitor.open(table.url), guest.open(table.url)
    assert other.ask("level", level="easy")["message"] == "Only the host can do that."
    for kind, fields in [
        ("level", {"level": "easy"}),
        ("fill", {}),
        ("level", {"level": "strong", "seat": 3}),
    ]:
        assert host.ask(kind, **fields) is None
    assert [sitter["level"] for sitter in other.table["seats"]] == [None, None, "easy", "strong"]
    assert remarks(table.state) == ["Biscuit's level is now strong."]
    for seat in (1, 4):
        assert host.ask("level", level="easy", seat=seat)["message"] == "That is not a bot's seat."
    assert levels(visitor.set_up("casino", company="bots")) == [None, "strong"]


def test_a_rematch_keeps_the_levels(visitor, frozen_server):
    table = visitor.set_up("crazy-eights", players=3, company="bots", level="easy")
    host = visitor.open(table.url)
    host.ask("level", level="strong", seat=2)
    table.finish()
    again = HostedTable(frozen_server, host.ask("rematch")["path"].removeprefix("t/"))
    assert levels(again) == ["easy", "strong", None]


def test_no_way_in_takes_an_import_path(visitor):
    table = visitor.set_up("golf", players=3, **{"seat-1": "bot"})
    host = visitor.open(table.url)
    assert "There is no bot" in host.ask("level", level=IMPORT_PATH)["message"]
    assert "There is no bot" in host.ask("level", level=IMPORT_PATH, seat=1)["message"]
    reply = visitor.http.post("/games/golf", data={"level": IMPORT_PATH})
    assert (reply.status_code, "There is no bot" in reply.text) == (400, True)
    opened = visitor.http.post("/api/tables", json={"game": "golf"}).json()
    reply = visitor.http.post(
        f"/api/tables/{opened['id']}/bots",
        json={"level": IMPORT_PATH},
        headers={"Authorization": f"Bearer {opened['host_token']}"},
    )
    assert (reply.status_code, "There is no bot" in reply.text) == (400, True)
