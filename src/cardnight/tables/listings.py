"""Lists of tables and score pads, for the home page and for rooms. They replay no game."""

from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Select, false, literal, select

from cardnight.tables.store.schema import pad_players, pads, seats, tables

_MOST_IN_PLAY = 50
_MOST_FINISHED = 10


class Sitter(NamedTuple):
    name: str
    person_id: str | None
    has_won: bool
    final_score: int | None
    is_waited_on: bool


class Listing(NamedTuple):
    id: str
    #: Empty for a score pad.
    watch_id: str
    game: str
    moved_at: float
    sitters: list[Sitter]

    @property
    def is_pad(self) -> bool:
        return not self.watch_id

    @property
    def has_empty_seat(self) -> bool:
        return not all(sitter.name for sitter in self.sitters)

    def seats_of(self, person_id: str | None) -> list[Sitter]:
        return [sitter for sitter in self.sitters if person_id and sitter.person_id == person_id]

    def others(self, person_id: str | None) -> list[str]:
        """Known people before bots, since a list on a phone has room for few."""
        others = [sitter for sitter in self.sitters if sitter.name and sitter.person_id != person_id]
        return [sitter.name for sitter in sorted(others, key=lambda sitter: sitter.person_id is None)]

    def waits_on(self, person_id: str | None) -> bool:
        return len(self.sitters) > 1 and any(sitter.is_waited_on for sitter in self.seats_of(person_id))


_TABLES = select(tables.c.id, tables.c.watch_id, tables.c.game, tables.c.moved_at)
#: A solitaire can be left for another deal before it is over.
_IS_IN_PLAY = ~tables.c.is_over & tables.c.rematch_id.is_(None)
_PADS = select(pads.c.id, literal(""), pads.c.game, pads.c.moved_at).where(~pads.c.is_removed)


def tables_of(person_id: str, connection: Connection) -> list[Listing]:
    """Those in play, with the ones that wait on this person first."""
    is_unfinished = seats.c.final_score.is_(None)
    theirs = select(seats.c.table_id).where(
        seats.c.person_id == person_id, is_unfinished, ~seats.c.has_resigned
    )
    waiting = tables.c.id.in_(theirs.where(seats.c.is_waited_on))
    in_play = _TABLES.where(tables.c.id.in_(theirs), _IS_IN_PLAY).order_by(waiting.desc())
    kept = _PADS.where(pads.c.keeper_id == person_id, ~pads.c.is_over)
    listings = _listed(connection, in_play, kept, _MOST_IN_PLAY)
    return sorted(listings, key=lambda listing: not listing.waits_on(person_id))


def tables_in(room_id: str, is_over: bool, connection: Connection) -> list[Listing]:
    hosted = _TABLES.where(tables.c.room_id == room_id, tables.c.is_over if is_over else _IS_IN_PLAY)
    kept = _PADS.where(pads.c.room_id == room_id, pads.c.is_over == is_over)
    return _listed(connection, hosted, kept, _MOST_FINISHED if is_over else _MOST_IN_PLAY)


def _listed(
    connection: Connection, hosted: Select[Any, Any, Any, Any], kept: Select[Any, Any, Any, Any], most: int
) -> list[Listing]:
    """The latest first."""
    listings: dict[str, Listing] = {}
    for query, owner in ((hosted, seats.c.table_id), (kept, pad_players.c.pad_id)):
        for row in connection.execute(query.order_by(query.selected_columns.moved_at.desc()).limit(most)):
            listings[row.id] = Listing._make((*row, []))
        for listing_id, *sitter in connection.execute(_sitters(owner).where(owner.in_(listings))):
            listings[listing_id].sitters.append(Sitter._make(sitter))
    return sorted(listings.values(), key=lambda listing: -listing.moved_at)


def _sitters(owner: Column[str]) -> Select[*tuple[Any, ...]]:
    columns = owner.table.c
    return select(owner, *[columns.get(name, false()) for name in Sitter._fields]).order_by(columns.number)
