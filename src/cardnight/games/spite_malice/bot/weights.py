"""What each rule of thumb is worth. `python -m scripts.tune_weights spite-malice` tunes the numbers."""

from dataclasses import dataclass
from typing import Final, final


@final
@dataclass
class Weights:
    # Playing a card.
    hand_card: float
    pile_card: float
    emptied_pile: float
    dig_for_scarce: float
    wild_card: float
    ace: float
    two: float
    seven: float
    finished_pile: float
    finished_when_short: float
    tempo: float
    # Where a series of plays stops.
    whole_hand: float
    own_chance: float
    rank_in_reach: float
    pile_below_goal: float
    first_wild: float
    second_wild: float
    scarce_in_reach: float
    heights_covered: float
    nearly_finished: float
    card_to_goal: float
    rival_chance: float
    rival_nearness: float
    rival_can_play: float
    # Parting with a card.
    part_with_wild: float
    part_with_twin: float
    part_with_needed: float
    part_with_near: float
    part_with_scarce: float
    part_with_high: float
    # Covering a discard.
    start_pile: float
    start_pile_high: float
    cover_next_up: float
    cover_same: float
    cover_lower: float
    rank_skipped_down: float
    rank_skipped_up: float
    cover_wild: float
    cover_needed: float
    cover_near: float
    cover_spare: float
    bury_scarce: float
    bury_card: float


#: For a close game, or a losing one.
RACING: Final = Weights(
    hand_card=3.11,
    pile_card=-0.71,
    emptied_pile=-0.71,
    dig_for_scarce=-0.32,
    wild_card=-5.26,
    ace=-0.56,
    two=-3.55,
    seven=-2.36,
    finished_pile=2.15,
    finished_when_short=2.52,
    tempo=-4.68,
    whole_hand=5.35,
    own_chance=31.07,
    rank_in_reach=0.64,
    pile_below_goal=4.72,
    first_wild=5.16,
    second_wild=1.65,
    scarce_in_reach=0.33,
    heights_covered=-1.61,
    nearly_finished=-1.21,
    card_to_goal=0.11,
    rival_chance=-22.47,
    rival_nearness=0.53,
    rival_can_play=-0.23,
    part_with_wild=0.75,
    part_with_twin=6.81,
    part_with_needed=-6.43,
    part_with_near=-4.3,
    part_with_scarce=-3.06,
    part_with_high=0.83,
    start_pile=2.55,
    start_pile_high=2.39,
    cover_next_up=1.61,
    cover_same=0.22,
    cover_lower=-5.06,
    rank_skipped_down=-0.65,
    rank_skipped_up=0.99,
    cover_wild=-11.29,
    cover_needed=-6.93,
    cover_near=-3.8,
    cover_spare=8.77,
    bury_scarce=-2.8,
    bury_card=-2.27,
)
#: For a long lead, when a stalled game is more to be feared than any rival.
LEADING: Final = Weights(
    hand_card=9.07,
    pile_card=0.4,
    emptied_pile=3.39,
    dig_for_scarce=-0.29,
    wild_card=-11.36,
    ace=-1.37,
    two=0.32,
    seven=-0.81,
    finished_pile=4.31,
    finished_when_short=10.22,
    tempo=-0.22,
    whole_hand=3.95,
    own_chance=20.22,
    rank_in_reach=1.97,
    pile_below_goal=4.12,
    first_wild=1.26,
    second_wild=3.21,
    scarce_in_reach=0.17,
    heights_covered=-0.84,
    nearly_finished=-1.1,
    card_to_goal=-0.85,
    rival_chance=1.03,
    rival_nearness=-1.53,
    rival_can_play=-2.14,
    part_with_wild=-3.59,
    part_with_twin=9.14,
    part_with_needed=-2.51,
    part_with_near=-2.7,
    part_with_scarce=-0.77,
    part_with_high=-4.28,
    start_pile=1.15,
    start_pile_high=8.71,
    cover_next_up=1.66,
    cover_same=-0.82,
    cover_lower=-2.57,
    rank_skipped_down=-2.0,
    rank_skipped_up=0.9,
    cover_wild=-2.21,
    cover_needed=-8.38,
    cover_near=-8.34,
    cover_spare=6.09,
    bury_scarce=-2.58,
    bury_card=-1.32,
)
#: For a long lead with nothing left to draw. Only the rivals' buried cards can then save the game.
STALLING: Final = Weights(
    hand_card=3.59,
    pile_card=2.2,
    emptied_pile=-0.09,
    dig_for_scarce=0.71,
    wild_card=-9.59,
    ace=-1.07,
    two=-2.21,
    seven=-0.74,
    finished_pile=0.55,
    finished_when_short=1.75,
    tempo=-6.9,
    whole_hand=3.37,
    own_chance=9.23,
    rank_in_reach=3.64,
    pile_below_goal=0.64,
    first_wild=2.95,
    second_wild=0.69,
    scarce_in_reach=2.62,
    heights_covered=-0.15,
    nearly_finished=-0.17,
    card_to_goal=1.29,
    rival_chance=3.03,
    rival_nearness=0.93,
    rival_can_play=3.56,
    part_with_wild=-3.87,
    part_with_twin=2.01,
    part_with_needed=-1.64,
    part_with_near=-3.49,
    part_with_scarce=-3.91,
    part_with_high=0.43,
    start_pile=3.79,
    start_pile_high=1.04,
    cover_next_up=1.64,
    cover_same=0.14,
    cover_lower=-0.35,
    rank_skipped_down=-0.45,
    rank_skipped_up=-1.54,
    cover_wild=-5.91,
    cover_needed=-2.73,
    cover_near=-1.53,
    cover_spare=4.39,
    bury_scarce=-2.35,
    bury_card=1.87,
)
TUNED: Final = [RACING, LEADING, STALLING]
