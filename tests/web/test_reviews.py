"""Reviews of hosted games."""

import re

import pytest

from cardnight.analysis.review.findings import Subject
from cardnight.engine.cards.randomness import stream
from cardnight.engine.journal.trail import Transfer
from cardnight.engine.rules.chance import Chance, read_script
from cardnight.tables.play import absence, playing
from cardnight.tables.reviews.making import carry_on
from cardnight.tables.reviews.subjects import seats_open_to
from cardnight.tables.runtime import reviewing
from tests.hosting import FROZEN, HostedTable, Server, eventually, laid_table, played

THREE_ONES = ["roll 1 1 1 2 3"]


def finished_review(visitor, table, query=""):
    def page():
        text = visitor.http.get(f"{table.url}/review{query}").text
        return "data-live" not in text and " ".join(text.split())

    return eventually(page, "the review", 90)


def thrown_away(server):
    """Ann keeps one of three ones, and bots play the rest."""
    table = server.open("dice-500", 2, scores=(4000, 4500))
    # With several servers a new table is loaded afresh, and so would have lost its scripted roll.
    table.state.game.position.chance = Chance(stream("dice", 1), read_script(THREE_ONES))
    return table.play_all("0: roll", "0: keep 1").finish()


def test_only_the_moves_that_a_person_chose_are_theirs(frozen_server, visitors):
    page = finished_review(visitors(frozen_server), thrown_away(frozen_server))
    assert "Something looked better at 1 of your 1 choice." in page
    assert "A blunder: it gave up about" in page
    assert page.count("<polyline") == 2


def test_trying_again_is_at_a_table_that_counts_for_nothing(frozen_server, visitors):
    ann, table = visitors(frozen_server), thrown_away(frozen_server)
    step = re.search(r'name="step" value="(\d+)"', finished_review(ann, table))[1]
    reply = ann.http.post(f"{table.url}/review/again", data={"seat": "0", "step": step})
    again = HostedTable(frozen_server, reply.headers["Location"].removeprefix("/t/"))
    assert again.state.history.steps() == ["0: roll", *THREE_ONES]
    assert again.state.settings.is_practice
    socket = ann.open(again.url)
    assert socket.play("keep 1 1 1") is None
    assert f'href="t/{table.id}/review?seat=0">Back to the review' in ann.http.get(again.url).text
    assert "<em>Practice</em>" in ann.http.get("/").text
    # The first table's link is not for whoever is invited to watch this one.
    assert table.id not in visitors(frozen_server).http.get(again.watch_url).text + str(socket.table)
    refused = ann.http.post(f"{table.url}/review/again", data={"seat": "0", "step": "4"})
    assert "not in the review" in refused.text


def test_a_review_is_kept_through_a_restart(tmp_path, database, visitors, monkeypatch):
    with Server(tmp_path, FROZEN, database=database) as server:
        ann, table = visitors(server), thrown_away(server)
        before = finished_review(ann, table)
        server.restart()
        monkeypatch.setattr(reviewing, "_FIRST_WAIT", 0)  # as when a worker is slow to start
        assert ann.http.post(f"{table.url}/review/again", data={"seat": "0", "step": "2"}).status_code == 303
        assert finished_review(ann, table) == before
        assert server.run(server.service.reviewer.progress, table.state, 0).work_done == 0


def test_findings_outlast_later_moves_but_not_different_ones():
    def draft(kept, *moves):
        state = played(laid_table("dice-500", 2, chance=THREE_ONES, scores=(4000, 4500)), "0: roll", *moves)
        game = state.game.clone()
        while not game.is_over:
            game.play(game.legal_moves()[-1])
        return carry_on(Subject(playing.with_moves_of(state, game).game.record(), 0), kept, 60)

    first = draft("", "0: keep 1")
    assert (first.work_left, draft(first.kept, "0: keep 1").work_done) == (0, 0)
    assert draft(first.kept, "0: keep 1 1 1").review.decisions[0].verdict == "fine"
    assert draft('{"steps": "of another release"}', "0: keep 1").review == first.review


def test_a_game_in_play_is_reviewed_only_for_its_players_and_its_finished_hands(frozen_server, visitors):
    ann, stranger = visitors(frozen_server), visitors(frozen_server)
    table = frozen_server.open("ninety-nine", 2, people=0, empty=1, options={"lives": 3})
    ann.join(table, "Ann")
    assert "nothing is finished yet" in ann.http.get(f"{table.url}/review").text
    table.fast_forward(lambda game: game.position.results)
    moves = sum(step[0].isdigit() for step in table.state.history.steps())
    table.fast_forward(lambda game: True)  # one move into the next hand
    assert stranger.http.get(f"{table.url}/review").status_code == 403
    assert ann.http.get(f"{table.url}/review?seat=1").status_code == 403
    page = finished_review(ann, table)
    assert f'viewBox="0 -3 {moves} 106"' in page
    assert "replay#" not in page

    table.change(lambda state: state.with_settings(hints=False))
    refusal = ann.http.get(f"{table.url}/review").text
    assert "Hints are off" in refusal
    assert f'href="t/{table.id}">Back to the table' in refusal


def test_a_race_has_no_review(frozen_server, visitors):
    table = frozen_server.open("spoons", 3)
    assert "which is a race" in visitors(frozen_server).http.get(f"{table.url}/review").text


def test_the_solvers_verdict_counts_as_a_peek(frozen_server, visitors):
    ann = visitors(frozen_server)
    table = ann.set_up("clock", company="bots", deal="1").finish()
    assert "Nobody could win this deal" in finished_review(ann, table)
    assert table.state.deal.has_peeked


def test_names_stay_text(frozen_server, visitors):
    name = "<b>Bo</b>"
    ann, table = visitors(frozen_server), frozen_server.open("dice-500", 2, 0, 1, scores=(4900, 4900))
    ann.join(table, name)
    assert name not in finished_review(ann, table.finish())


def test_a_fault_is_shown_and_not_tried_over_and_over(frozen_server, visitors, monkeypatch):
    monkeypatch.setattr(reviewing, "subject_of", lambda state, seat: Subject({"game": "dice-500"}, seat))
    page = finished_review(visitors(frozen_server), thrown_away(frozen_server))
    assert "could not be worked out" in page


def test_a_persons_deals_are_set_against_the_odds(frozen_server, visitors):
    ann = visitors(frozen_server)
    assert "Finish a game" in ann.http.get("/me/deals").text
    table = frozen_server.open("go-fish", 2, people=0, empty=1)
    ann.join(table, "Ann")
    position = table.finish().state.game.position
    moved = [each for each in position.journal.trail.since(0) if isinstance(each, Transfer)]
    dealt = sum(
        (each.source, each.target) == (position.stock.index, position.hands[0].index) for each in moved
    )
    page = ann.http.get("/me/deals").text
    assert "In your last game, every count is within" in page
    assert sum(map(int, re.findall(r"<td><b>(\d+)</b>", page))) == dealt


def nudged_seat(server, visitor, people=1, **settings):
    table = server.open("dice-500", 2, people, chance=THREE_ONES, scores=(4000, 4500), **settings)
    ann = visitor.sit(table, 0)
    ann.send("look", helps=["nudges"])
    assert ann.play("roll") is None
    return table, ann


def test_a_nudge_lasts_for_as_long_as_its_move_can_be_taken_back(frozen_server, visitors):
    table, ann = nudged_seat(frozen_server, visitors(frozen_server))
    assert ann.play("keep 1") is None
    assert eventually(lambda: ann.table["nudge"]).startswith("“Keep for 100 (1)” gave up about")
    assert ann.ask("take-back") is None
    assert (ann.table["nudge"], table.state.game.position.must_keep) == ("", True)


@pytest.mark.parametrize("set_up", [{"people": 2}, {"hints": False}])
def test_there_are_no_nudges_with_company_or_with_hints_off(frozen_server, visitors, set_up):
    assert not nudged_seat(frozen_server, visitors(frozen_server), **set_up)[1].table["can_nudge"]


def test_whoever_resigns_is_not_told_that_they_won(frozen_server, visitors):
    ann, table = visitors(frozen_server), frozen_server.open("dice-500", 2, 0, 1, scores=(4900, 0))
    ann.join(table, "Ann")
    assert ann.open(table.url).ask("resign", seat=0) is None
    assert "You have resigned" in ann.http.get(f"{table.url}/review").text
    assert table.finish().state.game.winners == (0,)
    assert "You resigned, and a bot played on." in finished_review(ann, table)


def test_each_player_at_a_shared_device_has_a_review_of_a_game_in_play(frozen_server):
    table = frozen_server.open("ninety-nine", 3, people=3, sharing=2)
    state = table.state.with_seat(0, holder_id="ann").with_seat(1, holder_id="ann")
    assert seats_open_to(state, "ann") == [0, 1]
    assert seats_open_to(absence.resign(state, 0, [0, 1]), "ann") == [1]
