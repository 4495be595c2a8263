"""When someone is away or leaves: a bot stands in, the seat is given back, or the host's role passes on."""

from collections.abc import Collection
from dataclasses import replace

from cardnight.tables.errors import Refusal
from cardnight.tables.names import Person
from cardnight.tables.play.state import Seat, TableState
from cardnight.tables.tokens import hashed

_STAND_IN = "normal"


def stand_in(state: TableState, seat: int, present: Collection[int]) -> TableState:
    _check_is_away(state, seat, present)
    if state.started_game().is_over or state.seats[seat].bot:
        return state
    state = replace(state, takeback_request=None).with_seat(seat, bot=_STAND_IN)
    return state.with_news("A bot is playing for {name} until they are back.", name=state.names[seat])


def come_back(state: TableState, token_hash: str) -> TableState:
    """Gives a token's seats back to their people, if bots were standing in for them."""
    for number in state.owned_with(token_hash):
        seat = state.seats[number]
        if seat.bot and not state.is_over:
            state = state.with_seat(number, bot=None).with_news("{name} is back.", name=seat.name)
    return state


def adopt(state: TableState, token_hash: str, person: Person) -> TableState:
    """Whoever opened a seat's link holds it, so their home page lists it. Any credit stays where it was."""
    seats = state.seats_with(token_hash)
    if not seats or state.token_held_by(person.id) or state.seats[seats[0]].holder_id:
        return state
    if not any(state.seats[number].person_id for number in seats):
        state = state.with_seat(seats[0], person_id=person.id)
    for number in seats:
        state = state.with_seat(number, holder_id=person.id)
    return state


def reissue(state: TableState, seat: int, token: str, present: Collection[int]) -> TableState:
    """Gives an absent person's seat, and any that share its device, a new token. Old links stop working."""
    _check_is_away(state, seat, present)
    names = tuple(state.names[each] for each in state.owned_with(state.seats[seat].token_hash))
    for number in state.sharing_with(seat):
        state = state.with_seat(number, token_hash=hashed(token), holder_id=None)
    return state.with_news(
        "The host has made a new link for {names:and}. The old one no longer works.", names=names
    )


def resign(state: TableState, seat: int, present: Collection[int]) -> TableState:
    if state.started_game().is_over or not state.seats[seat].is_person:
        return state
    state = state.with_news_for_company(
        "{name} has resigned, and a bot plays on in that seat.", name=state.names[seat]
    )
    state = replace(state, takeback_request=None).with_seat(seat, bot=_STAND_IN, has_resigned=True)
    if not state.owners:
        state = state.with_settings(paused_by="")  # nobody is left who could end the pause
    return _with_a_host(state, present)


def leave(state: TableState, seat: int, present: Collection[int]) -> TableState:
    """Empties this seat and any others at its device. Only possible before play starts."""
    if state.game is not None:
        raise Refusal("The game has started; to leave it now, resign.")
    return _with_a_host(_emptied(state, state.sharing_with(seat)), present)


def free_seat(state: TableState, seat: int) -> TableState:
    """Before play starts, the host can empty any other seat, a person's or a bot's."""
    if state.game is not None:
        raise Refusal("The game has started, so that seat can only be given a bot or a new link.")
    if seat == state.host_seat:
        raise Refusal("That is your own seat; to give it up, leave the table.")
    freed = _emptied(state, [seat])
    if state.seats[seat].is_person:
        return freed.with_news("The host has freed {name}'s seat.", name=state.names[seat])
    return freed


def pass_host(state: TableState, heirs: Collection[int]) -> TableState:
    """Makes the first of `heirs` the host. If there is none, whoever takes the host's seat next will be."""
    heir = min(set(heirs).intersection(state.owners), default=None)
    if heir is None:
        return state
    return replace(state, host_seat=heir).with_news("{name} is now the host.", name=state.names[heir])


def _emptied(state: TableState, seats: Collection[int]) -> TableState:
    for number in seats:
        state = state.with_seat(number, **vars(Seat()))
    return state


def _with_a_host(state: TableState, present: Collection[int]) -> TableState:
    if state.host_seat in (None, *state.owners):
        return state
    return pass_host(state, [seat for seat in state.owners if seat in present] or state.owners)


def _check_is_away(state: TableState, seat: int, present: Collection[int]) -> None:
    if not 0 <= seat < len(state.seats) or not state.seats[seat].is_person:
        raise Refusal("That is not a person's seat.")
    if seat in present:
        raise Refusal("{name} is at the table.", name=state.names[seat])
