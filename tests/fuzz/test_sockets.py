"""No message breaks a socket, and one that is refused leaves its table as it was."""

import json
from contextlib import suppress
from typing import get_args

from hypothesis import event, given
from hypothesis import strategies as st
from msgspec.json import encode
from websockets import ConnectionClosed

from cardnight.tables.errors import BadRequest
from cardnight.web.live.incoming import Message, read_message
from tests.fuzz.effort import IS_LONG_RUN, fuzzed, in_long_runs
from tests.fuzz.mutations import as_json, corrupted, mostly, odd_numbers, odd_text, sent_as_json
from tests.fuzz.situations import games, move_texts, records, seats_in, tables
from tests.web.visitor import Visitor

#: A stray pong would upset `Socket.news`, which pings after every message anyway.
LEFT_OUT = ("ping",) if IS_LONG_RUN else ("ping", "peek")
FIELDS = {
    kind: [name for name in model.model_fields if name != "type"]
    for model in get_args(Message)
    for kind in get_args(model.model_fields["type"].annotation)
    if kind not in LEFT_OUT
}


@st.composite
def messages(draw, state, seat):
    """Of the kinds that the server knows, with fields that suit the table."""
    game = state.game
    moves, seats = move_texts(game, seat), st.integers(0, game.players)
    picks = sorted({pick for offer in game.view(seat).scene().offers for pick in offer.picks})
    values = {
        "move": moves,
        "tray": st.lists(moves, max_size=2),
        "picks": st.lists(mostly(st.sampled_from(picks or [""]), odd_text), max_size=8),
        "helps": st.lists(st.sampled_from(["", *(aid.name for aid in state.info.helps)]), max_size=2),
        "prompt": st.just(state.prompt(seat)),
        "question": st.just(state.question),
        "id": st.text(min_size=1, max_size=4),
        "level": st.sampled_from(["easy", "strong", "random", "os:getcwd"]),
        "speed": st.sampled_from(["slow", "fast"]),
        "kind": st.sampled_from(["any", "same", *in_long_runs("winnable")]),
        "are_on": st.sampled_from([False, *in_long_runs(True)]),
        **dict.fromkeys(["is_hidden", "until_turn"], st.booleans()),
        **dict.fromkeys(["seat", "undoes", "result"], mostly(seats, odd_numbers)),
    }
    kind = draw(st.sampled_from(["move", "look"]) | st.sampled_from(list(FIELDS)))
    message = {name: draw(values.get(name, odd_text)) for name in FIELDS[kind]}
    return draw(st.just(as_json({"type": kind, **message})) | sent_as_json({"type": kind, **message}))


@fuzzed(60)
@given(tables(), st.data())
def test_any_message_is_read_or_refused_in_words_that_can_be_sent(state, data):
    try:
        reply = read_message(data.draw(messages(state, 0))).model_dump(include={"type"})
    except BadRequest as refusal:
        reply = {"message": str(refusal)}
    assert json.loads(encode(reply)) == reply


@fuzzed(25)
@given(tables(), st.sampled_from([False, False, False, True]), st.data())
def test_a_table_outlasts_any_messages(target, state, is_watching, data):
    hosted = target.open(state)
    table = hosted.table
    seat = data.draw(seats_in(state.game)) % len(hosted.tokens)
    with target.logging_no_errors(), Visitor(target.server) as visitor:
        socket = visitor.open(hosted.watch_url) if is_watching else visitor.sit(hosted, seat)
        for message in data.draw(st.lists(messages(state, seat), min_size=3, max_size=6)):
            before, refusals = table.state, len(socket.refusals)
            socket.connection.send(message)
            while socket.table["is_thinking"]:
                socket.receive()
            event("refused" if socket.refusals[refusals:] else "obeyed")
            assert table.state is before or not socket.refusals[refusals:]
    assert table.state.replayed().record() == table.state.game.record()


@fuzzed(10)
@given(tables(), st.data())
def test_any_greeting_gets_the_table_or_a_reason(target, state, data):
    table = target.open(state)
    hello = {"type": "hello", "token": table.tokens[0], "helps": ["tips"], "is_hidden": False}
    with target.logging_no_errors(), Visitor(target.server) as visitor:
        socket = visitor.connect(table.watch_url if data.draw(st.booleans()) else table.url)
        socket.connection.send(data.draw(sent_as_json(hello)))
        assert socket.receive()["type"] in ("table", "closed")


@fuzzed(25)
@given(games, st.data())
def test_any_record_is_shown_or_refused(target, game, data):
    names = data.draw(st.lists(odd_text, min_size=game.players, max_size=game.players))
    record = data.draw(st.just(game.record()) | records(game)) | {"names": names}
    with target.logging_no_errors(), Visitor(target.server) as visitor:
        socket = visitor.connect(f"{target.server.url}/replay")
        socket.connection.send(data.draw(mostly(st.just(as_json(record)), corrupted(as_json(record)))))
        for at in data.draw(st.lists(st.integers(0, 60) | st.just(99_999_999), min_size=1, max_size=3)):
            with suppress(ConnectionClosed):
                socket.connection.send(str(at))
            if (reply := socket.receive())["type"] == "closed":
                assert reply["message"].isprintable()
                break
            assert reply["at"] == min(at, reply["last"])
