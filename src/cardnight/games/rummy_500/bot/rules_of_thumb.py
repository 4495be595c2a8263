"""How much each rule of thumb weighs, as tuned in self-play by `scripts/fit_melds`."""

from typing import Final, final


@final
class Habits:
    """A take must be worth more than a draw, and the discard is the card that costs least."""

    def __init__(self) -> None:
        # Taking from the pile, besides the points that it puts on the table
        self.take = -7.118
        self.take_in_hurry = -2.063
        self.take_lay_off = 0.459
        self.take_top_only = 0.443
        self.take_per_pile_card_left = 0.509
        self.take_per_stuck_point = 0.028
        self.take_per_stuck_point_in_hurry = -0.199
        self.take_per_stuck_card = 0.447
        self.take_per_out = -0.569
        self.take_to_go_out = 57.159
        # Holding melds back, for as long as these add up to more than the hurry
        self.patience = 0.238
        self.patience_per_stuck_card = -0.083
        self.patience_per_ten_points = -0.037
        self.patience_per_turn_left = 0.023
        # Keeping a card, for each point of a meld that it would make with two others that are...
        self.both_held = 1.652
        self.held_and_in_pile = 0.254
        self.held_and_unseen = 0.258
        self.held_and_with_rival = 0.058
        self.both_in_reach_of_rival = 0.759
        self.in_pile_and_unseen = 0.227
        self.with_rival_and_unseen = 0.286
        self.both_unseen = 0.025
        # ... and for each point of the pile that would be taken with them
        self.haul_for_self = 0.066
        self.haul_for_rival = 0.34
        self.haul_with_unseen = -0.007
        self.keep_per_pair = 0.327
        self.keep_pairs_in_hurry = -0.585
        self.keep_lay_off = 14.11
        self.keep_near_lay_off = -0.34
        self.keep_in_meld = 1.923
        self.keep_per_point = 0.214
        self.keep_per_point_in_hurry = -0.035
        self.keep_per_point_to_dig_for = 0.082


USUAL: Final = Habits()
