"""A card night, from its first game to its champion."""

import re

import pytest

from tests.rooms.family import BRISK, make_older, words
from tests.tables.score_pads.phone import start_pad


def total(standings):
    return round(sum(float(row[-1]) for row in standings))


def test_next_game_takes_the_whole_table_along_with_no_room_and_no_names(phone):
    ann, bo, television = phone("Ann"), phone("Bo"), phone("TV")
    table = ann.set_up("go-fish", players=4, **{"seat-1": "here", "name-1": "Kid", "seat-2": "bot"})
    bo.join(table, "Bo")
    bos, screen = bo.open(table.url), television.open(table.watch_url)
    assert "once this one is over" in bos.ask("next-game")["message"]
    table.finish()
    assert "cannot play" in screen.ask("next-game")["message"]
    night = ann.next_game(table)
    assert bos.table["settings"]["times_moved_on"] == 1
    assert bos.ask("follow")["path"] == night[1:] == bo.next_game(table)[1:]
    on_screen = screen.ask("follow")["path"]
    assert night[3:] not in television.page(on_screen)
    assert "choose it as the next game" in bos.ask("rematch")["message"]

    (second,) = ann.pick("war")
    assert sorted(second.state.names) == ["Ann", "Bo", "Kid"]
    assert [len(each.open(second.url).table["my_seats"]) for each in (ann, bo)] == [2, 1]
    assert bo.called_to() == [f"t/{second.id}"] == [bos.ask("follow")["path"]]
    assert f'data-go="watch/{second.state.watch_id}"' in television.page(on_screen)
    assert second.id not in television.page(on_screen)


def test_only_games_that_suit_the_company_and_the_time_are_offered(family):
    ann, bo = family("Ann", "Bo")
    ann.start_night(bo)
    assert len(ann.offered()) == 10
    assert "Spoons" not in ann.offered()
    assert "does not suit" in ann.refusal(f"{ann.night}/games/bs", round=0)
    bo.act("sharer", name="Kid")
    assert [
        name for name in ("Spoons", "Casino", "I Don&#39;t Believe You") if name not in ann.offered()
    ] == ["Spoons"]
    ann.act("time", minutes=20)
    in_time, _, longer = ann.page(ann.night).partition("Longer games")
    assert ("Canasta" in in_time, "Canasta" in longer, "Go Fish" in in_time) == (False, True, True)
    (table,) = ann.pick("casino")
    assert table.state.setup.options["seats"] == 3


def test_the_last_vote_deals_the_game_with_the_most(family):
    ann, bo, cy = family("Ann", "Bo", "Cy")
    ann.start_night(bo, cy)
    assert "Only the host" in bo.refusal(f"{bo.night}/games/war", round=0)
    bo.act("vote", game="golf")
    bo.act("vote", game="war")
    ann.act("vote", game="golf")
    assert "Still to vote: Cy." in bo.reads(bo.night)
    cy.act("vote", game="war")
    (table,) = ann.tables()
    assert table.state.info.id == "war"
    for late in ("vote", "games/golf"):
        ann.act(late, game="golf", round=0)
    assert [each.id for each in ann.tables()] == [table.id]
    assert "still being played" in ann.refusal(f"{ann.night}/games/golf", round=1)


def test_people_arrive_late_sit_out_and_leave(family, phone):
    ann, bo, cy = family("Ann", "Bo", "Cy")
    ann.start_night(bo, cy)
    cy.act("part", attendee=2, part="resting")
    assert "Only the host" in cy.refusal(f"{cy.night}/part", attendee=1, part="gone")
    (first,) = ann.pick("go-fish")
    di = phone("Di")
    for _ in range(2):
        di.join_night(ann.night)
    assert (sorted(first.state.names), di.called_to()) == (["Ann", "Bo"], [])
    first.finish()
    bo.act("leave")
    ann.act("part", attendee=2, part="playing")
    (second,) = ann.pick("go-fish")
    assert sorted(second.finish().state.names) == ["Ann", "Cy", "Di"]
    assert total(ann.standings()) == 5 * 2 + 5 * 3
    assert "Bo gone home" in " ".join(row[0] for row in ann.standings())
    bo.join_night(bo.night)
    assert len(ann.pick("go-fish")[0].state.names) == 4


def test_too_many_for_a_game_split_and_are_mixed_for_the_next(family):
    host, *others = family(*"ABCDEFGH")
    host.start_night(*others)
    assert "tables of 4 and 4" in host.reads(host.night)
    rounds = [
        [set(table.finish().state.names) for table in host.pick("crazy-eights", has_rules="", **BRISK)]
        for _ in range(2)
    ]
    assert [len(one & other) for one in rounds[0] for other in rounds[1]] == [2] * 4
    assert total(host.standings()) == 5 * 16
    assert "2 games played" in host.page(host.night)


def test_those_at_one_device_stay_at_one_table(family):
    ann, bo, cy = family("Ann", "Bo", "Cy")
    ann.start_night(bo, cy)
    for name in ("Kid", "Tot"):
        bo.act("sharer", name=name)
    assert sorted(sorted(table.state.names) for table in ann.pick("canasta")) == [
        ["Ann", "Cy"],
        ["Bo", "Kid", "Tot"],
    ]


def test_a_game_is_played_by_the_rules_that_it_had_last(family):
    ann, bo = family("Ann", "Bo")
    ann.play_with(bo, game="golf", save_as="Short", **{"option-holes": 2}).finish()
    ann.start_night(bo)
    assert ann.pick("golf")[0].finish().state.setup.options["holes"] == 2
    ann.pick("golf", has_rules="", **{"option-holes": 1})[0].finish()
    assert ann.pick("golf")[0].state.setup.options["holes"] == 1


def test_real_cards_count_through_the_pad_and_follow_a_correction(family):
    ann, bo = family("Ann", "Bo")
    ann.start_night(bo)
    players = {"seat-0": 0, "seat-1": 1, "evening": ann.night[3:]}
    pad = start_pad(bo.http, "blank", "", "", title="Hearts", wins="low", rounds=1, **players)
    assert "Hearts is being played" in ann.reads(ann.night)
    pad.add("20", "6")
    assert [row[-1] for row in ann.standings()] == ["10", "0"]
    assert "Bo" in ann.standings()[0][0]
    pad.correct(0, "2", "6")
    assert "Ann" in ann.standings()[0][0]
    assert "Hearts Ann won" in ann.reads(f"{ann.room}/history")


def test_a_game_that_is_never_finished_need_not_hold_the_night_up(family):
    ann, bo = family("Ann", "Bo")
    ann.start_night(bo)
    (stuck,) = ann.pick("go-fish")
    ann.act("count", fixture=0)
    (next_one,) = ann.pick("war")
    assert bo.open(stuck.url).ask("follow")["path"] == f"t/{next_one.id}"
    stuck.finish()
    assert total(ann.standings()) == 0
    ann.act("count", fixture=0, counts="yes")
    assert total(ann.standings()) == 10


def test_a_table_that_is_dropped_or_cancelled_lets_its_players_go(family):
    ann, bo = family("Ann", "Bo")
    ann.start_night(bo)
    (dropped,) = ann.pick("go-fish")
    bos = bo.open(dropped.url)
    ann.act("count", fixture=0)
    assert (bos.table["settings"]["times_moved_on"], bos.ask("follow")["path"]) == (1, bo.night[1:])
    (cancelled,) = ann.pick("golf")
    ann.open(cancelled.url).ask("cancel")
    (war,) = ann.pick("war")
    bo.open(cancelled.url).ask("reopen")
    assert [table.id for table in ann.tables()] == [war.id]


def test_the_next_game_fetches_people_from_wherever_they_are(family):
    ann, bo, cy = family("Ann", "Bo", "Cy")
    ann.start_night(bo, cy)
    cy.act("part", attendee=2, part="resting")
    watching = cy.open(ann.pick("go-fish")[0].finish().watch_url)
    cy.act("part", attendee=2, part="playing")
    players = {"seat-0": 0, "seat-1": 1, "evening": ann.night[3:]}
    pad, again = (start_pad(bo.http, "blank", "", "", title="Snap", rounds=1, **players) for _ in range(2))
    assert pad.path == again.path
    pad.add("1", "2")
    (table,) = ann.pick("war")
    for path in (pad.path, f"{bo.night}/games/golf", bo.room, "/"):
        assert f'data-go="t/{table.id}"' in bo.page(path), path
    assert watching.ask("follow")["path"] == watching.ask("catch-up")["path"] == f"t/{table.id}"
    table.finish()
    ann.act("end")
    assert watching.ask("catch-up") is None


def test_a_vote_waits_for_someone_who_is_away_until_they_are_sat_out(own_server, family):
    ann, bo, cy = family("Ann", "Bo", "Cy", to=own_server)
    ann.start_night(bo, cy)
    make_older(own_server, 600)
    for each in (bo, cy):
        each.page(each.night)
        each.act("vote", game="war")
    assert "Away just now: Ann." in bo.reads(bo.night)
    bo.act("part", attendee=0, part="resting")
    assert sorted(bo.tables()[0].state.names) == ["Bo", "Cy"]


def test_a_champion_outlasts_the_removal_of_a_pad(family):
    ann, bo = family("Ann", "Bo")
    ann.start_night(bo)
    pad = start_pad(
        bo.http, "blank", "", "", title="Snap", rounds=1, evening=ann.night[3:], **{"seat-0": 0, "seat-1": 1}
    )
    pad.add("1", "2")
    ann.act("end")
    pad.set_removed(True)
    assert "Bo is the champion" in ann.reads(ann.night)


def test_a_removed_member_goes_home_and_an_empty_night_is_over(family):
    ann, bo = family("Ann", "Bo")
    ann.start_night(bo)
    bo.post(f"{bo.room}/members/{ann.id}/remove")
    assert [each.name for each in bo.evening.present] == [bo.evening.host.name] == ["Bo"]
    bo.act("leave")
    assert "Start a card night" in bo.page(bo.room)


def test_a_night_outlasts_a_restart_and_its_host_and_ends_with_a_champion(stored_server, family):
    ann, bo, cy = family("Ann", "Bo", "Cy", to=stored_server)
    ann.start_night(bo, cy)
    (first,) = ann.pick("dice-500")
    stored_server.restart()
    first.finish()
    cy.act("vote", game="go-fish")
    before = bo.standings()
    stored_server.restart()
    assert bo.standings() == before
    ann.act("leave")
    bo.pick("go-fish")[0].finish()

    make_older(stored_server, 180)
    cy.page(cy.night)
    assert cy.evening.host.name == "Cy"
    for _ in range(2):
        cy.act("end")
    page, leader = ann.reads(ann.night), cy.standings()[0][0].split()[1]
    assert re.search(rf"<h1>[^<]*{leader}[^<]* the champion", page)
    assert re.search(r"Who won what.*500 Dice.*Go Fish.*Best moments.*<q>(Ann|Bo|Cy) ", page)
    assert "This card night is over" in cy.refusal(f"{cy.night}/games/war", round=2)
    assert f'href="{cy.night[1:]}"' in ann.page(f"{ann.room}/history")
    bo.act("carry-on")
    assert len(bo.offered()) == 10


def test_a_night_that_nobody_ended_is_over_by_the_next_day(own_server, family):
    ann, bo = family("Ann", "Bo", to=own_server)
    last_night = ann.start_night(bo)
    assert bo.start_night() == last_night
    ann.pick("go-fish")[0].finish()
    make_older(own_server, 13 * 60 * 60)
    assert "the champion" in ann.reads(last_night)
    assert ann.start_night() != last_night
    assert [each.name for each in ann.evening.attendees] == ["Ann"]


def test_a_new_link_at_one_table_carries_on_to_the_next(family, phone):
    ann, bo = family("Ann", "Bo")
    ann.start_night(bo)
    (table,) = ann.pick("go-fish")
    link = ann.open(table.url).ask("reissue", seat=table.state.names.index("Bo"))["url"]
    spare = phone("Bo")
    spare.page(table.url)
    spare.open(table.url, link.partition("#")[2])
    assert spare.next_game(table.finish()) == ann.night
    (second,) = ann.pick("go-fish")
    assert spare.called_to() == [f"t/{second.id}"]
    second.finish()
    assert sorted(row[1][-4:] for row in ann.standings()) == ["of 2", "of 2"]


@pytest.mark.parametrize("first", ["guest", "member"])
def test_a_guest_at_a_rooms_table_goes_along_and_learns_nothing_of_the_room(family, phone, first):
    ann, absent = family("Ann", "Zelda")
    guest = phone("Gus")
    ann.post(f"{ann.room}/details", room="Cousins", video="meet.example.org/abc")
    table = ann.set_up("go-fish", players=2, room=ann.room[3:])
    guest.join(table, "Gus")
    table.finish()
    for each in (guest, ann) if first == "guest" else (ann, guest):
        each.next_game(table)
    (second,) = ann.pick("go-fish")
    paths = [table.url, second.url, second.watch_url, guest.night, "/", f"/pads?evening={guest.night[3:]}"]
    paths += [f"/pads/new/golf?evening={guest.night[3:]}", f"/tv/{guest.evening.watch_id}"]
    seen = [guest.page(path) for path in paths] + [str(guest.open(second.url).heard)]
    second.finish()
    ann.act("end")
    seen.append(guest.page(guest.night))
    secrets = (ann.room[3:], "Cousins", "Zelda", absent.id, "meet.example")
    assert [secret for secret in secrets if secret in "".join(seen)] == []
    assert 'href="https://meet.example.org/abc"' in ann.page(table.url)
    assert "Gus" in words(ann.page(f"{ann.room}/history"))


def test_a_guest_cannot_bring_a_table_into_the_rooms_night(family, phone):
    ann, bo = family("Ann", "Bo")
    guest, table = phone("Gus"), ann.set_up("go-fish", players=2, room=ann.room[3:])
    guest.join(table, "Gus")
    night = bo.start_night()
    assert guest.next_game(table.finish()) != night
