"""Who is at a card night, and what its host decides. Each change takes a night and returns the next."""

from collections.abc import Sequence
from dataclasses import replace

from cardnight.tables.errors import BadRequest, Refusal
from cardnight.tables.evenings.evening import Attendee, Evening, Fixture, Part
from cardnight.tables.names import Person, person_name, told_apart
from cardnight.tables.play.state import Settings, TableState
from cardnight.tables.rooms.results import PlayedGame
from cardnight.tables.tokens import new_id

MOST_PEOPLE = 40
MOST_GAMES = 100


def new_evening(room_id: str | None, settings: Settings, now: float) -> Evening:
    """Whoever arrives first is its host."""
    for_its_tables = replace(settings.for_another_table(), by_turns=False, in_evening=True)
    if settings.by_turns:
        for_its_tables = replace(for_its_tables, turn_limit=0)
    return Evening(new_id(), new_id(), room_id, 0, for_its_tables, now, now, now)


def arrive(person: Person, evening: Evening, holder_id: str | None = None) -> Evening:
    """Adds someone, or brings them back. With no id of their own, they play at `holder_id`'s device."""
    evening.check_not_over()
    holder_id, name = holder_id or person.id, person_name(person.name)
    if (known := _known_as(person._replace(name=name), holder_id, evening)) is not None:
        return evening.with_attendee(known.number, part="playing") if known.part == "gone" else evening
    if len(evening.attendees) >= MOST_PEOPLE:
        raise Refusal("A card night has room for {most} people, and this one is full.", most=MOST_PEOPLE)
    number = max([each.number for each in evening.attendees], default=-1) + 1
    name = told_apart(name, [each.name for each in evening.attendees])
    newcomer = Attendee(number, name, person.picture, person.id, holder_id, seen_at=evening.now)
    return replace(evening, attendees=(*evening.attendees, newcomer))


def bring_along(state: TableState, game: PlayedGame, evening: Evening) -> Evening:
    """Adds the people at a finished table, its host first, and counts their game."""
    players: list[int | None] = [None] * len(state.seats)
    for at in sorted(range(len(players)), key=lambda at: at != state.host_seat):
        seat = state.seats[at]
        if seat.token_hash is not None:
            person = Person(seat.person_id, seat.name, seat.picture)
            evening = arrive(person, evening, seat.holder_id)
            known = _known_as(person, seat.holder_id, evening) or evening.attendees[-1]
            players[at] = known.number
    return with_games([(game, players)], evening, is_a_new_round=not evening.in_play)


def with_pad(game: PlayedGame, players: list[int | None], evening: Evening) -> Evening:
    """It may be played beside a round's other games."""
    evening.check_not_over()
    return with_games([(game, players)], evening, is_a_new_round=not evening.in_play)


def with_games(
    games: Sequence[tuple[PlayedGame, list[int | None]]], evening: Evening, is_a_new_round: bool = True
) -> Evening:
    if len(evening.fixtures) + len(games) > MOST_GAMES:
        raise Refusal("A card night holds {most} games, and this one is full.", most=MOST_GAMES)
    first = evening.fixtures[-1].number + 1 if evening.fixtures else 0
    added = [
        Fixture(number, evening.round + is_a_new_round, *game) for number, game in enumerate(games, first)
    ]
    evening = _without_the_withdrawn(evening)
    unvoted = tuple(each._replace(vote="") for each in evening.attendees)
    return replace(evening, fixtures=(*evening.fixtures, *added), attendees=unvoted)


def set_part(by_id: str, number: int, part: Part, evening: Evening) -> Evening:
    """People decide for those at their own device, and the host for anyone."""
    evening.check_not_over()
    if (attendee := evening.by_number.get(number)) is None:
        raise BadRequest("That person is not at this card night.")
    if attendee not in evening.at_device_of(by_id):
        evening.check_hosted_by(by_id)
    return evening.with_attendee(number, part=part, vote=attendee.vote if part == "playing" else "")


def leave(person_id: str, evening: Evening) -> Evening:
    """Everyone at the device goes. Their points stay in the standings."""
    for attendee in evening.at_device_of(person_id):
        evening = evening.with_attendee(attendee.number, part="gone", vote="")
    return evening


def come_back(person_id: str, evening: Evening) -> Evening:
    if evening.attendee(person_id).part == "gone":
        for attendee in evening.at_device_of(person_id):
            evening = evening.with_attendee(attendee.number, part="playing", seen_at=evening.now)
    return evening


def set_time_left(by_id: str, minutes: int | None, evening: Evening) -> Evening:
    evening.check_hosted_by(by_id)
    return replace(evening, ends_at=None if minutes is None else evening.now + 60 * minutes)


def set_counted(by_id: str, number: int, is_counted: bool, evening: Evening) -> Evening:
    """A game that does not count holds nothing up, so this is also the way past an unfinished one."""
    evening.check_hosted_by(by_id)
    evening.check_not_over()
    changed = [
        each._replace(is_counted=is_counted) if each.number == number else each for each in evening.fixtures
    ]
    return replace(evening, fixtures=tuple(changed))


def end(by_id: str, evening: Evening) -> Evening:
    """Games that are still going do not count, so that finishing one cannot change the champion."""
    if evening.is_over:
        return evening
    evening.check_hosted_by(by_id)
    for fixture in evening.in_play:
        evening = set_counted(by_id, fixture.number, False, evening)
    return replace(_without_the_withdrawn(evening), ended_at=evening.now)


def carry_on(by_id: str, evening: Evening) -> Evening:
    if not evening.is_over:
        return evening
    return come_back(by_id, replace(evening, ended_at=None, ends_at=None, changed_at=evening.now))


def with_twins_folded(evening: Evening) -> Evening:
    """After a merge one person may be here twice. They keep the first's name, and the second's part."""
    first: dict[object, Attendee] = {}
    became: dict[int | None, int | None] = {None: None}
    for attendee in evening.attendees:
        key = attendee.person_id or attendee.number
        kept = first.get(key, attendee)
        first[key] = attendee._replace(number=kept.number, name=kept.name, picture=kept.picture)
        became[attendee.number] = kept.number
    fixtures = [
        each._replace(players=[became[number] for number in each.players]) for each in evening.fixtures
    ]
    host_number = became.get(evening.host_number) or 0
    return replace(
        evening, attendees=tuple(first.values()), fixtures=tuple(fixtures), host_number=host_number
    )


def _without_the_withdrawn(evening: Evening) -> Evening:
    """The night has gone on without them, so one that is reopened does not come back into it."""
    kept = [
        each._replace(is_counted=each.is_counted and not each.game.is_withdrawn) for each in evening.fixtures
    ]
    return replace(evening, fixtures=tuple(kept))


def _known_as(person: Person, holder_id: str | None, evening: Evening) -> Attendee | None:
    if person.id is not None:
        return next((each for each in evening.at_device_of(person.id) if each.person_id), None)
    sharers = [each for each in evening.attendees if each.holder_id == holder_id and each.person_id is None]
    return next((each for each in sharers if each.name == person.name), None)
