"""The moments that come with a move: what each viewer is sent, and how long the table waits for them."""

from dataclasses import replace

import pytest

import cardnight
from cardnight.engine.journal.events import Reported
from cardnight.tables.errors import TooSoon
from cardnight.testing.staging import stacked
from tests.fuzz.secrecy import cards_named_in
from tests.hosting import FROZEN, NO_DELAYS
from tests.web.following import patched
from tests.web.visitor import Visitor

LAST_CARDS = {"hand0": ["5H"], "hand1": ["6C", "QD"], "discards": ["4H"]}
HEARTS = 2


@pytest.fixture
def filming(own_server):
    own_server.service.timing = replace(FROZEN, moments=1)
    return own_server


def about_to_go_out(server, **settings):
    table = server.open("crazy-eights", 2, 2, options={"target": 100}, **settings)
    return table.rearranged(LAST_CARDS, suit=HEARTS)


def stills_in(update):
    return [patched(update["scene"], moment["patch"]) for moment in update["moments"]]


def hand_of(seat, scene):
    return [face["card"] for face in scene["panels"][seat]["items"][0]["faces"]]


def test_only_a_filmed_game_keeps_stills_and_only_of_its_own_moves():
    game = cardnight.new_game("golf", 2, seed=1)
    game.play("peek")
    plain, filmed = game.clone(), game.filmed()
    for each in (plain, filmed):
        each.play("knock")
        each.play("peek")
        each.play("draw")
        each.play("discard")
    assert plain.stills() == filmed.clone().stills() == filmed.filmed().stills() == []
    assert plain.view(0) == filmed.view(0)
    showdown = filmed.stills()[-1].position
    assert isinstance(showdown.journal.latest_event(), Reported)
    assert (showdown.hole, filmed.position.hole) == (1, 2)
    assert all(place.is_face_up for places in showdown.places for place in places)


def test_the_last_card_of_a_hand_lands_before_the_next_is_dealt(filming):
    table = about_to_go_out(filming)
    with Visitor(filming) as visitor:
        ann = visitor.sit(table, 0)
        table.play(0, "play 5H")
        [update] = ann.news()
    [moment], [still] = update["moments"], stills_in(update)
    assert (moment["caption"], moment["seconds"]) == ("You are out of cards.", 2.6)
    assert moment["motions"] == [{"source": "hand0", "target": "discards", "card": "5H"}]
    assert (hand_of(0, still), hand_of(1, still)) == ([], ["6C", "QD"])
    assert still["log"][-1] == "You are out of cards."
    assert {motion["source"] for motion in update["motions"]} == {"stock"}
    assert not any(hand_of(1, update["scene"]))


def test_a_shared_device_is_sent_an_onlookers_still_when_everyone_gathers_round(filming):
    table = filming.open("ninety-nine", 3, 3, sharing=3, options={"lives": 3})
    hands = {"hand0": ["2C", "7D", "8D"], "hand1": ["5S", "6S"], "hand2": ["JH", "QH"]}
    table.rearranged(hands, total=97)
    with Visitor(filming) as visitor:
        phone = visitor.sit(table, 0)
        phone.send("show", seat=0, gathering=phone.table["gathering"])
        assert cards_named_in(phone.news()[-1]["scene"]["panels"]) == {"2C", "7D", "8D"}
        table.play(0, "play 2C")
        [update] = phone.news()
    assert cards_named_in([update["moments"], stills_in(update)]) == {"2C", "5S", "6S"}


def test_someone_who_arrives_later_is_sent_no_moments(filming):
    table = about_to_go_out(filming).play_all("0: play 5H")
    with Visitor(filming) as bo:
        assert bo.sit(table, 1).table["moments"] == []


@pytest.mark.parametrize(("speed", "seconds"), [("slow", 4.2), ("normal", 2.6), ("fast", 1.4)])
def test_a_deadline_starts_when_the_moments_end(own_server, speed, seconds):
    own_server.service.timing = replace(FROZEN, deadlines=1, moments=100)
    table = about_to_go_out(own_server, speed=speed, turn_limit=60).play_all("0: play 5H")
    left = own_server.run(table.table.pacer.time_left, table.state.game.turn[0])
    assert left == pytest.approx(60 + 100 * seconds, abs=10)


def test_a_bot_waits_for_a_moment_until_the_only_person_moves_on(own_server):
    own_server.service.timing = replace(NO_DELAYS, moments=10_000)
    table = own_server.open("war", chance=[stacked("KS QS JS", "2C 3C 4C")])
    table.settled()
    assert table.play(0, "flip").game.turn == (0, 1)
    pacer = table.table.pacer
    assert own_server.run(lambda: (pacer.is_idle, pacer.moments_left() > 1000)) == (False, True)
    assert table.state.game.position.battles == 1
    table.play(0, "flip")
    table.wait_until(lambda state: state.game.position.battles == 2)


def test_a_pause_for_calls_starts_when_the_others_have_seen_the_moments(own_server):
    own_server.service.timing = replace(FROZEN, pauses=1, moments=1)
    table = own_server.open("bs", 3, people=3, chance=[stacked("AS", "2C", "3C")])
    table.play_all("0: put AS; claim 1", "2: call", "1: put 2C; claim 1")
    with pytest.raises(TooSoon) as too_soon:
        table.play(2, "put 3C")
    assert too_soon.value.seconds > table.state.info.pace.pause + 1
