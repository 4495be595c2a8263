"""When someone is away or leaves: a bot stands in, the seat is given back, or the host's role passes on."""

from collections.abc import Collection
from dataclasses import replace

from cardnight.tables.errors import Refusal
from cardnight.tables.people import Person
from cardnight.tables.seating import held_together
from cardnight.tables.state import Seat, TableState
from cardnight.tables.tokens import hashed

_STAND_IN = "normal"


def stand_in(state: TableState, seat: int, present: Collection[int]) -> TableState:
    _check_is_away(state, seat, present)
    if state.started_game().is_over or state.seats[seat].bot:
        return state
    announcement = f"A bot is playing for {state.names[seat]} until they are back."
    return replace(state, takeback_request=None).with_seat(seat, bot=_STAND_IN).with_remark(announcement)


def come_back(state: TableState, token_hash: str) -> TableState:
    """Whoever turns up with a seat's token plays it again."""
    for number in state.seats_with(token_hash):
        seat = state.seats[number]
        if seat.is_person and seat.bot and not state.is_over:
            state = state.with_seat(number, bot=None).with_remark(f"{seat.name} is back.")
    return state


def adopt(state: TableState, token_hash: str, person: Person) -> TableState:
    """Whoever opens the link to a seat that has no owner finds it among their tables from then on."""
    seats = state.seats_with(token_hash)
    if not seats or state.token_held_by(person.id) or state.seats[seats[0]].holder_id:
        return state
    return held_together(state.with_seat(seats[0], person_id=person.id), seats[0])


def reissue(state: TableState, seat: int, token: str, present: Collection[int]) -> TableState:
    """Every old way into the seat stops working."""
    _check_is_away(state, seat, present)
    announcement = (
        f"The host has made a new link for {state.names[seat]}'s seat. The old one no longer works."
    )
    return state.with_seat(seat, token_hash=hashed(token), person_id=None, holder_id=None).with_remark(
        announcement
    )


def resign(state: TableState, seat: int) -> TableState:
    if state.is_over:
        return state
    if state.game is None:
        leaving = state.sharing_with(seat)
        for number in leaving:
            state = state.with_seat(number, **vars(Seat()))
    else:
        leaving = [seat]
        announcement = f"{state.names[seat]} has resigned, and a bot plays on in that seat."
        state = state.with_seat(seat, bot=_STAND_IN, has_resigned=True).with_remark(announcement)
    state = replace(state, takeback_request=None)
    heirs = [number for number, each in enumerate(state.seats) if each.is_person]
    return pass_host(state, heirs) if state.host_seat in leaving else state


def pass_host(state: TableState, heirs: Collection[int]) -> TableState:
    """With nobody to take it, the role stays with the empty seat, for whoever comes next."""
    if not heirs:
        return state
    heir = min(heirs)
    return replace(state, host_seat=heir).with_remark(f"{state.names[heir]} is now the host.")


def _check_is_away(state: TableState, seat: int, present: Collection[int]) -> None:
    if not 0 <= seat < len(state.seats) or not state.seats[seat].is_person:
        raise Refusal("That is not a person's seat.")
    if seat in present:
        raise Refusal(f"{state.names[seat]} is at the table.")
