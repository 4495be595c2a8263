"""Hints, over the socket and the API."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import cardnight
from cardnight.analysis.deals import shuffle_of
from cardnight.bots import coach
from cardnight.engine.scene.layout import Lens
from cardnight.engine.words.phrases import Voice
from cardnight.tables.thinking import jobs
from cardnight.web.live.hints import shown
from cardnight.web.move_labels import labelled
from tests import mishaps
from tests.games.casino.positions import deal
from tests.helpers import play
from tests.hosting import BS_DEAL, EIGHTS_DEAL, eventually


def ask(visitor, table, seat=0):
    return visitor.http.post(f"{table.api}/hint", headers={"Authorization": f"Bearer {table.tokens[seat]}"})


@pytest.fixture
def eights(server):
    return server.open("crazy-eights", 2, people=2, chance=EIGHTS_DEAL)


@pytest.fixture
def held_up(server, monkeypatch):
    """Hints wait here until it is set."""
    gate, run = asyncio.Event(), server.service.question_workers.run

    async def wait_and_run(job, limit):
        gate.jobs.append(job)
        await gate.wait()
        return await run(job, limit)

    gate.jobs = []
    monkeypatch.setattr(server.service.question_workers, "run", wait_and_run)
    return gate


def test_the_api_gives_the_coachs_move_and_it_can_be_played(visitor, eights):
    hint = ask(visitor, eights).json()
    assert hint["move"] == str(coach.hint(eights.state.game.view(0)).moves[0])
    assert hint["reason"].endswith(".")
    assert "<" not in hint["reason"]
    assert hint["prompt"] == eights.state.prompt(0)
    assert ask(visitor, eights, 1).json() == {"error": "You have no move to make just now."}
    assert visitor.http.post(f"{eights.api}/hint").status_code == 401


def test_only_the_asker_is_sent_a_hint_and_only_until_the_next_move(visitor, eights):
    ann, bo, watcher = visitor.sit(eights, 0), visitor.sit(eights, 1), visitor.open(eights.watch_url)
    assert [each.table["can_hint"] for each in (ann, bo, watcher)] == [True, False, False]
    offer = ann.think("hint")["hint"]["offer"]
    assert (bo.news(), watcher.news()) == ([], [])
    assert offer["picks"] == [f"hand0/{offer['move'].split()[1]}/0"]
    assert ann.play(offer["move"]) is None
    assert ann.table["hint"] is None


def test_putting_and_claiming_are_one_hint(server, visitor):
    ann = visitor.sit(server.open("bs", 3, people=3, chance=BS_DEAL), 0)
    offer = ann.think("hint")["hint"]["offer"]
    assert (offer["move"], offer["label"]) == ("put AC AD AH AS JH; claim 4", "Claim 4 aces")
    assert len(offer["picks"]) == len(offer["move"].split(";")[0].split()) - 1
    assert ann.play(offer["move"]) is None


def test_one_at_a_time_from_the_view_alone_and_dropped_if_late(server, visitors, eights, held_up):
    view = eights.state.game.view(0).to_dict()
    with ThreadPoolExecutor() as aside:
        first = aside.submit(ask, visitors(), eights)
        assert eventually(lambda: held_up.jobs)[0].args == (view,)
        assert ask(visitors(), eights).json() == {"error": "Your last question is still being worked on."}
        eights.play(0, "play 5H")
        server.run(held_up.set)
        assert (first.result().status_code, "moved on" in first.result().text) == (409, True)


def test_a_shared_device_loses_its_hint_with_the_cards(server, visitor):
    device = visitor.sit(server.open("crazy-eights", 2, people=2, sharing=2, chance=EIGHTS_DEAL), 0)
    device.think("hint")
    assert device.refusals == ["Uncover your cards first."]
    device.ask("show", seat=0)
    assert device.think("hint")["hint"]
    for seat in (None, 1, 0):
        device.ask("show", seat=seat)
        assert device.table["hint"] is None


def test_the_host_can_switch_hints_off(visitor, eights):
    ann, bo = visitor.sit(eights, 0), visitor.sit(eights, 1)
    assert bo.ask("hints", are_on=False)["message"] == "Only the host can do that."
    ann.ask("hints", are_on=False)
    assert not ann.table["can_hint"]
    assert ann.think("hint")["hint"] is None
    assert ann.refusals == ["The host has switched hints off at this table."]
    assert ask(visitor, eights).status_code == 403


def test_a_table_can_be_opened_without_hints_and_a_race_has_none(server, visitor):
    assert not visitor.set_up("golf", hints="off").state.settings.hints
    assert not visitor.http.post("/api/tables", json={"game": "golf", "hints": False}).json()["hints"]
    assert "a race" in ask(visitor, server.open("spoons", 3, people=3)).json()["error"]


def test_a_hint_that_fails_is_logged(visitor, eights, monkeypatch, caplog):
    monkeypatch.setattr(jobs, "hint", mishaps.fail)
    assert ask(visitor, eights).status_code == 503
    assert "A question could not be answered in crazy-eights" in caplog.text


def test_a_bare_verb_is_followed_by_its_cards():
    view = cardnight.new_game("add-to-15", chance=[shuffle_of(7)]).view(0)
    words = shown(coach.hint(view), view, Lens(Voice(you=0), frozenset())).words
    assert re.fullmatch(r"Remove( \w+[♣♦♥♠])+", words)


def test_a_call_is_quoted_and_a_suit_is_not_taken_for_a_verb(server):
    def words(state):
        view = state.game.view(0)
        return shown(coach.hint(view), view, Lens(Voice(you=0), frozenset())).words

    table = server.open("crazy-eights", 2, people=2, options={"last_card": True}, chance=EIGHTS_DEAL)
    table.rearranged({"hand0": ["8S", "2C"], "hand1": ["6H", "QH"]})
    assert words(table.state) == "Say “Last card!”"
    assert re.fullmatch(r"\w+ \(8♠\)", words(table.play(0, "call")))


def test_taking_a_build_names_its_cards_and_the_one_that_takes_them():
    game = deal("8C 3D KH KS", "8D 2H QH QS", "5C 9D JH JS")
    view = play(game, "build 3D 5C").view(1)
    take = next(move for move in view.legal_moves if move.verb == "take")
    assert labelled([take], view, Lens(Voice(you=1)))[0] == "Take 3♦ 5♣ with 8♦"
