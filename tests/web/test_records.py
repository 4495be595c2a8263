"""A table's record, and the socket that steps through one."""

import json

import pytest

import cardnight
from tests.hosting import hand
from tests.web.test_languages import choose
from tests.web.visitor import cards_in


def opened(visitor, content):
    socket = visitor.connect(f"{visitor.server.url}/replay")
    socket.connection.send(content)
    return socket


def frame(socket, at):
    socket.connection.send(str(at))
    return socket.receive()


def test_the_record_is_kept_back_until_the_end(visitor, server):
    table = server.open("crazy-eights", people=2)
    for headers in ({}, {"Authorization": f"Bearer {table.tokens[0]}"}):
        reply = visitor.http.get(f"{table.api}/record", headers=headers)
        assert (reply.status_code, cards_in(reply.json())) == (409, set())
    record = visitor.http.get(f"{table.finish().api}/record").json()
    assert (record["names"], record["people"]) == (["Ann", "Bo"], [0, 1])
    assert cardnight.from_record(record).winners == table.state.game.winners


def test_a_replay_opens_every_hand_and_goes_either_way(visitor, server):
    table = server.open("crazy-eights", people=2)
    dealt = table.state
    socket = opened(visitor, json.dumps(table.finish().state.finished_record()))
    first = frame(socket, 0)
    assert cards_in(first["scene"]["panels"]) == hand(dealt, 0) | hand(dealt, 1)
    assert frame(socket, 1)["motions"]
    assert frame(socket, 99_999)["scene"]["is_over"]
    assert frame(socket, 0) == first


@pytest.mark.parametrize("edit", [{"names": ["Clover", "Acorn", "Biscuit"]}, {"people": None}])
def test_a_replay_draws_bots_as_bots_and_people_as_people(visitor, frozen_server, edit):
    record = frozen_server.open("crazy-eights", 3).finish().state.finished_record()
    seats = frame(opened(visitor, json.dumps(record | edit)), 0)["seats"]
    assert [seat["is_person"] for seat in seats] == [True, False, False]


@pytest.mark.parametrize("info", cardnight.games(), ids=lambda info: info.id)
def test_every_game_can_be_replayed(visitor, frozen_server, info):
    table = frozen_server.open(info.id)
    table.fast_forward(lambda game: game.is_over, limit=60)
    game = table.state.game
    last = frame(opened(visitor, json.dumps(game.record())), 99_999)
    assert last["scene"]["log_length"] > 0
    assert (last["at"], last["scene"]["is_over"]) == (last["last"], game.is_over)


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (b"", "it is empty"),
        (b'{"format": 1, "ga', "its JSON breaks"),
        (b"\x89PNG\r\n", "not a Card Night record"),
        ({"format": 99}, "newer version"),
        ({"game": "snap"}, "no game"),
        ({"players": {}}, "players"),
        ({"options": 3}, "ption"),
        ({"revision": "x"}, "revision"),
        ({"starting_scores": [[]]}, "scores"),
        ({"steps": []}, "damaged"),
        ({"steps": 3}, "not a list"),
        ({"revision": 99}, "newer version"),
        ({"steps": ["hello"]}, "cannot be read"),
        ({"steps": ["shuffle AS", "0: knock"]}, "damaged at step"),
        ({"position": {}}, "sampled position"),
    ],
)
def test_a_damaged_file_gets_one_sentence(visitor, damage, says):
    record = cardnight.new_game("golf", 2, seed=1).record()
    content = damage if isinstance(damage, bytes) else json.dumps(record | damage)
    reply = opened(visitor, content).receive()
    assert reply["type"] == "closed"
    assert says in reply["message"]
    choose(visitor, "es")
    translated = opened(visitor, content).receive()["message"]
    assert says not in translated
    assert "en inglés" not in translated


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("0: juggle", "Das lässt sich nicht als Spielzug dieses Spiels lesen."),
        ("7: draw", "Platz 7"),
        ("1: draw", "dran"),
        ("roll 9", "Das lässt sich weder als Spielzug noch als Mischen oder Wurf lesen."),
        ("roll 1", "Hier wird weder gemischt noch gewürfelt."),
    ],
)
def test_a_bad_step_is_named_in_the_readers_language(visitor, step, cause):
    record = cardnight.new_game("crazy-eights", 2, seed=1).record()
    record["steps"].append(step)
    choose(visitor, "de")
    message = opened(visitor, json.dumps(record)).receive()["message"]
    assert message.startswith(f"Dieses Protokoll ist bei Schritt 2 („{step}“) beschädigt.")
    assert cause in message
