"""A view as plain data, for JSON, and back again."""

from collections.abc import Mapping
from operator import index
from typing import Any, Final

from cardnight.engine.info import GameInfo
from cardnight.engine.journal.chain import chain_of
from cardnight.engine.journal.events import events_from_plain, events_to_plain
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.knowledge.positions import (
    knowledge_from_dict,
    knowledge_to_dict,
    load_position,
    position_to_dict,
)
from cardnight.engine.recording import setup_from_dict, setup_to_dict
from cardnight.engine.rules.results import result_from_dict, result_to_dict
from cardnight.engine.rules.rules import Rules
from cardnight.engine.view import SeatView

VIEW_FORMAT: Final = 2
NOT_A_VIEW: Final = "This is not a view as View.to_dict() writes one."


def view_to_dict(info: GameInfo, view: SeatView[Rules]) -> dict[str, Any]:
    position, journal = view.position, view.position.journal
    first = journal.start_of_recent_events()
    events = events_to_plain(journal.events.since(first))
    return {
        "format": VIEW_FORMAT,
        **setup_to_dict(info, position.setup),
        "seat": view.seat,
        "version": view.version,
        "turn": list(view.turn),
        "legal_moves": [move.text for move in view.legal_moves],
        **position_to_dict(position, position.public_facts()),
        "could_be": knowledge_to_dict(position, view.knowledge),
        "events": events[journal.hand_start - first :],
        "earlier_events": events[: journal.hand_start - first],
        "earlier_results": [
            {**result_to_dict(result), "scores": list(result.scores)}
            for result in position.recent_results()[:-1]
        ],
    }


def checked_view(data: object) -> dict[str, Any]:
    """The data, if it claims to be a view in the format that this version reads."""
    if not isinstance(data, Mapping) or not isinstance(data.get("format"), int) or "game" not in data:
        raise ValueError(NOT_A_VIEW)
    if data["format"] != VIEW_FORMAT:
        which = "a newer" if data["format"] > VIEW_FORMAT else "an older"
        raise ValueError(f"This view (format {data['format']}) is from {which} version of Card Night.")
    return dict(data)


def read_view(info: GameInfo, data: dict[str, Any]) -> SeatView[Rules]:
    position = info.rules(setup_from_dict(info, data))
    load_position(position, position.public_facts(), data)
    events = events_from_plain([*data["earlier_events"], *data["events"]], type(position).__module__)
    position.journal.events, position.journal.hand_start = chain_of(events), len(data["earlier_events"])
    earlier = [result_from_dict(each, each["scores"]) for each in data.get("earlier_results", ())]
    position.results = (*earlier, *position.results)
    viewer = SPECTATOR if data["seat"] is None else range(position.players).index(data["seat"])
    return SeatView(position, viewer, knowledge_from_dict(position, data["could_be"]), index(data["version"]))
