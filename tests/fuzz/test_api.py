"""The JSON API sends only what /openapi.json says that it does, whatever it is sent."""

from dataclasses import replace
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import event, given
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.core import NOT_SET
from schemathesis.specs.openapi import checks

from cardnight.tables.tokens import hashed, new_secret
from tests.fuzz.effort import fuzzed
from tests.fuzz.mutations import as_json, mostly, odd_text, sent_as_json
from tests.fuzz.situations import infos, move_texts, options_for, seats_in, tables
from tests.hosting import BS_DEAL, TOKENS, HostedTable, laid_table

HOST_TOKEN = new_secret()
CONFORMANCE = [
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
ROUTES = ["open_table", "take_seat", "fill_with_bots", "look", "move", "let_go", "hint", "record"]

lobbies = st.builds(lambda info: laid_table(info.id, people=0, empty=9, hints=False), infos)


@pytest.fixture(scope="session")
def api(target):
    return schemathesis.openapi.from_dict(target.visitor.http.get("/openapi.json").json())


def answered(target, route, table_id="", token=None, body=None):
    headers = {"Content-Type": "application/json"} | (
        {} if token is None else {"Authorization": f"Bearer {token}"}
    )
    path = route.path.format(table_id=table_id)
    reply = target.answer(
        lambda: target.visitor.http.request(route.method, path, content=body, headers=headers)
    )
    assert str(reply.status_code) in route.definition.raw["responses"], reply.text
    route.Case(path_parameters={"table_id": "any"}).validate_response(reply, checks=CONFORMANCE)
    return reply


def check_at_table(target, route, state, token, body):
    table = target.open(replace(state, host_token_hash=hashed(HOST_TOKEN))).table
    before = table.state
    reply = answered(target, route, state.id, token, body)
    event(f"{route.label} {reply.status_code}")
    assert reply.is_success or table.state is before


def test_every_route_is_described_with_no_reply_that_it_cannot_give(api):
    described = [each for path in api.raw_schema["paths"].values() for each in path.values()]
    assert [
        each["operationId"] for each in described if each["operationId"] != "health_healthz_get"
    ] == ROUTES
    assert not any("422" in each["responses"] for each in described)


def test_each_routes_success_is_as_described(api, target):
    def call(name, /, *where, **body):
        reply = answered(target, api.find_operation_by_id(name), *where, body=as_json(body) if body else None)
        assert reply.is_success, reply.text
        return reply.json()

    opened = call("open_table", game="clock")
    token = call("take_seat", opened["id"], name="Ann")["token"]
    call("fill_with_bots", opened["id"], opened["host_token"])
    call("look", opened["id"], token)
    call("move", opened["id"], token, move=call("hint", opened["id"], token)["move"], id="first")
    call("record", HostedTable(target.server, opened["id"]).finish().id)
    asking = target.server.open("bs", 3, 3, chance=BS_DEAL, by_turns=True).play_all("0: put AS; claim 1")
    call("let_go", asking.id, asking.tokens[2])


def test_a_move_that_is_too_soon_is_as_described(api, target):
    table = target.server.open("bs", 3, 3, chance=BS_DEAL).play_all("0: put AS; claim 1")
    body = as_json({"move": "put 2C", "id": "early"})
    assert (
        answered(target, api.find_operation_by_id("move"), table.id, table.tokens[1], body).status_code == 425
    )


@fuzzed(40)
@given(st.sampled_from(ROUTES), st.sampled_from(GenerationMode), tables() | lobbies, st.data())
def test_requests_made_from_the_description(api, target, name, mode, state, data):
    route = api.find_operation_by_id(name)
    case = data.draw(route.as_strategy(mode if route.body else GenerationMode.POSITIVE))
    body = case.body if isinstance(case.body, bytes) else None if case.body is NOT_SET else as_json(case.body)
    token = data.draw(st.sampled_from([TOKENS[0], HOST_TOKEN, "wrong", None]))
    if data.draw(st.integers(0, 4)) == 4:
        answered(
            target, route, quote(str((case.path_parameters or {}).get("table_id")), safe="%"), token, body
        )
    else:
        check_at_table(target, route, state, token, body)


@fuzzed(30)
@given(tables(), st.data())
def test_any_move(api, target, state, data):
    seat = data.draw(seats_in(state.game)) % len(state.people)
    move = {"move": data.draw(move_texts(state.game, seat)), "id": "one", "prompt": state.prompt(seat)}
    check_at_table(
        target, api.find_operation_by_id("move"), state, TOKENS[seat], data.draw(sent_as_json(move))
    )


@fuzzed(25)
@given(infos, st.data())
def test_any_set_up(api, target, info, data):
    setup = {
        "game": info.id,
        "players": data.draw(st.sampled_from(info.players)),
        "options": data.draw(options_for(info)),
        "bots": data.draw(st.dictionaries(st.sampled_from("012"), st.just("easy"))),
        "hints": True,
        "pass_phrase": "open sesame",
    }
    answered(target, api.find_operation_by_id("open_table"), body=data.draw(sent_as_json(setup)))


@fuzzed(15)
@given(lobbies, mostly(odd_text, st.text()))
def test_any_name(api, target, state, name):
    check_at_table(target, api.find_operation_by_id("take_seat"), state, None, as_json({"name": name}))
