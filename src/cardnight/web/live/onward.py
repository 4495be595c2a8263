"""Where a browser goes when the company at its table has moved on."""

from cardnight.tables.evenings.storage import evening_with
from cardnight.tables.people.listings import newest_table_of
from cardnight.tables.play.state import TableState
from cardnight.tables.runtime.moving_on import evenings_on
from cardnight.web.context import Visit
from cardnight.web.live.viewpoint import Viewpoint


async def onward_path(visit: Visit, state: TableState, viewpoint: Viewpoint) -> str | None:
    """None if it was not among those who went. Watchers follow a card night only as watchers."""
    sitters = viewpoint.sitters(state)
    holder_id = state.seats[sitters[0]].holder_id if sitters else None
    evening = await visit.read(evening_with, state.id)
    if evening is not None and holder_id is None:
        return f"tv/{evening.watch_id}"
    if holder_id is None:
        return None
    if evening is None and state.room_id is not None:
        if table_id := await visit.read(newest_table_of, holder_id, state.id):
            return f"t/{table_id}"
        on = await visit.read(evenings_on, state.room_id)
        evening = next((each for each in on if each.at_device_of(holder_id)), None)
    if evening is None:
        return None
    fixture = evening.table_of(holder_id)
    return f"t/{fixture.game.id}" if fixture and fixture.game.id != state.id else f"e/{evening.id}"
