"""A family does anything at a table, in any order, from real sockets.

No screen is sent a card that its holder may not see, nothing that was seen is taken back without its owners'
agreement, and someone can always go on. The model knows people by name, and learns only from what they did.
"""

import random
import re
from contextlib import ExitStack
from dataclasses import replace

import pytest
from hypothesis import Phase, event, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec.json import encode

import cardnight
from cardnight.bots.turns import whole_move
from cardnight.engine.cards.randomness import SecureRandom
from cardnight.tables.play.autoplay import as_batch
from cardnight.tables.play.deadlines import deadlines
from cardnight.tables.push.notifier import Notifier
from cardnight.tables.tokens import new_id
from cardnight.web.live.snapshots import Snapshots
from tests.fuzz.devices import Device, results_in
from tests.fuzz.effort import IS_LONG_RUN, given_time, settings_for
from tests.fuzz.secrecy import cards_known_to, cards_named_in, showed_nothing
from tests.hosting import FROZEN, NO_DELAYS, HostedTable, Server

#: Short ones, with and without private cards, calls out of turn and more than one hand.
GAMES = {
    "golf": {"option-holes": 2},
    "crazy-eights": {"option-cards": 5, "option-draw_one": "yes"},
    "dice-500": {"option-target": 2000},
    "bs": {},
    "rummy-500": {"option-target": 100},
    "go-fish": {},
}
#: Bots move at once, and a wait runs out only when a rule says so.
TIMING = replace(NO_DELAYS, deadlines=FROZEN.deadlines)
MOST_DEVICES = 5

anyone = st.integers(0, 11)


def in_lobby(family):
    return family.state.game is None


def has_started(family):
    return family.state.game is not None


class Family(RuleBasedStateMachine):
    def __init__(self, server, changes, dealer):
        super().__init__()
        self.server, self.changes, self.dealer = server, changes, dealer
        self.stack, self.devices, self.guests = ExitStack(), [], 0
        self.resigned, self.agreed = set(), set()
        #: The names that each link opens, until someone has opened it.
        self.links = {}

    @initialize(
        game=st.sampled_from(list(GAMES)),
        others=st.lists(st.sampled_from(["link", "here", "link", "bot"]), min_size=1, max_size=3),
        all_come=st.sampled_from([True, True, True, False]),
        mode=st.sampled_from(["live", "turns"]),
        seed=st.integers(0, 999),
    )
    def set_up(self, game, others, all_come, mode, seed):
        self.dealer.seed(seed)
        others = dict(enumerate(others + ["link"] * (game == "bs"), 1))
        sharers = {f"name-{seat}": f"Kid{seat}" for seat, who in others.items() if who == "here"}
        form = {f"seat-{seat}": who for seat, who in others.items()} | sharers | GAMES[game]
        host = self.new_device()
        self.table = host.set_up(game, players=len(others) + 1, mode=mode, turn_limit=120, **form)
        host.sitters = ["Ann", *sharers.values()]
        host.visit(self.table)
        self.check()
        while all_come and self.state.empty_seats:
            self.someone_joins(len(self.devices))

    def teardown(self):
        with self.stack:
            if self.devices:
                self.everyone_comes_back_and_plays_on()

    # Before play starts

    @precondition(in_lobby)
    @rule(who=anyone)
    def someone_joins(self, who):
        device, self.guests = self.some_device(who), self.guests + 1
        if device.join(self.table, f"Guest{self.guests}").status_code == 303 and not device.sitters:
            device.sitters = [f"Guest{self.guests}"]
        device.visit(self.table)
        self.check()

    @precondition(in_lobby)
    @rule(who=anyone, kind=st.sampled_from(["fill", "start", "bot", "sit", "free", "leave"]), seat=anyone)
    def arrange_the_seats(self, who, kind, seat):
        device, seat = self.present(who), seat % len(self.state.seats)
        name = self.state.names[seat]
        if device.ask(kind, **{"seat": seat} if kind in ("bot", "sit", "free") else {}):
            gone = {"free": [name], "leave": device.sitters}.get(kind, [])
            for each in self.devices:
                each.sitters = [sitter for sitter in each.sitters if sitter not in gone]
            self.links = {link: names for link, names in self.links.items() if names != gone}
        self.check()

    # Playing

    @precondition(has_started)
    @rule(moves=st.integers(1, 6), level=st.sampled_from(["normal", "random"]))
    def play(self, moves, level):
        for _ in range(moves):
            any(self.takes_a_turn(device, level) for device in self.devices if device.socket)

    @precondition(has_started)
    @rule(who=anyone, which=anyone, picks=st.booleans())
    def pass_a_device(self, who, which, picks):
        device = self.present(who)
        names = [*self.playing_at(device), None]
        device.hand_to(names[which % len(names)])
        self.check()
        if picks and (offers := [offer.get("picks", []) for offer in device.latest["scene"]["offers"]]):
            device.ask("look", picks=max(offers, key=len))
            self.check()

    @precondition(lambda family: has_started(family) and family.state.info.pace.claim)
    @rule(who=anyone)
    def claim_a_call(self, who):
        self.play(2, "random")
        device = self.present(who)
        is_offered = "claim" in moves_offered(device.latest)
        assert device.ask("move", move="claim", id=new_id(), prompt=device.latest["prompt"]) or not is_offered
        self.check()
        if is_offered:
            event("a claim")
            assert "withdraw" in moves_offered(device.latest)

    @precondition(has_started)
    @rule(to_the_end=st.booleans())
    def much_later(self, to_the_end):
        state = self.state
        if not state.why_halted and not state.is_over:
            result = state.game.position.result
            self.table.fast_forward(lambda game: not to_the_end and game.position.result is not result)
            self.check()

    @precondition(has_started)
    @rule()
    def time_runs_out(self):
        for deadline in deadlines(self.state)[:1]:
            self.table.change(deadline.on_expiry)
            self.check()

    @rule(who=anyone, kind=st.sampled_from(["pause", "resume", "cancel", "reopen", "skip", "go-on"]))
    def stop_or_go(self, who, kind):
        self.present(who).ask(kind)
        self.check()

    # Takebacks

    @precondition(has_started)
    @rule(who=anyone, moves_first=st.booleans())
    def ask_for_a_takeback(self, who, moves_first):
        device = self.present(who)
        if moves_first:
            self.takes_a_turn(device, "random")
        seat = device.latest["seat"]
        asker = [self.state.names[seat]] if seat is not None else self.playing_at(device)[:1]
        if self.state.takeback_request is None:
            self.agreed = set(asker)
        was_pending = self.state.takeback_request is not None
        if device.ask("take-back") and not was_pending and self.state.takeback_request:
            for each in self.devices:
                if each.socket and set(self.playing_at(each)) - self.agreed:
                    each.holder = None
        self.check()

    @precondition(lambda family: family.state.takeback_request)
    @rule(who=st.lists(anyone, min_size=1, max_size=3), agrees=st.sampled_from([True, True, False]))
    def answer_a_takeback(self, who, agrees):
        for device in map(self.present, who):
            if asked := device.latest["takeback"]:
                refusers = [name for name in self.playing_at(device) if name not in self.agreed]
                if device.ask("agree" if agrees else "disagree", request=asked["id"]):
                    self.agreed |= set(device.sitters if agrees else ())
                    if refusers and not agrees:
                        assert re.match(f"{refusers[0]}.* turned down", self.state.remarks[-1].text)
                self.check()

    # Coming and going

    @rule(who=anyone, how=st.sampled_from(["goes", "goes", "reconnects", "reloads", "loses its cookie once"]))
    def a_device(self, who, how):
        device = self.devices[who % len(self.devices)]
        if how == "goes":
            device.disconnect(self.table)
        elif how == "reconnects":
            device.reconnect(self.table)
        elif how == "reloads":
            device.visit(self.table)
        else:
            kept = dict(device.http.cookies)
            device.http.get("/", headers={"Accept": "*/*", "Cookie": ""})
            assert dict(device.http.cookies) == kept
        self.check()

    @precondition(has_started)
    @rule(who=anyone, away=anyone)
    def let_a_bot_play(self, who, away):
        device, absent = self.present(who), self.devices[away % len(self.devices)]
        if absent is not device:
            absent.disconnect(self.table)
        for name in self.playing_at(absent):
            device.ask("stand-in", seat=device.seat_of(name))
            self.check()

    @precondition(has_started)
    @rule(who=anyone, seat=anyone)
    def resign(self, who, seat):
        device, seat = self.present(who), seat % len(self.state.seats)
        name, was_over = self.state.seats[seat].name, self.state.is_over
        if device.ask("resign", seat=seat) and not was_over:
            assert name in device.sitters
            self.resigned.add(name)
            device.holder = None if device.holder == name else device.holder
        self.check()

    @rule(who=anyone, away=anyone)
    def make_a_new_link(self, who, away):
        device, absent = self.present(who), self.devices[away % len(self.devices)]
        if absent is not device:
            absent.disconnect(self.table)
        for name in self.playing_at(absent)[:1]:
            if reply := device.ask("reissue", seat=device.seat_of(name)):
                self.links[reply["url"].partition("#")[2]], absent.sitters = absent.sitters, []
        self.check()

    @precondition(lambda family: family.links)
    @rule(who=anyone)
    def open_a_link(self, who):
        device, link = self.some_device(who), next(iter(self.links))
        device.sitters = device.sitters or self.links.pop(link)
        device.visit(self.table, link)
        self.check()

    @precondition(lambda family: family.state.is_over)
    @rule(who=anyone)
    def rematch(self, who):
        asker, old = self.present(who), self.table
        if not (reply := asker.ask("rematch")):
            assert not asker.sitters
            return
        self.check()
        if not self.playing_at(asker):
            self.resigned -= set(asker.sitters)
        self.table = HostedTable(self.server, reply["path"].removeprefix("t/"))
        self.links = {
            link: [name for name in names if name not in self.resigned] for link, names in self.links.items()
        }
        were_there = [device for device in self.devices if device.socket]
        for device in self.devices:
            device.sitters, device.holder, device.latest = self.playing_at(device), None, None
            if device.socket:
                assert device.ask("rematch")["path"].startswith("t/") == bool(device.sitters)
                device.disconnect(old)
        self.resigned = set()
        for device in were_there:
            device.visit(self.table)
        event("a rematch")
        self.check()

    @rule()
    def restart(self):
        were_there = [device for device in self.devices if device.socket]
        for device in were_there:
            device.disconnect(self.table)
        before = self.table.settled()
        self.server.restart()
        assert essentials(self.state) == essentials(before)
        for device in were_there:
            device.reconnect(self.table)
        self.check()

    # There is always a way on

    @rule()
    def everyone_comes_back_and_plays_on(self):
        """With no link but an unused one, and by nothing but what the screens offer."""
        while self.links:
            self.open_a_link(None)
        for device in self.devices:
            if not self.state.is_over and self.playing_at(device):
                self.check_home_page(device)
            device.token = None
            device.visit(self.table)
        self.check()
        before = self.state.history.length
        for _ in range(12):
            state = self.state
            if state.is_over or state.history.length > before:
                return
            if state.game is None and not any(device.sitters for device in self.devices):
                self.someone_joins(0)
                continue
            assert any(self.clears_the_way(device) for device in self.devices if self.playing_at(device))
        raise AssertionError("Nobody has been able to move.")

    def clears_the_way(self, device):
        seen = device.latest
        needs = {
            "reopen": seen["settings"]["cancelled_by"],
            "resume": seen["settings"]["paused_by"],
            "disagree": seen["takeback"],
            "fill": seen["scene"] is None and seen["is_host"],
        }
        for kind in filter(needs.get, needs):
            assert device.ask(kind)
            self.check()
            return True
        return seen["scene"] is not None and self.takes_a_turn(device, "normal")

    def takes_a_turn(self, device, level):
        """Whether the screen asked anything of it."""
        seen = device.latest
        if not self.playing_at(device) or seen["settings"]["cancelled_by"] or seen["scene"]["is_over"]:
            return False
        if seen["results_read"] < results_in(seen):
            device.ask("dismiss", result=results_in(seen))
        elif seen["hand_over"] is not None:
            device.hand_to(self.state.names[seen["hand_over"]])
        elif "withdraw" in moves_offered(seen):
            assert device.ask("move", move="withdraw", id=new_id(), prompt=seen["prompt"])
        elif seen["question"] is not None:
            assert device.ask("let-go", question=seen["question"])
        elif seen["scene"]["your_turn"]:
            bot = cardnight.bot(level, seen["version"])
            move = as_batch(whole_move(bot, self.state.game.view(seen["seat"])))
            assert device.ask("move", move=move, id=new_id(), prompt=seen["prompt"])
        else:
            return False
        self.check()
        return True

    # The checks

    def check(self):
        self.table.settled()
        for device in self.devices:
            if device.socket:
                device.listen()
        changes = [change for change in self.changes if change[1].id == self.table.id]
        self.changes.clear()
        for before, after in changes:
            if after.history.takebacks > before.history.takebacks:
                self.check_takeback(before, after)
        self.check_changes_add_up()
        states = [self.state, *(state for change in changes for state in change)]
        for device in self.devices:
            for snapshot in device.unchecked:
                self.check_screen(device, snapshot, states)
            device.unchecked.clear()
            if device.socket:
                seats, mine = device.latest["seats"], device.latest["my_seats"]
                assert sorted(seats[seat]["name"] for seat in mine) == sorted(self.playing_at(device))

    def check_changes_add_up(self):
        table = self.table.table

        def made_afresh():
            viewpoints = [watcher._viewpoint for watcher in table._watchers]
            return [encode(Snapshots(table, each).latest(each.game(table.state))) for each in viewpoints]

        followed = [encode(device.socket.follower.snapshot) for device in self.devices if device.socket]
        assert sorted(followed) == sorted(self.server.run(made_afresh))

    def check_takeback(self, before, after):
        owners = {name for device in self.devices for name in device.sitters}.union(*self.links.values())
        is_agreed = owners - self.resigned <= self.agreed
        event("a takeback" + " by agreement" * (is_agreed and len(self.agreed) > 1))
        assert is_agreed or showed_nothing(after, before)

    def check_screen(self, device, snapshot, states):
        if len(device.sitters) > 1:
            viewer = device.holder if results_in(snapshot) == device.held_since else None
        else:
            viewer = next(iter(device.sitters), None)
        unexplained = cards_named_in({**snapshot, "acknowledged": None})
        for state in states:
            if unexplained and viewer in (None, *(seat.name for seat in state.seats)):
                unexplained -= cards_known_to(viewer, state)
        assert not unexplained, f"{viewer or 'Everyone'} at {device.sitters} was sent {unexplained}"
        if (scene := snapshot["scene"]) is not None:
            assert not (scene["your_turn"] and snapshot["settings"]["paused_by"])
            assert not {scene["panels"][seat]["name"] for seat in scene["winners"]} & self.resigned

    def check_home_page(self, device):
        listed = re.search(f'href="t/{self.table.id}".*?</a>', device.http.get("/").text, re.DOTALL)
        assert listed, f"{device.sitters} cannot find the table"
        assert not (self.state.why_halted and "Your turn" in listed[0])

    # The people

    @property
    def state(self):
        return self.table.state

    def playing_at(self, device):
        return [name for name in device.sitters if name not in self.resigned]

    def new_device(self):
        self.devices.append(self.stack.enter_context(Device(self.server)))
        return self.devices[-1]

    def some_device(self, who):
        """One that has been here before, or a new one; with None, a new one for certain."""
        is_new = who is None or len(self.devices) <= who < MOST_DEVICES
        return self.new_device() if is_new else self.devices[who % len(self.devices)]

    def present(self, who):
        device = self.devices[who % len(self.devices)]
        if device.socket is None:
            device.reconnect(self.table)
            self.check()
        return device


def moves_offered(snapshot):
    return [offer["move"] for offer in snapshot["scene"]["offers"]]


def essentials(state):
    record = state.game and state.game.record()
    return (
        state.seats,
        state.settings,
        state.host_seat,
        state.takeback_request,
        state.claims,
        state.remarks,
        record,
    )


@pytest.fixture
def dealer(monkeypatch):
    """Seeds what is otherwise the secure source, so that a failure can be replayed."""
    seeded = random.Random()
    monkeypatch.setattr(SecureRandom, "below", lambda _, limit: seeded.randrange(limit))
    return seeded


@pytest.fixture
def changes(monkeypatch):
    """The states before and after each change to a table."""
    noticed = []
    monkeypatch.setattr(Notifier, "notice", lambda _, before, after, present: noticed.append((before, after)))
    return noticed


@pytest.mark.slow
@given_time
def test_a_table_keeps_its_secrets_and_its_way_on(tmp_path, changes, dealer):
    effort = settings(
        settings_for(20), stateful_step_count=60 if IS_LONG_RUN else 25, phases=[Phase.generate]
    )
    with Server(tmp_path, TIMING) as server:
        run_state_machine_as_test(lambda: Family(server, changes, dealer), settings=effort)
