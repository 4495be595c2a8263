"""Writing a record. It holds what happened, and no seed, so it outlives any random generator."""

from typing import Any, Final

from cardnight.engine.info import GameInfo
from cardnight.engine.journal.journal import Step
from cardnight.engine.knowledge.positions import position_to_dict
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup

RECORD_FORMAT: Final = 1


def record_of(info: GameInfo, table: Rules, origin: Rules | None) -> dict[str, Any]:
    record = {"format": RECORD_FORMAT, **setup_to_dict(info, table.setup)}
    if origin is not None:
        record["position"] = position_to_dict(origin, origin.all_facts())
    record["steps"] = steps_since(table, 0)
    return record


def steps_since(table: Rules, start: int) -> list[str]:
    return [_step_text(step) for step in table.journal.steps.since(start)]


def is_a_move(step: str) -> bool:
    """And not a shuffle or a roll."""
    return step[0].isdigit()


def seat_and_move(step: str) -> tuple[int, str]:
    """Of a move's step, as it is written here."""
    seat, _, move = step.partition(": ")
    return int(seat), move


def moves_among(steps: list[str]) -> list[str]:
    return [seat_and_move(step)[1] for step in steps if is_a_move(step)]


def setup_to_dict(info: GameInfo, setup: Setup) -> dict[str, Any]:
    return {
        "game": info.id,
        "revision": setup.revision,
        "players": setup.players,
        "options": dict(setup.options),
        "starting_scores": None if setup.scores is None else list(setup.scores),
    }


def setup_from_dict(info: GameInfo, data: dict[str, Any]) -> Setup:
    return info.setup(data["players"], data["options"], data["starting_scores"], data["revision"])


def _step_text(step: Step) -> str:
    """'shuffle AS KD ...', 'roll 1 4 4', or a seat and its move: '0: play 3H'."""
    actor, outcome = step
    if isinstance(outcome, list):
        return " ".join([str(word) for word in (actor, *outcome)])
    return f"{actor}: {outcome}"
