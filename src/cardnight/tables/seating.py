"""Opening a table and filling its seats. Each function takes a state and returns the next."""

from collections.abc import Mapping
from dataclasses import replace

from cardnight.bots.levels import level_named
from cardnight.engine.chance import Chance
from cardnight.engine.errors import quoted
from cardnight.engine.game import dealt
from cardnight.engine.randomness import SecureRandom
from cardnight.engine.recording import steps_since
from cardnight.games.catalogue import find_game
from cardnight.tables.errors import BadRequest, Refusal
from cardnight.tables.names import bot_name, person_name, told_apart
from cardnight.tables.state import Entry, Seat, TableState
from cardnight.tables.tokens import hashed, new_id


def new_table(
    host_token: str,
    game: object,
    players: object = None,
    options: object = None,
    bots: Mapping[str, str] | None = None,
    scores: object = None,
    chance: Chance | None = None,
) -> TableState:
    try:
        info = find_game(game)
        setup = info.setup(players, options, scores)
        dealt(info, setup, Chance(SecureRandom()))  # the rules may object to the set-up too
        levels = {_seat_number(seat, setup.players): level_named(bot) for seat, bot in (bots or {}).items()}
    except ValueError as error:
        raise BadRequest(str(error)) from None
    state = TableState(new_id(), info, setup, hashed(host_token), (Seat(),) * setup.players, chance=chance)
    return seat_bots(state, levels)


def sit(state: TableState, name: str, person_id: str, token: str, as_host: bool = False) -> TableState:
    name = told_apart(person_name(name), state.names)
    if not state.empty_seats:
        raise Refusal(f"All {len(state.seats)} seats at this table are taken, but you can watch.")
    number = state.empty_seats[0]
    state = state.with_seat(number, name=name, person_id=person_id, token_hash=hashed(token))
    return _dealt_if_full(replace(state, host_seat=number) if as_host else state)


def seat_bots(state: TableState, levels: Mapping[int, str]) -> TableState:
    for number, level in sorted(levels.items()):
        state = state.with_seat(number, name=bot_name(state.names), bot=level)
    return _dealt_if_full(state)


def fill_with_bots(state: TableState, level: str = "normal") -> TableState:
    try:
        return seat_bots(state, dict.fromkeys(state.empty_seats, level_named(level)))
    except ValueError as error:
        raise BadRequest(str(error)) from None


def _dealt_if_full(state: TableState) -> TableState:
    if state.empty_seats or state.game is not None:
        return state
    game = dealt(state.info, state.setup, state.chance.copy() if state.chance else Chance(SecureRandom()))
    return replace(state, game=game, last_entry=Entry(0, steps_since(game.table, 0)))


def _seat_number(given: str, players: int) -> int:
    seats = [str(seat) for seat in range(players)]
    if given.strip() not in seats:
        raise ValueError(f"There is no seat {quoted(given)} for a bot; the seats are 0 to {players - 1}.")
    return int(given)
