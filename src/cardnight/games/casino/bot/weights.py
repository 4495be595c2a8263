"""What each rule of thumb is worth, in points. `python -m scripts.tune_weights casino` tunes the numbers."""

from dataclasses import dataclass
from typing import Final, final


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


USUAL: Final = Weights(
    take=0.09,
    taker=0.98,
    take_face=-0.04,
    take_late=0.11,
    take_with_twin=0.1,
    own_pile=0.84,
    rival_pile=1.68,
    build=0.04,
    built_worth=0.97,
    built_taker=0.61,
    built_at_risk=-1.83,
    build_at_risk=-0.05,
    built_open=-0.28,
    trailed=-0.03,
    trail_rank=-0.45,
    trail_face=-0.06,
    trail_twin=0.1,
    exposed=-1.03,
    exposed_at_all=-0.68,
    exposed_to_new_cards=0.15,
    passed_over=0.28,
    next_take=0.33,
    next_taker=0.54,
    face_kept_for_last=1.08,
)
TUNED: Final = [USUAL]
