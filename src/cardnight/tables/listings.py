"""Lists of tables, for the home page and for rooms. They read rows only, and replay no game."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from cardnight.tables.schema import seats, tables

_MOST_IN_PLAY = 50
_MOST_FINISHED = 10


class Sitter(NamedTuple):
    name: str
    picture: str
    person_id: str | None
    is_waited_on: bool
    has_won: bool
    final_score: int | None


class Listing(NamedTuple):
    table_id: str
    watch_id: str
    game: str
    is_over: bool
    moved_at: float
    sitters: list[Sitter]

    @property
    def has_empty_seat(self) -> bool:
        return not all(sitter.name for sitter in self.sitters)

    def seats_of(self, person_id: str | None) -> list[Sitter]:
        return [sitter for sitter in self.sitters if person_id and sitter.person_id == person_id]

    def waits_on(self, person_id: str | None) -> bool:
        return len(self.sitters) > 1 and any(sitter.is_waited_on for sitter in self.seats_of(person_id))


def tables_of(person_id: str, connection: Connection) -> list[Listing]:
    """Those in play, with the ones that wait on this person first."""
    theirs = select(seats.c.table_id).where(seats.c.person_id == person_id, ~seats.c.has_resigned)
    waiting = tables.c.id.in_(theirs.where(seats.c.is_waited_on))
    listings = _listed(connection, tables.c.id.in_(theirs) & ~tables.c.is_over, _MOST_IN_PLAY, waiting.desc())
    return sorted(listings, key=lambda listing: not listing.waits_on(person_id))


def tables_in(room_id: str, is_over: bool, connection: Connection) -> list[Listing]:
    which = (tables.c.room_id == room_id) & (tables.c.is_over == is_over)
    return _listed(connection, which, _MOST_FINISHED if is_over else _MOST_IN_PLAY)


def _listed(
    connection: Connection, which: ColumnElement[bool], most: int, *first: ColumnElement[bool]
) -> list[Listing]:
    columns = [tables.c.id, tables.c.watch_id, tables.c.game, tables.c.is_over, tables.c.moved_at]
    query = select(*columns).where(which).order_by(*first, tables.c.moved_at.desc()).limit(most)
    listings = {row.id: Listing._make((*row, [])) for row in connection.execute(query)}
    sitters = select(seats.c.table_id, *[seats.c[name] for name in Sitter._fields]).order_by(seats.c.number)
    for table_id, *sitter in connection.execute(sitters.where(seats.c.table_id.in_(listings))):
        listings[table_id].sitters.append(Sitter(*sitter))
    return list(listings.values())
