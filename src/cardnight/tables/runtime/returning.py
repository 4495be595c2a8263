"""Someone on a new device says who they are, and gets their place back once another person agrees."""

from functools import partial

from sqlalchemy import Connection

from cardnight.tables.errors import NotAllowed
from cardnight.tables.evenings.storage import load_evening
from cardnight.tables.people import returns
from cardnight.tables.people.merging import tables_seating
from cardnight.tables.people.moving import Moved, move
from cardnight.tables.people.returns import Return
from cardnight.tables.play.state import TableState
from cardnight.tables.rooms import members
from cardnight.tables.rooms.rooms import load_room
from cardnight.tables.runtime.service import TableService
from cardnight.tables.store.schema import tables


async def ask(service: TableService, request: Return) -> None:
    """Those who could agree may all be at a table, so any that the person is playing at is told."""

    def store(connection: Connection) -> list[str]:
        is_news = returns.asked_by(request.asker_id, connection) != request
        returns.ask(request, connection)
        in_play = (request.place.has()[0], ~tables.c.is_over)
        return tables_seating(request.person_id, connection, *in_play) if is_news else []

    await service.change_those_in_use(await service.database.write(store), partial(_told, request.person_id))


async def answer(service: TableService, by_id: str, asker_id: str, person_id: str, agrees: bool) -> None:
    """An answer to a request that has been settled, or changed since it was read, does nothing.

    If people agree for themselves, from their old device, both devices become theirs everywhere.
    """

    def settle(connection: Connection) -> Moved | Return | None:
        request = returns.asked_by(asker_id, connection)
        if request is None or request.person_id != person_id:
            return None
        if by_id != asker_id or agrees:
            _check_may_answer(request, by_id, connection)
        if agrees and by_id == person_id:
            return request
        returns.withdraw(asker_id, connection)
        if not agrees:
            return None
        if request.place.room_id is None:
            return move(person_id, asker_id, request.place, connection)
        return members.let_back(request.place.room_id, by_id, person_id, asker_id, connection)

    settled = await service.database.write(settle)
    if isinstance(settled, Moved):
        await service.follow(settled)
    elif settled is not None:
        await service.merge_people(asker_id, person_id)


def _check_may_answer(request: Return, by_id: str, connection: Connection) -> None:
    if by_id == request.asker_id:
        raise NotAllowed("Someone else has to agree that it is you.")
    if request.place.room_id is None:
        load_evening(str(request.place.evening_id), connection).attendee(by_id)
    else:
        load_room(request.place.room_id, connection).admitted(by_id)


def _told(person_id: str, state: TableState) -> TableState:
    for seat in state.seats:
        if seat.person_id == person_id:
            return state.with_news(
                "Someone on a new device says that they are {name}. To answer, tap the back arrow.",
                name=seat.name,
            )
    return state
