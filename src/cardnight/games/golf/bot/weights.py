"""What each rule of thumb is worth, in points. `python -m scripts.tune_weights golf` tunes the numbers."""

from dataclasses import dataclass
from typing import Final, final


@final
@dataclass
class Weights:
    # Exchanging a card, with four cards each.
    seeing_a_card: float
    low_card_given: float
    taking: float
    # Knocking, on top of the lead.
    knock: float
    knock_by_total: float
    knock_by_unseen: float
    knock_by_own_gain: float
    knock_by_rival_gain: float
    knock_by_rival_unseen: float
    knock_by_rivals: float
    # Exchanging a card, with six cards each.
    turning_up: float
    turning_up_by_lead: float
    turning_up_last_but_one: float
    turning_up_when_pressed: float
    taking_of_six: float
    low_card_given_of_six: float
    ending: float
    ending_by_lead: float
    ending_when_pressed: float


USUAL: Final = Weights(
    seeing_a_card=0.07,
    low_card_given=0.58,
    taking=-1.07,
    knock=-3.36,
    knock_by_total=0.04,
    knock_by_unseen=-0.49,
    knock_by_own_gain=-1.82,
    knock_by_rival_gain=0.09,
    knock_by_rival_unseen=-0.74,
    knock_by_rivals=-3.3,
    turning_up=0.37,
    turning_up_by_lead=0.82,
    turning_up_last_but_one=-0.24,
    turning_up_when_pressed=-0.14,
    taking_of_six=-0.18,
    low_card_given_of_six=0.96,
    ending=0.34,
    ending_by_lead=-0.06,
    ending_when_pressed=-0.02,
)
TUNED: Final = [USUAL]
