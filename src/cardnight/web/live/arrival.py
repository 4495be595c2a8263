"""Which seat, if any, a browser that has just connected holds."""

from functools import partial

from cardnight.tables import absence
from cardnight.tables.names import LONGEST_NAME
from cardnight.tables.table import Table
from cardnight.tables.tokens import hashed
from cardnight.web.context import Visit
from cardnight.web.live.messages import Hello


async def take_seat(hello: Hello, table: Table, visit: Visit) -> str | None:
    """The token hash of the seats that this browser holds, if it holds any."""
    person = await visit.person()
    seat = table.state.seat_of(person.id if person else None)
    # A token that has lapsed must not keep someone from a seat that they have taken since.
    if hello.token is None or (seat is not None and not table.state.seats_with(hashed(hello.token))):
        token_hash = None if seat is None else table.state.seats[seat].token_hash
    else:
        seat, token_hash = table.state.seat_with_token(hello.token), hashed(hello.token)
        if person is None and visit.has_cookie and table.state.seats[seat].person_id is None:
            person = await visit.go_by(table.state.names[seat][:LONGEST_NAME])
        if person is not None:
            await table.change(partial(absence.adopt, token_hash=token_hash, person=person))
    return token_hash
