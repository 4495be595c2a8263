"""What each rule of thumb is worth, in points. The numbers are in `weights.json`."""

from dataclasses import dataclass
from typing import Final, final

from cardnight.engine.ai.weights import weights_beside


@final
@dataclass
class Weights:
    # Taking, on top of the worth of the loose cards taken.
    take: float
    taker: float
    take_face: float
    take_late: float
    take_with_twin: float
    own_pile: float
    rival_pile: float
    # Building and stacking.
    build: float
    built_worth: float
    built_taker: float
    built_at_risk: float
    build_at_risk: float
    built_open: float
    # Trailing.
    trailed: float
    trail_rank: float
    trail_face: float
    trail_twin: float
    # What is left, on the table and in the hand.
    exposed: float
    exposed_at_all: float
    exposed_to_new_cards: float
    passed_over: float
    next_take: float
    next_taker: float
    face_kept_for_last: float


USUAL: Final = Weights(**weights_beside(__name__, "usual"))
