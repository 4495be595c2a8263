"""No query, form or file breaks a page, and one that is refused stores nothing."""

import re
from functools import partial
from urllib.parse import quote, urlencode

import pytest
from hypothesis import event, given
from hypothesis import strategies as st

import cardnight
from cardnight.engine.rules.options import spelling
from cardnight.rule_sets import RuleSet
from cardnight.tables.names import PICTURES
from cardnight.tables.rooms.rooms import load_room
from cardnight.tables.rooms.saved_rules import keep, sets_in
from cardnight.web.app import PAGES
from tests.fuzz.effort import fuzzed, in_long_runs
from tests.fuzz.mutations import as_bytes, corrupted, mostly, odd_numbers, odd_text, sent_as_json, spliced
from tests.fuzz.situations import infos, options_for, rules_files
from tests.hosting import laid_table
from tests.web.visitor import Visitor

ROUTES = sorted(
    (method, route.path) for module in PAGES for route in module.router.routes for method in route.methods
)
JSON = {"Content-Type": "application/json"}

infos_with_pads = st.sampled_from([info for info in cardnight.games() if info.pad])


def opened(target, path, **form):
    reply = target.visitor.http.post(path, data=form)
    assert reply.status_code == 303, reply.text
    return reply.headers["Location"].rpartition("/")[2]


def new_room(target):
    room = opened(target, "/rooms", name="Ann", room="Ours")
    target.server.run(
        target.server.service.database.write, partial(keep, room, RuleSet("Nan’s", {"war": {}}))
    )
    return room


def names(count):
    return {f"name-{seat}": f"Player {seat}" for seat in range(count)}


def option_fields(info):
    return options_for(info).map(lambda chosen: {f"option-{name}": spelling(chosen[name]) for name in chosen})


@st.composite
def forms(draw, info, room):
    """One with the fields of every page's forms and queries, and up to two of them spoilt."""
    choices = {
        "room": [room, ""],
        "name": ["Ann"],
        "picture": list(PICTURES)[:1],
        "game": [info.id],
        "rules": ["Nan’s"],
        "preset": ["usual", "saved:Nan’s", *info.presets],
        "save_as": ["", "Mine"],
        "players": [str(count) for count in info.players],
        "company": ["bots", "friends"],
        "mode": ["live", "turns"],
        "turn_limit": ["0", "30"],
        "level": ["easy"],
        "kind": ["any", *in_long_runs("winnable", "daily")],
        "deal": ["", "12345"] if info.puzzle else [""],
        "seat-1": ["link", "bot", "here"],
        "score-0": ["", "-20"] if info.takes_starting_scores else [""],
        "secret": ["x" * 32],
        "title": ["Uno"],
        "rounds": ["", "3"],
        "target": ["", "100"],
        "video": ["", "example.org/call"],
        "link": ["example.org/r/" + "x" * 16],
        "part": ["resting"],
        "back": [f"r/{room}"],
        **{name: ["0"] for name in ("round", "attendee", "fixture", "minutes", "person", "other", "asker")},
    }
    form = {name: draw(st.sampled_from(values)) for name, values in choices.items()}
    form |= draw(option_fields(info)) | names(int(form["players"]))
    for name in draw(st.lists(st.sampled_from(list(form)), max_size=2, unique=True)):
        form[name] = draw(odd_text | odd_numbers.map(str) | spliced(form[name]) | st.none())
    return {name: as_bytes(value) for name, value in form.items() if value is not None}


@pytest.mark.parametrize("odd_id", ["%00", "%ED%A0%80", "%00" * 16])
def test_an_odd_id_is_not_found_or_is_ignored(target, odd_id):
    new_room(target)
    for method, pattern in ROUTES:
        if "{" in pattern:
            send = partial(target.visitor.http.request, method, re.sub(r"\{\w+\}", odd_id, pattern))
            assert target.answer(send).status_code in (303, 400, 404), pattern


@fuzzed(40)
@given(st.sampled_from(ROUTES) | st.just(("POST", "/games/{game}")), infos, st.data())
def test_any_address_query_or_form(target, route, info, data):
    (method, pattern), room = route, new_room(target)
    real_ids = {
        "game": lambda: info.id,
        "room_id": lambda: room,
        "table_id": lambda: target.open(laid_table(info.id, people=0, empty=9)).id,
        "watch_id": lambda: target.open(laid_table(info.id)).state.watch_id,
        "pad_id": lambda: opened(target, "/pads/new/golf", **names(10)),
        "at": lambda: "0",
        "evening_id": lambda: opened(target, f"/r/{room}/evening"),
        "person_id": lambda: (
            target.server.run(target.server.service.database.read, partial(load_room, room)).members[0].id
        ),
    }

    def filled(blank):
        real = real_ids[blank[1]]()
        return quote(as_bytes(data.draw(mostly(st.just(real), spliced(real)))), safe="")

    path, form = re.sub(r"\{(\w+)\}", filled, pattern), urlencode(data.draw(forms(info, room)))
    where = {"url": f"{path}?{form}"} if method == "GET" else {"url": path, "content": form}
    event(f"{method} {target.answer(partial(target.visitor.http.request, method, **where)).status_code}")


@fuzzed(12)
@given(rules_files(), mostly(st.just("ours.toml"), odd_text), st.data())
def test_any_upload_is_refused_or_can_be_exported(target, content, filename, data):
    http, room = target.visitor.http, new_room(target)
    head = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{filename}"\r\n\r\n'
    body = as_bytes(head) + content + b"\r\n--edge--\r\n"
    body = data.draw(mostly(st.just(body), corrupted(body)))
    headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    target.answer(lambda: http.post(f"/r/{room}/rules", content=body, headers=headers))
    for name in target.server.run(target.server.service.database.read, partial(sets_in, room)):
        assert http.get(f"/r/{room}/rules.toml", params={"rules": name}).status_code == 200


def marks_for(fields):
    def entries(field):
        taps = st.lists(st.sampled_from(field["keys"] or [""]), max_size=7)
        groups = st.lists(taps | st.builds(lambda taps: taps[:1] * 3, taps), max_size=2)
        return {"taps": taps, "groups": groups, "count": st.integers(0, 30), "tick": st.booleans()}[
            field["kind"]
        ]

    return st.fixed_dictionaries({}, optional={field["name"]: entries(field) for field in fields})


@fuzzed(12)
@given(infos_with_pads, st.data())
def test_a_score_pad_outlasts_any_entries(target, info, data):
    http = target.visitor.http
    pad = f"/pads/{opened(target, f'/pads/new/{info.id}', **names(10), **data.draw(option_fields(info)))}"
    sheet = http.get(f"{pad}/sheet").json()
    totals = mostly(st.sampled_from(["0", "5", "-20", "500", "999,999", ""]), odd_text)
    for _ in range(4):
        each = data.draw(st.sampled_from([marks_for(sheet["fields"]), totals]))
        sides = st.lists(
            mostly(each, totals | st.none()), min_size=len(sheet["sides"]), max_size=len(sheet["sides"])
        )
        seen = ["", *[hand["revision"] for hand in sheet["hands"]]]
        writing = {"revision": f"r{sheet['version']}", "seen": seen, "change": seen[-1]}
        body = data.draw(sent_as_json({**writing, "sides": data.draw(sides)}))
        hand = f"{pad}/sheet/{data.draw(mostly(st.integers(0, len(sheet['hands'])), odd_numbers))}"
        target.answer(partial(http.post, f"{hand}/preview", content=body, headers=JSON), lambda _: True)
        method, action = data.draw(
            mostly(st.just(("PUT", "")), st.sampled_from([("POST", "/remove"), ("POST", "/undo")]))
        )
        reply = target.answer(
            partial(http.request, method, hand + action, content=body, headers=JSON), is_objection
        )
        event("refused" if is_objection(reply) else "entered")
        sheet = sheet if is_objection(reply) else reply.json()
    assert http.get(f"{pad}/sheet").json() == sheet
    assert http.get(f"{pad}/scores.csv").status_code == 200


def is_objection(reply):
    return not reply.is_success or "error" in reply.json()


@fuzzed(12)
@given(st.sampled_from(["PUT", "DELETE"]), st.data())
def test_any_subscription(target, method, data):
    """The endpoints are of no scheme that can be posted to, and whoever subscribes sits at no table."""
    subscription = {"endpoint": "mock:push", "keys": {"p256dh": "A" * 87, "auth": "A" * 22}}
    body = data.draw(sent_as_json(subscription))
    with Visitor(target.server) as visitor, pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            target.server.service.notifier, "is_allowed", lambda endpoint: endpoint.startswith("mock:")
        )
        visitor.http.post("/me", data={"name": "Ann"})
        target.answer(lambda: visitor.http.request(method, "/me/push", content=body, headers=JSON))
