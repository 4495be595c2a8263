"""Where a browser goes when the company at its table has moved on."""

from cardnight.tables.evenings.evening import Evening
from cardnight.tables.evenings.storage import evening_with
from cardnight.tables.people.listings import newest_table_of
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.moving_on import evenings_on
from cardnight.web.context import Visit
from cardnight.web.live.viewpoint import Viewpoint


async def onward_path(visit: Visit, state: TableState, viewpoint: Viewpoint, is_late: bool) -> str | None:
    """None if it was not among those who went, or `is_late` for a card night that is now over."""
    sitters = viewpoint.sitters(state)
    person_id = state.seats[sitters[0]].holder_id if sitters else await visit.person_id()
    if (evening := await visit.read(evening_with, state.id)) is not None:
        return None if is_late and evening.is_over else _path_in(evening, person_id, state)
    if not sitters or person_id is None or state.room_id is None:
        return None
    if table_id := await visit.read(newest_table_of, person_id, state.id):
        return f"t/{table_id}"
    theirs = [each for each in await visit.read(evenings_on, state.room_id) if each.at_device_of(person_id)]
    return _path_in(theirs[0], person_id, state) if theirs else None


def _path_in(evening: Evening, person_id: str | None, state: TableState) -> str:
    """Whoever is only watching goes on only as a watcher."""
    if not evening.at_device_of(person_id):
        return f"tv/{evening.watch_id}"
    fixture = evening.table_of(person_id)
    return f"t/{fixture.game.id}" if fixture and fixture.game.id != state.id else f"e/{evening.id}"
