"""Two phones keep one score pad, over a network that loses replies, and delays and repeats requests."""

import csv
import re
from dataclasses import dataclass, field

import pytest
from hypothesis import event, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.fuzz.effort import IS_LONG_RUN, given_time, settings_for
from tests.fuzz.pad_model import FORMS, TAPS, Paper
from tests.tables.score_pads.phone import start_pad, without_the_removed

NAMES = ("Ann", "Bo", "Cy")
SCORES = {
    "dice-500": ["500", "1500", "0", "600", "100", "2000"],
    "rummy-500": ["10", "0", "30", "-15", "70", "100"],
    "golf": ["0", "3", "12"],
    "canasta": ["500", "0", "-100", "2500", "4500"],
}
CASINO_ROUNDS = [["7", "4"], ["0", "11"], ["2", "9"], ["4", "4"], ["10", "1"], ["5", "5"], ["7", "5"]]

phones = st.integers(0, 1)
fates = st.sampled_from(["answered", "arrives twice", "reply lost", "held up"])


@dataclass
class Request:
    method: str
    action: str
    line_id: int
    body: dict
    #: The requests whose work its sender knew of. The model goes by these, and never by revisions.
    knows: list


@dataclass
class Phone:
    sheet: dict
    #: The model's `writers`, when that sheet was sent.
    writers: dict = field(default_factory=dict)
    #: The last request, until it is known to have gone through.
    unsettled: Request | None = None
    #: What a conflict on the screen showed: the server's name for it, and the model's.
    conflict: tuple | None = None


class TwoPhones(RuleBasedStateMachine):
    def __init__(self, target):
        super().__init__()
        self.target, self.http = target, target.visitor.http
        self.sent, self.phones = [], []

    def entries(self, may_leave):
        if self.game == "casino":
            return st.sampled_from(CASINO_ROUNDS)
        each = st.sampled_from(SCORES[self.game] * 2 + [taps for taps, _ in TAPS.get(self.game, [])])
        each = each | st.sampled_from([None, None, None, ""]) if may_leave else each
        return st.lists(each, min_size=self.paper.sides, max_size=self.paper.sides)

    @initialize(game=st.sampled_from([*FORMS, "dice-500", "casino"]), data=st.data())
    def start_and_play_a_little(self, game, data):
        self.game, self.paper = game, Paper(game)
        self.room = self.http.post("/rooms", data={"name": "Ann", "room": "Ours"}).headers["Location"]
        self.pad = start_pad(self.http, game, *NAMES, room=self.room.removeprefix("/r/"), **FORMS[game])
        self.phones = [Phone(self.pad.sheet), Phone(self.pad.sheet)]
        for _ in range(data.draw(st.sampled_from([3, 2, 0]))):
            self.add(0, False, "answered", data)
        self.look(1)

    @rule(who=phones)
    def look(self, who):
        self.show(self.phones[who], self.pad.look())

    @rule(who=phones, looks=st.booleans(), fate=fates, data=st.data())
    def add(self, who, looks, fate, data):
        sheet = self.screen(who, looks)
        if sheet["next"] is not None:
            sides = data.draw(self.entries(may_leave=False))
            if self.game == "dice-500":
                first = next(
                    (hand["points"].index(None) for hand in sheet["hands"] if hand["id"] == sheet["next"]), 0
                )
                turns = range(first, first + data.draw(st.sampled_from([3, 3, 1, 2])))
                sides = [entry if side in turns else None for side, entry in enumerate(sides)]
            self.begin(who, "PUT", "", sheet["next"], fate, sides=sides)

    @rule(who=phones, looks=st.booleans(), fate=fates, data=st.data())
    def correct(self, who, looks, fate, data):
        if hands := self.screen(who, looks)["hands"]:
            hand = hands[data.draw(st.integers(0, len(hands) - 1))]
            self.begin(who, "PUT", "", hand["id"], fate, sides=data.draw(self.entries(may_leave=True)))

    @precondition(lambda self: self.game in TAPS)
    @rule(who=phones, fate=fates, at=st.integers(0, 5), side=st.integers(0, 2), data=st.data())
    def tap_one_side_in(self, who, fate, at, side, data):
        if hands := self.screen(who, looks=True)["hands"]:
            sides = [None] * self.paper.sides
            sides[side % len(sides)] = data.draw(st.sampled_from(TAPS[self.game]))[0]
            self.begin(who, "PUT", "", hands[at % len(hands)]["id"], fate, sides=sides)

    @rule(who=phones, looks=st.booleans(), fate=fates, at=st.integers(0, 5))
    def remove(self, who, looks, fate, at):
        if hands := self.screen(who, looks)["hands"]:
            self.begin(who, "POST", "/remove", hands[at % len(hands)]["id"], fate)

    @rule(who=phones, looks=st.booleans(), fate=fates, at=st.integers(0, 3))
    def undo(self, who, looks, fate, at):
        if offered := [change for change in self.screen(who, looks)["changes"][:5] if change["can_undo"]]:
            change = offered[at % len(offered)]
            self.begin(
                who, "POST", "/undo", change["hand"], fate, [change["hand_revision"]], change=change["id"]
            )

    @precondition(lambda self: any(phone.unsettled for phone in self.phones))
    @rule(who=phones, fate=fates, mends=st.booleans(), insists=st.booleans(), data=st.data())
    def try_again(self, who, fate, mends, insists, data):
        phone = self.phones[who if self.phones[who].unsettled else 1 - who]
        last = phone.unsettled
        body = {**last.body, "seen": [*last.body["seen"], last.body["revision"]]}
        knows = [*last.knows, last.body["revision"]]
        if mends and "sides" in body:
            body["sides"] = data.draw(self.entries(may_leave=False))
        if insists and phone.conflict:
            body["seen"].append(phone.conflict[0])
            knows.append(phone.conflict[1])
        self.send(phone, Request(last.method, last.action, last.line_id, body, knows), fate)

    @precondition(lambda self: self.sent)
    @rule(back=st.integers(0, 6))
    def a_request_arrives_late_or_twice(self, back):
        self.deliver(self.sent[-1 - back % len(self.sent)])

    @rule(data=st.data())
    def remove_the_pad_for_a_while(self, data):
        self.paper.is_removed = self.pad.set_removed(True)["is_removed"]
        assert self.pad.path[1:] not in without_the_removed(self.http.get(self.room).text)
        self.correct(0, False, "reply lost", data)
        self.paper.is_removed = self.pad.set_removed(False)["is_removed"]

    @invariant()
    def the_sheet_reads_as_the_paper(self):
        sheet, outcome = self.pad.look(), self.paper.outcome(self.paper.lines)
        written = [
            (hand["id"], tuple(zip(hand["points"], hand["marks"], strict=True))) for hand in sheet["hands"]
        ]
        assert written == [
            (line_id, line.cells) for line_id, line in self.paper.lines.items() if line.is_there
        ]
        assert [side["total"] for side in sheet["sides"]] == outcome.totals
        assert [at for at, side in enumerate(sheet["sides"]) if side["has_won"]] == outcome.winners
        assert (sheet["next"] is None) == bool(outcome.winners)

    def teardown(self):
        """What is worked out elsewhere agrees too."""
        if not self.phones:
            return
        outcome = self.paper.outcome(self.paper.lines)
        exported = list(csv.reader(self.http.get(f"{self.pad.path}/scores.csv").text.splitlines()))
        assert ["Total", *map(str, outcome.totals)] in exported
        winners = " and ".join(NAMES[side] for side in outcome.winners)
        listed = re.findall(r"<bdi>([\w ]+)</bdi> won", self.http.get(self.room).text)
        assert listed == ([winners] if winners and not self.paper.is_removed else [])

    def screen(self, who, looks):
        if looks:
            self.look(who)
        return self.phones[who].sheet

    def show(self, phone, sheet):
        phone.sheet, phone.writers = sheet, dict(self.paper.writers)

    def begin(self, who, method, action, line_id, fate, seen=None, **fields):
        phone = self.phones[who]
        seen = seen or [hand["revision"] for hand in phone.sheet["hands"] if hand["id"] == line_id] or [""]
        request = Request(method, action, line_id, {"seen": seen, **fields}, [phone.writers.get(line_id)])
        self.send(phone, request, fate)

    def send(self, phone, request, fate):
        request.body["revision"] = f"r{len(self.sent)}"
        self.sent.append(request)
        phone.unsettled, phone.conflict = request, None
        replies = [self.deliver(request) for _ in range({"held up": 0, "arrives twice": 2}.get(fate, 1))]
        if fate in ("held up", "reply lost"):
            return
        if "error" not in (reply := replies[-1]):
            phone.unsettled = None
            self.show(phone, reply)
        elif "unseen" in reply:
            phone.conflict = reply["unseen"], self.paper.writers[request.line_id]
            self.show(phone, reply["sheet"])

    def deliver(self, request):
        expected, line = self.expected(request)
        address = f"{self.pad.path}/sheet/{request.line_id}{request.action}"
        reply = self.target.answer(
            lambda: self.http.request(request.method, address, json=request.body),
            lambda _: expected != "written",
        ).json()
        answer = "conflict" if "unseen" in reply else "refused" if "error" in reply else "accepted"
        assert answer == ("accepted" if expected in ("written", "already so") else expected), reply
        event(expected)
        if expected == "written":
            assert request.body["revision"] not in self.paper.before, "a request was carried out twice"
            self.paper.write(request.line_id, line, request.body["revision"])
        return reply

    def expected(self, request):
        paper, now = self.paper, self.paper.line(request.line_id)
        if paper.is_removed:
            return "refused", None
        is_behind = paper.writers.get(request.line_id) not in request.knows
        if request.action == "/remove":
            line = now._replace(is_there=False)
        elif request.action == "/undo":
            line = paper.before[request.body["change"]]
        elif (line := paper.entered(request.line_id, request.body["sides"])) is None:
            return "conflict" if is_behind else "refused", None
        elif is_behind and now.is_there and line.cells == tuple((score, None) for score in now.scores):
            return "already so", None
        return "already so" if line.shown == now.shown else "conflict" if is_behind else "written", line


@pytest.mark.slow
@given_time
def test_the_pad_agrees_with_pencil_and_paper(target):
    effort = settings(settings_for(12), stateful_step_count=50 if IS_LONG_RUN else 20)
    run_state_machine_as_test(lambda: TwoPhones(target), settings=effort)
