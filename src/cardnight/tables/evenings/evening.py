"""One card night, as it stood when it was read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from cardnight.tables.errors import NotAllowed, Refusal
from cardnight.tables.play.state import Settings
from cardnight.tables.rooms.results import PlayedGame

#: Whether someone is dealt into the next game, is sitting it out, or has gone home.
Part = Literal["playing", "resting", "gone"]

#: Seconds without a look at the night's page, or a move at its tables, after which someone is away.
_AWAY_AFTER = 2 * 60
#: A night that nobody has ended is over once nothing has happened for this long.
LAPSES_AFTER = 12 * 60 * 60


class Attendee(NamedTuple):
    number: int
    name: str
    picture: str
    #: As for a seat: to whom their results are credited, and whose browser they play at.
    person_id: str | None
    holder_id: str | None
    part: Part = "playing"
    #: The id of the game that they want next.
    vote: str = ""
    seen_at: float = 0.0


class Fixture(NamedTuple):
    """One table or pad of the night. Those of one round are played side by side."""

    number: int
    round: int
    game: PlayedGame
    #: For each seat, the number of its attendee. A bot or a guest on a pad has None.
    players: list[int | None]
    is_counted: bool = True

    @property
    def is_in_play(self) -> bool:
        return self.is_counted and self.game.is_in_play


@dataclass(frozen=True)
class Evening:
    id: str
    #: Names it in the television's link, from which its own id cannot be learnt.
    watch_id: str
    room_id: str | None
    host_number: int
    #: Those of its tables.
    settings: Settings
    started_at: float
    changed_at: float
    #: When this was read.
    now: float
    #: When the company means to stop.
    ends_at: float | None = None
    ended_at: float | None = None
    attendees: tuple[Attendee, ...] = ()
    fixtures: tuple[Fixture, ...] = ()

    @cached_property
    def by_number(self) -> Mapping[int | None, Attendee]:
        return {attendee.number: attendee for attendee in self.attendees}

    @property
    def active_at(self) -> float:
        return max([self.changed_at, *(fixture.game.moved_at for fixture in self.fixtures)])

    @property
    def is_over(self) -> bool:
        all_have_gone = {attendee.part for attendee in self.attendees} == {"gone"}
        return self.ended_at is not None or all_have_gone or self.now - self.active_at > LAPSES_AFTER

    @property
    def round(self) -> int:
        """The number of the latest, or 0 before the first."""
        return self.fixtures[-1].round if self.fixtures else 0

    @property
    def latest(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.round == self.round]

    @property
    def in_play(self) -> list[Fixture]:
        return [] if self.is_over else [fixture for fixture in self.fixtures if fixture.is_in_play]

    @property
    def finished(self) -> list[Fixture]:
        """Those that count in the standings. Once there is a champion, tidying a pad away changes nothing."""
        over = [each for each in self.fixtures if each.is_counted and each.game.is_over]
        return [each for each in over if self.ended_at is not None or not each.game.is_withdrawn]

    @property
    def games_played(self) -> int:
        """A game that was played at several tables at once is one."""
        return len({(each.round, each.game.game) for each in self.finished})

    @property
    def present(self) -> list[Attendee]:
        return [each for each in self.attendees if each.part != "gone" and each.holder_id is not None]

    @property
    def playing(self) -> list[Attendee]:
        return [each for each in self.present if each.part == "playing"]

    @property
    def minutes_left(self) -> int | None:
        return None if self.ends_at is None else max(round((self.ends_at - self.now) / 60), 0)

    @cached_property
    def host(self) -> Attendee | None:
        """While the host is away or once they have gone, it is whoever came first of those who are here."""
        in_line = sorted(self.present, key=lambda each: (self.is_away(each), each.number != self.host_number))
        return in_line[0] if in_line else None

    def is_away(self, attendee: Attendee) -> bool:
        looks = [each.seen_at for each in self.attendees if each.holder_id == attendee.holder_id]
        moves = [each.game.moved_at for each in self.fixtures if attendee.number in each.players]
        return self.now - max(looks + moves) > _AWAY_AFTER

    def is_hosted_by(self, person_id: str | None) -> bool:
        return self.host in self.at_device_of(person_id)

    def at_device_of(self, person_id: str | None) -> list[Attendee]:
        """The person, and then any who share their device."""
        theirs = [
            each for each in self.attendees if person_id and person_id in (each.person_id, each.holder_id)
        ]
        return sorted(theirs, key=lambda each: each.person_id is None)

    def table_of(self, person_id: str | None) -> Fixture | None:
        """The table at which the person is playing just now."""
        for fixture in self.in_play[::-1]:
            if (
                not fixture.game.is_pad
                and person_id
                and person_id in [each.holder_id for each in fixture.game.players]
            ):
                return fixture
        return None

    def attendee(self, person_id: str | None) -> Attendee:
        for attendee in self.at_device_of(person_id):
            return attendee
        raise NotAllowed("That is for those who are at this card night; open its link and join it first.")

    def check_hosted_by(self, person_id: str | None) -> None:
        if not self.is_hosted_by(person_id):
            raise NotAllowed("Only the host can do that.")

    def check_not_over(self) -> None:
        if self.is_over:
            raise Refusal("This card night is over.")

    def with_attendee(self, number: int, **changes: Any) -> Self:
        changed = [each._replace(**changes) if each.number == number else each for each in self.attendees]
        return replace(self, attendees=tuple(changed))
