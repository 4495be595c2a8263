"""Making moves at a table. Each function takes a state and returns the next."""

from dataclasses import replace

from cardnight.engine.game import Game
from cardnight.engine.recording import steps_since
from cardnight.tables.errors import Refusal
from cardnight.tables.state import Entry, TableState


def play(state: TableState, seat: int, move: str, command_id: str | None, prompt: str | None) -> TableState:
    game = state.started_game().clone()
    if prompt is not None and prompt != state.prompt(seat) and not game.is_over:
        raise Refusal("The table has moved on since that prompt; look again, and choose again.")
    game.play(move, seat)
    # Whoever moves has finished with the last hand's result.
    return carried_on(dismiss(state, seat, state.results), game, seat, command_id)


def carried_on(
    state: TableState, game: Game, seat: int | None = None, command_id: str | None = None
) -> TableState:
    """The state with a game that has been played on from its own."""
    steps = steps_since(game.table, state.started_game().table.journal.steps.length)
    number = 0 if state.last_entry is None else state.last_entry.number + 1
    return replace(state, game=game, last_entry=Entry(number, steps, seat, command_id))


def dismiss(state: TableState, seat: int, result: int) -> TableState:
    read = min(result, state.results)
    if state.seats[seat].person_id is None or read <= state.seats[seat].results_read:
        return state
    return state.with_seat(seat, results_read=read)


def verbs_of(entry: Entry) -> list[str]:
    return [step.split()[1] for step in entry.steps if step[0].isdigit()]
