"""How much each rule of thumb weighs, as fitted by `scripts/fit_policy.py`."""

from typing import Final, NamedTuple

from cardnight.engine.ai.weights import weights_beside


class PolicyWeights(NamedTuple):
    """A take must be worth more than a draw, and the discard is the card that costs least."""

    # Taking from the pile, besides the points that it puts on the table
    take: float
    take_in_hurry: float
    take_lay_off: float
    take_top_only: float
    take_per_pile_card_left: float
    take_per_stuck_point: float
    take_per_stuck_point_in_hurry: float
    take_per_stuck_card: float
    take_per_out: float
    take_to_go_out: float
    # Holding melds back, for as long as these add up to more than the hurry
    patience: float
    patience_per_stuck_card: float
    patience_per_ten_points: float
    patience_per_turn_left: float
    # Keeping a card, for each point of a meld that it would make with two others that are...
    both_held: float
    held_and_in_pile: float
    held_and_unseen: float
    held_and_with_rival: float
    both_in_reach_of_rival: float
    in_pile_and_unseen: float
    with_rival_and_unseen: float
    both_unseen: float
    # ... and for each point of the pile that would be taken with them
    haul_for_self: float
    haul_for_rival: float
    haul_with_unseen: float
    #: For a card that the next seat is sure to be able to meld, however little the meld is worth.
    feeding: float
    keep_per_pair: float
    keep_pairs_in_hurry: float
    keep_lay_off: float
    keep_near_lay_off: float
    keep_in_meld: float
    keep_per_point: float
    keep_per_point_in_hurry: float
    keep_per_point_to_dig_for: float
    # What changes with more seats, where hands are short and hindering one rival helps the rest
    crowd_take: float
    crowd_take_per_stuck_point: float
    crowd_take_to_go_out: float
    crowd_patience: float
    crowd_keep_per_point: float
    crowd_keep_per_point_in_hurry: float
    crowd_keep_per_pair: float
    crowd_danger: float


TUNED: Final = PolicyWeights(**weights_beside(__name__, "policy"))
