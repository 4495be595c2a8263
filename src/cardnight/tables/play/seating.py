"""Opening a table and filling its seats. Like every change, each takes a state and returns the next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardnight.bots.levels import level_named
from cardnight.engine.cards.randomness import SecureRandom, stream
from cardnight.engine.errors import quoted
from cardnight.engine.game import dealt
from cardnight.engine.recording import steps_since
from cardnight.engine.rules.chance import Chance
from cardnight.games.catalogue import find_game
from cardnight.tables.errors import BadRequest, Refusal, refusing_bad_values
from cardnight.tables.names import Person, bot_name, person_name, told_apart
from cardnight.tables.play.history import Entry
from cardnight.tables.play.state import Seat, Seats, Settings, TableState
from cardnight.tables.tokens import hashed, new_id


def new_table(
    host_token: str,
    game: object,
    players: object = None,
    options: object = None,
    bots: Mapping[str, str] | None = None,
    scores: object = None,
    chance: Chance | None = None,
    settings: Settings | None = None,
) -> TableState:
    settings = settings or Settings()
    with refusing_bad_values():
        info = find_game(game)
        setup = info.setup(players, options, scores)
        dealt(info, setup, Chance(stream("trial", 0)))  # the rules may object to the set-up too
        levels = {_seat_number(seat, setup.players): level_named(bot) for seat, bot in (bots or {}).items()}
    if settings.by_turns and info.pace.is_race:
        raise BadRequest("{game:words} has no turns, so it can only be played live.", game=info.name)
    seats = Seats([Seat()] * setup.players)
    state = TableState(new_id(), new_id(), info, setup, hashed(host_token), seats, settings, chance=chance)
    return seat_bots(state, levels)


def sit(
    state: TableState, person: Person, token: str, as_host: bool = False, at: int | None = None
) -> TableState:
    """Give someone a seat: the first empty one, unless another is named."""
    state.check_not_halted()
    name = told_apart(person_name(person.name), state.names)
    if not state.empty_seats:
        raise Refusal("All {count} seats at this table are taken, but you can watch.", count=len(state.seats))
    if state.info.pace.is_race and state.seats_with(hashed(token)):
        raise BadRequest(
            "In {game:words} everyone plays at once, so each needs a device.", game=state.info.name
        )
    number = state.empty_seats[0] if at is None else _empty(state, at)
    as_host = as_host or state.host_seat in state.empty_seats
    state = state.with_seat(
        number, name=name, picture=person.picture, person_id=person.id, token_hash=hashed(token)
    )
    state = _with_holder(state, number)
    return dealt_if_full(replace(state, host_seat=number) if as_host else state)


def _with_holder(state: TableState, seat: int) -> TableState:
    """Sets `holder_id` on all of a device's seats to its one known person, whose browser then opens them."""
    sharers = state.sharing_with(seat)
    holder_id = next(filter(None, (state.seats[number].person_id for number in sharers)), None)
    for number in sharers:
        state = state.with_seat(number, holder_id=holder_id)
    return state


def join(state: TableState, person: Person, token: str, wanted: int | None = None) -> TableState:
    """Seats the person where they want if that is still free. An invitation accepted twice does nothing."""
    if state.token_held_by(person.id) is not None:
        return state
    return sit(state, person, token, at=wanted if wanted in state.empty_seats else None)


def change_seat(state: TableState, seat: int, to: int) -> TableState:
    seats = list(state.seats)
    seats[_empty(state, to)], seats[seat] = seats[seat], Seat()
    return replace(state, seats=Seats(seats), host_seat=to if state.host_seat == seat else state.host_seat)


def seat_bots(state: TableState, levels: Mapping[int, str]) -> TableState:
    state.check_not_halted()
    for number, level in sorted(levels.items()):
        state = state.with_seat(_empty(state, number), name=bot_name(state.names), bot=level)
    return dealt_if_full(state)


def fill_with_bots(state: TableState, level: str | None = None) -> TableState:
    chosen = state.settings.bot_level if level is None else known_level(level)
    return seat_bots(state, dict.fromkeys(state.empty_seats, chosen))


def set_level(state: TableState, seat: int | None, level: str) -> TableState:
    """Sets one bot's level. With no seat, sets the level for bots that are added later."""
    level = known_level(level)
    if seat is None:
        return state.with_settings(bot_level=level)
    if seat >= len(state.seats) or state.seats[seat].bot is None or state.seats[seat].is_person:
        raise Refusal("That is not a bot's seat.")
    if level == state.seats[seat].bot:
        return state
    state = state.with_seat(seat, bot=level)
    return state.with_news_for_company(
        "{name}'s level is now {level:words}.", name=state.names[seat], level=level
    )


def known_level(level: str) -> str:
    with refusing_bad_values():
        return level_named(level)


def can_start_now(state: TableState) -> bool:
    return bool(state.empty_seats) and len(state.seats) - len(state.empty_seats) in state.info.players_with(
        state.setup.options
    )


def start_now(state: TableState) -> TableState:
    """Removes the empty seats, and deals to those who have sat down."""
    if not state.empty_seats:
        return state
    return _reseated(state, [number for number, seat in enumerate(state.seats) if seat.name])


def rematch(state: TableState, asker: int) -> TableState:
    """A new table with the same people and rules. Everyone moves round one, so that another starts."""
    if not state.is_over:
        raise Refusal("A rematch can start once this game is over.")
    if state.settings.in_evening:
        raise Refusal("This game is part of a card night, so choose it as the next game.")
    return _reseated(successor(state, asker), [*range(1, len(state.seats)), 0])


def successor(state: TableState, asker: int) -> TableState:
    """A new table with the same seats and rules, which is yet to be dealt.

    Those who resigned give way to bots, unless it is they who have asked to play again.
    """
    staying = state.owners if asker in state.owners else sorted({*state.owners, *state.sharing_with(asker)})
    seats: list[Seat] = []
    for number, seat in enumerate(state.seats):
        if number in staying:
            seats.append(seat.afresh())
        else:
            taken = [*state.names, *(each.name for each in seats)]
            seats.append(Seat(bot_name(taken) if seat.has_resigned else seat.name, bot=seat.bot))
    settings = state.settings.for_another_table()
    fresh = TableState(
        new_id(), new_id(), state.info, state.setup, state.host_token_hash, Seats(seats), settings
    )
    host = state.host_seat if state.host_seat in (None, *staying) else asker
    return replace(fresh, host_seat=host, room_id=state.room_id)


def _reseated(state: TableState, order: Sequence[int]) -> TableState:
    scores = state.setup.scores and [state.setup.scores[number] for number in order]
    host = order.index(state.host_seat) if state.host_seat in order else None
    with refusing_bad_values(Refusal):
        setup = state.info.setup(len(order), state.setup.options, scores)
        seats = Seats(state.seats[number] for number in order)
        return dealt_if_full(replace(state, setup=setup, seats=seats, host_seat=host))


def dealt_if_full(state: TableState) -> TableState:
    if state.empty_seats or state.game is not None:
        return state
    game = dealt(state.info, state.setup, state.chance.copy() if state.chance else Chance(SecureRandom()))
    return replace(state, game=game, history=state.history.then(Entry(steps_since(game.position, 0))))


def _empty(state: TableState, number: int) -> int:
    if number not in state.empty_seats:
        raise Refusal("That seat is taken.")
    return number


def _seat_number(given: str, players: int) -> int:
    seats = [str(seat) for seat in range(players)]
    if given.strip() not in seats:
        raise ValueError(f"There is no seat {quoted(given)} for a bot; the seats are 0 to {players - 1}.")
    return int(given)
