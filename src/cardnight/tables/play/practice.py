"""Practice tables: one person against bots, from a position that is given. They count in no results."""

from collections.abc import Sequence
from dataclasses import replace

from cardnight.engine.info import GameInfo
from cardnight.engine.rules.setup import Setup
from cardnight.tables.errors import BadRequest, refusing_bad_values
from cardnight.tables.names import Person, bot_name, told_apart
from cardnight.tables.play import playing
from cardnight.tables.play.history import Entry, History
from cardnight.tables.play.seating import known_level
from cardnight.tables.play.state import Seat, Seats, Settings, TableState
from cardnight.tables.tokens import hashed, new_id, new_secret


def practice_table(
    info: GameInfo,
    setup: Setup,
    steps: Sequence[str],
    person: Person,
    seat: int,
    level: str,
    names: Sequence[str] = (),
) -> TableState:
    """A table at which these steps of a record have been played, and cannot be taken back.

    The person's browser opens `seat`. The bots take their seats' `names`, or else bots' usual ones.
    """
    if not 0 <= seat < setup.players:
        raise BadRequest("There is no seat {other}.", other=seat)
    level = known_level(level)
    seats = [Seat(bot=level)] * setup.players
    seats[seat] = Seat(person.name, person.picture, None, person.id, person.id, hashed(new_secret()))
    for number in range(setup.players):
        if number != seat:
            taken = [each.name for each in seats if each.name]
            name = told_apart(names[number], taken) if names else bot_name(taken)
            seats[number] = Seat(name, bot=level)
    state = TableState(
        new_id(),
        new_id(),
        info,
        setup,
        hashed(new_secret()),
        Seats(seats),
        Settings(bot_level=level, is_practice=True),
        host_seat=seat,
        history=History().then(Entry(list(steps))),
    )
    with refusing_bad_values():
        state = replace(state, game=state.replayed())
    return playing.dismiss(state, seat, state.results)
