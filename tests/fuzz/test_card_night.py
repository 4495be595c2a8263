"""A family does anything to its room and its card night, in any order, on each kind of database.

Each person stays one person with all their games, only their latest phone has their seats, the points add up,
and the night can always go on. The model knows people by name, and learns only from what they did.
"""

from collections import Counter
from contextlib import ExitStack

import pytest
from hypothesis import Phase, event, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from cardnight.tables.evenings.standings import standings
from cardnight.tables.play.absence import resign
from tests.fuzz.effort import IS_LONG_RUN, given_time, settings_for
from tests.hosting import FROZEN, Server
from tests.rooms.family import Relative, make_older, rows
from tests.tables.score_pads.phone import start_pad

#: Short ones. Casino seats only four, and has partners.
GAMES = {"go-fish": {}, "golf": {"option-holes": 1}, "casino": {}, "spoons": {}}

anyone = st.integers(0, 11)


class CardNight(RuleBasedStateMachine):
    def __init__(self, server):
        super().__init__()
        self.server, self.stack = server, ExitStack()
        #: By name, each member's latest phone; and the phones that have been replaced.
        self.phones, self.old_phones = {}, []
        self.names_given = 0
        self.playing, self.gone = set(), set()
        #: For each of the night's unfinished tables, its people; and how many games each has finished.
        self.tables, self.played = {}, Counter()
        self.seats_finished = 0

    @initialize(count=st.integers(2, 5))
    def start(self, count):
        founder = self.new_phone(self.new_name())
        self.room = founder.found_room()
        self.phones[founder.name] = founder
        for _ in range(count - 1):
            self.new_member()
        self.night = founder.start_night(*self.phones.values())
        self.playing = set(self.phones)

    def teardown(self):
        with self.stack:
            if self.phones:
                self.the_night_can_go_on_and_end()

    # Coming and going

    @precondition(lambda self: len(self.phones) < 7)
    @rule()
    def arrive_late(self):
        latecomer = self.new_member()
        latecomer.join_night(self.night)
        self.playing.add(latecomer.name)

    @rule(who=anyone, part=st.sampled_from(["playing", "resting", "gone"]))
    def change_part(self, who, part):
        phone = self.someone(who)
        if phone.name in self.gone:
            phone.join_night(self.night)
            part = "playing"
        elif part == "gone" and len(self.gone) == len(self.phones) - 1:
            return
        elif part == "gone":
            phone.act("leave")
        else:
            phone.act("part", attendee=phone.evening.attendee(phone.id).number, part=part)
        (self.playing.add if part == "playing" else self.playing.discard)(phone.name)
        (self.gone.add if part == "gone" else self.gone.discard)(phone.name)

    @rule()
    def time_passes(self):
        make_older(self.server, 200)

    @rule()
    def restart(self):
        self.server.restart()

    # Who is who

    @rule(who=anyone, by=anyone, is_cut_off_first=st.booleans(), asks_at_the_night=st.booleans())
    def change_phone(self, who, by, is_cut_off_first, asks_at_the_night):
        old = self.someone(who)
        other, new = self.someone(by, but=old), self.new_phone(old.name)
        if is_cut_off_first:
            other.post(f"{self.room}/members/{old.id}/cut-off")
        attendee = next(each for each in other.evening.attendees if each.name == old.name)
        if asks_at_the_night:
            new.post(f"{self.night}/me", attendee=attendee.number)
        else:
            new.post(f"{self.room}/me", person=attendee.person_id)
        for _ in range(2):
            other.answer(new, attendee.person_id)
        self.phones[old.name] = new
        self.old_phones.append(old)

    @rule(who=anyone, by=anyone)
    def rename(self, who, by):
        phone, name = self.someone(who), self.new_name()
        self.someone(by).post(f"{self.room}/members/{phone.id}/rename", name=name)
        self.become(phone.name, name)
        phone.name = name

    @precondition(lambda self: len(self.phones) > 2)
    @rule(who=anyone, by=anyone)
    def join_again_by_mistake_and_be_merged(self, who, by):
        old, twin = self.someone(who), self.new_member()
        twin.join_night(self.night)
        self.someone(by, but=old, nor=twin).post(f"{self.room}/members/{old.id}/merge", other=twin.id)
        del self.phones[twin.name]
        twin.name, self.phones[old.name] = old.name, twin
        self.old_phones.append(old)
        self.playing.add(old.name)
        self.gone.discard(old.name)

    # Games

    @precondition(lambda self: not self.tables and len(self.playing) > 1)
    @rule(game=st.sampled_from(list(GAMES)), by_vote=st.booleans())
    def next_game(self, game, by_vote):
        if game == "spoons" and len(self.playing) < 3:
            return
        before = self.host().evening.round
        if by_vote and not GAMES[game]:
            for name in sorted(self.playing):
                self.phones[name].page(self.night)
            for name in sorted(self.playing):
                self.phones[name].act("vote", game=game, round=before)
        for _ in range(2):
            self.host().act(f"games/{game}", round=before, has_rules="", **GAMES[game])
        self.tables = {table: set(table.state.names) for table in self.host().tables()}
        assert sorted(name for names in self.tables.values() for name in names) == sorted(self.playing)
        event(f"{len(self.tables)} tables")

    @precondition(lambda self: self.tables)
    @rule(which=anyone, someone_resigns=st.booleans())
    def finish_a_table(self, which, someone_resigns):
        table = list(self.tables)[which % len(self.tables)]
        if someone_resigns and table.state.info.id != "casino":
            table.change(resign, 0, [])
        self.count(self.tables.pop(table.finish()))

    @precondition(lambda self: len(self.playing) > 1)
    @rule(scores=st.tuples(st.integers(0, 2), st.integers(0, 2)))
    def play_with_real_cards(self, scores):
        two = [self.phones[name] for name in sorted(self.playing)[:2]]
        seats = {f"seat-{seat}": each.evening.attendee(each.id).number for seat, each in enumerate(two)}
        pad = start_pad(two[0].http, "blank", "", "", title="Snap", rounds=1, evening=self.night[3:], **seats)
        pad.add(*map(str, scores))
        self.count([each.name for each in two])

    @precondition(lambda self: not self.tables and self.gone != set(self.phones))
    @rule()
    def end_and_think_again(self):
        host = self.host()
        host.act("end")
        assert ("the champion" in host.page(self.night)) == bool(self.played)
        host.act("carry-on")

    # The checks

    @invariant()
    def everyone_is_one_person_with_all_their_games(self):
        phone = self.someone(0)
        listed = {row[0]: int(row[-1]) for row in rows(phone.page(f"{self.room}/members"), "leaderboard")}
        assert listed == {name: self.played[name] for name in self.phones}
        tonight = standings(phone.evening)
        assert {each.attendee.name: each.played for each in tonight if each.played} == self.played
        assert sum(each.points for each in tonight) == 5 * self.seats_finished
        assert {each.name for each in phone.evening.playing} == self.playing

    @invariant()
    def only_the_latest_phones_have_seats(self):
        for table, names in self.tables.items():
            holders = {seat.holder_id for seat in table.state.seats}
            assert holders == {self.phones[name].id for name in names}
        for phone in self.old_phones[-2:]:
            assert "Cousins" not in phone.page("/")
            assert not phone.evening.at_device_of(phone.id)

    def the_night_can_go_on_and_end(self):
        while self.tables:
            self.finish_a_table(0, False)
        for at in range(len(self.phones)):
            self.change_part(at, "playing")
        self.next_game("go-fish", False)
        while self.tables:
            self.finish_a_table(0, False)
        self.everyone_is_one_person_with_all_their_games()
        self.end_and_think_again()

    def host(self):
        """Who that is can be read by anyone."""
        return self.phones[self.someone(0).evening.host.name]

    def count(self, names):
        self.played.update(names)
        self.seats_finished += len(names)

    def become(self, old, new):
        self.phones[new] = self.phones.pop(old)
        if old in self.played:
            self.played[new] = self.played.pop(old)
        for names in (self.playing, self.gone, *self.tables.values()):
            if old in names:
                names.symmetric_difference_update({old, new})

    def someone(self, who, but=None, nor=None):
        phones = [phone for _, phone in sorted(self.phones.items()) if phone not in (but, nor)]
        return phones[who % len(phones)]

    def new_name(self):
        self.names_given += 1
        return f"Cousin{self.names_given}"

    def new_phone(self, name):
        phone = self.stack.enter_context(Relative(self.server, name))
        phone.room, phone.night = getattr(self, "room", None), getattr(self, "night", None)
        return phone

    def new_member(self):
        phone = self.new_phone(self.new_name())
        phone.join_room(self.room)
        self.phones[phone.name] = phone
        return phone


@pytest.mark.slow
@given_time
def test_a_card_night_keeps_its_people_and_its_points(tmp_path, database):
    effort = settings(settings_for(6), stateful_step_count=50 if IS_LONG_RUN else 20, phases=[Phase.generate])
    with Server(tmp_path, FROZEN, database=database) as server:
        run_state_machine_as_test(lambda: CardNight(server), settings=effort)
